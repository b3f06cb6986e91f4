#include "games/slots/view/run/forecast.hpp"

#include "games/slots/run_machines.hpp"

#include <doctest/doctest.h>

namespace fourcade::slots {

namespace {

/// Before a spin, with these rows showing.
Situation showing(std::string_view middle, std::string_view top = "xxxx") {
    Situation now = Draft{.run = R"({"spins": 10, "holds": 2})"}.started().now;
    land(now, middle, top);
    now.phase = Phase::ready;
    return now;
}

} // namespace

TEST_CASE("reels are pointed out when holding them pays well, and only while they can be held") {
    Situation now = showing("cccx");
    CHECK(forecast_of(now).gainful_holds() == std::vector{0, 1, 2});
    now.holds = 0;
    CHECK_FALSE(forecast_of(now).has_hint());
    now.holds = 1;
    now.has_spun = false;
    CHECK_FALSE(forecast_of(now).has_hint());
}

TEST_CASE("a hold that gains little is pointed out only once the spins are running out") {
    Situation now = showing("ccxx");
    // A hundred credits at every spin make the pair a trifle.
    now.tables = Draft{.charm = R"("effects": [{"each": "spin", "credits": 100}])"}.tables();
    now.charms = {{0}};
    CHECK_FALSE(forecast_of(now).has_hint());
    now.spins = now.holds;
    CHECK(forecast_of(now).gainful_holds() == std::vector{0, 1});
}

TEST_CASE("on the last spin the chance of the quota decides what to hold, and not the mean") {
    // Holding the pair is sure of 2, but only a free second reel can make the pair that pays 4.
    Situation now = showing("aaxx");
    now.strips[1][4] = now.strips[2][4] = symbol_of('c');
    now.banked = terms_of(now).quota - 4;
    now.spins = 2;
    CHECK(forecast_of(now).holds.at(*forecast_of(now).worth_holding).chance == 0);
    now.spins = 1;
    const Forecast last = forecast_of(now);
    CHECK(last.holds.at(last.worth_holding.value_or(HeldReels{})).chance > 0);
}

TEST_CASE("a nudge is slight if it gains little of the quota, unless it meets it or would be left over") {
    Situation now = showing("cxxx", "xcxx");
    now.phase = Phase::landed;
    now.nudges = 2;
    CHECK(is_slight(now, forecast_of(now)));

    Situation close = now;
    close.banked = terms_of(now).quota - 4;
    CHECK_FALSE(is_slight(close, forecast_of(close)));
    Situation late = now;
    late.spins = late.nudges - 1;
    CHECK_FALSE(is_slight(late, forecast_of(late)));
    land(now, "cccx", "xxxc");
    CHECK_FALSE(is_slight(now, forecast_of(now)));
}

} // namespace fourcade::slots
