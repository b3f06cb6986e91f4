#include "games/defense/proving_ground.hpp"
#include "games/defense/rules/combat.hpp"
#include "games/defense/rules/figures.hpp"

#include <doctest/doctest.h>

using namespace fourcade;
using namespace fourcade::defense;

TEST_CASE_FIXTURE(ProvingGround,
                  "an arrow flies to where its target will be, and is judged only on landing") {
    place("bow");
    const int walker = enter("walker", 100);
    shoot_once();
    CHECK(battle.projectiles.at(0).to == enemy(walker).at + Point{30 * fine, 0});
    run(59);
    CHECK(wounds(walker) == 0);
    run(1);
    CHECK(wounds(walker) == 10);
    CHECK(battle.projectiles.empty());
    CHECK(battle.tally.misses == 0);
}

TEST_CASE_FIXTURE(ProvingGround, "an arrow hurts only the first enemy under it, target or not") {
    place("bow");
    const int target = enter("walker", 100);
    shoot_once();
    const int ahead = enter("walker", 104);
    const int overhead = enter("flyer", 105);
    land();
    CHECK(wounds(ahead) == 10);
    CHECK(wounds(target) == 0);
    CHECK(wounds(overhead) == 0);
}

TEST_CASE_FIXTURE(ProvingGround, "an arrow misses") {
    place("bow");
    SUBCASE("a target that died") {
        enter("walker", 100);
        shoot_once();
        battle.enemies.clear();
    }
    SUBCASE("a target that stopped") {
        enter("dawdler", 100);
        shoot_once();
    }
    SUBCASE("a target that is too quick") {
        enter("sprinter", 100);
        shoot_once();
    }
    const Events events = land();
    CHECK(count_of<Hurt>(events) == 0);
    CHECK(std::get<Landed>(events.back()).hits == 0);
    CHECK(battle.tally.misses == 1);
}

TEST_CASE_FIXTURE(ProvingGround, "a death pays its bounty once, however many shots land") {
    place("bow");
    enemy(enter("walker", 100)).health = 3;
    shoot_once();
    battle.projectiles.push_back(battle.projectiles[0]);
    CHECK(count_of<Died>(land()) == 1);
    CHECK(battle.enemies.empty());
    CHECK(battle.gold == 107);
    CHECK(battle.score == 35);
}

TEST_CASE_FIXTURE(ProvingGround, "a tower shoots the enemy nearest the gate, once a reload") {
    place("bow");
    enter("walker", 60);
    const int front = enter("walker", 90);
    enter("walker", 250);
    CHECK(std::get<Fired>(run(1).at(0)).projectile.target == front);
    CHECK(count_of<Fired>(run(59)) == 0);
    CHECK(count_of<Fired>(run(1)) == 1);
}

TEST_CASE("ranges are ellipses") {
    CHECK(within({}, 100, Point{100, 0} * fine));
    CHECK(within({}, 100, Point{0, -70} * fine));
    CHECK_FALSE(within({}, 100, Point{101, 0} * fine));
    CHECK_FALSE(within({}, 100, Point{0, 71} * fine));
    CHECK_FALSE(within({}, 100, Point{75, 50} * fine));
}

TEST_CASE_FIXTURE(ProvingGround, "a bomb hurts all on the ground in its area") {
    place("mortar");
    const int target = enter("walker", 100);
    const int near = enter("walker", 80);
    const int far = enter("walker", 50);
    const int flyer = enter("flyer", 100);
    shoot_once();
    land();
    CHECK(wounds(target) == 10);
    CHECK(wounds(near) == 10);
    CHECK(wounds(far) == 0);
    CHECK(wounds(flyer) == 0);
}

TEST_CASE("bolts and missiles home on what outruns an arrow") {
    for (const char* tower : {"wand", "rocket"}) {
        ProvingGround ground;
        ground.place(tower);
        const int sprinter = ground.enter("sprinter", 100);
        ground.shoot_once();
        ground.land();
        CHECK(ground.wounds(sprinter) == 10);
    }
}

TEST_CASE("a missile that loses its target finds another, and a bolt does not") {
    for (const std::string_view tower : {"wand", "rocket"}) {
        ProvingGround ground;
        ground.place(tower);
        const int other = ground.enter("walker", 70);
        ground.enter("walker", 100);
        ground.shoot_once();
        ground.battle.enemies.pop_back();
        ground.land();
        CHECK(ground.wounds(other) == (tower == "rocket" ? 10 : 0));
    }
}

