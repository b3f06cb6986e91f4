#include "stage/particles.hpp"

#include <array>

namespace fourcade {
namespace {

Vec scatter(Random& random, Size reach) {
    const int x = random.between(-reach.w, reach.w);
    return {x, random.between(-reach.h, reach.h)};
}

Action fade_out_at_end(int ms) {
    return seq({wait(ms - ms / 3), fade_to(0, ms / 3)});
}

} // namespace

Point somewhere_in(Rect area, Random& random) {
    const int x = area.x + random.below(area.w);
    return {x, area.y + random.below(area.h)};
}

void burst(Timeline& timeline, Random& random, const Burst& burst) {
    for (int i = 0; i < timeline.comfort().motion(burst.count); ++i) {
        const Vec landing = burst.from + scatter(random, burst.spread) + Vec(0, burst.fall);
        const auto lift = static_cast<float>(random.between(burst.lift / 3, burst.lift));
        const int ms = random.between(burst.ms * 2 / 3, burst.ms);
        timeline.spawn({.sprite = random.pick(burst.sprites),
                        .position = burst.from,
                        .layer = burst.layer,
                        .ambient = burst.ambient},
                       par({jump_to(landing, lift, ms), fade_out_at_end(ms)}));
    }
}

void confetti(Timeline& timeline, Random& random, Rect area, int count, int layer) {
    constexpr std::array colours{"red", "gold", "green", "blue", "pink"};
    for (int i = 0; i < timeline.comfort().motion(count); ++i) {
        const std::string sprite = std::string("ui/confetti/") + random.pick(colours);
        const Vec start(area.x + random.below(area.w), area.y - 8);
        const Vec drop(0, area.h + 16);
        const Vec sway = scatter(random, {60, 0});
        const int delay = random.below(700);
        const int ms = random.between(1400, 2400);
        timeline.spawn(
            {.sprite = sprite,
             .position = start,
             .opacity = 0,
             .age = delay,
             .layer = layer,
             .ambient = true},
            seq({wait(delay), fade_to(1),
                 par({bezier_to(start + drop * 0.4F + sway, start + drop * 0.7F - sway, start + drop, ms),
                      fade_out_at_end(ms)})}));
    }
}

ActorId float_up(Timeline& timeline, Actor actor, int ms) {
    return timeline.spawn(std::move(actor),
                          par({move_by({0, -16}, ms, Ease::out_cubic), fade_out_at_end(ms)}));
}

Action swoop(Vec from, Vec to, Random& random, int ms) {
    const Vec kick = scatter(random, {50, 30}) - Vec(0, 30);
    return bezier_to(from + kick, mix(from, to, 0.6F) + kick, to, ms, Ease::in_sine);
}

} // namespace fourcade
