#include "games/fruit/view/scenery/weather.hpp"

#include "games/fruit/view/layout.hpp"
#include "games/fruit/view/scenery/ambience.hpp"
#include "stage/painter.hpp"
#include "stage/particles.hpp"

#include <array>

namespace fourcade::fruit {
namespace {

struct Hour {
    const char* sky;
    Color sky_light;
    Color land_light;
    float darkness = 0;
};

constexpr std::array hours{
    Hour{"fruit/scenery/sky/noon", {}, {}},
    Hour{"fruit/scenery/sky/sunset", {255, 190, 170}, {255, 196, 150}},
    Hour{"fruit/scenery/sky/night", {70, 64, 130}, {78, 112, 214}, 1},
    Hour{"fruit/scenery/sky/dawn", {255, 226, 240}, {216, 200, 236}},
};

enum class Day { fair, blossom, wet };
constexpr int days = 3;

constexpr Color wet_light{60, 76, 120};

} // namespace

Weather::Weather(Timeline& timeline, Random& random)
    : timeline_(timeline), sky_(timeline.add({.sprite = hours.front().sky})), sky_before_(hours.front().sky),
      land_(timeline.add({})), petals_(timeline.add({.opacity = 0})), rain_(timeline.add({.opacity = 0})) {
    for (const Rect side : stall_sides) {
        add_air(random, side);
    }
}

void Weather::add_air(Random& random, Rect side) {
    for (int drop = 0; drop < 45; ++drop) {
        add_falling(timeline_, random, {.sprite = "fruit/scenery/raindrop", .layer = layer::rain}, side,
                    {-90, 370}, random.between(700, 1000));
    }
    for (int petal = 0; petal < 22; ++petal) {
        add_falling(timeline_, random, {.sprite = "fruit/scenery/petal", .layer = layer::petals}, side,
                    {110, 380}, random.between(6000, 10'000));
    }
    for (int firefly = 0; firefly < 9; ++firefly) {
        const Vec home = somewhere_in({side.x, 200, side.w, 100}, random);
        const int ms = random.between(4000, 7000);
        timeline_.add(
            {.sprite = "fruit/scenery/firefly", .position = home, .age = ms, .layer = layer::fireflies},
            forever(bezier_to(home + Vec(40, -30), home + Vec(-40, -30), home, ms)));
    }
}

void Weather::change_to(int stage, int ms) {
    constexpr int hours_a_day = static_cast<int>(hours.size());
    const Hour& hour = hours[(stage - 1) % hours_a_day];
    const auto day = static_cast<Day>((stage - 1) / hours_a_day % days);
    const auto dulled = [day](Color light) { return day == Day::wet ? mix(light, wet_light, 0.3F) : light; };

    sky_before_ = std::exchange(timeline_[sky_].sprite, hour.sky);
    timeline_[sky_].opacity = 0;
    timeline_.run(sky_, par({fade_to(1, ms), tint_to(dulled(hour.sky_light), ms)}));
    timeline_.run(land_, par({tint_to(dulled(hour.land_light), ms), value_to(hour.darkness, ms)}));
    timeline_.run(petals_, fade_to(day == Day::blossom ? 1 : 0, ms));
    timeline_.run(rain_, fade_to(day == Day::wet ? 1 : 0, ms));
}

void Weather::draw_sky(Painter& painter) const {
    const Actor& sky = timeline_[sky_];
    if (sky.opacity < 1) {
        painter.sprite(sky_before_, {});
    }
    painter.sprite(sky.sprite, {}, {.opacity = sky.opacity});
    painter.sprite("fruit/scenery/overcast", {},
                   {.opacity = 0.8F * timeline_[rain_].opacity, .tint = sky.tint});
}

void Weather::draw_air(Painter& painter) const {
    const auto draw = [&](int layer, float opacity) {
        const Painter::Scope faded = painter.fade(opacity);
        for (const ActorId id : timeline_.on_layer(layer)) {
            painter.actor(timeline_.between(id, painter.blend()));
        }
    };
    draw(layer::fireflies, darkness());
    draw(layer::petals, timeline_[petals_].opacity);
    draw(layer::rain, timeline_[rain_].opacity);
}

} // namespace fourcade::fruit
