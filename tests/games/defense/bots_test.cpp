#include "games/defense/rules/campaign_trials.hpp"
#include "games/defense/rules/save.hpp"
#include "support/folders.hpp"

#include <doctest/doctest.h>

namespace fourcade::defense {
namespace {

using test::shipped_assets;
using Style = Bot::Style;

/// The first game of a cell in docs/defense-balance.md.
bool wins(Style style, const Orders& orders) {
    const SharedLevel level = level_for_bot(read_campaign(shipped_assets()),
                                            *read_level(shipped_assets(), orders.level), orders, style);
    return fight(level, style, 1).result == Result::won;
}

} // namespace

TEST_CASE("a bot has only the stars of the levels before") {
    const Campaign campaign = read_campaign(shipped_assets());
    CHECK(progress_before(campaign, "greenford").ranks.empty());
    const Progress last = progress_before(campaign, "wyrmhold");
    CHECK(campaign.stars_earned(last) == 33);
    CHECK(campaign.stars_left(last) >= 0);
    CHECK(campaign.stars_left(last) < 3);
    CHECK(progress_before(campaign, "wyrmhold", "mage").rank("archer") == 0);
}

TEST_CASE("every bot builds, keeps to its family, and repeats itself for a seed") {
    const SharedLevel level = make_battle(shipped_assets(), {.level = "greenford"}, 1).level;
    const auto opening = [&](Style style, std::uint64_t seed) {
        Battle battle(level, seed);
        for (Bot bot(style, seed); battle.wave < 2 && !battle.result;) {
            bot.play(battle);
        }
        return battle;
    };
    for (std::size_t index = 0; index < Bot::names.size(); ++index) {
        INFO(Bot::names.at(index));
        const auto style = static_cast<Style>(index);
        const std::string_view family = Bot(style, 0).family();
        const Battle battle = opening(style, 1);
        int built = 0;
        for (const std::optional<Tower>& tower : battle.towers) {
            built += tower ? 1 : 0;
            CHECK((!tower || family.empty() || tower->figures->family == family));
        }
        CHECK(built > 0);
        CHECK(describe(opening(style, 1)).dump() == describe(battle).dump());
        CHECK(describe(opening(style, 2)).dump() != describe(battle).dump());
    }
}

TEST_CASE("building at random wins the first level, but not the third") {
    CHECK(wins(Style::random, {.level = "greenford"}));
    CHECK_FALSE(wins(Style::random, {.level = "crossroads"}));
}

TEST_CASE("the third level asks for the right towers, but not yet for a plan") {
    CHECK(wins(Style::greedy, {.level = "crossroads"}));
    CHECK_FALSE(wins(Style::only_archer, {.level = "crossroads"}));
}

TEST_CASE("the planner wins the first challenge with the ranger, and the first boss's level on Hard") {
    CHECK(wins(Style::planner, {.level = "greenford", .hero = "ranger", .challenge = true}));
    CHECK(wins(Style::planner, {.level = "warlords-gate", .difficulty = Difficulty::hard}));
}

TEST_CASE("the planner wins a late level that no one family can") {
    CHECK(wins(Style::planner, {.level = "drakes-eyrie"}));
    for (const Style style :
         {Style::only_archer, Style::only_mage, Style::only_artillery, Style::only_barracks}) {
        INFO(Bot(style, 0).family());
        CHECK_FALSE(wins(style, {.level = "drakes-eyrie"}));
    }
}

} // namespace fourcade::defense
