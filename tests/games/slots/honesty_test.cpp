// What Classic promises: nothing staged, nothing cheered that is no gain, true figures, and auto-spin that
// ends.
#include "games/slots/machines.hpp"
#include "games/slots/rules/auto_spin.hpp"
#include "games/slots/rules/odds.hpp"
#include "games/slots/rules/save.hpp"
#include "games/slots/shipped_stage.hpp"
#include "games/slots/view/classic/classic_machine.hpp"
#include "games/slots/view/odds/odds_sheet.hpp"
#include "store/settings.hpp"

#include <doctest/doctest.h>

namespace fourcade::slots {

namespace {

struct Showing {
    /// Each sound until the reels rest, with its step. The ratchet is left out: it follows the distance.
    std::vector<std::pair<int, std::string>> before;
    int steps = 0;
    std::vector<SoundRequest> after;
    bool festive = false;
};

Showing show_spin(Classic game, bool quick) {
    static ShippedStage stage;
    const Settings settings{.quick_spin = quick};
    ClassicMachine machine(stage.context, settings, game, [](Painter&) {});
    std::vector<SoundRequest>& sounds = stage.context.sounds;
    machine.charge(game);
    const Spin spin = spun(game);
    machine.set_off(spin.from, spin.to);
    Showing showing;
    for (bool rested = false; !rested; ++showing.steps) {
        machine.step(16);
        rested = machine.turn(false);
        for (const SoundRequest& sound : std::exchange(sounds, {})) {
            if (sound.name != "slots/tick") {
                showing.before.emplace_back(showing.steps, sound.name);
            }
        }
    }
    showing.festive = machine.reveal(spin, game) > 0;
    machine.step(5000);
    showing.after = std::exchange(sounds, {});
    return showing;
}

Classic paying(int pays) {
    Classic game = always_showing({"bell", "bell", "bell", "bell"});
    game.tables.paytable = {{"bell", 4, pays}};
    return game;
}

int spins_played(Classic game, int asked) {
    AutoSpin series;
    for (series.start(asked); series.running();) {
        series.count_spin();
        series.hear_of(spun(game), game);
    }
    return static_cast<int>(game.spins);
}

} // namespace

TEST_CASE("the stops are the generator's own draws, whatever they would pay or nearly pay") {
    Classic game = start_classic(shipped_tables(), 5);
    Random bare(5);
    for (int turn = 0; turn < 500; ++turn) {
        refill(game);
        for (const int stop : spun(game).to) {
            REQUIRE(stop == bare.below(classic_strip_length));
        }
    }
}

TEST_CASE("a jackpot, a near miss and any other spin sound and last the same until the reels rest") {
    for (const bool quick : {false, true}) {
        const Showing loss = show_spin(always_losing(), quick);
        REQUIRE(loss.before.size() == 1 + reel_count);
        for (const Classic& game : {always_showing({"four", "four", "four", "four"}),
                                    always_showing({"four", "four", "four", "bell"}),
                                    always_showing({"bell", "bell", "four", "bell"}),
                                    start_classic(shipped_tables(), 2), start_classic(shipped_tables(), 3)}) {
            const Showing other = show_spin(game, quick);
            CHECK(other.steps == loss.steps);
            CHECK(other.before == loss.before);
        }
    }
    CHECK(show_spin(always_losing(), true).steps * 2 < show_spin(always_losing(), false).steps);
}

TEST_CASE("a payout that only returns the bet, and a near miss, get no sound and no coins") {
    for (const Classic& game : {paying(1), always_showing({"bell", "bell", "four", "bell"})}) {
        const Showing showing = show_spin(game, true);
        CHECK(showing.after.empty());
        CHECK_FALSE(showing.festive);
    }
    const Showing gain = show_spin(paying(2), true);
    CHECK_FALSE(gain.after.empty());
    CHECK(gain.festive);
}

TEST_CASE("auto-spin ends after its count, at a big win, and when the bet is no longer covered") {
    for (const int count : auto_spin_counts) {
        CHECK(spins_played(paying(9), count) == count);
    }
    CHECK(spins_played(paying(2), 1000) == 50);
    CHECK(spins_played(paying(10), 50) == 1);
    Classic game = always_losing();
    CHECK(spins_played(game, 50) == game.credits / game.bet);
    game.credits = 125;
    REQUIRE(set_bet(game, 50));
    CHECK(spins_played(game, 50) == 2);
}

TEST_CASE("what was bet and paid accounts for the credits, and starts afresh with a tally") {
    Classic game = start_classic(shipped_tables(), 9);
    while (!game.out_of_credits()) {
        set_bet(game, affordable_bets(game).back());
        const std::int64_t staked = game.staked + game.bet;
        spun(game);
        REQUIRE(game.staked == staked);
        REQUIRE(game.credits == game.tables.starting_credits - game.staked + game.paid);
    }
    REQUIRE(refill(game));
    CHECK(game.staked == 0);
    CHECK(game.paid == 0);
}

TEST_CASE("a chance never reads as impossible or certain unless it is") {
    const ShippedStage stage;
    CHECK(percent_text(0, 20'736, stage.strings) == "0%");
    CHECK(percent_text(1, 20'736, stage.strings) == "<0.01%");
    CHECK(percent_text(1, 625, stage.strings) == "0.16%");
    CHECK(percent_text(2, 3, stage.strings) == "66.67%");
    CHECK(percent_text(20'735, 20'736, stage.strings) == ">99.99%");
    CHECK(percent_text(625, 625, stage.strings) == "100%");
    CHECK(percent_text(100, 1, stage.strings) == "10,000%");
}

TEST_CASE("the odds page says that the machine wins only if it does, and counts a spin once for a prize") {
    const ShippedStage stage;
    CHECK(odds_sheet(shipped_tables(), stage.strings).verdict.starts_with("In the long run you lose: 3.84 "));
    Classic game = always_showing({"bell", "four", "bell", "four"});
    game.tables.paytable = {{"bell", 1, 1}};
    const OddsSheet sheet = odds_sheet(game.tables, stage.strings);
    CHECK(sheet.verdict == stage.strings("slots.odds.verdict.generous"));
    CHECK(sheet.rows.front().cells[1].value_or(OddsSheet::Cell{}).ways == 625);
    CHECK(sheet.pay.figure.value == "200");
}

} // namespace fourcade::slots
