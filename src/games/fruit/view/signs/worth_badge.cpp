#include "games/fruit/view/signs/worth_badge.hpp"

#include "games/fruit/view/signs/sign_parts.hpp"

namespace fourcade::fruit {

WorthBadge::WorthBadge(Timeline& timeline) : timeline_(timeline), label_(timeline.add({.opacity = 0})) {}

void WorthBadge::show(Point at, Points worth) {
    worth_ = worth;
    timeline_.stop(label_);
    timeline_.run(label_, seq({par({move_to(at), offset_to({0, 5})}),
                               par({fade_to(1, 60), offset_to({}, 180, Ease::out_back)})}));
}

void WorthBadge::hide() {
    timeline_.run(label_, fade_to(0, 80));
}

void WorthBadge::draw(Painter& painter) const {
    const Actor& label = timeline_[label_];
    const std::string worth = painter.context().strings("fruit.hud.points", {{"points", worth_}});
    const Painter::Scope faded = painter.fade(label.opacity);
    draw_tag(painter, worth, (label.position + label.offset).rounded());
}

} // namespace fourcade::fruit
