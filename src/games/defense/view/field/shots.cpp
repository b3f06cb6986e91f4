#include "games/defense/view/field/shots.hpp"

#include <cmath>
#include <numbers>

namespace fourcade::defense {
namespace {

constexpr float flyer_height = 20;

constexpr float sky_height = 240;

constexpr ShotLook arrow(std::string_view name, std::string_view sprite, int pitch) {
    return {.name = name,
            .sprite = sprite,
            .directions = 32,
            .trail = "arrow-trail",
            .sound = "arrow-release",
            .pitch = pitch};
}

constexpr ShotLook bolt(std::string_view name, std::string_view trail, std::string_view impact, int pitch) {
    return {.name = name,
            .sprite = name,
            .trail = trail,
            .sound = "bolt",
            .pitch = pitch,
            .impact = impact,
            .impact_sound = "bolt-hit"};
}

constexpr ShotLook missile(std::string_view name, std::string_view impact, int pitch) {
    return {.name = name,
            .sprite = "missile",
            .directions = 16,
            .trail = "missile-smoke",
            .sound = "missile",
            .pitch = pitch,
            .impact = impact,
            .impact_sound = "blast"};
}

constexpr ShotLook totem(std::string_view name, std::string_view charm, int pitch) {
    return {.name = name, .sprite = charm, .pitch = pitch, .impact_sound = "totem"};
}

constexpr std::array shot_looks{
    arrow("arrow", "arrow", 0),
    arrow("long-arrow", "long-arrow", -4),
    arrow("deadeye", "deadeye-arrow", -8),
    ShotLook{.name = "thorn", .sprite = "thorn", .directions = 32, .sound = "blowpipe"},
    arrow("dart", "foe-arrow", 2),
    bolt("bolt", "bolt-trail", "bolt-hit", 0),
    bolt("spirit", "spirit-trail", "spirit-hit", -5),

    missile("missile", "small-blast", 2),
    missile("flak", "flak", 5),
    totem("totem", "ember-totem/charm", 0),
    totem("ember-totem", "ember-totem/charm", 0),
    totem("frost-totem", "frost-totem/charm", 5),
    ShotLook{.name = "axe", .sprite = "axe", .sound = "axe"},
    ShotLook{.name = "bomb",
             .sprite = "bomb",
             .trail = "missile-smoke",
             .sound = "bomb-launch",
             .impact = "blast",
             .impact_sound = "blast",
             .mark = "scorch"},
    ShotLook{.name = "shockwave", .sound = "shockwave", .impact = "shockwave"},
    ShotLook{.name = "stomp", .sound = "shockwave", .pitch = -4, .impact = "stomp", .shakes = true},
    ShotLook{.name = "sweep", .sound = "sweep", .impact = "sweep"},
    ShotLook{.name = "lightning", .sound = "zap"},
    ShotLook{.name = "meteor",
             .sprite = "meteor",
             .trail = "missile-smoke",
             .sound = "meteor",
             .pitch = -3,
             .impact = "meteor-blast",
             .impact_sound = "blast",
             .mark = "crater",
             .shakes = true},
    ShotLook{.name = "starfall", .sound = "starfall"},
    ShotLook{.name = "fire",
             .trail = "fire-breath",
             .sound = "breath",
             .impact = "small-blast",
             .mark = "scorch",
             .patch = "burning-ground"},
    ShotLook{.name = "fissure", .impact_sound = "emerge", .patch = "fissure"},
    ShotLook{.name = "snare", .impact_sound = "snare", .patch = "snare"},
    ShotLook{.name = "blow"},
};

const ShotLook* find_look(std::string_view name) {
    for (const ShotLook& look : shot_looks) {
        if (look.name == name) {
            return &look;
        }
    }
    return nullptr;
}

/// How far a shot rises above the straight line, and how high it ends on a unit that walks.
struct Arc {
    float rise = 0;
    float end = 0;
};

Arc arc_of(const Projectile& projectile, float distance) {
    switch (projectile.shot.kind) {
    case ShotKind::arrow: return {projectile.plot == none ? distance / 6 : 12 + distance / 4, 5};
    case ShotKind::bolt: return {4, 9};
    case ShotKind::bomb: return {projectile.hostile ? 0.0F : 44.0F, 0};
    case ShotKind::missile: return {52, 6};
    case ShotKind::totem: return {30, 0};
    default: return {};
    }
}

} // namespace

const ShotLook& look_of(const Shot& shot) {
    const ShotLook* own = find_look(shot.look);
    return own != nullptr ? *own : *find_look(name_of(shot.kind));
}

std::string in_sheet(std::string_view name) {
    return std::string("defense/").append(name);
}

std::string totem_sprite(const SpriteBook& sprites, const Shot& shot, std::string_view pose) {
    const std::string own = in_sheet(shot.look + "/").append(pose);
    return sprites.has(own) ? own : in_sheet("ember-totem/").append(pose);
}

float length_of(Vec way) {
    return std::hypot(way.x, way.y);
}

float turn_of(Vec way) {
    const float turn = std::atan2(way.y, way.x) / (2 * std::numbers::pi_v<float>);
    return turn - std::floor(turn);
}

std::string pointing(std::string_view sprite, float turn, int directions) {
    return in_sheet(sprite) + "/" + std::to_string(nearest(turn * directions) % directions);
}

Flight flight_of(const Looks& looks, const Projectile& before, const Projectile& now, float blend) {
    const float gone = std::min(mix<float>(before.age, now.age, blend) / now.shot.flight, 1.0F);
    if (now.shot.kind == ShotKind::meteor) {
        const float height = sky_height * (1 - gone);
        return {in_pixels(now.to) - Vec(height / 2, 0), height};
    }
    const Vec way = in_pixels(now.to - now.from);
    const Arc arc = arc_of(now, length_of(way));
    const int start = now.tower != none && now.shooter == 0 ? looks.muzzle_of(now.tower)
                                                            : looks.of(now.shooter).value_or(UnitLook{}).body;
    const std::optional<UnitLook> target =
        now.aloft || now.shot.homes() ? looks.of(now.target) : std::nullopt;
    const float end = target ? target->body : (now.aloft ? flyer_height : arc.end);
    const float climb = end - start + arc.rise * 4 * (1 - 2 * gone);
    return {mix(in_pixels(before.at), in_pixels(now.at), blend),
            mix<float>(start, end, gone) + arc.rise * 4 * gone * (1 - gone), turn_of(way - Vec(0, climb))};
}

void draw_shot(Painter& painter, const Shot& shot, const Flight& flight, std::int64_t age) {
    const ShotLook& look = look_of(shot);
    if (look.sprite.empty()) {
        return;
    }
    if (!look.mark.empty()) {
        painter.sprite("defense/shadow/small", flight.ground, {.opacity = 0.6F});
    }
    painter.sprite(look.directions > 0 ? pointing(look.sprite, flight.turn, look.directions)
                                       : in_sheet(look.sprite),
                   flight.at(), {.age = age});
}

} // namespace fourcade::defense
