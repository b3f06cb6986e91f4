#include "games/defense/rules/planner.hpp"

#include "games/defense/rules/enemies.hpp"

#include <algorithm>
#include <set>

namespace fourcade::defense {
namespace {

/// How much the wave that has begun counts, then each of those after it.
constexpr std::array<int, 6> wave_weights{28, 16, 6, 3, 2, 1};
/// How many purchases beyond the next one are thought of.
constexpr int foresight = 3;
/// Plots run out, so taking one counts as costing this much gold.
constexpr int plot_worth = 15;
/// Gold that must be waited for counts this percentage more.
constexpr int impatience = 10;
/// The damage that the hero and the spells are trusted to do to any threat.
constexpr int toll_without_towers = 100;
/// How much a file counts by itself, as a percentage, beside its part in its wave.
constexpr int file_weight = 180;
/// For how long an enemy is expected to regenerate.
constexpr int seconds_under_fire = 20;
/// How many times a summoner is expected to use its power.
constexpr int summonings = 3;

/// A tower as it stands, or as it would after some purchases.
struct Design {
    int kind = none;
    Ranks ranks{};
    int price = 0;
    /// How many purchases follow the first.
    int steps = 0;
};

Design design_on(const Battle& battle, int plot) {
    const std::optional<Tower>& tower = battle.towers[plot];
    return tower ? Design{tower->kind, tower->ranks, 0} : Design{};
}

Design design_after(const Battle& battle, const Command& purchase) {
    Design design = design_on(battle, purchase.plot);
    if (purchase.verb == Command::Verb::learn) {
        ++design.ranks[purchase.kind];
    } else {
        design = {.kind = purchase.kind};
    }
    design.price = price_of(battle, purchase);
    return design;
}

/// The design, and those that it leads to, since a poor step may lead to a good one.
std::vector<Design> prospects(const Battle& battle, const Design& design) {
    std::vector<Design> all{design};
    if (design.steps == foresight) {
        return all;
    }
    const TowerKind& kind = battle.tower_kind(design.kind);
    const std::vector<int>& locked = battle.level->waves.locked;
    for (const int next : kind.upgrades) {
        if (std::find(locked.begin(), locked.end(), next) == locked.end()) {
            const std::vector<Design> beyond =
                prospects(battle, {next, {}, design.price + battle.tower_kind(next).cost, design.steps + 1});
            all.insert(all.end(), beyond.begin(), beyond.end());
        }
    }
    for (std::size_t ability = 0; ability < kind.abilities.size(); ++ability) {
        const std::vector<Rank>& ranks = kind.abilities[ability].ranks;
        if (const auto next = static_cast<std::size_t>(design.ranks[ability]); next < ranks.size()) {
            all.push_back(design);
            ++all.back().ranks[ability];
            all.back().price += ranks[next].cost;
        }
    }
    return all;
}

/// The standing towers, set against some threats.
class Appraisal {
public:
    Appraisal(const Battle& battle, std::vector<Threat> threats)
        : battle_(battle), threats_(std::move(threats)), totals_(threats_.size()) {
        for (const Route& route : battle.level->site.routes) {
            roads_.push_back(road_points(route));
        }
        for (int plot = 0; plot < battle.plot_count(); ++plot) {
            standing_.push_back(worths(plot, design_on(battle, plot)));
            for (std::size_t index = 0; index < threats_.size(); ++index) {
                totals_[index].toll += standing_.back()[index].toll;
                totals_[index].delay += standing_.back()[index].delay;
            }
        }
        risk_ = risk(totals_);
    }

    std::int64_t safety_gained(int plot, const Design& design) const {
        std::vector<Worth> after = worths(plot, design);
        for (std::size_t index = 0; index < threats_.size(); ++index) {
            after[index].toll += totals_[index].toll - standing_[plot][index].toll;
            after[index].delay += totals_[index].delay - standing_[plot][index].delay;
        }
        return risk_ - risk(after);
    }

private:
    /// The strain of a file, or of a wave on one route, is its health over the damage that it will take.
    /// Squaring that makes the weakest spot count most, which leads to a mixed defence.
    std::int64_t risk(const std::vector<Worth>& against) const {
        constexpr std::int64_t unit = 10'000;
        const auto squared = [](std::int64_t strain) { return strain * strain / 100; };
        std::vector<std::int64_t> strains(wave_weights.size() * roads_.size());
        std::int64_t total = 0;
        for (std::size_t index = 0; index < threats_.size(); ++index) {
            const auto& [group, ahead, vigour] = threats_[index];
            const EnemyKind& kind = battle_.level->enemies[group.enemy];
            const std::int64_t health =
                (full_health(kind, vigour) + std::int64_t{kind.regeneration} * seconds_under_fire) *
                group.count;
            const std::int64_t toll =
                (against[index].toll / 100 + toll_without_towers) * (100 + against[index].delay) / 100;
            const std::int64_t strain = std::min(health * unit / toll, 100 * unit);
            strains[ahead * roads_.size() + group.route] += strain;
            total += wave_weights.at(ahead) * squared(strain) * file_weight / 100;
        }
        for (std::size_t index = 0; index < strains.size(); ++index) {
            total += wave_weights.at(index / roads_.size()) * squared(strains[index]);
        }
        return total;
    }

