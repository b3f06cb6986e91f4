#include "core/geometry.hpp"
#include "games/slots/rules/run_feats.hpp"
#include "games/slots/view/machine/reel_motion.hpp"
#include "games/slots/view/run/count_out.hpp"
#include "games/slots/view/run/forecast.hpp"
#include "support/folders.hpp"

#include <doctest/doctest.h>

namespace fourcade::slots {

namespace {

Run landed_run(std::uint64_t seed) {
    static const SharedTables tables = read_run_tables(test::shipped_assets());
    Run run = start_run(tables, 0, seed);
    apply(run, {Verb::spin});
    return run;
}

RunFeats feats_of_collecting(Run run) {
    const Situation before = run.now;
    Collected collected;
    REQUIRE(apply(run, {Verb::collect}, &collected));
    return feats_of(before, collected.payout, run.now);
}

bool counts(const RunFeats& feats, std::string_view name) {
    return std::ranges::count(feats.counts, name) == 1;
}

} // namespace

TEST_CASE("a run's reel rests on its stop, at a time that depends on neither the stop nor the strip") {
    for (const bool quick : {false, true}) {
        for (int length = shortest_strip; length <= longest_strip; ++length) {
            for (int to = 0; to < length; ++to) {
                const ReelMotion motion = brisk_motion(2, 3, to, length, quick);
                CHECK(wrap(nearest(motion.position(1e6F)), length) == to);
                CHECK(motion.distance > 0);
                CHECK(motion.rest_ms() == brisk_motion(2, 0, 0, shortest_strip, quick).rest_ms());
            }
        }
    }
}

TEST_CASE("a nudge down is the mirror of a nudge up") {
    for (int ms = 0; ms <= nudge_motion(0, 1).rest_ms(); ms += 10) {
        CHECK(nudge_motion(0, -1).position(ms) == doctest::Approx(-nudge_motion(0, 1).position(ms)));
    }
    CHECK(nudge_motion(0, -1).position(1e6F) == -1);
}

TEST_CASE("the forecast of each nudge is what playing it pays, and names the symbol that was out of sight") {
    for (std::uint64_t seed = 0; seed < 20; ++seed) {
        Run landed = landed_run(seed);
        for (int place = 0; place < max_charms; ++place) {
            landed.now.charms.push_back(
                {static_cast<int>((seed * max_charms + place) % landed.now.tables->charms.size())});
        }
        const Forecast forecast = forecast_of(landed.now);
        REQUIRE(forecast.nudges.size() == 2 * reel_count);
        for (const Nudge& nudge : forecast.nudges) {
            Run run = landed;
            apply(run, {Verb::nudge, nudge.reel, nudge.step});
            apply(run, {Verb::collect});
            CHECK(nudge.payout.total() == run.now.last_win);
            CHECK(nudge.incoming == landed.now.symbol_at(nudge.reel, 2 * nudge.step));
        }
    }
}

TEST_CASE("a count never slows down, and a long one still ends in seconds") {
    for (const int count : {1, 5, 20, 60}) {
        int whole = 0;
        for (int index = 0; index < count; ++index) {
            CHECK(step_gap_ms(index + 1, count, false) <= step_gap_ms(index, count, false));
            CHECK(2 * step_gap_ms(index, count, true) < step_gap_ms(index, count, false));
            whole += step_gap_ms(index, count, false);
        }
        CHECK(whole <= 3600);
    }
}

TEST_CASE("the cheer goes by the share of the quota, however large both are") {
    for (const Credits scale : {Credits{1}, most_credits / 100}) {
        CHECK(cheer_for(0, 100 * scale) == Cheer::none);
        CHECK(cheer_for(14 * scale, 100 * scale) == Cheer::none);
        CHECK(cheer_for(15 * scale, 100 * scale) == Cheer::small);
        CHECK(cheer_for(50 * scale, 100 * scale) == Cheer::big);
        CHECK(cheer_for(100 * scale, 100 * scale) == Cheer::jackpot);
    }
}

TEST_CASE("a run counts as played at its first spin, and as won only by its last round") {
    Run run = landed_run(1);
    CHECK(counts(feats_of_collecting(run), "runs"));
    run.now.spins_made = 40;
    run.now.banked = most_credits;
    for (const int round : {7, 8, 9}) {
        run.now.round = round;
        run.now.rounds_won = round - 1;
        const RunFeats feats = feats_of_collecting(run);
        CHECK(counts(feats, "runs-won") == (round == 8));
        CHECK_FALSE(counts(feats, "runs"));
        CHECK_FALSE(counts(feats, "last-spin-quotas"));
        CHECK_FALSE(counts(feats, "one-spin-quotas"));
    }
    run.now.spins = 0;
    CHECK(counts(feats_of_collecting(run), "last-spin-quotas"));
    run.now.banked = 0;
    CHECK_FALSE(counts(feats_of_collecting(run), "last-spin-quotas"));
}

TEST_CASE("four of a kind is a feat only after a nudge") {
    Run run = landed_run(1);
    run.now.strips.fill(RunStrip(shortest_strip, 0));
    run.now.stops = {};
    CHECK_FALSE(counts(feats_of_collecting(run), "nudged-fours"));
    apply(run, {Verb::nudge, 0, 1});
    CHECK(counts(feats_of_collecting(run), "nudged-fours"));
}

} // namespace fourcade::slots
