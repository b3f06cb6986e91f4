#include "games/defense/view/field/troops.hpp"

namespace fourcade::defense {
namespace {

/// A slow this strong holds its victim as a net does.
constexpr int snaring = 70;
constexpr int narrowest_bar = 14;

/// Out of step with its neighbours.
std::int64_t own_time(const Unit& unit, std::int64_t age) {
    return age + std::int64_t{unit.id} * 130;
}

/// Back from its foe, or out from the middle of its squad.
Vec room_wanted_by(const Battle& battle, const Fighter& fighter) {
    constexpr int step_back = 6;
    if (const Enemy* foe = battle.find_enemy(fighter.foe)) {
        return {fighter.at.x < foe->at.x ? -step_back : step_back, in_pixels(fighter.at - foe->at).y / 3};
    }
    if (fighter.plot != none) {
        if (const std::optional<Tower>& tower = battle.towers[fighter.plot]) {
            return in_pixels(fighter.post - tower->rally) * 0.5F;
        }
    }
    return {};
}

/// A blow lands as the rules strike it, so its wind-up is shown over the last ticks before.
void wind_up(Actor& picture, const Unit& unit, const UnitKind& kind) {
    constexpr int wind_up_ticks = 12;
    if (unit.cooldown > 0 && unit.cooldown <= wind_up_ticks) {
        picture.sprite = sprite_of(kind, "attack");
        picture.phase = Effects::blow_phase * (1 - static_cast<float>(unit.cooldown) / wind_up_ticks);
    }
}

void take_pose(Actor& picture, const Actor* pose) {
    if (pose != nullptr) {
        picture.sprite = pose->sprite;
        picture.phase = static_cast<float>(pose->value);
        picture.flipped = pose->flipped;
    }
}

} // namespace

Rect filled(Rect bar, float amount, int whole) {
    bar.w = std::clamp(nearest(bar.w * amount / std::max(whole, 1)), amount > 0 ? 2 : 0, bar.w);
    return bar;
}

void Troops::remember() {
    enemies_before_ = battle_.enemies;
    fighters_before_ = battle_.fighters;
    constexpr float easing = 0.15F;
    std::map<int, Vec> eased;
    for (const Fighter& fighter : battle_.fighters) {
        eased[fighter.id] = mix(elbow_room_[fighter.id], room_wanted_by(battle_, fighter), easing);
    }
    elbow_room_ = std::move(eased);
}

int Troops::unit_at(Point point) const {
    int found = 0;
    float least = 0;
    for (const Sighting& seen : sightings(1)) {
        const float distance = length_of(seen.foot - Vec(0, seen.look.body) - Vec(point));
        const auto reach = static_cast<float>(std::max(seen.radius + 3, seen.look.bar - seen.look.body - 3));
        if (distance <= reach && (found == 0 || distance < least)) {
            found = seen.unit->id;
            least = distance;
        }
    }
    return found;
}

std::vector<int> Troops::roll_call() const {
    const Fighter* hero = battle_.hero();
    std::vector<std::pair<int, int>> ranked;
    for (const Sighting& seen : sightings(1)) {
        const Enemy* enemy = battle_.find_enemy(seen.unit->id);
        const int ally_rank = seen.unit == hero ? -1 : INT32_MAX;
        ranked.emplace_back(enemy != nullptr ? battle_.way_left(*enemy) : ally_rank, seen.unit->id);
    }
    std::sort(ranked.begin(), ranked.end());
    std::vector<int> ids;
    ids.reserve(ranked.size());
    for (const auto& entry : ranked) {
        ids.push_back(entry.second);
    }
    return ids;
}

void Troops::draw_ground(Painter& painter, std::int64_t age) const {
    for (const Sighting& seen : sightings(painter.blend())) {
        const Unit& unit = *seen.unit;
        painter.sprite(seen.look.shadow(), seen.foot);
        if (unit.is(Status::slowed)) {
            painter.sprite(unit.strength(Status::slowed) >= snaring ? "defense/snared" : "defense/slowed",
                           seen.foot, {.age = own_time(unit, age)});
        }
        if (unit.is(Status::heartened)) {
            painter.sprite("defense/rallied", seen.foot, {.age = own_time(unit, age)});
        }
        if (unit.is(Status::hastened)) {
            const Enemy* enemy = battle_.find_enemy(unit.id);
            painter.sprite(
                "defense/hasted", seen.foot,
                {.age = own_time(unit, age), .flipped = enemy != nullptr && faces_left(battle_, *enemy)});
        }
    }
}

void Troops::draw_marker(Painter& painter, int unit, std::int64_t age) const {
    for (const Sighting& seen : sightings(painter.blend())) {
        if (seen.unit->id == unit) {
            painter.sprite("defense/hero-marker", seen.foot, {.age = age});
        }
    }
}

void Troops::add_pictures(std::vector<Actor>& standing, std::vector<Actor>& flying, float blend,
                          std::int64_t age) const {
    for (const Enemy& enemy : battle_.enemies) {
        (battle_.airborne(enemy) ? flying : standing).push_back(picture_of(enemy, blend, age));
    }
    for (const Fighter& fighter : battle_.fighters) {
        if (fighter.doing != Fighter::Doing::fallen) {
            standing.push_back(picture_of(fighter, blend, age));
        }
    }
}

void Troops::draw_signs(Painter& painter, std::int64_t age) const {
    for (const Sighting& seen : sightings(painter.blend())) {
        const Unit& unit = *seen.unit;
        const SpriteStyle style{.age = own_time(unit, age)};
        if (unit.is(Status::poisoned)) {
            painter.sprite("defense/poisoned", seen.foot - Vec(0, seen.look.body), style);
        }
        draw_health(painter, seen, age);
        if (unit.is(Status::stunned)) {
            painter.sprite("defense/stunned", seen.foot - Vec(0, seen.look.bar), style);
        }
        if (unit.is(Status::sundered)) {
            painter.sprite("defense/sundered", seen.foot + Vec(seen.radius + 6, -seen.look.bar), style);
        }
    }
}

std::vector<Troops::Sighting> Troops::sightings(float blend) const {
    std::vector<Sighting> all;
    for (const Enemy& enemy : battle_.enemies) {
        if (!battle_.phase_of(enemy).burrowed) {
            all.push_back(
                {&enemy, foot_of(enemy, blend), looks_.of(enemy), battle_.kind_of(enemy).radius, false});
        }
    }
    for (const Fighter& fighter : battle_.fighters) {
        if (fighter.doing != Fighter::Doing::fallen) {
            all.push_back(
                {&fighter, foot_of(fighter, blend), Looks::of(fighter), fighter.figures->radius, true});
        }
    }
    return all;
}

Actor Troops::picture_of(const Enemy& enemy, float blend, std::int64_t age) const {
    const EnemyKind& kind = battle_.kind_of(enemy);
    const Phase& phase = battle_.phase_of(enemy);
    // Legs go by the ground covered, so that they keep up with a dash or a slow. Wings never stop.
    const std::int64_t stride = phase.flying
                                    ? battle_.tick * 1000 / ticks_per_second
                                    : std::int64_t{enemy.distance} * 1000 / (std::max(kind.speed, 1) * fine);
    Actor picture{.sprite = sprite_of(kind, phase.pose),
                  .position = foot_of(enemy, blend),
                  .phase = phase.pace == 0 ? static_cast<float>(enemy.phase_age) / phase.ticks : -1,
                  // The victors stamp on the spot, where they would otherwise freeze.
                  .age = own_time(enemy, stride + (battle_.result ? age : 0)),
                  .flipped = faces_left(battle_, enemy),
                  .essential = !battle_.result};
    if (const Fighter* foe = battle_.find_fighter(enemy.foe);
        foe != nullptr && foe->doing == Fighter::Doing::fighting) {
        wind_up(picture, enemy, kind);
    }
    const Actor* pose = phase.burrowed ? nullptr : effects_.pose_of(enemy.id);
    take_pose(picture, pose);
    // A flash would hide a blow or a spell, which says more.
    if (pose == nullptr && effects_.wound_of(enemy.id).flashing) {
        const std::string white = sprite_of(context_.sprites, battle_, enemy, "hit");
        if ((phase.pose == "walk" || white != sprite_of(kind, "hit")) && context_.sprites.has(white)) {
            picture.sprite = white;
        } else {
            picture.tint = palette::red4;
        }
    }
    return picture;
}

Actor Troops::picture_of(const Fighter& fighter, float blend, std::int64_t age) const {
    const Actor* pose = effects_.pose_of(fighter.id);
    const bool moving = earlier(fighters_before_, fighter).at != fighter.at;
    Actor picture{.sprite = sprite_of(*fighter.figures, moving ? "walk" : "idle"),
                  .position = foot_of(fighter, blend),
                  .tint = pose == nullptr && effects_.wound_of(fighter.id).flashing ? palette::red4 : Color{},
                  .age = own_time(fighter, moving ? battle_.tick * 1000 / ticks_per_second : age),
                  .flipped = fighter.faces_left,
                  .essential = moving};
    if (fighter.doing == Fighter::Doing::fighting) {
        wind_up(picture, fighter, *fighter.figures);
    }
    if (fighter.doing != Fighter::Doing::marching) {
        take_pose(picture, pose);
    }
    return picture;
}

Vec Troops::foot_of(const Enemy& enemy, float blend) const {
    return mix(in_pixels(earlier(enemies_before_, enemy).at), in_pixels(enemy.at), blend);
}

Vec Troops::foot_of(const Fighter& fighter, float blend) const {
    const Fighter& before = earlier(fighters_before_, fighter);
    const auto room = elbow_room_.find(fighter.id);
    // One who is back must not streak over from where he fell.
    return mix(in_pixels(before.at), in_pixels(fighter.at),
               before.doing == Fighter::Doing::fallen ? 1 : blend) +
           (room != elbow_room_.end() ? room->second : Vec{});
}

void Troops::draw_health(Painter& painter, const Sighting& seen, std::int64_t age) const {
    const Unit& unit = *seen.unit;
    const Enemy* enemy = battle_.find_enemy(unit.id);
    const Fighter* hero = battle_.hero();
    // A boss has its bar at the top of the screen, and the hero's helps to find him in a crowd.
    if ((unit.health >= unit.max_health && &unit != hero) ||
        (enemy != nullptr && battle_.kind_of(*enemy).boss)) {
        return;
    }
    constexpr int blink_ms = 250;
    const int width = std::max(2 * seen.radius, narrowest_bar);
    const Point foot = seen.foot.rounded();
    const Rect bar{foot.x - width / 2, foot.y - seen.look.bar, width, 2};
    const bool low = unit.health <= unit.max_health / 3;
    // A sliver of red is easily lost, so a friend in danger also gets a pulsing rim.
    if (low && seen.friendly && painter.comfort().flash(age) / blink_ms % 2 == 0) {
        painter.fill(bar.grown(2), palette::red3);
    }
    painter.panel("defense/health/frame", bar.grown(1));
    painter.panel("defense/health/lost",
                  filled(bar, unit.health + effects_.wound_of(unit.id).chip, unit.max_health));
    const char* const healthy = seen.friendly ? "defense/health/ally" : "defense/health/fill";
    painter.panel(low ? "defense/health/low" : healthy, filled(bar, unit.health, unit.max_health));
    if (seen.friendly) {
        painter.sprite("defense/health/shield", Point{bar.x - 4, bar.y + 1});
    }
}

} // namespace fourcade::defense
