// Folds values into one number that changes when any of them does, or their order. It differs between
// machines, so it is never saved; core/signature.hpp is for that.
#pragma once

#include <cstdint>
#include <functional>
#include <string_view>

namespace fourcade {

inline std::uint64_t mixed(std::uint64_t seed, std::uint64_t value) {
    constexpr std::uint64_t odd = 0x100000001b3;
    return (seed ^ value) * odd;
}

inline std::uint64_t mixed(std::uint64_t seed, std::string_view text) {
    return mixed(seed, std::hash<std::string_view>{}(text));
}

} // namespace fourcade
