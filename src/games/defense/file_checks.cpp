#include "games/defense/file_checks.hpp"

#include "content/problems.hpp"
#include "content/vetting.hpp"
#include "games/defense/rules/campaign_battle.hpp"
#include "games/defense/view/campaign/world_chart.hpp"
#include "games/defense/view/looks.hpp"

#include <fmt/core.h>

namespace fourcade::defense {
namespace {

void check_level(const AssetStack& assets, const Campaign& campaign, const CampaignLevel& listed) {
    // Or else its id would be taken for the name of a file on the disk.
    const std::string map = "levels/defense/" + listed.id;
    if (!assets.has(map + ".tmx") && !assets.has(map + ".tmj") && !assets.has(map + ".json")) {
        throw Error(fmt::format("{}: the level \"{}\" has no map that can be used, at {}.tmx",
                                assets.file("rules/defense/campaign.json").name(), listed.id, map));
    }
    const SharedLevel level = read_level(assets, listed.id);
    if (listed.endless) {
        level_for(campaign, *level, {.endless = true});
    }
    Orders fully_upgraded;
    for (const UpgradeTrack& track : campaign.tracks) {
        fully_upgraded.ranks[track.id] = static_cast<int>(track.steps.size());
    }
    level_for(campaign, *level, fully_upgraded);
}

} // namespace

void check_files(const AssetStack& assets, Problems& problems) {
    problems.attempt([&] { check_looks(assets); });
    problems.attempt([&] {
        const Campaign campaign = read_campaign(assets);
        for (const CampaignLevel& level : campaign.levels) {
            problems.attempt([&] { check_level(assets, campaign, level); });
        }
        read_world_chart(assets, campaign);
    });
}

std::vector<std::string> sprites_needed(const AssetStack& assets) {
    // Every level has the same kinds.
    const SharedLevel level = read_level(assets, campaign_levels(assets).front());
    std::vector<std::string> sprites;
    for (const EnemyKind& enemy : level->enemies) {
        sprites.push_back(sprite_of(enemy, "walk"));
    }
    for (const FighterKind& fighter : level->fighters) {
        sprites.push_back(sprite_of(fighter, "idle"));
    }
    for (const TowerKind& tower : level->towers.kinds) {
        sprites.push_back(sprite_of(tower, "idle"));
    }
    for (const SpellKind& spell : level->spells) {
        sprites.push_back("defense/spell/" + spell.name);
    }
    return sprites;
}

std::string rules_in_force(const AssetStack& assets, const Mode& /*mode*/, const std::string& level) {
    return rules_signature(*read_level(assets, level)) +
           text_of_tables(assets, {"rules/defense/upgrades.json"}) +
           Json::array_of(read_campaign(assets).health_percents).dump();
}

} // namespace fourcade::defense
