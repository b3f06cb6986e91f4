#include "stage/pacer.hpp"

#include <algorithm>

namespace fourcade {

constexpr std::int64_t billion = 1'000'000'000;

int Pacer::steps_due(std::int64_t now_ns) {
    owed_ += std::clamp<std::int64_t>(now_ns - last_ns_, 0, billion) * steps_per_second;
    last_ns_ = now_ns;
    const std::int64_t due = owed_ / billion;
    owed_ %= billion;
    return static_cast<int>(std::min<std::int64_t>(due, max_catch_up));
}

float Pacer::blend() const {
    return static_cast<float>(owed_) / static_cast<float>(billion);
}

} // namespace fourcade
