// Reads those who walk and fight: soldiers.json, heroes.json and enemies.json.
#include "games/defense/rules/table_parts.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace fourcade::defense {
namespace {

constexpr std::size_t max_phases = 16;
constexpr int max_pace = 500;
constexpr std::size_t max_levels = 20;
/// An enemy may leave or summon another, which leaves another, and so on, this many times.
constexpr int max_generations = 4;

UnitKind read_unit(const std::string& name, const Field& field) {
    UnitKind unit{.name = name,
                  .health = field["health"].integer(1, max_amount),
                  .speed = field["speed"].integer(1, max_length),
                  .armour = integer_or(field, "armour", 0, 100, 0),
                  .resistance = integer_or(field, "resistance", 0, 100, 0),
                  .regeneration = integer_or(field, "regeneration", 0, max_amount, 0),
                  .radius = field["radius"].integer(1, max_radius),
                  .melee = {.shot = {.least = 0, .most = 0}}};
    if (const auto melee = field.find("melee")) {
        unit.melee = read_melee(*melee);
    }
    if (const auto ranged = field.find("ranged")) {
        ranged->allow_only({"range", "reload", "shot"});
        unit.ranged = read_attack(*ranged);
    }
    return unit;
}

std::vector<Power> read_powers(const Field& unit, std::size_t most, Owner owner, Names enemies = {}) {
    std::vector<Power> powers;
    if (const auto entries = unit.find("powers")) {
        for (const auto& [name, field] : named_entries(*entries, 0, most)) {
            powers.push_back(read_power(name, field, owner, enemies));
        }
    }
    return powers;
}

FighterKind read_fighter(const std::string& name, const Field& field, bool hero) {
    field.allow_only({"health", "speed", "armour", "resistance", "regeneration", "radius", "melee", "ranged",
                      "powers", "reach", "respawn", "thorns", "levels", "growth"});
    FighterKind fighter{read_unit(name, field)};
    // A soldier keeps room for the powers that its tower's abilities give.
    fighter.powers = read_powers(field, hero ? max_powers : max_powers - max_abilities, Owner::fighter);
    fighter.reach = field["reach"].integer(1, max_length);
    fighter.respawn = duration_or(field, "respawn", 1);
    fighter.thorns = integer_or(field, "thorns", 0, max_amount, 0);
    if (!hero) {
        refuse(field, {"levels", "growth"}, "only a hero gains levels");
        return fighter;
    }
    for (const Field& needed : field["levels"].items(1, max_levels - 1)) {
        fighter.levels.push_back(
            needed.integer(fighter.levels.empty() ? 1 : fighter.levels.back() + 1, max_amount));
    }
    fighter.growth = field["growth"].integer(0, 100);
    return fighter;
}

std::vector<Phase> read_phases(const Field& list, bool flying) {
    std::vector<Phase> phases;
    for (const Field& field : list.items(1, max_phases)) {
        field.allow_only({"pose", "lasts", "pace", "burrowed", "flying"});
        phases.push_back({field["pose"].text(), duration(field["lasts"]),
                          integer_or(field, "pace", 0, max_pace, 100), flag_or(field, "burrowed", false),
                          flag_or(field, "flying", flying)});
        if (phases.back().burrowed && phases.back().flying) {
            field.fail("an enemy cannot be burrowed and flying at once");
        }
    }
    if (std::all_of(phases.begin(), phases.end(), [](const Phase& phase) { return phase.pace == 0; })) {
        list.fail("an enemy must move in at least one phase, or its wave could never end");
    }
    return phases;
}

EnemyKind read_enemy(const std::string& name, const Field& field, Names enemies) {
    field.allow_only({"health", "speed", "armour", "resistance", "regeneration", "radius", "melee", "ranged",
                      "powers", "bounty", "lives", "flying", "boss", "phases", "splits"});
    EnemyKind enemy{read_unit(name, field)};
    enemy.powers = read_powers(field, max_powers, Owner::enemy, enemies);
    enemy.bounty = field["bounty"].integer(0, max_amount);
    enemy.lives = integer_or(field, "lives", 1, max_lives, 1);
    enemy.boss = flag_or(field, "boss", false);
    const bool flying = flag_or(field, "flying", false);
    const auto phases = field.find("phases");
    enemy.phases = phases ? read_phases(*phases, flying)
                          : std::vector<Phase>{{.pose = "walk", .ticks = ticks_per_second, .flying = flying}};
    enemy.flying = std::any_of(enemy.phases.begin(), enemy.phases.end(),
                               [](const Phase& phase) { return phase.flying; });
    if (const auto splits = field.find("splits")) {
        for (const Field& kind : splits->items(0, max_volley)) {
            enemy.splits.push_back(kind.choice(enemies));
        }
    }
    return enemy;
}

std::vector<int> offspring_of(const EnemyKind& enemy) {
    std::vector<int> kinds = enemy.splits;
    for (const Power& power : enemy.powers) {
        if (power.kind == Power::Kind::summon) {
            kinds.push_back(power.enemy);
        }
    }
    return kinds;
}

void refuse_endless_lines(const std::vector<EnemyKind>& enemies, const Field& file) {
    // After each round, the kinds left are those with that many generations below them.
    std::vector<bool> left(enemies.size(), true);
    for (int round = 0; round <= max_generations; ++round) {
        const std::vector<bool> before = left;
        for (std::size_t kind = 0; kind < enemies.size(); ++kind) {
            const std::vector<int> offspring = offspring_of(enemies[kind]);
            left[kind] =
                std::any_of(offspring.begin(), offspring.end(), [&](int child) { return before[child]; });
        }
    }
    if (const auto found = std::find(left.begin(), left.end(), true); found != left.end()) {
        file[enemies[found - left.begin()].name].fail(fmt::format(
            "splitting and summoning must end within {} generations, or a wave could go on for ever",
            max_generations));
    }
}

} // namespace

std::vector<FighterKind> read_fighters(const Field& soldiers_file, const Field& heroes_file) {
    std::vector<FighterKind> fighters;
    for (const auto& [name, field] : named_entries(soldiers_file, 0, max_kinds)) {
        fighters.push_back(read_fighter(name, field, false));
    }
    for (const auto& [name, field] : named_entries(heroes_file, 0, max_kinds)) {
        if (index_of(fighters, name) != none) {
            field.fail("a soldier already has this name");
        }
        fighters.push_back(read_fighter(name, field, true));
    }
    return fighters;
}

std::vector<EnemyKind> read_enemies(const Field& file) {
    const Entries entries = named_entries(file, 1, max_kinds);
    const std::vector<std::string> names = keys_of(entries);
    std::vector<EnemyKind> enemies;
    for (const auto& [name, field] : entries) {
        enemies.push_back(read_enemy(name, field, names));
    }
    refuse_endless_lines(enemies, file);
    return enemies;
}

} // namespace fourcade::defense
