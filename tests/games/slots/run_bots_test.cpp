#include "games/slots/rules/run_balance.hpp"
#include "games/slots/run_machines.hpp"
#include "games/slots/run_trial.hpp"
#include "support/errors.hpp"

#include <doctest/doctest.h>

namespace fourcade::slots {

namespace {

std::vector<Command> planned(const Situation& now) {
    return RunBot(Bot::planner, 1).choose(now);
}

int wins_of(Bot bot, int runs) {
    int wins = 0;
    for (int seed = 1; seed <= runs; ++seed) {
        Run run = start_run(shipped_run_tables(), 0, seed);
        play_out(run, RunBot(bot, run.seed));
        wins += run.now.has_won() ? 1 : 0;
    }
    return wins;
}

} // namespace

TEST_CASE("the planner keeps a nudge that would gain little, and on the last spin finds the two that win") {
    Run run = Draft{.run = R"({"spins": 20, "nudges": 2, "quotas": [900, 900, 900]})"}.started();
    run.now.strips.fill({symbol_of('c'), symbol_of('c'), symbol_of('c'), symbol_of('x'), symbol_of('x'),
                         symbol_of('x'), symbol_of('x'), symbol_of('x'), symbol_of('x'), symbol_of('a')});
    run.now.phase = Phase::landed;
    run.now.stops = {8, 7, 5, 5};
    CHECK(RunBot(Bot::greedy, 1).choose(run.now).front().verb == Verb::nudge);
    CHECK(planned(run.now).front().verb == Verb::collect);

    land(run.now, "cxxc", "xcxx", "xxcx");
    run.now.spins = 0;
    run.now.banked = 870;
    while (run.now.phase == Phase::landed) {
        play(run, {planned(run.now).front()});
    }
    CHECK(run.now.rounds_won == 1);
}

TEST_CASE("the planner holds three of a kind, and nothing when nothing matches") {
    Situation now = Draft().started().now;
    land(now, "cccx");
    now.phase = Phase::ready;
    CHECK(planned(now).size() == 3 + 1);
    now.stops = {4, 4, 4, 4};
    CHECK(planned(now).size() == 1);
}

TEST_CASE("the planner sells its idlest charm for a better one") {
    Run run = Draft{.charm = R"("effects": [{"each": "spin", "times": 3}])"}.started();
    meet_quota(run);
    run.now.charms = {{1}, {2}, {3}, {1}, {2}};
    run.now.shop.charms = {4, 0, 5};
    const std::vector<Command> commands = planned(run.now);
    REQUIRE(commands.size() == 2);
    CHECK(std::pair(commands[0].verb, commands[0].item) == std::pair(Verb::sell_charm, 2));
    CHECK(std::pair(commands[1].verb, commands[1].item) == std::pair(Verb::buy_charm, 1));
}

TEST_CASE("the random bot leaves the shop only when it can buy nothing more") {
    Run run = Draft().started();
    meet_quota(run);
    run.now.tokens = 40;
    RunBot bot(Bot::random, 3);
    for (Command command = bot.choose(run.now).front(); command.verb != Verb::start_round;
         command = bot.choose(run.now).front()) {
        play(run, {command});
    }
    CHECK(legal_commands(run.now).size() == 1 + run.now.charms.size());
}

TEST_CASE("every bot finishes a run whose tables are extreme") {
    const std::string huge =
        R"("perks": {"prices": -99, "tokens": 99, "spins": 99, "nudges": 99, "holds": 99},
        "effects": [{"each": "on-strips", "growth": 9999}, {"each": "growth", "credits": 9999},
                    {"each": "token", "times": 9999}])";
    for (const Draft& draft : {Draft{.charm = huge,
                              .twist = R"("perks": {"prices": 99, "quota-percent": 900})",
                              .run = R"({"quotas": [1, 1, 1, 1, 1, 999999999], "starting-tokens": 30})"},
                               Draft{.twist = R"("effects": [{"each": "showing", "credits": -9999}])",
                               .run = R"({"quotas": [1, 1, 1], "spins": 1, "holds": 0, "nudges": 9})"}}) {
        for (const Bot bot : {Bot::random, Bot::greedy, Bot::planner}) {
            Run run = draft.started(2);
            CHECK_NOTHROW(play_out(run, RunBot(bot, 2)));
        }
    }
}

