#pragma once

#include "core/error.hpp"

#include <string>
#include <string_view>

namespace fourcade::test {

/// The message of the Error that `attempt` throws, or "no error".
template <class Attempt>
std::string error_of(Attempt attempt) {
    try {
        attempt();
    } catch (const Error& error) {
        return error.what();
    }
    return "no error";
}

inline bool mentions(std::string_view message, std::string_view part) {
    return message.find(part) != std::string_view::npos;
}

} // namespace fourcade::test
