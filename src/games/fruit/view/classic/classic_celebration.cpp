#include "games/fruit/view/classic/classic_celebration.hpp"

#include "games/fruit/view/classic/classic_signs.hpp"
#include "games/fruit/view/layout.hpp"

namespace fourcade::fruit {
namespace {

/// The tube is seen to be full before the banner comes.
constexpr int full_tube_ms = 60;

} // namespace

Celebration::Celebration(Timeline& timeline)
    : timeline_(timeline), banner_(timeline), schedule_(timeline.add({})) {}

void Celebration::begin(const StageCleared& cleared, Banner::Notice notice) {
    cleared_ = cleared;
    banner_.lower(std::move(notice), banner_delay_ms);
    timeline_.run(schedule_, seq({wait(banner_delay_ms - ClassicSigns::count_ms - full_tube_ms),
                                  cue(Moment::points_arrived),
                                  wait(ClassicSigns::count_ms + full_tube_ms + Banner::descent_ms),
                                  cue(Moment::banner_shown), wait(1250), cue(Moment::stage_begins)}));
}

void Celebration::end() {
    cleared_.reset();
    timeline_.stop(schedule_);
    banner_.raise();
}

} // namespace fourcade::fruit
