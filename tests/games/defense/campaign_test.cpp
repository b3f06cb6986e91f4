#include "core/error.hpp"
#include "games/defense/rules/campaign_battle.hpp"
#include "games/defense/rules/commands.hpp"
#include "games/defense/rules/endless.hpp"
#include "games/defense/rules/save.hpp"
#include "games/defense/rules/tick.hpp"
#include "support/folders.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <set>

namespace fourcade::defense {
namespace {

using test::shipped_assets;

/// All that a track's step could change, to tell whether it did.
std::vector<int> figures_in(const Level& level) {
    std::vector<int> all;
    for (const TowerKind& tower : level.towers.kinds) {
        all.insert(all.end(), {tower.cost, tower.range, tower.reload, tower.shot.most, tower.shot.area});
    }
    for (const FighterKind& fighter : level.fighters) {
        all.insert(all.end(), {fighter.health, fighter.armour, fighter.respawn, fighter.melee.shot.most});
    }
    for (const SpellKind& spell : level.spells) {
        const Shot shot = spell.shot.value_or(Shot{});
        all.insert(all.end(), {spell.cooldown, shot.most, shot.area});
    }
    return all;
}

/// Calls each wave as soon as it can, and clears the field, so that nothing is lost and little time is taken.
Battle sweep_through(Battle battle, int waves) {
    for (Events events; !battle.result && battle.wave <= waves; events.clear()) {
        perform(battle, Command::call_wave());
        tick(battle, events);
        battle.enemies.clear();
    }
    return battle;
}

} // namespace

TEST_CASE("a win opens the next level and its own endless mode, and three stars its challenge") {
    const Campaign campaign = read_campaign(shipped_assets());
    Progress progress;
    CHECK(campaign.is_open(progress, "greenford"));
    CHECK_FALSE(campaign.is_open(progress, "millbrook"));
    CHECK_FALSE(campaign.is_open(progress, "atlantis"));

    progress.note_win("greenford", 2, false);
    CHECK(campaign.is_open(progress, "millbrook"));
    CHECK_FALSE(campaign.is_open(progress, "crossroads"));
    CHECK_FALSE(campaign.challenge_is_open(progress, "greenford"));
    CHECK_FALSE(campaign.endless_is_open(progress, "greenford"));
    CHECK(campaign.endless_is_open(progress, "crossroads"));
    CHECK_FALSE(campaign.endless_is_open(progress, "barrow-isles"));

    progress.note_win("greenford", 3, false);
    progress.note_win("barrow-isles", 1, false);
    CHECK(campaign.challenge_is_open(progress, "greenford"));
    CHECK(campaign.endless_is_open(progress, "barrow-isles"));
}

TEST_CASE("a level pays its best stars once, and one more for its challenge") {
    const Campaign campaign = read_campaign(shipped_assets());
    Progress progress;
    progress.note_win("greenford", 3, false);
    progress.note_win("greenford", 1, false);
    CHECK(campaign.stars_earned(progress) == 3);
    progress.note_win("greenford", 3, true);
    progress.note_win("greenford", 3, true);
    progress.note_win("a-map-file", 3, false);
    CHECK(campaign.stars_earned(progress) == 4);
}

TEST_CASE("stars buy a track's steps in order, and a reset gives them all back") {
    const Campaign campaign = read_campaign(shipped_assets());
    const UpgradeTrack& track = campaign.tracks.front();
    Progress progress;
    CHECK_FALSE(campaign.buy(progress, track));
    progress.note_win("greenford", 2, false);
    CHECK(campaign.buy(progress, track));
    CHECK_FALSE(campaign.buy(progress, track));
    CHECK(progress.rank(track.id) == 1);
    CHECK(campaign.stars_left(progress) == 1);
    progress.ranks.clear();
    CHECK(campaign.stars_left(progress) == 2);
}

TEST_CASE("every star in the campaign buys every upgrade, and each of them changes the battle") {
    const Campaign campaign = read_campaign(shipped_assets());
    const SharedLevel level = read_level(shipped_assets(), "greenford");
    Progress progress;
    for (const CampaignLevel& each : campaign.levels) {
        progress.records[each.id] = {most_stars, true};
    }
    REQUIRE(campaign.stars_earned(progress) == campaign.stars_possible());
    std::vector<int> before = figures_in(*level);
    for (const UpgradeTrack& track : campaign.tracks) {
        while (campaign.buy(progress, track)) {
            INFO(track.id, " ", progress.rank(track.id));
            const std::vector<int> after =
                figures_in(*level_for(campaign, *level, {.ranks = progress.ranks}));
            CHECK(after != before);
            before = after;
        }
        CHECK(progress.rank(track.id) == static_cast<int>(track.steps.size()));
    }
    CHECK(campaign.stars_left(progress) == 0);
}

TEST_CASE("the options choose the enemies' health, the hero and the lives") {
    const auto battle_with = [](const std::map<std::string, std::string>& options) {
        return make_battle(shipped_assets(), orders_for("greenford", "campaign", options), 1);
    };
    const Battle usual = battle_with({});
    const Battle hard = battle_with({{"difficulty", "hard"}, {"hero", "ranger"}, {"challenge", "yes"}});
    CHECK(battle_with({{"difficulty", "easy"}}).level->enemies[0].health < usual.level->enemies[0].health);
    CHECK(hard.level->enemies[0].health > usual.level->enemies[0].health);
    CHECK(usual.hero()->figures->name == "knight");
    CHECK(hard.hero()->figures->name == "ranger");
    CHECK(usual.lives == 20);
    CHECK(hard.lives == 1);
    CHECK_THROWS_AS(battle_with({{"difficulty", "cruel"}}), Error);
    CHECK_THROWS_AS(battle_with({{"hero", "bard"}}), Error);
}

TEST_CASE("the shipped rules are the standard ones, and a mod of any level's waves is not") {
    CHECK_MESSAGE(has_standard_rules(shipped_assets(), "greenford"), "their signature is now ",
                  campaign_signature(shipped_assets()));
    CHECK_FALSE(has_standard_rules(shipped_assets(), "atlantis"));

    const test::ScratchFolder mod;
    const AssetStack modded({test::checkout_folder() + "/assets", mod.path()});
    const std::string file = "rules/defense/waves/frostpass.json";
    Json waves = modded.read_json(file).copy();
    mod.write(file, waves.pretty());
    CHECK(has_standard_rules(modded, "greenford"));
    mod.write(file, waves.set("gold", 9999).pretty());
    CHECK_FALSE(has_standard_rules(modded, "greenford"));
}

TEST_CASE("a level that a mod drops in is open at once and modded, and the campaign's stay standard") {
    const test::ScratchFolder mod;
    const AssetStack modded({test::checkout_folder() + "/assets", mod.path()});
    mod.write("levels/defense/moor.tmx", modded.read("levels/defense/greenford.tmx"));
    const Campaign campaign = read_campaign(modded);
    CHECK(campaign.levels.back().id == "moor");
    CHECK(campaign.is_open({}, "moor"));
    CHECK_FALSE(has_standard_rules(modded, "moor"));
    CHECK(has_standard_rules(modded, "greenford"));
}

TEST_CASE("every level sends every enemy of every wave, and is then won") {
    const Campaign campaign = read_campaign(shipped_assets());
    for (const CampaignLevel& level : campaign.levels) {
        INFO(level.id);
        const Battle battle = sweep_through(make_battle(shipped_assets(), {.level = level.id}, 1), INT32_MAX);
        CHECK(battle.result == Result::won);
        CHECK(battle.level->site.region == level.region);
        std::vector<int> listed(battle.level->enemies.size());
        for (const Wave& wave : battle.level->waves.waves) {
            for (const Group& group : wave.groups) {
                listed[group.enemy] += group.count;
            }
        }
        CHECK(std::equal(listed.begin(), listed.end(), battle.tally.met.begin(), std::less_equal{}));
    }
}

TEST_CASE("every level's challenge on Hard starts, and is lost without towers") {
    for (const CampaignLevel& level : read_campaign(shipped_assets()).levels) {
        INFO(level.id);
        Battle battle = make_battle(
            shipped_assets(), {.level = level.id, .difficulty = Difficulty::hard, .challenge = true}, 1);
        while (!battle.result) {
            perform(battle, Command::call_wave());
            tick(battle);
        }
        CHECK(battle.result == Result::lost);
    }
}

TEST_CASE("endless waves go on past the level's own, ever stronger, and can be saved") {
    int maps = 0;
    for (const CampaignLevel& level : read_campaign(shipped_assets()).levels) {
        if (!level.endless) {
            continue;
        }
        INFO(level.id);
        ++maps;
        const auto own = static_cast<int>(read_level(shipped_assets(), level.id)->waves.waves.size());
        const Battle battle =
            sweep_through(make_battle(shipped_assets(), {.level = level.id, .endless = true}, 1), own + 1);
        const std::vector<Wave>& waves = battle.level->waves.waves;
        CHECK_FALSE(battle.result);
        CHECK(battle.level->waves.locked.empty());
        CHECK(std::all_of(waves.begin(), waves.end(), [](const Wave& wave) { return wave.rest > 0; }));
        CHECK(waves[own].vigour > 100);
        CHECK(waves.back().vigour == 1'000'000);
        CHECK(load(Field::of(save(battle), "save")).wave_count() == endless_wave_count);
    }
    CHECK(maps == 3);
}

TEST_CASE("each new enemy comes in small numbers at first, and a boss ends each region") {
    const std::vector<CampaignLevel> levels = read_campaign(shipped_assets()).levels;
    std::set<int> met;
    for (std::size_t index = 0; index < levels.size(); ++index) {
        INFO(levels[index].id);
        const SharedLevel level = read_level(shipped_assets(), levels[index].id);
        const std::size_t met_before = met.size();
        int bosses = 0;
        for (const Wave& wave : level->waves.waves) {
            for (const Group& group : wave.groups) {
                const EnemyKind& kind = level->enemies[group.enemy];
                INFO(kind.name);
                if (kind.boss) {
                    bosses += group.count;
                    CHECK(&wave == &level->waves.waves.back());
                }
                if (met.insert(group.enemy).second) {
                    CHECK((group.count == 1 || group.count * kind.health <= 400));
                }
            }
        }
        CHECK(met.size() > met_before);
        const bool ends_region =
            index + 1 == levels.size() || levels[index + 1].region != levels[index].region;
        CHECK(bosses == (ends_region ? 1 : 0));
    }
}

TEST_CASE("a tower that a level has opened stays open, and in the end all are") {
    std::optional<std::vector<int>> before;
    for (const CampaignLevel& level : read_campaign(shipped_assets()).levels) {
        INFO(level.id);
        const std::vector<int> locked = read_level(shipped_assets(), level.id)->waves.locked;
        for (const int kind : locked) {
            CHECK((!before || std::count(before->begin(), before->end(), kind) == 1));
        }
        before = locked;
    }
    CHECK(before == std::vector<int>{});
}

} // namespace fourcade::defense
