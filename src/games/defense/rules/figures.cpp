#include "games/defense/rules/figures.hpp"

#include <algorithm>

namespace fourcade::defense {
namespace {

/// From these figures on, an enemy counts as having the trait.
constexpr int notable_speed = 38;
/// An enemy whose fall pays no more than this comes in swarms.
constexpr int swarm_bounty = 3;

std::vector<const Rank*> bought(const TowerKind& tower, Ranks ranks) {
    std::vector<const Rank*> all;
    for (std::size_t ability = 0; ability < tower.abilities.size(); ++ability) {
        if (ranks.at(ability) > 0) {
            all.push_back(&tower.abilities[ability].ranks[ranks.at(ability) - 1]);
        }
    }
    return all;
}

void add(const Rank& rank, Shot& shot, std::vector<Power>& powers) {
    if (rank.effect) {
        shot.effect = rank.effect;
    }
    shot.count = std::min(max_volley, shot.count + rank.count);
    shot.jumps = std::min(max_volley, shot.jumps + rank.jumps);
    shot.area = std::min(max_length, shot.area + rank.area);
    if (rank.power) {
        powers.push_back(*rank.power);
    }
}

} // namespace

TowerKind equipped(TowerKind tower, Ranks ranks) {
    if (!tower.shoots()) {
        return tower;
    }
    for (const Rank* rank : bought(tower, ranks)) {
        add(*rank, tower.shot, tower.powers);
    }
    for (Power& power : tower.powers) {
        power.range = power.range > 0 ? power.range : tower.range;
    }
    return tower;
}

FighterKind equipped(FighterKind soldier, const TowerKind& tower, Ranks ranks) {
    for (const Rank* rank : bought(tower, ranks)) {
        add(*rank, soldier.melee.shot, soldier.powers);
        soldier.armour = std::min(100, soldier.armour + rank->armour);
        soldier.thorns += rank->thorns;
    }
    return soldier;
}

FighterKind at_level(FighterKind hero, int level) {
    const int percent = 100 + hero.growth * (level - 1);
    hero.health = percent_of(hero.health, percent);
    hero.regeneration = percent_of(hero.regeneration, percent);
    scale_damage(hero, percent);
    for (Power& power : hero.powers) {
        power.amount = percent_of(power.amount, percent);
    }
    return hero;
}

int damage_taken(const UnitKind& kind, DamageType type, int damage, int armour_lost) {
    int protection = 0;
    if (type != DamageType::pure) {
        protection = type == DamageType::magic ? kind.resistance : std::max(0, kind.armour - armour_lost);
    }
    return std::max(1, percent_of(damage, 100 - protection));
}

std::vector<std::string_view> traits_of(const EnemyKind& kind) {
    const auto has = [&](Power::Kind wanted) {
        return std::any_of(kind.powers.begin(), kind.powers.end(),
                           [&](const Power& power) { return power.kind == wanted; });
    };
    const bool burrows = std::any_of(kind.phases.begin(), kind.phases.end(),
                                     [](const Phase& phase) { return phase.burrowed; });
    const std::initializer_list<std::pair<std::string_view, bool>> tests{
        {"boss", kind.boss},
        {"armoured", kind.armour >= notable_protection},
        {"resistant", kind.resistance >= notable_protection},
        {"fast", kind.speed >= notable_speed},
        {"swarming", kind.bounty <= swarm_bounty && !kind.boss},
        {"flying", kind.flying},
        {"burrowing", burrows},
        {"regenerating", kind.regeneration > 0},
        {"healing", has(Power::Kind::heal)},
        {"inspiring", has(Power::Kind::inspire)},
        {"summoning", has(Power::Kind::summon)},
        {"splitting", !kind.splits.empty()},
        {"ranged", kind.ranged.has_value()},
        {"disabling", has(Power::Kind::disable)}};
    std::vector<std::string_view> traits;
    for (const auto& [trait, holds] : tests) {
        if (holds) {
            traits.push_back(trait);
        }
    }
    return traits;
}

int percent_of(int amount, int percent) {
    return static_cast<int>(
        std::clamp<std::int64_t>((std::int64_t{amount} * percent + 50) / 100, 0, max_amount));
}

void scale_damage(Shot& shot, int percent) {
    if (shot.most > 0) {
        shot.least = std::max(1, percent_of(shot.least, percent));
        shot.most = std::max(1, percent_of(shot.most, percent));
    }
}

void scale_damage(UnitKind& unit, int percent) {
    scale_damage(unit.melee.shot, percent);
    if (unit.ranged) {
        scale_damage(unit.ranged->shot, percent);
    }
    for (Power& power : unit.powers) {
        scale_damage(power.shot, percent);
    }
}

} // namespace fourcade::defense