    std::vector<Worth> worths(int plot, const Design& design) const {
        if (design.kind == none) {
            return std::vector<Worth>(threats_.size());
        }
        const TowerKind& kind = battle_.tower_kind(design.kind);
        std::vector<int> covered;
        for (const std::vector<Point>& road : roads_) {
            const auto near = [&](Point point) { return within(battle_.plot_at(plot), kind.range, point); };
            covered.push_back(road_stride * static_cast<int>(std::count_if(road.begin(), road.end(), near)));
        }
        return worths_of(*battle_.level, kind, design.ranks, threats_, covered);
    }

    const Battle& battle_;
    std::vector<Threat> threats_;
    std::vector<std::vector<Point>> roads_;
    /// By plot and threat, and summed over the plots.
    std::vector<std::vector<Worth>> standing_;
    std::vector<Worth> totals_;
    std::int64_t risk_ = 0;
};

/// The group, and what its enemies split into or summon.
void add_threats(std::vector<Threat>& threats, const Level& level, const Threat& threat) {
    const Group& group = threat.group;
    const auto add_brood = [&](int enemy, int each) {
        threats.push_back({{enemy, group.route, group.count * each, 0, std::max(1, group.gap / each)},
                           threat.ahead,
                           threat.vigour});
    };
    threats.push_back(threat);
    const EnemyKind& kind = level.enemies[group.enemy];
    for (const int child : std::set(kind.splits.begin(), kind.splits.end())) {
        add_brood(child, static_cast<int>(std::count(kind.splits.begin(), kind.splits.end(), child)));
    }
    for (const Power& power : kind.powers) {
        if (power.kind == Power::Kind::summon) {
            add_brood(power.enemy, power.amount * summonings);
        }
    }
}

/// The purchase of the highest value, if any has some.
template <class Value>
std::optional<Command> best_purchase(const Battle& battle, Value value_of) {
    std::optional<Command> best;
    std::int64_t best_value = 0;
    for (const Command& purchase : purchases(battle)) {
        if (const std::int64_t value = value_of(purchase); value > best_value) {
            best = purchase;
            best_value = value;
        }
    }
    return best;
}

} // namespace

std::vector<Command> purchases(const Battle& battle) {
    std::vector<Command> all;
    for (int plot = 0; plot < battle.plot_count(); ++plot) {
        for (const int kind : offers(battle, plot)) {
            all.push_back(Command::buy(plot, kind));
        }
        for (int ability = 0; ability < static_cast<int>(max_abilities); ++ability) {
            if (next_rank(battle, plot, ability) != nullptr) {
                all.push_back(Command::learn(plot, ability));
            }
        }
    }
    return all;
}

int price_of(const Battle& battle, const Command& purchase) {
    return purchase.verb == Command::Verb::learn ? next_rank(battle, purchase.plot, purchase.kind)->cost
                                                 : battle.tower_kind(purchase.kind).cost;
}

std::vector<Threat> threats_ahead(const Battle& battle) {
    const Level& level = *battle.level;
    std::vector<Threat> threats;
    for (int ahead = 0; ahead < static_cast<int>(wave_weights.size()); ++ahead) {
        const int wave = battle.wave - 1 + ahead;
        if (wave < 0 || wave >= battle.wave_count()) {
            continue;
        }
        for (const Group& group : level.waves.waves[wave].groups) {
            add_threats(threats, level, {group, ahead, level.waves.waves[wave].vigour});
        }
    }
    return threats;
}

std::optional<Command> planned_purchase(const Battle& battle, std::string_view family) {
    const Appraisal appraisal(battle, threats_ahead(battle));
    return best_purchase(battle, [&](const Command& purchase) {
        const Design next = design_after(battle, purchase);
        std::int64_t value = 0;
        // No gold comes in before the first wave, so there is nothing to save up for.
        if ((!family.empty() && battle.tower_kind(next.kind).family != family) ||
            (battle.wave == 0 && next.price > battle.gold)) {
            return value;
        }
        const int surcharge = (battle.towers[purchase.plot] ? 1 : plot_worth) +
                              std::max(0, next.price - battle.gold) * impatience / 100;
        for (const Design& design : prospects(battle, next)) {
            value = std::max(value, appraisal.safety_gained(purchase.plot, design) * 100 /
                                        (design.price + surcharge));
        }
        return value;
    });
}

std::optional<Command> greedy_purchase(const Battle& battle) {
    std::vector<Threat> threats = threats_ahead(battle);
    std::erase_if(threats, [&](const Threat& threat) { return threat.ahead > (battle.wave == 0 ? 1 : 0); });
    const Appraisal appraisal(battle, std::move(threats));
    return best_purchase(battle, [&](const Command& purchase) {
        const Design next = design_after(battle, purchase);
        return next.price > battle.gold
                   ? 0
                   : appraisal.safety_gained(purchase.plot, next) * 100 / (next.price + 1);
    });
}

} // namespace fourcade::defense
