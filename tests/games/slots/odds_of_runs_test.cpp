#include "games/slots/rules/run.hpp"
#include "games/slots/rules/run_odds.hpp"
#include "support/folders.hpp"

#include <doctest/doctest.h>

#include <map>
#include <set>
#include <tuple>

namespace fourcade::slots {

namespace {

const SharedTables& shipped_run_tables() {
    static const SharedTables tables = read_run_tables(test::shipped_assets());
    return tables;
}

/// Two plain symbols that pay 1, 10 and 100, on one line, with a quota of 10.
Situation plain(const RunStrips& strips) {
    RunTables tables = *shipped_run_tables();
    tables.symbols.assign(2, {.pays = {0, 0, 1, 10, 100}});
    tables.tiers.front().quotas.front() = 10;
    tables.tiers.front().perks = {};
    return {.tables = std::make_shared<RunTables>(tables), .strips = strips, .lines = 1, .spins = 3};
}

/// Any strips, charms, twist, lines, holds and stocks.
Run scrambled(int seed) {
    Run run = start_run(shipped_run_tables(), 0, seed);
    Situation& now = run.now;
    Random random(seed);
    const auto any_of = [&](const auto& rows) { return random.below(static_cast<int>(rows.size())); };
    for (int reel = 0; reel < reel_count; ++reel) {
        now.strips[reel].resize(shortest_strip + reel % 2);
        for (SymbolId& symbol : now.strips[reel]) {
            symbol = any_of(now.tables->symbols);
        }
        now.stops[reel] = any_of(now.strips[reel]);
        now.held[reel] = reel == seed % reel_count || (reel == 0 && seed % 3 == 0);
    }
    for (int place = 0; place < max_charms; ++place) {
        now.charms.push_back({any_of(now.tables->charms), place});
    }
    now.twist = any_of(now.tables->twists);
    now.lines = random.between(1, static_cast<int>(now.tables->lines.size()));
    now.tokens = random.below(20);
    now.spins = random.between(1, 2);
    now.holds = reel_count;
    now.banked = terms_of(now).quota / 2;
    now.has_spun = true;
    return run;
}

/// Every set of stops that spinning can bring.
std::vector<Stops> landings_of(const Situation& now) {
    std::vector<Stops> all{now.stops};
    for (int reel = 0; reel < reel_count; ++reel) {
        for (Stops stops : now.held[reel] ? std::vector<Stops>{} : std::exchange(all, {})) {
            for (stops[reel] = 0; stops[reel] < std::ssize(now.strips[reel]); ++stops[reel]) {
                all.push_back(stops);
            }
        }
    }
    return all;
}

auto figures_of(const RunOdds& odds) {
    return std::tuple(odds.landings, odds.hits, odds.line_hits, odds.quota_ways, odds.best, odds.mean,
                      odds.mean_rest, odds.needed, odds.spins);
}

} // namespace

TEST_CASE("a run's odds on one line are those that multiplying the copies gives") {
    const RunOdds odds =
        odds_of(plain({{{0, 0, 1, 1, 1}, {0, 0, 0, 1, 1, 1, 1}, {0, 1, 1, 1, 1, 1}, {0, 0, 0, 0, 1}}}));
    REQUIRE(odds.landings == 5 * 7 * 6 * 5);
    REQUIRE(odds.symbols.size() == 2);
    CHECK(odds.symbols[0].copies == std::array{2, 3, 1, 4});
    CHECK(odds.symbols[0].ways[4] == 2 * 3 * 1 * 4);
    CHECK(odds.symbols[0].ways[3] == 2 * 3 * 1 * 1 + 3 * 3 * 1 * 4);
    CHECK(odds.symbols[0].ways[2] == 2 * 3 * 5 * 5 + 3 * 3 * 1 * 1 + 5 * 4 * 1 * 4);
    CHECK(odds.symbols[1].ways[4] == 3 * 4 * 5 * 1);
    // Only reels that alternate miss.
    CHECK(odds.hits == odds.landings - 2 * 4 * 1 * 1 - 3 * 3 * 5 * 4);
    CHECK(odds.best == 100);
    const auto both = [&](int length) { return odds.symbols[0].ways[length] + odds.symbols[1].ways[length]; };
    CHECK(odds.quota_ways == both(3) + both(4));
    CHECK(odds.mean * odds.landings + odds.mean_rest == both(2) + 10 * both(3) + 100 * both(4));
}

TEST_CASE("a run's odds are what spinning to every landing and collecting it gives") {
    for (int seed = 0; seed < 12; ++seed) {
        CAPTURE(seed);
        const Run run = scrambled(seed);
        RunOdds played{.needed = terms_of(run.now).quota - run.now.banked, .spins = run.now.spins};
        std::map<std::pair<SymbolId, int>, std::set<Stops>> winners;
        for (const Stops& stops : landings_of(run.now)) {
            Run trial = run;
            Collected collected;
            REQUIRE(apply(trial, {Verb::spin}));
            trial.now.stops = stops;
            REQUIRE(apply(trial, {Verb::collect}, &collected));
            ++played.landings;
            played.hits += int{trial.now.score > 0};
            played.line_hits += int{!collected.payout.matches.empty()};
            played.quota_ways += trial.now.rounds_won;
            played.best = std::max(played.best, trial.now.score);
            played.mean += trial.now.score;
            for (const Match& match : collected.payout.matches) {
                winners[{match.symbol, match.length}].insert(stops);
            }
        }
        played.mean_rest = static_cast<int>(played.mean % played.landings);
        played.mean /= played.landings;

        const RunOdds odds = odds_of(run.now);
        CHECK(figures_of(odds) == figures_of(played));
        for (const SymbolOdds& row : odds.symbols) {
            for (int length = 2; length <= reel_count; ++length) {
                CHECK(row.ways[length] == std::ssize(winners[{row.symbol, length}]));
            }
        }
    }
}

TEST_CASE("in the shop the odds are those of the coming round's first spin") {
    for (int seed = 0; seed < 4; ++seed) {
        Run run = scrambled(seed);
        run.now.held = {};
        run.now.phase = Phase::shop;
        run.now.holds = 0;
        const RunOdds promised = odds_of(run.now);
        REQUIRE(apply(run, {Verb::start_round}));
        CHECK(figures_of(odds_of(run.now)) == figures_of(promised));
    }
}

TEST_CASE("the odds give nothing away of reels that have been spun") {
    Run run = scrambled(1);
    REQUIRE(apply(run, {Verb::spin}));
    const RunOdds odds = odds_of(run.now);
    CHECK(odds.landings == 5 * 6 * 5 * 6);
    run.now.stops = {4, 3, 2, 1};
    CHECK(figures_of(odds_of(run.now)) == figures_of(odds));
}

TEST_CASE("the mean is exact when the sum of all pays would overflow") {
    const RunStrip strip(10, 0);
    Situation now = plain({strip, strip, strip, strip});
    RunTables tables = *now.tables;
    tables.charms.front().perks = {};
    tables.charms.front().effects.assign(4, {.gain = Gain::times, .amount = 9'999});
    now.tables = std::make_shared<RunTables>(tables);
    now.charms = {{0}};
    const RunOdds odds = odds_of(now);
    CHECK(odds.best == most_credits);
    CHECK(odds.mean == most_credits);
    CHECK(odds.mean_rest == 0);
}

} // namespace fourcade::slots
