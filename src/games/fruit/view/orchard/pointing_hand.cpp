#include "games/fruit/view/orchard/pointing_hand.hpp"

#include "stage/painter.hpp"

namespace fourcade::fruit {
namespace {

/// The fingertip rests below the middle of a piece, which stays in sight.
constexpr Point off_centre{5, 7};
constexpr int fade_ms = 90;

} // namespace

PointingHand::PointingHand(Timeline& timeline)
    : timeline_(timeline), glove_(timeline.add({.sprite = "fruit/hand", .opacity = 0, .ambient = true})) {}

void PointingHand::point_at(Point at, int delay_ms) {
    if (aim_ == at && delay_ms == 0) {
        return;
    }
    withdraw();
    aim_ = at;
    timeline_.run(glove_, seq({wait(fade_ms + delay_ms), move_to(at + off_centre), offset_to({14, 18}),
                               par({fade_to(1, fade_ms), offset_to({}, 240, Ease::out_cubic)})}));
}

void PointingHand::withdraw() {
    aim_.reset();
    timeline_.stop(glove_);
    timeline_.run(glove_, fade_to(0, fade_ms));
}

void PointingHand::draw(Painter& painter) const {
    painter.actor(timeline_.between(glove_, painter.blend()));
}

} // namespace fourcade::fruit
