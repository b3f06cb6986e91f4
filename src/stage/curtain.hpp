// Plays the transitions between scenes, and keeps them from becoming a strobe. One that follows hard on
// another is a fade. After a zoom, or three others in quick succession, the picture changes only once in a
// flash's gap, to whatever is on top by then. The scenes themselves never wait for it.
#pragma once

#include "anim/comfort.hpp"
#include "stage/flash_limiter.hpp"
#include "stage/transition.hpp"

#include <functional>

namespace fourcade {

class Curtain {
public:
    /// Call it just before the scenes change. `paint` draws them as they still are.
    void change(Transition transition, const std::function<void(DrawList&)>& paint);
    void pass(int ms);

    bool busy() const { return holding_ || in_transition(); }
    /// Refers to `now`, and to pictures that last until the next change.
    Frame compose(const DrawList& now, float blend, const Comfort& comfort) const;

private:
    bool in_transition() const { return elapsed_ms_ < transition_.duration(); }
    void begin(Transition transition);

    DrawList before_;
    /// Stands in for the scenes while a change is held back.
    DrawList held_;
    bool holding_ = false;
    Transition transition_;
    bool hurried_ = false;
    int elapsed_ms_ = 0;
    int last_step_ms_ = 0;
    bool changed_this_step_ = false;
    /// Since the last change, up to a flash's gap.
    int quiet_ms_ = flash_gap_ms;
    /// Each change that is shown adds a flash's gap, and time pays it off.
    int debt_ms_ = 0;
};

} // namespace fourcade
