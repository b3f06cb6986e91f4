#include "games/defense/proving_ground.hpp"

#include <doctest/doctest.h>

using namespace fourcade;
using namespace fourcade::defense;

TEST_CASE_FIXTURE(ProvingGround, "a healer stops to heal those near it, when they need it") {
    const int healer = enter("healer", 100);
    const int near = enter("walker", 80);
    const int far = enter("walker", 200);
    enemy(far).health = 10;
    CHECK(count_of<Used>(run(12)) == 0);
    enemy(near).health = 10;
    CHECK(count_of<Healed>(run(6)) == 1);
    CHECK(enemy(near).health == 40);
    CHECK(enemy(far).health == 10);
    CHECK(battle.speed_of(enemy(healer)) == 0);
    run(30);
    CHECK(battle.speed_of(enemy(healer)) > 0);
}

TEST_CASE_FIXTURE(ProvingGround, "a drummer hastens those near it for a while") {
    enter("drummer", 100);
    const int near = enter("walker", 80);
    const int far = enter("walker", 200);
    run(120);
    CHECK(enemy(near).distance == (80 + 60 + 15) * fine);
    CHECK(enemy(far).distance == (200 + 60) * fine);
}

TEST_CASE_FIXTURE(ProvingGround, "a summoner calls others to its side, with its own vigour") {
    const int caller = enter("caller", 200);
    enemy(caller).vigour = 300;
    const Events events = run(130);
    CHECK(count_of<Appeared>(events) == 4);
    const Appeared first = first_of<Appeared>(events);
    CHECK(first.how == Appeared::How::summoned);
    CHECK(first.first);
    CHECK(first.enemy.health == 300);
    CHECK(within(Point{203, 100} * fine, 24, first.enemy.at));
}

TEST_CASE_FIXTURE(ProvingGround, "an enemy that a soldier holds uses no powers") {
    garrison();
    enter("caller", 85);
    CHECK(count_of<Used>(run(300)) == 0);
}

TEST_CASE_FIXTURE(ProvingGround, "an enemy splits when it dies, and not when it leaks") {
    place("bow");
    enemy(enter("blob", 100)).health = 1;
    enter("blob", 599);
    shoot_once();
    const Events events = land();
    CHECK(count_of<Appeared>(events) == 2);
    CHECK(first_of<Appeared>(events).how == Appeared::How::split);
    CHECK(battle.enemies.size() == 2);
    CHECK(battle.airborne(battle.enemies.at(1)));
    CHECK(battle.tally.leaks.at(index_of(battle.level->enemies, "blob")) == 1);
}

TEST_CASE_FIXTURE(ProvingGround, "a ranged enemy stops to shoot soldiers from beyond their reach") {
    garrison();
    const int slinger = enter("slinger", 20);
    CHECK(first_of<Wounded>(run(30)).damage == 9);
    CHECK(battle.speed_of(enemy(slinger)) == 0);
    CHECK(wounds(slinger) == 0);
    CHECK(battle.tally.arrows == 0);
}

TEST_CASE_FIXTURE(ProvingGround, "a flyer strikes a soldier in passing") {
    garrison();
    const int hawk = enter("hawk", 60);
    CHECK(count_of<Wounded>(run(120)) == 1);
    CHECK(enemy(hawk).distance == 120 * fine);
}

TEST_CASE_FIXTURE(ProvingGround, "a wrecker puts the nearest tower out of action for a while") {
    order(Command::buy(0, tower("lodge")));
    order(Command::buy(1, tower("bow")));
    enter("wrecker", 50);
    const Events events = run(186);
    CHECK(count_of<Disabled>(events) == 1);
    CHECK(first_of<Disabled>(events).plot == 0);
    CHECK(count_of<Fired>(events) == 0);
    CHECK(first_of<Fired>(run(30)).projectile.plot == 0);
}

TEST_CASE_FIXTURE(ProvingGround, "a barracks that is out of action replaces nobody") {
    garrison();
    battle.fighters.at(0).health = 1;
    enter("brute", 85);
    REQUIRE(count_of<Fell>(run(30)) == 1);
    battle.enemies.clear();
    built().disabled = 100;
    CHECK(count_of<Mustered>(run(300)) == 0);
    CHECK(count_of<Mustered>(run(100)) == 1);
}

TEST_CASE_FIXTURE(ProvingGround, "wounds close, up to full health") {
    const int troll = enter("troll", 0);
    enemy(troll).health = 20;
    run(60);
    CHECK(enemy(troll).health == 70);
    run(60);
    CHECK(enemy(troll).health == 100);
}

TEST_CASE_FIXTURE(ProvingGround, "soldiers keep a digger above the ground") {
    garrison();
    enter("digger", 85);
    CHECK(count_of<Tunnelled>(run(300)) == 0);
}

TEST_CASE_FIXTURE(ProvingGround, "a boss uses its powers in a fight, and takes off from it") {
    garrison();
    const int dragon = enter("dragon", 85);
    const Events held = run(179);
    CHECK(enemy(dragon).foe != 0);
    // Its fire lies on the ground for four pulses, and burns only its foes.
    CHECK(count_of<Wounded>(held) == 2 * 4);
    CHECK(count_of<Hurt>(held) == count_of<Attacked>(held));
    CHECK(first_of<Soared>(run(1)).up);
    CHECK(battle.speed_of(enemy(dragon)) > 0);
    CHECK(count_of<Hurt>(run(179)) == 0);
    CHECK_FALSE(first_of<Soared>(run(1)).up);
}

TEST_CASE("a wave's vigour multiplies its enemies' health, and locked towers cannot be bought") {
    const Field waves =
        Field::parse(R"({"gold": 500, "lives": 1, "star-lives": [1, 1], "locked": ["mortar", "wand"],
        "waves": [{"vigour": 1000000, "groups": [{"enemy": "dragon", "count": 1}]}]})",
                     "waves");
    ProvingGround ground({.endless = waves.copy()});
    CHECK_FALSE(allowed(ground.battle, Command::buy(0, ground.tower("mortar"))));
    ground.order(Command::buy(0, ground.tower("bow")));
    CHECK(offers(ground.battle, 0).size() == 1);
    ground.order(Command::call_wave());
    CHECK(first_of<Appeared>(ground.run(1)).enemy.max_health == 10'000'000);
}
