#include "games/defense/view/campaign/specimen.hpp"

#include "games/defense/rules/campaign_battle.hpp"
#include "games/defense/view/figures.hpp"
#include "games/defense/view/looks.hpp"

#include <algorithm>

namespace fourcade::defense {
namespace {

struct Sample {
    std::string name;
    Figures figures;
};

Sample sample_of(const Strings& strings, const Level& level, const std::string& track) {
    for (const int first : level.towers.first) {
        if (const TowerKind& tower = level.towers.kinds[first]; tower.family == track) {
            Figures figures = figures_of(strings, tower, level.fighters);
            figures.push_back({"cost", strings.number(tower.cost)});
            return {title_of(strings, "towers", tower.name), std::move(figures)};
        }
    }
    const int index = index_of(level.spells, track);
    if (index == none) {
        return {};
    }
    const SpellKind& spell = level.spells[index];
    Figures figures = figures_of(strings, spell);
    if (spell.soldier != none) {
        const Figures soldier = figures_of(strings, level.fighters[spell.soldier]);
        figures.insert(figures.end(), soldier.begin(), soldier.end());
    }
    return {title_of(strings, "spells", spell.name), std::move(figures)};
}

} // namespace

Specimen specimen_of(const Strings& strings, const Campaign& campaign, const Level& level,
                     const std::string& track, int step) {
    const auto at_rank = [&](int rank) {
        return sample_of(strings, *level_for(campaign, level, {.ranks = {{track, rank}}}), track);
    };
    const Sample before = at_rank(step);
    const Sample after = at_rank(step + 1);
    Specimen specimen{.name = after.name};
    for (const Figure& figure : after.figures) {
        const auto was = std::find_if(before.figures.begin(), before.figures.end(),
                                      [&](const Figure& other) { return other.name == figure.name; });
        const std::string value = was != before.figures.end() ? was->value : strings.number(0);
        if (value != figure.value) {
            specimen.changes.push_back({strings("defense.card." + figure.name), value, figure.value});
        }
    }
    return specimen;
}

} // namespace fourcade::defense
