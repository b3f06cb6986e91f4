#pragma once

#include "anim/timeline.hpp"

namespace fourcade {

/// A number on screen that counts toward its true value, and hops as it sets off.
class Counter {
public:
    Counter(Timeline& timeline, std::int64_t value);

    /// With no duration it shows at once, and does not hop.
    void count_to(std::int64_t value, int ms = 300);
    void add(std::int64_t amount, int ms = 300) { count_to(target_ + amount, ms); }

    std::int64_t target() const { return target_; }
    std::int64_t shown() const;
    /// Add it to where the number is drawn.
    Point hop() const { return timeline_[actor_].offset.rounded(); }

private:
    Timeline& timeline_;
    ActorId actor_;
    std::int64_t target_;
};

} // namespace fourcade
