#include "games/fruit/view/map/map_look.hpp"

#include "games/fruit/view/layout.hpp"
#include "games/fruit/view/orchard/orchard_progress.hpp"

#include <cmath>

namespace fourcade::fruit {
namespace {

constexpr std::int64_t stagger_ms = 370;
constexpr Rect sign{206, 3, 228, 40};

/// From 0 to `length`, for something that starts at `start` and comes round again.
float around(double start, double travelled, int length) {
    const double place = start + travelled;
    return static_cast<float>(place - length * std::floor(place / length));
}

} // namespace

Rect stump_rect(const MapChart::Stop& stop) {
    return {stop.at.x - 21, stop.at.y - 26, 42, 46};
}

void draw_land(Painter& painter, const Land& land, std::int64_t age) {
    painter.sprite("fruit/map/land/" + land.id, {});
    for (const Land::Prop& prop : land.props) {
        painter.sprite(prop.sprite, prop.at, {.age = age += stagger_ms});
    }
}

void draw_air(Painter& painter, const Land& land, std::int64_t age) {
    // The same draws in every frame give each sprite its own start and pace.
    Random random(1);
    for (const Land::Drift& drift : land.drifts) {
        for (int index = 0; index < drift.count; ++index) {
            const int left = (index * drift.area.w + random.below(drift.area.w)) / drift.count;
            const int top = random.below(drift.area.h);
            const double seconds = static_cast<double>(age) * (80 + random.below(40)) / 100'000;
            const Vec place{around(left, seconds * drift.speed.x, drift.area.w),
                            around(top, seconds * drift.speed.y, drift.area.h)};
            const double sway = drift.sway * std::sin(1.3 * seconds + index);
            painter.sprite(drift.sprite,
                           Vec(drift.area.origin()) + place +
                               (drift.speed.y == 0 ? Vec{0, sway} : Vec{sway, 0}),
                           {.age = age + index * stagger_ms});
        }
    }
}

void draw_stump(Painter& painter, const MapChart::Stop& stop, const StumpLook& look, std::int64_t age) {
    const bool won = look.stars > 0;
    if (look.open && !won) {
        painter.sprite("fruit/map/beacon", stop.at, {.age = age});
    }
    if (won) {
        painter.sprite("fruit/map/tag", stop.at + Point{0, 13});
        for (int star = 0; star < OrchardProgress::most_stars; ++star) {
            painter.sprite(star < look.stars ? "fruit/star-small" : "fruit/star-small-empty",
                           stop.at + Point{12 * (star - 1), 13});
        }
    }
    const Painter::Scope moved = painter.shift(look.offset);
    painter.sprite(std::string("fruit/map/stump/") + (won ? "won" : (look.open ? "open" : "locked")),
                   stop.at);
    painter.text(
        std::to_string(stop.number), stop.at - Point{0, 7},
        {.font = Font::bold, .color = look.open ? palette::stone5 : palette::stone3, .align = Align::centre});
    if (!look.open) {
        painter.sprite("fruit/map/lock", stop.at - Point{0, 10});
    } else if (look.paused) {
        painter.sprite("fruit/map/paused", stop.at + Point{17, -6});
    }
}

void draw_map_sign(Painter& painter, const std::string& name, const std::string& remark) {
    const Rect line{sign.x + 9, sign.y + 7, sign.w - 18, 12};
    painter.panel("fruit/map/sign", sign);
    painter.label(name, line, {.font = Font::bold, .color = palette::gold4, .align = Align::centre});
    painter.label(remark, line.moved({0, label_pitch}), {.align = Align::centre});
}

} // namespace fourcade::fruit