TEST_CASE_FIXTURE(ProvingGround, "a shockwave hits all ground enemies around its tower") {
    place("drum");
    const int left = enter("walker", 30);
    const int right = enter("walker", 170);
    const int far = enter("walker", 230);
    const int flyer = enter("flyer", 100);
    shoot_once();
    land();
    CHECK(wounds(left) == 10);
    CHECK(wounds(right) == 10);
    CHECK(wounds(far) == 0);
    CHECK(wounds(flyer) == 0);
}

TEST_CASE_FIXTURE(ProvingGround, "a totem is planted, and hurts and slows its area for a while") {
    place("shrine");
    const int walker = enter("walker", 100);
    const int far = enter("walker", 300);
    shoot_once();
    land();
    REQUIRE(battle.zones.size() == 1);
    CHECK(battle.speed_of(enemy(walker)) * 2 == battle.speed_of(enemy(far)));
    CHECK(count_of<Faded>(run(130)) == 1);
    CHECK(battle.zones.empty());
    CHECK(wounds(walker) == 4);
    CHECK(wounds(far) == 0);
    CHECK(battle.speed_of(enemy(walker)) == battle.speed_of(enemy(far)));
}

TEST_CASE("armour lessens damage, never below 1, and magic passes it") {
    CHECK(damage_taken({.armour = 60}, DamageType::physical, 10) == 4);
    CHECK(damage_taken({.armour = 60}, DamageType::magic, 10) == 10);
    CHECK(damage_taken({.resistance = 30}, DamageType::magic, 10) == 7);
    for (int armour = 0; armour <= 100; ++armour) {
        CHECK(damage_taken({.armour = armour}, DamageType::physical, 1) == 1);
    }
}

TEST_CASE_FIXTURE(ProvingGround, "arrows hit a flyer, and a mortar does not even try") {
    const int flyer = enter("flyer", 60);
    place("mortar");
    CHECK(count_of<Fired>(run(20)) == 0);
    place("bow");
    shoot_once();
    land();
    CHECK(wounds(flyer) == 10);
}

TEST_CASE("nothing hits a burrower while it is below, even a shot already in the air") {
    for (const char* tower : {"bow", "wand", "rocket", "mortar", "drum", "shrine"}) {
        ProvingGround ground;
        ground.place(tower);
        const int mole = ground.enter("mole", 60);
        const Events below = ground.run(180);
        CHECK(count_of<Fired>(below) == 1);
        CHECK(count_of<Tunnelled>(below) == 1);
        CHECK(ground.wounds(mole) == 0);
    }
}

TEST_CASE_FIXTURE(ProvingGround, "lightning leaps to the nearest enemies in turn, each time weaker") {
    place("coil");
    const int beyond_its_leaps = enter("walker", 40);
    const int third = enter("walker", 70);
    const int second = enter("walker", 100);
    const int first = enter("walker", 130);
    shoot_once();
    CHECK(count_of<Arced>(land()) == 2);
    CHECK(wounds(first) == 20);
    CHECK(wounds(second) == 14);
    CHECK(wounds(third) == 10);
    CHECK(wounds(beyond_its_leaps) == 0);
}

TEST_CASE_FIXTURE(ProvingGround, "lightning does not leap over a wide gap") {
    place("coil");
    enter("walker", 130);
    enter("walker", 70);
    shoot_once();
    CHECK(count_of<Hurt>(land()) == 1);
}

TEST_CASE("a search of the grid finds just what a look at every enemy does") {
    ProvingGround ground;
    Random random(8);
    const auto anywhere = [&] {
        const int x = random.between(-50 * fine, 700 * fine);
        return Point{x, random.between(-50 * fine, 400 * fine)};
    };
    for (int count = 0; count < 400; ++count) {
        ground.enemy(ground.enter("walker", 0)).at = anywhere();
    }
    for (int search = 0; search < 200; ++search) {
        const Point centre = anywhere();
        const int radius = random.below(150);
        std::vector<Enemy*> expected;
        for (Enemy& enemy : ground.battle.enemies) {
            if (within(centre, radius + 6, enemy.at)) {
                expected.push_back(&enemy);
            }
        }
        std::vector<Enemy*> found = enemies_within(ground.battle, {}, centre, radius, Reach::body);
        std::sort(found.begin(), found.end());
        CHECK(found == expected);
    }
}
