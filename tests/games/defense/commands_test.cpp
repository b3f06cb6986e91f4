#include "games/defense/proving_ground.hpp"
#include "games/defense/rules/save.hpp"

#include <doctest/doctest.h>

using namespace fourcade;
using namespace fourcade::defense;

TEST_CASE_FIXTURE(ProvingGround, "towers are built, upgraded and sold") {
    CHECK(count_of<Built>(perform(battle, Command::buy(0, tower("bow")))) == 1);
    CHECK(battle.gold == 50);
    CHECK(std::get<Built>(perform(battle, Command::buy(0, tower("wand"))).at(0)).upgrade);
    CHECK(battle.gold == 20);
    SUBCASE("for all they cost, before the first wave") {
        perform(battle, Command::sell(0));
        CHECK(battle.gold == 100);
    }
    SUBCASE("for a share, after it") {
        perform(battle, Command::call_wave());
        perform(battle, Command::sell(0));
        CHECK(battle.gold == 20 + 48);
    }
    CHECK_FALSE(battle.towers[0].has_value());
    CHECK(battle.score == 0);
}

TEST_CASE_FIXTURE(ProvingGround, "a command that is not allowed changes nothing") {
    perform(battle, Command::buy(0, tower("bow")));
    const std::string before = describe(battle).dump();
    for (const Command& command :
         {Command::buy(1, tower("mortar")), Command::buy(0, tower("rocket")), Command::buy(1, tower("wand")),
          Command::buy(0, tower("bow")), Command::buy(1, 99), Command::buy(2, 0), Command::sell(1),
          Command::sell(-1), Command::learn(0, 0), Command::learn(1, 0), Command::learn(0, -1),
          Command::rally(0, {}), Command::aim(1, Targeting::last), Command{Command::Verb::aim, 0, 4, {}},
          Command::move_hero({}), Command::cast(0, {}), Command::cast(2, {})}) {
        CHECK(perform(battle, command).empty());
        CHECK(describe(battle).dump() == before);
    }
}

TEST_CASE_FIXTURE(ProvingGround, "the first wave waits for the player, and later ones come by themselves") {
    run(5000);
    CHECK(battle.wave == 0);
    CHECK(battle.enemies.empty());
    perform(battle, Command::call_wave());
    CHECK(battle.wave == 1);
    CHECK_FALSE(allowed(battle, Command::call_wave()));
    run(61);
    CHECK(battle.enemies.size() == 2);
    CHECK(battle.countdown() == 300);
    CHECK(count_of<WaveBegan>(run(300)) == 0);
    CHECK(count_of<WaveBegan>(run(1)) == 1);
    CHECK(battle.wave == 2);
    CHECK(battle.gold == 100);
}

TEST_CASE_FIXTURE(ProvingGround, "calling a wave early pays for each second given up") {
    perform(battle, Command::call_wave());
    run(61 + 120);
    perform(battle, Command::call_wave());
    CHECK(battle.gold == 106);
    CHECK(battle.tally.early_calls == 1);
    run(100);
    CHECK_FALSE(allowed(battle, Command::call_wave()));
}

TEST_CASE_FIXTURE(ProvingGround, "leaks cost lives, and a battle with any left is won") {
    perform(battle, Command::call_wave());
    const Events events = run(3000);
    CHECK(count_of<Leaked>(events) == 3);
    CHECK(count_of<Ended>(events) == 1);
    CHECK(battle.result == Result::won);
    CHECK(battle.lives == 1);
    CHECK(battle.score == 500);
    for (const auto& [lives, stars] : {std::pair{1, 1}, {2, 1}, {3, 2}, {4, 2}, {5, 3}}) {
        battle.lives = lives;
        const int expected = stars;
        CHECK(battle.stars() == expected);
    }
}

TEST_CASE_FIXTURE(ProvingGround, "a battle is lost with the last life, and then stands still") {
    battle.lives = 1;
    enter("sprinter", 599);
    run(1);
    CHECK(battle.result == Result::lost);
    CHECK(battle.lives == 0);
    CHECK(battle.stars() == 0);
    CHECK(run(10).empty());
    CHECK(battle.tick == 1);
    CHECK_FALSE(allowed(battle, Command::buy(0, tower("bow"))));
    CHECK_FALSE(allowed(battle, Command::call_wave()));
}
