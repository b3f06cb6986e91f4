#include "games/defense/view/campaign/scouting.hpp"

#include "core/error.hpp"

#include <algorithm>

namespace fourcade::defense {
namespace {

void add_with_brood(std::vector<std::string>& names, const Level& level, int enemy) {
    const EnemyKind& kind = level.enemies[enemy];
    if (std::find(names.begin(), names.end(), kind.name) != names.end()) {
        return;
    }
    names.push_back(kind.name);
    for (const int part : kind.splits) {
        add_with_brood(names, level, part);
    }
    for (const Power& power : kind.powers) {
        if (power.kind == Power::Kind::summon) {
            add_with_brood(names, level, power.enemy);
        }
    }
}

std::vector<int> locked_in(const AssetStack& assets, const std::string& level) {
    try {
        return read_level(assets, level)->waves.locked;
    } catch (const Error&) {
        // Its own briefing names the fault.
        return {};
    }
}

} // namespace

std::vector<std::string> enemies_of(const Level& level) {
    std::vector<std::string> names;
    for (const Wave& wave : level.waves.waves) {
        for (const Group& group : wave.groups) {
            add_with_brood(names, level, group.enemy);
        }
    }
    return names;
}

std::vector<std::string> new_towers(const AssetStack& assets, const Campaign& campaign, const Level& level) {
    const CampaignLevel* const listed = campaign.find(level.id);
    if (listed == campaign.levels.data()) {
        return {};
    }
    const std::vector<int>& locked = level.waves.locked;
    std::vector<std::string> names;
    for (const int kind : locked_in(assets, (listed - 1)->id)) {
        if (std::find(locked.begin(), locked.end(), kind) == locked.end()) {
            names.push_back(level.towers.kinds[kind].name);
        }
    }
    return names;
}

} // namespace fourcade::defense
