#pragma once

#include "core/error.hpp"

#include <string>
#include <vector>

namespace fourcade {

/// What is wrong with the assets. Whoever finds a fault reports it here and goes on with a placeholder.
class Problems {
public:
    /// A message that has been reported before is dropped.
    void report(std::string message);
    /// Those reported since the last call.
    std::vector<std::string> take_new();

    /// Reports the Error that `load` throws, if it does.
    template <class Load>
    void attempt(Load load) {
        try {
            load();
        } catch (const Error& error) {
            report(error.what());
        }
    }

private:
    std::vector<std::string> messages_;
    std::size_t taken_ = 0;
};

} // namespace fourcade