TEST_CASE("a trial plays the tier that it names, the same way each time, and marks its charms") {
    const AssetStack assets = test::shipped_assets();
    const TrialResult result = simulate_run(assets, {"run", "copper", "planner", 1});
    CHECK(test::mentions(result.final_state, R"("tier":"copper")"));
    CHECK(result.final_state == simulate_run(assets, {"run", "copper", "planner", 1}).final_state);
    const std::vector<Field> charms = Field::parse(result.final_state, "state")["charms"].items(1);
    CHECK(result.marks.back() == "charm/" + charms.back()["charm"].text());
    CHECK(test::mentions(test::error_of([&] {
                             simulate_run(assets, {"run", "coper", "greedy"});
                         }),
                         "copper"));
}

TEST_CASE("the balance report counts each round, twist and purchase") {
    // Its machine pays 60 at every spin, and with no tokens only a charm that does nothing can be had.
    const std::string strip = R"(["e", "e", "e", "e", "e"],)";
    Json source = Draft{.e = R"("effects": [{"each": "spin", "credits": 5}])",
                        .run = R"({"quotas": [100, 200, 301], "strips": [)" + strip + strip + strip + strip +
                               R"(], "wage": 0, "spare-spins-paid": 0})"}
                      .source();
    source.set("charms", json_of(R"([{"id": "gift", "price": 0, "weight": 1}])"));
    const std::string report =
        balance_report(read_run_tables(Field::of(source, "tables")), 0, Bot::random, 3);
    CAPTURE(report);
    for (const char* row : {"| all | 3 | 0 | 0% | 0 |", "| round  1 | 3 | 3 | 100% | 2 |",
                            "| round  2 | 3 | 3 | 100% | 4 |", "| twist twist | 3 | 0 | 0% | 0 |",
                            "| charm gift | 3 | 0 | 0% | 0 |", "| gift | 3 | 0 | 0% | 0 |"}) {
        CHECK(test::mentions(report, row));
    }
}

TEST_CASE("in the first round, the planner loses about as much without its holds as without its nudges") {
    RunTables tables = *shipped_run_tables();
    tables.tiers.front().quotas.front() = 1'000'000;
    const SharedTables out_of_reach = std::make_shared<RunTables>(std::move(tables));
    const auto credits_with = [&](int holds, int nudges) {
        Credits sum = 0;
        for (int seed = 1; seed <= 40; ++seed) {
            Run run = start_run(out_of_reach, 0, seed);
            run.now.holds = holds;
            run.now.nudges = nudges;
            play_out(run, RunBot(Bot::planner, run.seed));
            sum += run.now.score;
        }
        return sum;
    };
    const Credits with_both = credits_with(out_of_reach->holds, out_of_reach->nudges);
    const Credits holds_worth = with_both - credits_with(0, out_of_reach->nudges);
    const Credits nudges_worth = with_both - credits_with(out_of_reach->holds, 0);
    CHECK(3 * holds_worth > 2 * nudges_worth);
    CHECK(3 * nudges_worth > 2 * holds_worth);
}

// Too few runs to measure the balance (docs/slots-balance.md does), but enough to show it broken. A planner
// that wins 70% stays within these bounds on 99 sets of seeds in 100.
TEST_CASE("on the first tier the planner wins most runs but not all, greedy fewer, and random next to none") {
    const int planner = wins_of(Bot::planner, 16);
    CHECK(planner >= 7);
    CHECK(planner <= 15);
    CHECK(wins_of(Bot::greedy, 16) < planner);
    CHECK(wins_of(Bot::random, 200) <= 10);
}

} // namespace fourcade::slots
