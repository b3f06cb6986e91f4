#include "games/slots/run_machines.hpp"

#include <doctest/doctest.h>

namespace fourcade::slots {

namespace {

Payout reckoned(const Situation& now, std::vector<PayStep>* steps = nullptr) {
    return Reckoner(now).reckon(landing_of(now), steps);
}

/// Such as "a2=2 c2=4": each match's symbol, length and credits.
std::string matches_of(std::string_view line, const std::string& perks = "{}") {
    Situation now = Draft{.charm = R"("perks": )" + perks}.started().now;
    now.charms = {{0}};
    land(now, line);
    const Payout payout = reckoned(now);
    std::string text;
    for (const Match& match : payout.matches) {
        text += (text.empty() ? "" : " ") + now.tables->symbols[match.symbol].id +
                std::to_string(match.length) + "=" + std::to_string(match.credits);
    }
    return text;
}

/// It shows   a b x c   whose lines pay 5 and 4, with a charm that has these effects.
///            a a a b
///            c c x x
Situation charmed(const std::string& effects) {
    Situation now = Draft{.charm = R"("effects": [)" + effects + "]"}.started().now;
    now.charms = {{0}};
    land(now, "aaab", "abxc", "ccxx");
    return now;
}

constexpr Credits line_credits = 9;

Credits counted(const std::string& counter) {
    Situation now = charmed(R"({"credits": 1, "each": )" + counter + "}");
    now.strips[3][4] = symbol_of('b');
    now.charms[0].growth = 21;
    now.held = {true, false, true, false};
    now.nudged = 3;
    now.holds = 11;
    now.nudges = 12;
    now.tokens = 13;
    return reckoned(now).credits - line_credits;
}

} // namespace

TEST_CASE("a run's line pays symbols side by side, anywhere on it") {
    CHECK(matches_of("aaxc") == "a2=2");
    CHECK(matches_of("abbc") == "b2=3");
    CHECK(matches_of("abcc") == "c2=4");
    CHECK(matches_of("aaab") == "a3=5");
    CHECK(matches_of("accc") == "c3=9");
    CHECK(matches_of("bbbb") == "b4=20");
    CHECK(matches_of("aacc") == "a2=2 c2=4");
    CHECK(matches_of("abab").empty());
    CHECK(matches_of("xxxx").empty());
}

TEST_CASE("a wild joins one match, in the reading that pays most") {
    CHECK(matches_of("awaa") == "a4=10");
    CHECK(matches_of("awcx") == "c2=4");
    CHECK(matches_of("awwc") == "c3=9");
    CHECK(matches_of("aawc") == "a2=2 c2=4");
    CHECK(matches_of("ccwa") == "c3=9");
    CHECK(matches_of("wwww") == "w4=50");
    CHECK(matches_of("wwwa") == "w3=12");
    CHECK(matches_of("xwwx") == "w2=5");
    CHECK(matches_of("xwxx").empty());
}

TEST_CASE("perks make symbols wild or alike, and matches longer") {
    CHECK(matches_of("cacx", R"({"wild": "a"})") == "c3=9");
    CHECK(matches_of("aaxx", R"({"wild": "a"})") == "a2=2");
    CHECK(matches_of("abab", R"({"alike": "fruit"})") == "a4=10");
    CHECK(matches_of("abbc", R"({"alike": "fruit"})") == "a3=5");
    CHECK(matches_of("bwac", R"({"alike": "fruit"})") == "a3=5");
    CHECK(matches_of("acbx", R"({"alike": "fruit"})").empty());
    CHECK(matches_of("aacc", R"({"match-length": 1})").empty());
    CHECK(matches_of("aaac", R"({"match-length": 1})") == "a3=5");
    CHECK(matches_of("aaac", R"({"match-length": 2})").empty());
}

TEST_CASE("only earned lines pay, and a match names its line and cells") {
    Situation now = Draft().started().now;
    land(now, "xcbx", "cxxx", "xxxb");
    CHECK(reckoned(now).total() == 0);
    now.lines = 4;
    const Payout payout = reckoned(now);
    REQUIRE(payout.total() == 7);
    CHECK(payout.matches.begin()->line == 3);
    CHECK(payout.matches.begin()->cells.bits == (1 << cell_at(0, -1) | 1 << cell_at(1, 0)));
}

TEST_CASE("the window wraps round both ends of a strip") {
    Situation now = Draft().started().now;
    now.stops = {0, 5, 0, 5};
    const Window window = window_at(now.strips, now.stops);
    for (int cell = 0; cell < cell_count; ++cell) {
        CHECK(window[cell] == now.symbol_at(cell / 3, cell % 3 - 1));
    }
    CHECK(window[cell_at(1, 1)] == symbol_of('a'));
}

TEST_CASE("each counter counts what it says") {
    for (const auto& [counter, count] : std::initializer_list<std::pair<std::string, int>>{
             {R"("spin")", 1},
             {R"("last-spin")", 0},
             {R"("win")", 2},
             {R"("win", "of": "fruit")", 1},
             {R"("win", "length": 3)", 1},
             {R"("win", "length": 4)", 0},
             {R"("win-credit")", 9},
             {R"("win-credit", "of": "c")", 4},
             {R"("miss")", 0},
             {R"("showing", "of": "fruit")", 6},
             {R"("showing", "of": "fruit", "per": 4)", 1},
             {R"("showing", "of": "fruit", "per": 2, "most": 2)", 2},
             {R"("kind-showing")", 4},
             {R"("kind-showing", "of": "fruit")", 2},
             {R"("on-strips", "of": "b")", 3},
             {R"("held-reel")", 2},
             {R"("nudge")", 3},
             {R"("hold-left")", 11},
             {R"("nudge-left")", 12},
             {R"("token")", 13},
             {R"("growth")", 21}}) {
        const std::string& name = counter;
        CAPTURE(name);
        CHECK(counted(counter) == count);
    }

    Situation now = charmed(R"({"each": "last-spin", "credits": 100}, {"each": "miss", "credits": 1000})");
    now.spins = 0;
    CHECK(reckoned(now).credits == line_credits + 100);
    land(now, "abab");
    CHECK(reckoned(now).credits == 1100);
}

TEST_CASE("a symbol counts its neighbours, but not across a corner or an edge, and its row") {
    Situation now = Draft{.e = R"("effects": [{"each": "neighbour", "of": "a", "credits": 100},
                                              {"each": "middle-row", "tokens": 1}])"}
                        .started()
                        .now;
    now.lines = 1;
    land(now, "aeax", "aaaa", "aaaa");
    CHECK(reckoned(now).credits == 400);
    CHECK(reckoned(now).tokens == 1);
    land(now, "xxxx", "aaxx", "exxx");
    CHECK(reckoned(now).credits == 0);
    CHECK(reckoned(now).tokens == 0);
}

