#include "games/slots/view/run/charm_rack.hpp"

#include "games/slots/view/run/run_words.hpp"
#include "stage/painter.hpp"

namespace fourcade::slots {

namespace {

constexpr std::array<Point, max_charms> centres{{{266, 51}, {309, 46}, {352, 44}, {395, 46}, {438, 51}}};
constexpr int sway_ms = 1100;

} // namespace

void draw_socket(Painter& painter, Point centre, bool vacant) {
    painter.sprite("slots/run/socket", centre);
    if (vacant) {
        painter.sprite("slots/run/vacant", centre);
    }
}

CharmRack::CharmRack(Timeline& timeline) : timeline_(timeline) {
    const Action sway = forever(
        seq({move_to({0, -1}, sway_ms, Ease::in_out_sine), move_to({0, 1}, sway_ms, Ease::in_out_sine)}));
    for (int place = 0; place < max_charms; ++place) {
        charms_[place] =
            timeline.add({.layer = Actor::unseen_layer, .ambient = true}, seq({wait(260 * place), sway}));
    }
}

Rect CharmRack::socket(int place) {
    return Rect::around(centres[place], {40, 40});
}

void CharmRack::jump(int place) {
    const Action up = par(
        {offset_to({0, -7}, 70, Ease::out_quad), scale_to(1.3F, 70), rotate_to(-12, 70), value_to(1, 40)});
    const Action down = par({offset_to({}, 280, Ease::out_bounce), scale_to(1, 160),
                             rotate_to(0, 220, Ease::out_back), value_to(0, 420, Ease::in_quad)});
    timeline_.run(charms_[place], seq({up, down}));
}

void CharmRack::draw(Painter& painter, const Situation& now, std::int64_t age) const {
    painter.sprite("slots/run/blank-face", {});
    for (int place = 0; place < max_charms; ++place) {
        draw_socket(painter, centres[place], place >= std::ssize(now.charms));
    }
    const Terms terms = terms_of(now);
    for (int place = 0; place < std::ssize(now.charms); ++place) {
        const std::string sprite =
            words_for(now.tables->charms[now.charms[place].charm], 0, painter.context().strings).sprite;
        const Point centre = centres[place];
        if (terms.is_asleep(place)) {
            painter.sprite(sprite, centre, {.tint = palette::night5});
            painter.sprite("slots/run/asleep", centre + Point{9, -11}, {.age = age});
            continue;
        }
        const Actor charm = timeline_.between(charms_[place], painter.blend());
        painter.sprite("slots/run/socket-lit", centre, {.opacity = static_cast<float>(charm.value)});
        painter.sprite(sprite, centre + (charm.position + charm.offset).rounded(),
                       {.scale = charm.scale, .rotation = charm.rotation});
    }
}

} // namespace fourcade::slots
