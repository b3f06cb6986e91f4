#include "content/problems.hpp"

#include <utility>

namespace fourcade {

void Problems::report(std::string message) {
    if (known_.insert(message).second) {
        new_.push_back(std::move(message));
    }
}

std::vector<std::string> Problems::take_new() {
    return std::exchange(new_, {});
}

} // namespace fourcade
