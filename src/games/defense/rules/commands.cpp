#include "games/defense/rules/commands.hpp"

#include "games/defense/rules/fighters.hpp"
#include "games/defense/rules/projectiles.hpp"
#include "games/defense/rules/scoring.hpp"
#include "games/defense/rules/towers.hpp"
#include "games/defense/rules/waves.hpp"

#include <algorithm>
#include <cstdlib>

namespace fourcade::defense {
namespace {

using Verb = Command::Verb;

/// A tower holds its fire while it goes up.
constexpr int building_ticks = 30;

bool is_index(int index, std::size_t size) {
    return index >= 0 && static_cast<std::size_t>(index) < size;
}

const Tower* tower_on(const Battle& battle, int plot) {
    if (!is_index(plot, battle.towers.size())) {
        return nullptr;
    }
    const std::optional<Tower>& tower = battle.towers[plot];
    return tower ? &*tower : nullptr;
}

void pay(Battle& battle, Tower& tower, int cost) {
    battle.gold -= cost;
    count_up(tower.spent, cost);
}

/// The nearest road, or if the tower would hide its soldiers there, the road to one side.
Point first_rally(const Battle& battle, int plot) {
    constexpr int clear_of_the_tower = 30;
    const Point foot = battle.level->site.plots[plot];
    const Point nearest = destination(battle, Command::rally(plot, foot));
    Point best = nearest;
    for (const int side : {1, -1}) {
        if (best.y < foot.y && std::abs(best.x - foot.x) < clear_of_the_tower) {
            const Point aside = destination(
                battle, Command::rally(plot, {foot.x + side * (clear_of_the_tower + 4), nearest.y}));
            best = std::abs(aside.x - foot.x) > std::abs(best.x - foot.x) ? aside : best;
        }
    }
    return best;
}

void buy(Battle& battle, int plot, int kind, Events& events) {
    std::optional<Tower>& place = battle.towers[plot];
    events.emplace_back(Built{plot, place.has_value()});
    const bool had_soldiers = place && !place->figures->shoots();
    Tower& tower = place ? *place : place.emplace(Tower{});
    pay(battle, tower, battle.tower_kind(kind).cost);
    tower.kind = kind;
    tower.cooldown = building_ticks;
    tower.ranks = {};
    tower.powers = {};
    equip(battle, tower);
    if (!tower.figures->shoots()) {
        const Command stay = Command::rally(plot, {tower.rally.x / fine, tower.rally.y / fine});
        tower.rally = (had_soldiers ? destination(battle, stay) : first_rally(battle, plot)) * fine;
    }
    man(battle, plot, events);
}

void sell(Battle& battle, int plot, const Tower& tower, Events& events) {
    const Sold sold{plot, tower.kind, refund(battle, tower)};
    count_up(battle.gold, sold.refund);
    events.emplace_back(sold);
    battle.towers[plot].reset();
    man(battle, plot, events);
}

void learn(Battle& battle, int plot, Tower& tower, int ability, Events& events) {
    pay(battle, tower, next_rank(battle, plot, ability)->cost);
    events.emplace_back(Learned{plot, ability, ++tower.ranks.at(ability)});
    equip(battle, tower);
    man(battle, plot, events);
}

void rally(Battle& battle, int plot, Tower& tower, Point to, Events& events) {
    tower.rally = to;
    for (Fighter& fighter : battle.fighters) {
        if (fighter.plot == plot) {
            send(battle, fighter, post_in_squad(to, fighter.place));
        }
    }
    events.emplace_back(Sent{plot, to});
}

void order_tower(Battle& battle, Tower& tower, const Command& command, Events& events) {
    if (command.verb == Verb::sell) {
        sell(battle, command.plot, tower, events);
    } else if (command.verb == Verb::learn) {
        learn(battle, command.plot, tower, command.kind, events);
    } else if (command.verb == Verb::aim) {
        tower.targeting = static_cast<Targeting>(command.kind);
        events.emplace_back(Aimed{command.plot, tower.targeting});
    } else {
        rally(battle, command.plot, tower, destination(battle, command) * fine, events);
    }
}

void move_hero(Battle& battle, Point to, Events& events) {
    send(battle, battle.fighters.front(), to);
    events.emplace_back(Sent{none, to});
}

void cast(Battle& battle, int index, Point at, Events& events) {
    const SpellKind& spell = battle.level->spells[index];
    battle.spells[index] = spell.cooldown;
    count_up(battle.tally.spells);
    events.emplace_back(SpellCast{index, at});
    if (spell.shot) {
        drop(battle, *spell.shot, at, events);
    } else {
        bring_militia(battle, spell, at, events);
    }
}

void call_wave(Battle& battle, Events& events) {
    const int bonus = early_bonus(battle);
    earn(battle, bonus);
    count_up(battle.tally.early_calls, bonus > 0 ? 1 : 0);
    begin_wave(battle);
    events.emplace_back(WaveBegan{bonus});
}

bool can_buy(const Battle& battle, int plot, int kind) {
    const std::span<const int> kinds = offers(battle, plot);
    return std::find(kinds.begin(), kinds.end(), kind) != kinds.end() &&
           battle.tower_kind(kind).cost <= battle.gold;
}

bool can_cast(const Battle& battle, int spell) {
    return battle.wave > 0 && is_index(spell, battle.spells.size()) && battle.spells[spell] == 0 &&
           (battle.level->spells[spell].shot || battle.fighters.size() < max_units);
}

} // namespace

std::span<const int> offers(const Battle& battle, int plot) {
    const Tower* tower = tower_on(battle, plot);
    return battle.level->offers[tower != nullptr ? tower->kind + 1 : 0];
}

const Rank* next_rank(const Battle& battle, int plot, int ability) {
    const Tower* tower = tower_on(battle, plot);
    if (tower == nullptr || !is_index(ability, tower->figures->abilities.size())) {
        return nullptr;
    }
    const std::vector<Rank>& ranks = battle.tower_kind(tower->kind).abilities[ability].ranks;
    const int bought = tower->ranks.at(ability);
    return is_index(bought, ranks.size()) ? &ranks[bought] : nullptr;
}

int refund(const Battle& battle, const Tower& tower) {
    const std::int64_t percent = battle.wave == 0 ? 100 : battle.level->towers.refund_percent;
    return static_cast<int>(tower.spent * percent / 100);
}

int early_bonus(const Battle& battle) {
    return battle.countdown().value_or(0) / ticks_per_second * battle.level->waves.early_gold;
}

Point destination(const Battle& battle, const Command& command) {
    const Site& site = battle.level->site;
    const Point at{std::clamp(command.at.x, 0, field_size.w - 1),
                   std::clamp(command.at.y, 0, field_size.h - 1)};
    if (const Tower* tower = tower_on(battle, command.plot);
        command.verb == Verb::rally && tower != nullptr) {
        return site.onto_road(at, site.plots[command.plot], tower->figures->range);
    }
    const bool falls_anywhere = command.verb == Verb::cast && is_index(command.kind, battle.spells.size()) &&
                                battle.level->spells[command.kind].shot;
    return falls_anywhere ? at : site.onto_road(at);
}

bool allowed(const Battle& battle, const Command& command) {
    if (battle.result) {
        return false;
    }
    const Tower* tower = tower_on(battle, command.plot);
    switch (command.verb) {
    case Verb::buy:
        return is_index(command.plot, battle.towers.size()) && can_buy(battle, command.plot, command.kind);
    case Verb::sell: return tower != nullptr;
    case Verb::learn: {
        const Rank* rank = next_rank(battle, command.plot, command.kind);
        return rank != nullptr && rank->cost <= battle.gold;
    }
    case Verb::aim:
        return tower != nullptr && tower->figures->shoots() && is_index(command.kind, targeting_names.size());
    case Verb::rally: return tower != nullptr && !tower->figures->shoots();
    case Verb::move_hero: return battle.hero() != nullptr && battle.hero()->health > 0;
    case Verb::cast: return can_cast(battle, command.kind);
    case Verb::call_wave: return battle.coming_wave() != nullptr;
    }
    return false;
}

Events perform(Battle& battle, const Command& command) {
    Events events;
    if (!allowed(battle, command)) {
        return events;
    }
    if (command.verb == Verb::buy) {
        buy(battle, command.plot, command.kind, events);
    } else if (command.verb == Verb::move_hero) {
        move_hero(battle, destination(battle, command) * fine, events);
    } else if (command.verb == Verb::cast) {
        cast(battle, command.kind, destination(battle, command) * fine, events);
    } else if (command.verb == Verb::call_wave) {
        call_wave(battle, events);
    } else if (std::optional<Tower>& tower = battle.towers[command.plot]) {
        order_tower(battle, *tower, command, events);
    }
    return events;
}

} // namespace fourcade::defense