TEST_CASE("what multiplies comes after all that adds, whatever the order of the charms") {
    Situation now = charmed(R"({"each": "win", "times": 3})");
    now.charms = {{0}, {1}, {2}};
    std::vector<PayStep> steps;
    CHECK(reckoned(now, &steps).total() == (line_credits + 7) * (1 + 2) * 3 * 3);
    REQUIRE(steps.size() == 5);
    CHECK(steps.back().gain == Gain::times);
    CHECK(steps.back().index == 0);
}

TEST_CASE("collecting hands over holds, nudges, tokens and growth, which pays at once") {
    Run run{charmed(
        R"({"each": "win", "holds": 1}, {"each": "win", "nudges": 2}, {"each": "win", "tokens": 3})")};
    play(run, {{Verb::collect}});
    CHECK(run.now.holds == 4 + 2);
    CHECK(run.now.nudges == 3 + 4);
    CHECK(run.now.tokens == 6);

    run = {charmed(R"({"each": "win", "growth": 5}, {"each": "growth", "credits": 1})")};
    run.now.charms[0].growth = 1;
    play(run, {{Verb::collect}});
    CHECK(run.now.charms[0].growth == 11);
    CHECK(run.now.banked == line_credits + 11);
}

TEST_CASE("a spin never costs credits") {
    Run run{charmed(R"({"each": "spin", "credits": -50})")};
    run.now.banked = 30;
    play(run, {{Verb::collect}});
    CHECK(run.now.last_win == 0);
    CHECK(run.now.banked == 30);
}

TEST_CASE("a twist's effects count, and a sleeping charm's do not") {
    Situation now = Draft{.twist = R"("perks": {"sleeping-charms": 1},
                                      "effects": [{"each": "win-credit", "of": "fruit", "credits": -1}])"}
                        .started()
                        .now;
    now.charms = {{1}, {2}};
    land(now, "aacc");
    CHECK(reckoned(now).total() == (6 + 7) * 3);
    now.twist = 0;
    CHECK(reckoned(now).total() == 4 + 7);
}

TEST_CASE("the steps add up to the payout, on any machine that the shipped tables allow") {
    const RunTables& tables = *shipped_run_tables();
    Random random(8);
    for (int trial = 0; trial < 2000; ++trial) {
        Situation now = start_run(shipped_run_tables(), 0, 0).now;
        now.twist = random.below(static_cast<int>(tables.twists.size()));
        now.lines = random.between(1, max_lines);
        for (int place = 0; place < max_charms; ++place) {
            now.charms.push_back({random.below(static_cast<int>(tables.charms.size())), place * 4});
        }
        for (RunStrip& strip : now.strips) {
            for (SymbolId& symbol : strip) {
                symbol = random.chance(50) ? symbol : random.below(static_cast<int>(tables.symbols.size()));
            }
        }
        const Landing landing{.stops = draw_stops(named(now.strips, tables), random),
                              .held = trial % 4,
                              .nudged = trial % 3,
                              .last_spin = trial % 5 == 0};
        std::vector<PayStep> steps;
        const Payout payout = Reckoner(now).reckon(landing, &steps);
        Credits credits = 0;
        Credits mult = 1;
        for (const PayStep& step : steps) {
            credits += step.gain == Gain::credits ? step.amount : 0;
            mult += step.gain == Gain::mult ? step.amount : 0;
            mult *= step.gain == Gain::times ? step.amount : 1;
            REQUIRE(std::pair(step.credits, step.mult) == std::pair(credits, mult));
        }
        REQUIRE(payout.total() == std::max<Credits>(credits, 0) * mult);
        REQUIRE(payout.total() == Reckoner(now).reckon(landing).total());
    }
}

} // namespace fourcade::slots
