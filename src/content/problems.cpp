#include "content/problems.hpp"

#include <algorithm>
#include <utility>

namespace fourcade {

void Problems::report(std::string message) {
    if (std::find(messages_.begin(), messages_.end(), message) == messages_.end()) {
        messages_.push_back(std::move(message));
    }
}

std::vector<std::string> Problems::take_new() {
    const auto first =
        messages_.begin() + static_cast<std::ptrdiff_t>(std::exchange(taken_, messages_.size()));
    return {first, messages_.end()};
}

} // namespace fourcade
