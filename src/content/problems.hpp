#pragma once

#include "core/error.hpp"

#include <set>
#include <string>
#include <vector>

namespace fourcade {

/// What is wrong with the assets. Whoever finds a fault reports it here and goes on with a placeholder.
class Problems {
public:
    /// A message that has been reported before is dropped.
    void report(std::string message);
    /// The fault has been mended, so its return would be news.
    void forget(const std::string& message) { known_.erase(message); }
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
    std::set<std::string> known_;
    std::vector<std::string> new_;
};

} // namespace fourcade
