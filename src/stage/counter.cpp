#include "stage/counter.hpp"

#include <cmath>

namespace fourcade {

Counter::Counter(Timeline& timeline, std::int64_t value)
    : timeline_(timeline),
      actor_(timeline.add({.value = static_cast<double>(value), .layer = Actor::unseen_layer})),
      target_(value) {}

void Counter::count_to(std::int64_t value, int ms) {
    if (value == target_ && ms > 0) {
        return;
    }
    target_ = value;
    timeline_.run(actor_, value_to(static_cast<double>(value), ms, Ease::out_quad));
    if (ms == 0) {
        timeline_.finish(actor_);
    } else {
        timeline_.run(actor_,
                      seq({offset_to({0, -2}, 40, Ease::out_quad), offset_to({}, 100, Ease::in_quad)}));
    }
}

std::int64_t Counter::shown() const {
    return std::llround(timeline_[actor_].value);
}

} // namespace fourcade
