#include "games/defense/rules/terms.hpp"

#include "core/error.hpp"
#include "games/defense/rules/figures.hpp"
#include "games/defense/rules/level.hpp"
#include "games/defense/rules/table_parts.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace fourcade::defense {
namespace {

using Stat = Modifier::Stat;

constexpr std::array<std::string_view, 9> stat_names{"cost",   "damage", "range",    "reload", "area",
                                                     "health", "armour", "cooldown", "respawn"};
constexpr std::size_t max_modifiers = 1000;
constexpr int max_percent = 10'000;

std::string_view name_of(Stat stat) {
    return stat_names.at(static_cast<std::size_t>(stat));
}

/// Is shown every figure of a modifier's targets, and changes those that are its stat.
class Editor {
public:
    explicit Editor(const Modifier& modifier) : modifier_(modifier) {}

    bool found() const { return found_; }

    void tower(TowerKind& kind) {
        number(Stat::cost, kind.cost, 1, max_amount);
        if (kind.shoots()) {
            attack(kind);
        } else {
            number(Stat::range, kind.range, 1, max_length);
        }
        for (Ability& ability : kind.abilities) {
            for (Rank& rank : ability.ranks) {
                number(Stat::cost, rank.cost, 1, max_amount);
                if (rank.power) {
                    power(*rank.power);
                }
            }
        }
    }

    void fighter(FighterKind& kind) {
        unit(kind);
        time(Stat::respawn, kind.respawn);
    }

    void unit(UnitKind& kind) {
        number(Stat::health, kind.health, 1, max_amount);
        number(Stat::armour, kind.armour, 0, 100);
        attack(kind.melee);
        if (kind.ranged) {
            attack(*kind.ranged);
        }
        for (Power& figures : kind.powers) {
            power(figures);
        }
    }

    void spell(SpellKind& kind) {
        time(Stat::cooldown, kind.cooldown);
        if (kind.shot) {
            shot(*kind.shot);
        }
    }

private:
    bool is(Stat stat) {
        found_ = found_ || stat == modifier_.stat;
        return stat == modifier_.stat;
    }

    void number(Stat stat, int& figure, int low, int high) {
        if (is(stat)) {
            figure = std::clamp(percent_of(figure, 100 + modifier_.percent) + modifier_.add, low, high);
        }
    }

    void time(Stat stat, int& ticks) { number(stat, ticks, 1, max_ticks); }

    void shot(Shot& figures) {
        if (is(Stat::damage)) {
            scale_damage(figures, 100 + modifier_.percent);
        }
        if (figures.area > 0) {
            number(Stat::area, figures.area, 1, max_length);
        }
    }

    void aimed(int& range, Shot& figures) {
        shot(figures);
        if (range > 0) {
            number(Stat::range, range, 1, max_length);
        }
        // A shockwave must reach as far as it is set off.
        if (figures.kind == ShotKind::shockwave) {
            number(Stat::range, figures.area, 1, max_length);
        }
    }

    void attack(Attack& figures) {
        time(Stat::reload, figures.reload);
        aimed(figures.range, figures.shot);
    }

    void power(Power& figures) {
        time(Stat::cooldown, figures.cooldown);
        aimed(figures.range, figures.shot);
    }

    const Modifier& modifier_;
    bool found_ = false;
};

Json save_modifier(const Modifier& modifier) {
    return Json::object({{"target", modifier.target},
                         {"stat", name_of(modifier.stat)},
                         {"percent", modifier.percent},
                         {"add", modifier.add}});
}

Modifier load_modifier(const Field& field) {
    return {field["target"].text(), static_cast<Stat>(field["stat"].choice(stat_names)),
            field["percent"].integer(-100, max_percent), field["add"].integer(-max_amount, max_amount)};
}

} // namespace

Terms load_terms(const Field& saved) {
    Terms terms{.hero = saved["hero"].text(),
                .difficulty = saved["difficulty"].text(),
                .challenge = saved["challenge"].boolean()};
    for (const Field& modifier : saved["modifiers"].items(0, max_modifiers)) {
        terms.modifiers.push_back(load_modifier(modifier));
    }
    if (const auto endless = saved.find("endless")) {
        terms.endless = endless->copy();
    }
    return terms;
}

Json save_terms(const Terms& terms) {
    return Json::object({{"hero", terms.hero},
                         {"difficulty", terms.difficulty},
                         {"challenge", terms.challenge},
                         {"modifiers", Json::array_of(terms.modifiers, save_modifier)},
                         {"endless", terms.endless.value_or(Json())}});
}

void apply(const Modifier& modifier, Level& level) {
    Editor editor(modifier);
    std::vector<bool> in_family(level.fighters.size());
    for (TowerKind& kind : level.towers.kinds) {
        if (modifier.target == kind.name || modifier.target == kind.family) {
            editor.tower(kind);
        }
        if (modifier.target == kind.family && !kind.shoots()) {
            in_family[kind.soldier] = true;
        }
    }
    for (std::size_t index = 0; index < level.fighters.size(); ++index) {
        if (FighterKind& kind = level.fighters[index]; modifier.target == kind.name || in_family[index]) {
            editor.fighter(kind);
        }
    }
    for (EnemyKind& kind : level.enemies) {
        if (modifier.target == kind.name || modifier.target == "enemies") {
            editor.unit(kind);
        }
    }
    for (SpellKind& kind : level.spells) {
        if (modifier.target == kind.name) {
            editor.spell(kind);
        }
    }
    if (!editor.found()) {
        throw Error(fmt::format(R"(the terms change the {} of "{}", and the tables have no such figure)",
                                name_of(modifier.stat), modifier.target));
    }
}

} // namespace fourcade::defense
