#include "core/json.hpp"
#include "games/slots/machines.hpp"
#include "games/slots/rules/bots.hpp"
#include "games/slots/rules/feats.hpp"
#include "games/slots/rules/save.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <map>

namespace fourcade::slots {

namespace {

int payout_of(const Line& line) {
    Classic game = always_showing(line);
    return spun(game).payout;
}

Cheer cheer_of(const Line& line) {
    Classic game = always_showing(line);
    return spun(game).cheer;
}

} // namespace

TEST_CASE("like symbols pay side by side, anywhere on the line, for each credit bet") {
    REQUIRE(shipped_tables().starting_bet == 10);
    CHECK(payout_of({"four", "four", "four", "four"}) == 1000);
    CHECK(payout_of({"bell", "bell", "bell", "four"}) == 40);
    CHECK(payout_of({"four", "bell", "bell", "bell"}) == 40);
    CHECK(payout_of({"bell", "four", "four", "cherry"}) == 20);
    CHECK(payout_of({"four", "four", "diamond", "diamond"}) == 40);
    CHECK(payout_of({"bell", "bell", "four", "bell"}) == 0);
    CHECK(payout_of({"four", "bell", "cherry", "four"}) == 0);
}

TEST_CASE("a win names its prize and its reels") {
    const Paytable paytable{{"bell", 2, 3}, {"bell", 3, 5}, {"four", 1, 2}};
    CHECK(wins_on({"four", "bell", "bell", "bell"}, paytable) == std::vector<Win>{{2, 0, 1}, {1, 1, 3}});
    CHECK(wins_on({"bell", "bell", "bell", "bell"}, paytable) == std::vector<Win>{{1, 0, 4}});
}

TEST_CASE("each reel shows its stop between its neighbours, round the loop") {
    const Strip strip{"a", "b", "c", "d", "e"};
    const Strips strips{strip, strip, strip, strip};
    CHECK(window_json(strips, {0, 1, 3, 4}).dump() ==
          R"([["e","a","b"],["a","b","c"],["c","d","e"],["d","e","a"]])");
    CHECK(line_at(strips, {0, 1, 3, 4}, {-1, 0, 0, 1}) == Line{"e", "b", "d", "a"});
}

TEST_CASE("every spin is charged once and paid by the middle row, and the peak is the most ever held") {
    Classic game = start_classic(shipped_tables(), 5);
    Random whim(6);
    int most = game.credits;
    for (int turn = 0; turn < 2000; ++turn) {
        if (refill(game)) {
            most = game.credits;
        }
        const std::vector<int> bets = affordable_bets(game);
        REQUIRE(set_bet(game, whim.pick(bets)));
        const Classic before = game;
        const Spin result = spun(game);
        const Paytable& paytable = game.tables.paytable;
        const Line line = line_at(game.tables.strips, game.stops, middle_row);
        most = std::max(most, game.credits);

        REQUIRE(result.from == before.stops);
        REQUIRE(result.to == game.stops);
        REQUIRE(game.last_win == before.bet * total_pays(wins_on(line, paytable), paytable));
        REQUIRE(game.credits == before.credits - before.bet + game.last_win);
        REQUIRE(game.peak == most);
    }
}

TEST_CASE("all 625 combinations of stops are equally likely") {
    constexpr int expected = 100;
    Random random(3);
    std::map<Stops, int> seen;
    for (int round = 0; round < 625 * expected; ++round) {
        ++seen[draw_stops(shipped_tables().strips, random)];
    }
    REQUIRE(seen.size() == 625);
    int squares = 0;
    for (const auto& entry : seen) {
        squares += (entry.second - expected) * (entry.second - expected);
    }
    // Chi-squared with 624 degrees of freedom passes 739 once in a thousand.
    CHECK(squares / expected < 739);
}

TEST_CASE("the stops do not depend on the bet or the credits") {
    Classic careful = start_classic(shipped_tables(), 9);
    Classic reckless = careful;
    Random whim;
    for (int turn = 0; turn < 200; ++turn) {
        refill(careful);
        refill(reckless);
        spin(careful);
        play_turn(reckless, Bot::greedy, whim);
        REQUIRE(careful.stops == reckless.stops);
    }
}

TEST_CASE("the cheer grows with the prize, and a payout that only returns the bet has none") {
    CHECK(cheer_of({"cherry", "bell", "clover", "four"}) == Cheer::none);
    CHECK(cheer_of({"four", "four", "bell", "cherry"}) == Cheer::small);
    CHECK(cheer_of({"bell", "bell", "bell", "bell"}) == Cheer::big);
    CHECK(cheer_of({"four", "four", "four", "four"}) == Cheer::jackpot);

    Classic game = always_losing();
    game.tables.paytable = {{"cherry", 1, 1}};
    const Spin result = spun(game);
    CHECK(result.payout == result.bet);
    CHECK(result.cheer == Cheer::none);
}

TEST_CASE("the bet steps through the table, as far as the credits reach") {
    Classic game = always_losing();
    CHECK(set_bet(game, bet_beside(game.tables, game.bet, -1)));
    CHECK(game.bet == 5);
    CHECK(bet_beside(game.tables, game.bet, -1) == 5);
    CHECK_FALSE(set_bet(game, 7));
    CHECK(set_bet(game, 100));
    CHECK(bet_beside(game.tables, game.bet, 1) == 100);

    game.credits = 45;
    game.bet = 20;
    CHECK_FALSE(set_bet(game, bet_beside(game.tables, game.bet, 1)));
    CHECK(game.bet == 20);
}

TEST_CASE("a bet above the credits left is lowered to the largest that they cover, and the spin says so") {
    Classic game = always_losing();
    game.credits = 135;
    set_bet(game, 100);
    CHECK(spun(game).bet_lowered);
    CHECK(game.bet == 20);
    CHECK(spun(game).bet_lowered);
    CHECK(game.bet == 10);
    spin(game);
    CHECK_FALSE(spun(game).bet_lowered);
    CHECK(game.out_of_credits());
}

TEST_CASE("out of credits nothing spins, and only then does a refill start a new tally") {
    Classic game = always_losing();
    game.peak = 900;
    CHECK_FALSE(refill(game));
    while (spin(game)) {
    }
    CHECK(game.credits == 0);
    CHECK(game.spins == 20);
    CHECK(game.peak == 900);

    CHECK(refill(game));
    CHECK(game.credits == 200);
    CHECK(game.peak == 200);
    CHECK(game.spins == 0);
}

TEST_CASE("a spin counts toward the goals that it has earned, and no others") {
    using Feats = std::vector<std::string_view>;
    const auto feats = [](const Line& line, int credits) {
        Classic game = always_showing(line);
        game.credits = credits;
        const Spin result = spun(game);
        return feats_of(result, game);
    };
    CHECK(feats({"cherry", "bell", "clover", "four"}, 10) == Feats{"spins"});
    CHECK(feats({"bell", "bell", "bell", "four"}, 10) == Feats{"spins", "wins", "rescues"});
    CHECK(feats({"diamond", "diamond", "four", "four"}, 50) == Feats{"spins", "wins", "double-wins"});
    CHECK(feats({"bell", "bell", "bell", "bell"}, 50) == Feats{"spins", "wins", "full-lines"});
    CHECK(feats({"four", "four", "four", "four"}, 50) == Feats{"spins", "wins", "full-lines", "jackpots"});
}

TEST_CASE("credits stop at the counter's limit, in a state that still loads") {
    Classic game = always_showing({"four", "four", "four", "four"});
    game.tables.paytable = {{"four", 4, 9999}};
    set_bet(game, 100);
    for (int turn = 0; turn < 12; ++turn) {
        spin(game);
    }
    CHECK(game.credits == 9'999'995);
    CHECK(load_classic(Field::of(save(game), "save")).credits == game.credits);
}

TEST_CASE("each bot stakes in its own way") {
    Random whim(4);
    const auto stake = [&](Bot bot, int credits) {
        Classic game = always_losing();
        game.credits = credits;
        play_turn(game, bot, whim);
        return credits - game.credits;
    };
    CHECK(stake(Bot::greedy, 200) == 100);
    CHECK(stake(Bot::greedy, 45) == 20);
    CHECK(stake(Bot::planner, 200) == 20);
    CHECK(stake(Bot::planner, 380) == 5);

    std::map<int, int> stakes;
    for (int turn = 0; turn < 50; ++turn) {
        ++stakes[stake(Bot::random, 45)];
    }
    CHECK(stakes.size() == 3);
}

TEST_CASE("a bot's tally ends when the credits do, or after a thousand spins") {
    Random whim;
    Classic doomed = always_losing();
    play_tally(doomed, Bot::greedy, whim);
    CHECK(doomed.spins == 2);
    CHECK_FALSE(has_doubled(doomed));

    Classic endless = always_showing({"four", "four", "bell", "cherry"});
    play_tally(endless, Bot::random, whim);
    CHECK(endless.spins == 1000);
    CHECK(has_doubled(endless));
}

} // namespace fourcade::slots
