#include "stage/curtain.hpp"

#include <algorithm>
#include <utility>

namespace fourcade {
namespace {

constexpr int most_debt_ms = 2 * flash_gap_ms;
constexpr Transition fade{Transition::Kind::dissolve};

} // namespace

void Curtain::change(Transition transition, const std::function<void(DrawList&)>& paint) {
    if (holding_) {
        return;
    }
    // Changes that come together count as one, and share the picture from before the first.
    if (!std::exchange(changed_this_step_, true)) {
        if (debt_ms_ > most_debt_ms) {
            paint(held_);
            holding_ = true;
            return;
        }
        hurried_ = std::exchange(quiet_ms_, 0) < flash_gap_ms;
        // A zoom sweeps light and dark over every place, and so counts for three.
        const bool zooms =
            transition.kind == Transition::Kind::zoom_in || transition.kind == Transition::Kind::zoom_out;
        debt_ms_ += (zooms && !hurried_ ? 3 : 1) * flash_gap_ms;
    }
    if (transition.duration() > 0) {
        if (!in_transition() || elapsed_ms_ > 0) {
            paint(before_);
        }
        begin(transition);
    }
}

void Curtain::begin(Transition transition) {
    transition_ = transition;
    elapsed_ms_ = 0;
}

void Curtain::pass(int ms) {
    changed_this_step_ = false;
    quiet_ms_ = holding_ ? 0 : std::min(quiet_ms_ + ms, flash_gap_ms);
    debt_ms_ = std::max(debt_ms_ - ms, 0);
    if (holding_ && debt_ms_ <= most_debt_ms && !in_transition()) {
        holding_ = false;
        debt_ms_ += flash_gap_ms;
        before_.swap(held_);
        begin(fade);
    }
    elapsed_ms_ += in_transition() ? ms : 0;
    last_step_ms_ = ms;
}

Frame Curtain::compose(const DrawList& now, float blend, const Comfort& comfort) const {
    const DrawList& after = holding_ ? held_ : now;
    if (!in_transition()) {
        return {{&after}};
    }
    const float shown_ms = mix<float>(std::max(elapsed_ms_ - last_step_ms_, 0), elapsed_ms_, blend);
    const bool calm = hurried_ || comfort.reduced_motion;
    return (calm ? fade : transition_).compose(before_, after, shown_ms / transition_.duration());
}

} // namespace fourcade
