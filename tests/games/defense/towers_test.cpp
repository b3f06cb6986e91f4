#include "games/defense/proving_ground.hpp"
#include "games/defense/rules/combat.hpp"

#include <doctest/doctest.h>

using namespace fourcade;
using namespace fourcade::defense;

TEST_CASE("a tower aims by its rule") {
    for (std::size_t rule = 0; rule < targeting_names.size(); ++rule) {
        ProvingGround ground;
        ground.place("bow");
        const std::array ids{ground.enter("walker", 150), ground.enter("walker", 50),
                             ground.enter("walker", 90), ground.enter("walker", 110)};
        ground.enemy(ids[0]).health = 50;
        ground.enemy(ids[1]).health = 50;
        ground.enemy(ids[3]).health = 10;
        ground.order(Command::aim(0, static_cast<Targeting>(rule)));
        CHECK(first_of<Fired>(ground.run(1)).projectile.target == ids.at(rule));
    }
}

TEST_CASE_FIXTURE(ProvingGround, "an upgrade keeps a tower's aim") {
    order(Command::buy(0, tower("bow")));
    order(Command::aim(0, Targeting::weakest));
    order(Command::buy(0, tower("wand")));
    CHECK(built().targeting == Targeting::weakest);
}

TEST_CASE_FIXTURE(ProvingGround, "ranks are bought in turn, each replacing the last, and count in a sale") {
    order(Command::buy(0, tower("lodge")));
    CHECK(first_of<Learned>(order(Command::learn(0, 0))).rank == 1);
    CHECK(built().figures->shot.count == 2);
    order(Command::learn(0, 0));
    CHECK(built().figures->shot.count == 3);
    CHECK(next_rank(battle, 0, 0) == nullptr);
    CHECK(battle.gold == 60);
    CHECK(refund(battle, built()) == 40);
    battle.gold = 14;
    CHECK_FALSE(allowed(battle, Command::learn(0, 1)));
}

TEST_CASE_FIXTURE(ProvingGround,
                  "a volley goes to different targets while there are enough, and carries its effect") {
    place("lodge");
    order(Command::learn(0, 0));
    order(Command::learn(0, 0));
    const int front = enter("walker", 110);
    const int back = enter("walker", 90);
    CHECK(count_of<Fired>(run(7)) == 3);
    CHECK(wounds(front) == 20);
    CHECK(wounds(back) == 10);
    CHECK(enemy(back).is(Status::poisoned));
}

TEST_CASE_FIXTURE(ProvingGround,
                  "a tower's power waits for a target that it can hit, then for its cooldown") {
    place("lodge");
    order(Command::learn(0, 1));
    const int walker = enter("walker", 10);
    CHECK(count_of<Used>(run(30)) == 0);
    enemy(walker).health = 0;
    enter("flyer", 40);
    CHECK(first_of<Used>(run(6)).power == "flak");
    CHECK(count_of<Used>(run(179)) == 0);
    CHECK(count_of<Used>(run(1)) == 1);
}

TEST_CASE_FIXTURE(ProvingGround, "poison does its damage a second whatever the armour, and wears off") {
    const int knight = enter("knight", 0);
    Events events;
    affect(battle, enemy(knight), {Status::poisoned, 7, 120}, events);
    run(300);
    CHECK(wounds(knight) == 14);
    CHECK_FALSE(enemy(knight).is(Status::poisoned));
}

TEST_CASE_FIXTURE(ProvingGround, "poison spares a burrower while it is below") {
    const int digger = enter("digger", 0);
    Events events;
    affect(battle, enemy(digger), {Status::poisoned, 4, 600}, events);
    run(70);
    REQUIRE(battle.phase_of(enemy(digger)).burrowed);
    const int before = wounds(digger);
    CHECK(before > 0);
    run(160);
    CHECK(wounds(digger) == before);
    run(60);
    CHECK(wounds(digger) > before);
}

TEST_CASE_FIXTURE(ProvingGround, "sundering strips armour, but no further than to none") {
    place("bow");
    const int knight = enter("knight", 100);
    Events events;
    int expected = 0;
    SUBCASE("some") {
        affect(battle, enemy(knight), {Status::sundered, 30, 100}, events);
        expected = 7;
    }
    SUBCASE("all") {
        affect(battle, enemy(knight), {Status::sundered, 100, 100}, events);
        expected = 10;
    }
    shoot_once();
    land();
    CHECK(wounds(knight) == expected);
}

TEST_CASE_FIXTURE(ProvingGround, "of two effects the stronger holds, and an equal one renews it") {
    const int walker = enter("walker", 0);
    Events events;
    affect(battle, enemy(walker), {Status::slowed, 50, 10}, events);
    affect(battle, enemy(walker), {Status::slowed, 20, 500}, events);
    affect(battle, enemy(walker), {Status::slowed, 50, 60}, events);
    CHECK(count_of<Affected>(events) == 1);
    run(120);
    CHECK(enemy(walker).distance == (15 + 30) * fine);
}

TEST_CASE_FIXTURE(ProvingGround, "a stun stops an enemy, as often as its chance says, and never a boss") {
    Events events;
    for (int count = 0; count < 200; ++count) {
        affect(battle, enemy(enter("walker", 0)), {Status::stunned, 1, 60, 25}, events);
    }
    affect(battle, enemy(enter("dragon", 0)), {Status::stunned, 1, 60}, events);
    run(60);
    const auto stopped = std::count_if(battle.enemies.begin(), battle.enemies.end(),
                                       [](const Enemy& one) { return one.distance == 0; });
    CHECK(stopped == count_of<Affected>(events));
    CHECK(stopped > 30);
    CHECK(stopped < 70);
    CHECK(battle.enemies.back().distance > 0);
}

TEST_CASE_FIXTURE(ProvingGround, "a meteor falls where it is cast, on the ground only, and must cool down") {
    order(Command::call_wave());
    const int knight = enter("knight", 285);
    const int flyer = enter("flyer", 285);
    CHECK(first_of<SpellCast>(order(Command::cast(0, {300, 110}))).at == Point{300, 110} * fine);
    land();
    CHECK(wounds(knight) == 40);
    CHECK(wounds(flyer) == 0);
    run(89);
    CHECK_FALSE(allowed(battle, Command::cast(0, {})));
    run(1);
    CHECK(allowed(battle, Command::cast(0, {})));
}
