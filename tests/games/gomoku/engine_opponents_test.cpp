#include "games/gomoku/engine/opponents.hpp"

#include "games/gomoku/engine/advice.hpp"
#include "games/gomoku/engine/standard_tables.hpp"
#include "games/gomoku/engine_games.hpp"
#include "games/gomoku/rules/bots.hpp"
#include "support/folders.hpp"
#include "tools/lab/matches.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <set>

namespace fourcade::gomoku::engine {
namespace {

/// As shipped, but with the strongest hurried, to keep the suite quick.
std::vector<Opponent> club() {
    std::vector<Opponent> opponents = load_opponents(test::shipped_assets());
    for (Opponent& each : opponents) {
        each.nodes = std::min(each.nodes, 2000);
    }
    return opponents;
}

/// Of a hundred tries.
int times_blocked(const Opponent& defender, std::string_view threat, std::string_view own = "k4l4") {
    const Match match = with_stones(Rule::freestyle, threat, own, Side::white);
    int blocked = 0;
    for (int seed = 0; seed < 100; ++seed) {
        Match after = match;
        after.play(think(defender, match, seed));
        blocked += warnings({after.board(), Rule::freestyle, Side::white}).empty() ? 1 : 0;
    }
    return blocked;
}

TEST_CASE("there are eight opponents, each with a style of its own and a higher rating than the last") {
    const std::vector<Opponent> opponents = club();
    REQUIRE(opponents.size() == 8);
    std::set<std::string> styles;
    int rating = 0;
    for (const Opponent& each : opponents) {
        CHECK(styles.insert(each.style).second);
        CHECK(each.rating > std::exchange(rating, each.rating));
    }
}

TEST_CASE("each opponent wins a short match against the one below") {
    const std::vector<Opponent> opponents = club();
    for (std::size_t rung = 1; rung < opponents.size(); ++rung) {
        const Opponent& hero = opponents[rung];
        const Opponent& below = opponents[rung - 1];
        INFO(hero.id);
        CHECK(lab::play_match(hero, below, {}, hero.nodes > 1000 ? 8 : 40).score() > 0.5);
    }
}

TEST_CASE("every opponent plays legally to the end under each rule, and when its only block is forbidden") {
    for (const Opponent& each : club()) {
        INFO(each.id);
        for (const Rule rule : all_rules) {
            Match match({7, rule});
            while (!match.result()) {
                REQUIRE_FALSE(match.play(think(each, match, 1)));
            }
        }
        CHECK_FALSE(forbidden_block().refusal(think(each, forbidden_block(), 1)));
    }
}

TEST_CASE("every opponent varies its play against one repeated line") {
    constexpr int games = 10;
    for (const Opponent& each : club()) {
        for (const Side side : {Side::black, Side::white}) {
            std::set<std::string> openings;
            for (int seed = 0; seed < games; ++seed) {
                Match match;
                while (match.move_count() < 6) {
                    match.play(match.to_move() == side ? think(each, match, seed)
                                                       : hint(match, {.nodes = 100}));
                }
                openings.insert(move_string(match));
            }
            CHECK_MESSAGE(openings.size() >= games / 2, each.id, " as ", name_of(side));
        }
    }
}

TEST_CASE("a weak opponent overlooks a three, a diagonal more than a row; a strong one never does") {
    const std::vector<Opponent> opponents = club();
    const int rows = times_blocked(opponents[1], "d8e8f8");
    CHECK(rows < 95);
    CHECK(times_blocked(opponents[1], "d8e9g11") < rows);
    CHECK(times_blocked(opponents[0], "d8e8f8") < rows);
    CHECK(times_blocked(opponents[5], "d8e9g11") == 100);
}

TEST_CASE("only the weakest overlooks four side by side, but a four with a gap escapes the next too") {
    const std::vector<Opponent> opponents = club();
    for (const Opponent& each : opponents) {
        for (const std::string_view four : {"d8e8f8g8", "d9e10f11g12"}) {
            CHECK_MESSAGE((times_blocked(each, four, "c8k4l4") == 100) == (each.id != "pip"), each.id);
        }
    }
    CHECK(times_blocked(opponents[1], "d9e10g12h13", "c8k4l4") < 100);
}

TEST_CASE("the weakest plays with purpose: it beats random moves, and loses to a simple player") {
    const Opponent weakest = club().front();
    const auto wins_against = [&](Bot bot) {
        int wins = 0;
        for (int seed = 0; seed < 20; ++seed) {
            Random random(seed);
            const Side side = Match::side_of_move(seed);
            Match match;
            while (!match.result()) {
                match.play(match.to_move() == side ? think(weakest, match, seed)
                                                   : choose_move(bot, match, random));
            }
            wins += match.winner() == side ? 1 : 0;
        }
        return wins;
    };
    CHECK(wins_against(Bot::random) == 20);
    CHECK(wins_against(Bot::greedy) <= 5);
}

TEST_CASE("the shipped opponents and puzzles are the standard ones, and changed or broken ones are not") {
    const test::ScratchFolder mod;
    const AssetStack assets({test::checkout_folder() + "/assets", mod.path()});
    for (const std::string name : {"opponents", "puzzles"}) {
        const std::string level = name == "puzzles" ? "1" : "";
        CHECK_MESSAGE(has_standard_rules(assets, level), "the signature is now ",
                      table_signature(assets, level));
        const std::string file = "rules/gomoku/" + name + ".json";
        const Field table = assets.read_json(file);
        mod.write(file, table.copy().dump());
        CHECK(has_standard_rules(assets, level));
        mod.write(file, Json::object({{name, Json::array({table[name].items().front().copy()})}}).dump());
        CHECK_FALSE(has_standard_rules(assets, level));
        mod.write(file, "{");
        CHECK_FALSE(has_standard_rules(assets, level));
    }
}

} // namespace
} // namespace fourcade::gomoku::engine
