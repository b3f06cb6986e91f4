#include "games/slots/rules/run_save.hpp"
#include "games/slots/run_machines.hpp"

#include <doctest/doctest.h>
#include <set>

namespace fourcade::slots {

namespace {

Terms terms_with(const std::string& perks) {
    Situation now = Draft{.charm = R"("perks": )" + perks}.started().now;
    now.charms = {{0}};
    return terms_of(now);
}

void start_next_round(Run& run) {
    meet_quota(run);
    if (run.now.phase == Phase::crowned) {
        play(run, {{Verb::go_on}});
    }
    play(run, {{Verb::start_round}});
}

/// Of counts that should all be equal.
double chi_square(const std::vector<int>& counts, int draws) {
    const double expected = static_cast<double>(draws) / static_cast<double>(counts.size());
    double sum = 0;
    for (const int count : counts) {
        sum += (count - expected) * (count - expected) / expected;
    }
    return sum;
}

} // namespace

TEST_CASE(
    "held reels stay, cost one hold together when the others spin, and do not change where those land") {
    Run run = Draft().started();
    CHECK(refusal_of(run.now, {Verb::hold, 0}) == Refusal::first_spin);
    play(run, {{Verb::spin}, {Verb::collect}});
    Run free = run;
    const Stops before = run.now.stops;

    play(run, {{Verb::hold, 0}, {Verb::hold, 1}, {Verb::hold, 2}});
    CHECK(refusal_of(run.now, {Verb::hold, 3}) == Refusal::all_held);
    play(run, {{Verb::hold, 1}});
    CHECK(run.now.holds == 4);
    play(run, {{Verb::spin}});
    play(free, {{Verb::spin}});
    CHECK(run.now.holds == 3);
    CHECK(run.now.stops == Stops{before[0], free.now.stops[1], before[2], free.now.stops[3]});

    play(run, {{Verb::collect}});
    CHECK(run.now.held_reels() == 0);
    run.now.holds = 1;
    play(run, {{Verb::hold, 0}, {Verb::hold, 1}, {Verb::hold, 2}, {Verb::spin}, {Verb::collect}});
    CHECK(refusal_of(run.now, {Verb::hold, 2}) == Refusal::no_holds);
    CHECK(refusal_of(run.now, {Verb::hold, 4}) == Refusal::no_such);
}

TEST_CASE("a nudge moves one reel one place, round the loop, while nudges last") {
    Run run = Draft().started();
    CHECK(refusal_of(run.now, {Verb::nudge, 0, 1}) == Refusal::not_now);
    land(run.now, "xxxx");
    CHECK(refusal_of(run.now, {Verb::spin}) == Refusal::not_now);
    CHECK(refusal_of(run.now, {Verb::nudge, 0, 2}) == Refusal::no_such);
    play(run, {{Verb::nudge, 0, 1}, {Verb::nudge, 3, -1}, {Verb::nudge, 3, -1}});
    CHECK(run.now.stops == Stops{2, 1, 1, 5});
    CHECK(run.now.nudged == 3);
    CHECK(refusal_of(run.now, {Verb::nudge, 0, 1}) == Refusal::no_nudges);
}

TEST_CASE("a round is won by meeting its quota, even on the last spin, and lost by one credit less") {
    for (const Credits banked : {69, 70}) {
        Run run = Draft().started();
        land(run.now, "cccc");
        run.now.spins = 0;
        run.now.banked = banked;
        play(run, {{Verb::collect}});
        CHECK(run.now.phase == (banked == 70 ? Phase::shop : Phase::over));
        CHECK(run.now.rounds_won == (banked == 70 ? 1 : 0));
        CHECK(legal_commands(run.now).empty() == (banked == 69));
    }
}

TEST_CASE("a won round pays its wage, some spare spins and its perks, and the next starts afresh") {
    Run run = Draft{.charm = R"("perks": {"tokens": 3})"}.started();
    run.now.charms = {{0}};
    run.now.holds = 0;
    meet_quota(run);
    CHECK(run.now.tokens == 10 + 2 + 3);
    CHECK(run.now.lines == 3);
    play(run, {{Verb::start_round}});
    CHECK(std::array{run.now.round, run.now.spins, run.now.holds, run.now.nudges} == std::array{2, 5, 4, 3});
    CHECK(run.now.banked == 0);
    CHECK(refusal_of(run.now, {Verb::hold, 0}) == Refusal::first_spin);
}

TEST_CASE("perks bend a round's terms, within bounds") {
    CHECK(terms_with(R"({"spins": 2})").spins == 7);
    CHECK(terms_with(R"({"spins": -99})").spins == 1);
    CHECK(terms_with(R"({"holds": 99})").holds == most_stock);
    CHECK(terms_with(R"({"holds": -99})").holds == 0);
    CHECK(terms_with(R"({"nudges": -1})").nudges == 2);
    CHECK(terms_with(R"({"quota-percent": -25})").quota == 75);
    CHECK(terms_with(R"({"quota-percent": 21})").quota == 130);
    CHECK(terms_with(R"({"dark-lines": 1})").lines == 2);
    CHECK(terms_with(R"({"dark-lines": 9})").lines == 1);
}

TEST_CASE("the perks of the tier, the twist and the waking charms add up") {
    Situation now = Draft{.charm = R"("perks": {"spins": 1})",
                          .twist = R"("perks": {"spins": 10, "sleeping-charms": 1})",
                          .run = R"({"tiers": [{"id": "t", "twisted-rounds": [], "perks": {"spins": 20}}]})"}
                        .started()
                        .now;
    now.charms = {{0}};
    CHECK(terms_of(now).spins == 5 + 21);
    now.twist = 0;
    CHECK(terms_of(now).spins == 5 + 30);
    now.charms = {{1}, {0}};
    CHECK(terms_of(now).spins == 5 + 31);
}

TEST_CASE("a tier may have quotas of its own, from which endless play goes on") {
    Situation now =
        Draft{.run = R"({"tiers": [{"id": "t", "twisted-rounds": [], "quotas": [100, 300, 600]}]})"}
            .started()
            .now;
    for (const Credits quota : {100, 300, 600, 900}) {
        CHECK(terms_of(now).quota == quota);
        ++now.round;
    }
}

TEST_CASE("every twist is announced a round ahead, differs from the last, and earns a line") {
    const RunTables& tables = *shipped_run_tables();
    std::set<int> met;
    for (int seed = 0; seed < 20; ++seed) {
        const int tier = seed % static_cast<int>(tables.tiers.size());
        const std::vector<int>& twisted = tables.tiers[tier].twisted_rounds;
        Run run = start_run(shipped_run_tables(), tier, seed);
        REQUIRE_FALSE(run.now.twist);
        std::optional<int> last;
        while (run.now.round < tables.rounds() + 3) {
            const Situation before = run.now;
            start_next_round(run);
            const Situation& now = run.now;
            CHECK(now.twist == before.next_twist);
            CHECK(now.twist.has_value() ==
                  (now.round > tables.rounds() || std::count(twisted.begin(), twisted.end(), now.round) > 0));
            CHECK(now.lines == std::min(before.lines + (before.twist ? 1 : 0), max_lines));
            if (now.twist) {
                CHECK(now.twist != last);
                last = now.twist;
                met.insert(*now.twist);
            }
        }
    }
    CHECK(met.size() == tables.twists.size());
}

TEST_CASE("a twist does not come back after untwisted rounds, even in a run that was saved between them") {
    for (int seed = 0; seed < 40; ++seed) {
        Run run = start_run(shipped_run_tables(), 0, seed);
        std::optional<int> first;
        while (!first || !run.now.next_twist) {
            start_next_round(run);
            if (run.now.twist) {
                first = run.now.twist;
                run = load_run(Field::of(save(run), "save"));
            }
        }
        CHECK(run.now.next_twist != first);
    }
}

TEST_CASE("players of one seed meet the same twists and start each round with the same luck") {
    Run quick = start_run(shipped_run_tables(), 0, 123);
    Run slow = start_run(shipped_run_tables(), 0, 5'000'000'123);
    CHECK(slow.seed == 123);
    while (quick.now.round < quick.now.tables->rounds()) {
        play(slow, {{Verb::spin}});
        slow.now.phase = Phase::ready;
        meet_quota(slow);
        play(slow, {{Verb::restock}, {Verb::start_round}});
        start_next_round(quick);
        CHECK(slow.now.next_twist == quick.now.next_twist);
        CHECK(slow.reels == quick.reels);
    }
}

TEST_CASE("after the last round a run is won, whether it retires or goes on and falls") {
    Run run = Draft().started();
    start_next_round(run);
    start_next_round(run);
    CHECK_FALSE(run.now.has_won());
    meet_quota(run);
    REQUIRE(run.now.phase == Phase::crowned);
    Run retired = run;
    play(retired, {{Verb::retire}});
    CHECK(retired.now.phase == Phase::over);
    CHECK(retired.now.has_won());

    play(run, {{Verb::go_on}, {Verb::start_round}});
    CHECK(terms_of(run.now).quota == 450);
    land(run.now, "xxxx");
    run.now.spins = 0;
    play(run, {{Verb::collect}});
    CHECK(run.now.phase == Phase::over);
    CHECK(run.now.has_won());
}

TEST_CASE("a way takes two charms, and of two ways the one bought first") {
    Situation now = Draft().started().now;
    now.charms = {{0}, {5}, {1}, {3}};
    CHECK(way_of(now).empty());
    now.charms = {{0}, {5}, {1}, {3}, {4}};
    CHECK(way_of(now) == "rest");
    now.charms = {{1}, {3}, {4}, {2}};
    CHECK(way_of(now) == "sum");
}

TEST_CASE("sums and products stop at the limit, on either side") {
    CHECK(capped_sum(most_credits, most_credits) == most_credits);
    CHECK(capped_sum(-most_credits, -1) == -most_credits);
    CHECK(capped_product(most_credits, most_credits) == most_credits);
    CHECK(capped_product(most_credits, -most_credits) == -most_credits);
    CHECK(capped_product(most_credits, 0) == 0);
    CHECK(capped_product(333'333'333'333'333, 3) == most_credits);
    CHECK(capped_product(333'333'333'333'332, 3) == most_credits - 3);
}

TEST_CASE("with absurd tables nothing overflows, to the last endless round, and every state still loads") {
    Run run = Draft{.charm = R"("perks": {"quota-percent": 900, "tokens": 99, "holds": 99}, "effects": [
                        {"each": "on-strips", "growth": 9999}, {"each": "growth", "credits": 9999},
                        {"each": "growth", "times": 9999}, {"each": "showing", "tokens": 9999}])",
                    .run = R"({"quotas": [1, 2, 999999999], "endless-percent": 1000, "wage": 99})"}
                  .started();
    run.now.charms.assign(max_charms, {0});
    Credits quota = 0;
    while (run.now.phase != Phase::over) {
        if (run.now.phase == Phase::ready) {
            REQUIRE(terms_of(run.now).quota >= quota);
            quota = terms_of(run.now).quota;
            REQUIRE(run.now.next_twist.has_value() ==
                    (run.now.round > 1 && run.now.round < last_endless_round));
            play(run, {{Verb::spin}, {Verb::collect}});
            REQUIRE(run.now.score == most_credits);
            run = load_run(Field::of(save(run), "save"));
        } else {
            play(run, {{run.now.phase == Phase::shop ? Verb::start_round : Verb::go_on}});
        }
    }
    CHECK(run.now.rounds_won == last_endless_round);
    CHECK(quota == most_credits);
    CHECK(run.now.tokens == most_stock);
    CHECK(run.now.charms[0].growth == most_growth);
}

TEST_CASE(
    "all combinations of a run's stops are equally likely, across seeds and spins, near the quota too") {
    constexpr int combinations = 5 * 6 * 7 * 12;
    constexpr int seeds = 5040;
    constexpr int spins = 5;
    const SharedTables tables = Draft().tables();
    std::vector<int> counts(combinations);
    for (int seed = 0; seed < seeds; ++seed) {
        Run run = start_run(tables, 0, seed);
        run.now.strips = {RunStrip(5), RunStrip(6), RunStrip(7), RunStrip(12)};
        run.now.banked = seed % 2 == 0 ? 0 : 99;
        for (int spin = 0; spin < spins; ++spin) {
            run.now.phase = Phase::ready;
            play(run, {{Verb::spin}});
            const Stops& stops = run.now.stops;
            ++counts[((stops[0] * 6 + stops[1]) * 7 + stops[2]) * 12 + stops[3]];
        }
    }
    // With 2,519 degrees of freedom, a fair machine falls outside these once in 500 times.
    CHECK(chi_square(counts, seeds * spins) > 2305);
    CHECK(chi_square(counts, seeds * spins) < 2744);
}

} // namespace fourcade::slots
