// The effects of shots: their leaving, their trails, their landing, and what stays where they land.
#include "games/defense/view/field/effects.hpp"

namespace fourcade::defense {
namespace {

constexpr int stuck_arrow_ms = 1000;
constexpr int stuck_arrow_poses = 5;

} // namespace

void Effects::leave_trails() {
    for (const Projectile& projectile : battle_.projectiles) {
        const std::string_view trail = look_of(projectile.shot).trail;
        if (projectile.age % 2 == 1 && !trail.empty()) {
            animate(in_sheet(trail), flight_of(looks_, projectile, projectile).at());
        }
    }
}

void Effects::on(const Fired& event) {
    const Projectile& projectile = event.projectile;
    const ShotLook& look = look_of(projectile.shot);
    if (projectile.plot != none && projectile.shooter == 0) {
        work_tower(projectile.plot, projectile.to.x < projectile.from.x);
    }
    if (!look.sound.empty()) {
        play(in_sheet(look.sound), look.pitch, projectile.shot.kind == ShotKind::arrow ? quiet : 1);
    }
    if (projectile.shot.kind == ShotKind::shockwave && !look.impact.empty()) {
        // A tower's spreads during its flight; a unit's waits for the foot or the sword to come down.
        const int delay = projectile.shooter != 0 ? in_ms(projectile.shot.flight) * 3 / 4 : 0;
        timeline_.spawn({.position = in_pixels(projectile.at), .layer = ground},
                        seq({wait(delay), once(in_sheet(look.impact))}));
    } else if (projectile.shot.kind == ShotKind::lightning) {
        const Vec body(0, looks_.of(projectile.target).value_or(UnitLook{}).body);
        strike(flight_of(looks_, projectile, projectile).at(), in_pixels(projectile.to) - body);
    } else if (look.name == "starfall") {
        rain_stars(projectile);
    }
}

void Effects::on(const Landed& event) {
    const Shot& shot = event.projectile.shot;
    const ShotLook& look = look_of(shot);
    const Flight flight = flight_of(looks_, event.projectile, event.projectile);
    if (shot.kind == ShotKind::arrow && event.hits == 0 && look.directions > 0) {
        stick_arrow(flight);
    } else if (shot.kind == ShotKind::arrow && event.projectile.hostile) {
        play("defense/arrow-hit", 0, quiet);
    }
    if (!look.impact.empty() && shot.kind != ShotKind::shockwave) {
        glare(in_sheet(look.impact), flight.at());
    }
    if (!look.mark.empty() && flight.height == 0) {
        timeline_.spawn({.sprite = in_sheet(look.mark), .position = flight.ground, .layer = ground},
                        fade_to(0, 2500, Ease::in_quad));
    }
    if (!look.impact_sound.empty()) {
        play(in_sheet(look.impact_sound), look.pitch);
    }
}

void Effects::on(const Arced& event) {
    strike(body_of(event.from), body_of(event.to));
}

void Effects::on(const Pulsed& event) {
    if (look_of(event.zone.shot).patch.empty()) {
        animate(totem_sprite(context_.sprites, event.zone.shot, "aura"), in_pixels(event.zone.at), ground);
        play("defense/totem-pulse", look_of(event.zone.shot).pitch, quiet);
    }
}

void Effects::on(const Faded& event) {
    if (event.zone.shot.kind == ShotKind::totem && look_of(event.zone.shot).patch.empty()) {
        animate(totem_sprite(context_.sprites, event.zone.shot, "sink"), in_pixels(event.zone.at), standing);
        play("defense/burrow", 0, quiet);
    }
}

void Effects::strike(Vec from, Vec to) {
    constexpr float piece_length = 9;
    constexpr int directions = 16;
    const Vec way = to - from;
    const int pieces = std::max(1, nearest(length_of(way) / piece_length));
    const std::string first = pointing("lightning", turn_of(way), directions);
    const std::string second = pointing("lightning-b", turn_of(way), directions);
    const bool bright = context_.may_flash(
        Rect::around(mix(from, to, 0.5F).rounded(), {nearest(std::abs(way.x)), nearest(std::abs(way.y))})
            .grown(20));
    const Action flicker =
        bright ? seq({wait(100), fourcade::show(second), fade_to(0, 100)}) : fade_to(0, 400);
    for (int piece = 0; piece < pieces; ++piece) {
        timeline_.spawn({.sprite = first,
                         .position = mix(from, to, (piece + 0.5F) / pieces),
                         .opacity = bright ? 1 : 0.6F,
                         .tint = bright ? Color{} : damped,
                         .layer = air},
                        flicker);
    }
    glare("defense/zap", to);
}

void Effects::rain_stars(const Projectile& projectile) {
    constexpr int stars = 7;
    constexpr int star_fall_ms = 200;
    const int reach = projectile.shot.area * 2 / 3;
    for (int star = 0; star < stars; ++star) {
        const int across = context_.random.between(-reach, reach);
        const int down = context_.random.between(-reach, reach) * slant_percent / 100;
        const int delay = std::max(0, in_ms(projectile.shot.flight) - star_fall_ms + (star - stars / 2) * 50);
        glare("defense/starfall", in_pixels(projectile.to) + Vec(across, down), delay);
    }
}

void Effects::stick_arrow(const Flight& flight) {
    // It comes down, so its turn is between none, to the right, and a half, to the left.
    const float slant = flight.turn > 0.75F ? 0 : std::min(flight.turn, 0.5F) * 2;
    const std::string sprite =
        "defense/stuck-arrow/" + std::to_string(nearest(slant * (stuck_arrow_poses - 1)));
    const int fall_ms = nearest(flight.height * 6);
    timeline_.spawn(
        {.sprite = sprite, .position = flight.ground, .offset = {0, -flight.height}, .layer = standing},
        seq({offset_to({}, fall_ms), fade_to(0, stuck_arrow_ms, Ease::in_cubic)}));
    play("defense/arrow-miss", 0, quiet);
}

} // namespace fourcade::defense
