// Reads what the player buys and casts: towers.json and spells.json.
#include "games/defense/rules/table_parts.hpp"

#include <fmt/core.h>

namespace fourcade::defense {
namespace {

/// As many as the ring menu and the order bar have room for.
constexpr std::size_t max_first_towers = 6;
constexpr std::size_t max_upgrades = 3;
constexpr std::size_t max_ranks = 3;
constexpr std::size_t max_spells = 2;

Rank read_rank(const std::string& ability, const Field& field, const TowerKind& tower) {
    field.allow_only({"cost", "effect", "count", "jumps", "area", "armour", "thorns", "power"});
    if (tower.shoots()) {
        refuse(field, {"armour", "thorns"}, "this is for soldiers, and the tower keeps none");
    } else {
        refuse(field, {"count", "jumps"}, "this is for a shot, and the tower keeps soldiers");
    }
    Rank rank{.cost = field["cost"].integer(1, max_amount),
              .count = integer_or(field, "count", 0, max_volley, 0),
              .jumps = integer_or(field, "jumps", 0, max_volley, 0),
              .area = integer_or(field, "area", 0, max_length, 0),
              .armour = integer_or(field, "armour", 0, 100, 0),
              .thorns = integer_or(field, "thorns", 0, max_amount, 0)};
    if (const auto effect = field.find("effect")) {
        rank.effect = read_effect(*effect);
    }
    if (const auto power = field.find("power")) {
        rank.power = read_power(ability, *power, tower.shoots() ? Owner::tower : Owner::fighter);
    }
    return rank;
}

std::vector<Ability> read_abilities(const Field& field, const TowerKind& tower) {
    std::vector<Ability> abilities;
    bool has_effect = false;
    for (const auto& [name, ranks] : named_entries(field, 0, max_abilities)) {
        Ability ability{name, {}};
        const bool other_has_effect = has_effect;
        for (const Field& rank : ranks.items(1, max_ranks)) {
            if (other_has_effect) {
                refuse(rank, {"effect"}, "a shot has one effect, and the other ability already gives it one");
            }
            ability.ranks.push_back(read_rank(name, rank, tower));
            has_effect = has_effect || ability.ranks.back().effect;
        }
        abilities.push_back(std::move(ability));
    }
    return abilities;
}

TowerKind read_tower(const std::string& name, const Field& field, Names towers, Names soldiers) {
    field.allow_only(
        {"family", "cost", "range", "reload", "shot", "soldier", "soldiers", "upgrades", "abilities"});
    TowerKind tower;
    tower.name = name;
    tower.family = field["family"].text();
    tower.cost = field["cost"].integer(1, max_amount);
    if (field.find("soldier") || field.find("soldiers")) {
        refuse(field, {"reload", "shot"}, "a tower that keeps soldiers does not shoot");
        tower.range = field["range"].integer(1, max_length);
        tower.soldier = field["soldier"].choice(soldiers);
        tower.soldiers = field["soldiers"].integer(1, max_squad);
    } else {
        static_cast<Attack&>(tower) = read_attack(field);
    }
    if (const auto upgrades = field.find("upgrades")) {
        for (const Field& upgrade : upgrades->items(0, max_upgrades)) {
            tower.upgrades.push_back(upgrade.choice(towers));
        }
    }
    if (const auto abilities = field.find("abilities")) {
        tower.abilities = read_abilities(*abilities, tower);
    }
    return tower;
}

SpellKind read_spell(const std::string& name, const Field& field, Names soldiers) {
    field.allow_only({"cooldown", "shot", "soldier", "soldiers", "lasts"});
    SpellKind spell{.name = name, .cooldown = duration(field["cooldown"])};
    if (const auto shot = field.find("shot")) {
        refuse(field, {"soldier", "soldiers", "lasts"}, "a spell with a shot brings no soldiers");
        spell.shot = read_shot(*shot);
        spell.shot->area = (*shot)["area"].integer(1, max_length);
    } else {
        spell.soldier = field["soldier"].choice(soldiers);
        spell.soldiers = field["soldiers"].integer(1, max_squad);
        spell.lasts = duration(field["lasts"]);
    }
    return spell;
}

} // namespace

TowerTable read_towers(const Field& file, Names soldiers) {
    file.allow_only({"refund-percent", "first", "towers"});
    TowerTable table;
    table.refund_percent = file["refund-percent"].integer(0, 100);
    const auto entries = named_entries(file["towers"], 1, max_kinds);
    const std::vector<std::string> names = keys_of(entries);
    for (const auto& [name, field] : entries) {
        table.kinds.push_back(read_tower(name, field, names, soldiers));
    }
    for (const Field& entry : file["first"].items(1, max_first_towers)) {
        const int kind = entry.choice(names);
        for (const int other : table.first) {
            if (table.kinds[other].family == table.kinds[kind].family) {
                entry.fail(
                    fmt::format(R"(the family "{}" already has a first tower)", table.kinds[kind].family));
            }
        }
        table.first.push_back(kind);
    }
    return table;
}

std::vector<SpellKind> read_spells(const Field& file, Names soldiers) {
    std::vector<SpellKind> spells;
    for (const auto& [name, field] : named_entries(file, 0, max_spells)) {
        spells.push_back(read_spell(name, field, soldiers));
    }
    return spells;
}

} // namespace fourcade::defense
