#include "games/defense/view/looks.hpp"

#include "content/problems.hpp"

namespace fourcade::defense {
namespace {

constexpr std::array<std::string_view, 4> bulk_names{"small", "medium", "large", "huge"};
constexpr std::array<std::string_view, 4> shadows{"defense/shadow/small", "defense/shadow/medium",
                                                  "defense/shadow/large", "defense/shadow/huge"};
constexpr std::string_view looks_file = "rules/defense/looks.json";
constexpr int max_height = 200;
constexpr int usual_muzzle = 30;
constexpr UnitLook soldier_look{9, 25, UnitLook::Bulk::small};
constexpr UnitLook hero_look{11, 30, UnitLook::Bulk::medium};

std::string key_of(std::string_view group, const std::string& id, std::string_view part) {
    return std::string("defense.").append(group).append("." + id + ".").append(part);
}

int read_muzzle(const Field& look) {
    return look["muzzle"].integer(0, max_height);
}

UnitLook read_enemy_look(const Field& look) {
    const std::optional<Field> lift = look.find("lift");
    return {look["body"].integer(0, max_height), look["bar"].integer(0, max_height),
            static_cast<UnitLook::Bulk>(look["size"].choice(bulk_names)),
            lift ? lift->integer(0, max_height) : 0};
}

} // namespace

void check_looks(const AssetStack& assets) {
    const Field file = assets.read_json(looks_file);
    for (const auto& tower : file["towers"].members()) {
        read_muzzle(tower.second);
    }
    for (const auto& enemy : file["enemies"].members()) {
        read_enemy_look(enemy.second);
    }
}

std::string_view UnitLook::shadow() const {
    return shadows.at(static_cast<std::size_t>(bulk));
}

Looks::Looks(Context& context, const Battle& battle)
    : battle_(battle), muzzles_(battle.level->towers.kinds.size(), usual_muzzle),
      enemies_(battle.level->enemies.size()) {
    const Level& level = *battle.level;
    context.problems.attempt([&] {
        const Field file = context.assets.read_json(looks_file);
        for (std::size_t kind = 0; kind < muzzles_.size(); ++kind) {
            if (const auto look = file["towers"].find(level.towers.kinds[kind].name)) {
                muzzles_[kind] = read_muzzle(*look);
            }
        }
        for (std::size_t kind = 0; kind < enemies_.size(); ++kind) {
            if (const auto look = file["enemies"].find(level.enemies[kind].name)) {
                enemies_[kind] = read_enemy_look(*look);
            }
        }
    });
}

UnitLook Looks::of(const Enemy& enemy) const {
    UnitLook look = enemies_[enemy.kind];
    if (battle_.airborne(enemy)) {
        look.body += look.lift;
        look.bar += look.lift;
    }
    return look;
}

std::optional<UnitLook> Looks::of(int unit) const {
    if (const Enemy* enemy = battle_.find_enemy(unit)) {
        return of(*enemy);
    }
    const Fighter* fighter = battle_.find_fighter(unit);
    return fighter != nullptr ? std::optional(of(*fighter)) : std::nullopt;
}

UnitLook Looks::of(const Fighter& fighter) {
    return fighter.figures->hero() ? hero_look : soldier_look;
}

std::string sprite_of(const UnitKind& kind, std::string_view pose) {
    return ("defense/" + kind.name + "/").append(pose);
}

std::string sprite_of(const TowerKind& kind, std::string_view pose) {
    return ("defense/tower/" + kind.name + "/").append(pose);
}

std::string sprite_of(const SpriteBook& sprites, const Battle& battle, const Enemy& enemy,
                      std::string_view deed) {
    const EnemyKind& kind = battle.kind_of(enemy);
    const std::string special = sprite_of(kind, (battle.phase_of(enemy).pose + "-").append(deed));
    return sprites.has(special) ? special : sprite_of(kind, deed);
}

bool faces_left(const Battle& battle, const Enemy& enemy) {
    if (const Fighter* foe = battle.find_fighter(enemy.foe);
        foe != nullptr && foe->doing == Fighter::Doing::fighting) {
        return foe->at.x < enemy.at.x;
    }
    // Judged over a stretch of road, so that a wobble in it does not turn the enemy about.
    constexpr int stretch = 12 * fine;
    const Route& route = battle.route_of(enemy);
    return route.at(enemy.distance + stretch).x - route.at(enemy.distance - stretch).x < -2 * fine;
}

std::string title_of(const Strings& strings, std::string_view group, const std::string& id) {
    const std::string key = key_of(group, id, "name");
    return strings.has(key) ? strings(key) : id;
}

std::string note_on(const Strings& strings, std::string_view group, const std::string& id,
                    std::string_view part) {
    const std::string key = key_of(group, id, part);
    return strings.has(key) ? strings(key) : "";
}

std::string title_of(const Strings& strings, const FighterKind& kind) {
    return title_of(strings, kind.hero() ? "heroes" : "units", kind.name);
}

int row_pitch(const Strings& strings) {
    return line_pitch(strings("defense.name"), Font::regular);
}

} // namespace fourcade::defense
