#include "games/defense/proving_ground.hpp"

#include <doctest/doctest.h>

using namespace fourcade;
using namespace fourcade::defense;

using Doing = Fighter::Doing;

namespace {

struct WithCaptain : ProvingGround {
    WithCaptain() : ProvingGround({.hero = "captain"}) {}

    Fighter& captain() { return battle.fighters.front(); }
};

} // namespace

TEST_CASE_FIXTURE(ProvingGround,
                  "soldiers come out of their tower and walk to the road, where it does not hide them") {
    CHECK(count_of<Mustered>(order(Command::buy(0, tower("camp")))) == 2);
    CHECK(battle.fighters.at(0).at == battle.plot_at(0));
    CHECK(built().rally == Point{134, 100} * fine);
    run(60);
    for (const Fighter& soldier : battle.fighters) {
        CHECK(soldier.doing == Doing::standing);
        CHECK(within(built().rally, 12, soldier.at));
    }
}

TEST_CASE_FIXTURE(ProvingGround, "a rally point is on a road, within the tower's range") {
    garrison();
    CHECK(destination(battle, Command::rally(0, {120, 103})) == Point{120, 103});
    CHECK(destination(battle, Command::rally(0, {120, 300})) == Point{120, 100});
    CHECK(destination(battle, Command::rally(0, {9999, -9999})) == Point{166, 100});
    order(Command::rally(0, {150, 100}));
    run(60);
    CHECK(within(Point{150, 100} * fine, 12, battle.fighters.at(1).at));
}

TEST_CASE_FIXTURE(ProvingGround, "each soldier stops one enemy, and the rest walk by") {
    garrison();
    const std::array ids{enter("walker", 70), enter("walker", 60), enter("walker", 50)};
    run(300);
    CHECK(enemy(ids[0]).distance < 100 * fine);
    CHECK(enemy(ids[1]).distance < 100 * fine);
    CHECK(enemy(ids[2]).distance == 200 * fine);
    CHECK(wounds(ids[0]) == 25);
    CHECK(wounds(ids[2]) == 0);
}

TEST_CASE_FIXTURE(ProvingGround, "soldiers gang up on a lone enemy, and one leaves it to stop a newcomer") {
    garrison();
    const int first = enter("walker", 85);
    run(60);
    CHECK(battle.fighters.at(0).foe == first);
    CHECK(battle.fighters.at(1).foe == first);
    const int second = enter("walker", 85);
    run(12);
    CHECK(enemy(first).foe != 0);
    CHECK(enemy(second).foe != 0);
}

TEST_CASE_FIXTURE(ProvingGround, "soldiers stop neither flyers nor the burrowed") {
    garrison();
    const int flyer = enter("flyer", 50);
    const int mole = enter("mole", 50);
    run(180);
    CHECK(enemy(flyer).distance == 140 * fine);
    CHECK(enemy(mole).distance == 140 * fine);
}

TEST_CASE_FIXTURE(ProvingGround, "soldiers who are sent away let their foe go") {
    garrison();
    const int walker = enter("walker", 100);
    run(60);
    REQUIRE(battle.speed_of(enemy(walker)) == 0);
    SUBCASE("to a rally point") {
        order(Command::rally(0, {40, 100}));
    }
    SUBCASE("by a sale") {
        CHECK(count_of<Dismissed>(order(Command::sell(0))) == 2);
        CHECK(battle.fighters.empty());
    }
    SUBCASE("by an upgrade to a tower that shoots") {
        order(Command::buy(0, tower("bow")));
        CHECK(battle.fighters.empty());
    }
    run(10);
    CHECK(battle.speed_of(enemy(walker)) > 0);
}

TEST_CASE_FIXTURE(ProvingGround, "a soldier falls, and comes back from the tower after a time") {
    garrison();
    enter("brute", 85);
    int ticks = 0;
    while (count_of<Fell>(run(1)) == 0) {
        REQUIRE(++ticks < 300);
    }
    battle.enemies.clear();
    CHECK(battle.tally.fallen == 1);
    CHECK(count_of<Mustered>(run(299)) == 0);
    const Fighter back = first_of<Mustered>(run(1)).fighter;
    CHECK(back.health == 50);
    CHECK(back.at == battle.plot_at(0));
}

TEST_CASE_FIXTURE(ProvingGround, "a soldier heals only while it has no foe") {
    garrison();
    battle.fighters.at(0).health = 10;
    run(60);
    CHECK(battle.fighters.at(0).health == 20);
    enter("walker", 85);
    run(120);
    CHECK(battle.fighters.at(0).health == 20);
}

TEST_CASE_FIXTURE(ProvingGround, "an upgrade re-arms the squad and fills its ranks") {
    garrison();
    const int id = battle.fighters.at(0).id;
    battle.fighters.at(0).health = 1;
    order(Command::buy(0, tower("fort")));
    CHECK(battle.fighters.size() == 3);
    CHECK(built().rally == Point{100, 100} * fine);
    CHECK(battle.fighters.at(0).id == id);
    CHECK(battle.fighters.at(0).health == 80);
}

TEST_CASE_FIXTURE(ProvingGround, "a barracks' abilities arm its soldiers") {
    garrison("fort");
    SUBCASE("with armour and thorns") {
        order(Command::learn(0, 0));
        enter("brute", 85);
        const Events events = run(40);
        CHECK(first_of<Wounded>(events).damage == 10);
        CHECK(std::count_if(events.begin(), events.end(), [](const Event& event) {
                  const Hurt* hurt = std::get_if<Hurt>(&event);
                  return hurt != nullptr && hurt->type == DamageType::pure && hurt->damage == 4;
              }) == 1);
    }
    SUBCASE("with blows that hit all nearby") {
        order(Command::learn(0, 0));
        for (int count = 0; count < 5; ++count) {
            enter("walker", 90);
        }
        const Events events = run(20);
        REQUIRE(count_of<Attacked>(events) > 0);
        CHECK(count_of<Hurt>(events) == 5 * count_of<Attacked>(events));
    }
    SUBCASE("with healing, which is not spent on a scratch") {
        order(Command::learn(0, 1));
        battle.fighters.at(2).health = 78;
        CHECK(count_of<Used>(run(12)) == 0);
        battle.fighters.at(2).health = 45;
        CHECK(count_of<Used>(run(12)) == 1);
        CHECK(battle.fighters.at(2).health == 75);
    }
    SUBCASE("with healing that heartens too, once there is a fight") {
        order(Command::learn(0, 1));
        order(Command::learn(0, 1));
        CHECK(count_of<Used>(run(12)) == 0);
        enter("walker", 85);
        const Events events = run(40);
        CHECK(count_of<Affected>(events) == 3);
        CHECK(first_of<Hurt>(events).damage == 10);
    }
}

TEST_CASE_FIXTURE(ProvingGround, "an enemy that soldiers can never fell pushes on in the end") {
    garrison();
    const int troll = enter("troll", 85);
    run(max_delay);
    CHECK(enemy(troll).distance < 100 * fine);
    CHECK(count_of<Leaked>(run(1100)) == 1);
}

TEST_CASE_FIXTURE(ProvingGround, "militia come onto the road for a while, and the fallen do not return") {
    order(Command::call_wave());
    CHECK(first_of<SpellCast>(order(Command::cast(1, {500, 200}))).at == Point{500, 100} * fine);
    REQUIRE(battle.fighters.size() == 2);
    battle.fighters.at(0).health = 1;
    enter("brute", 480);
    CHECK(count_of<Fell>(run(60)) == 1);
    battle.enemies.clear();
    CHECK(count_of<Dismissed>(run(179)) == 0);
    CHECK(count_of<Dismissed>(run(1)) == 1);
    CHECK(battle.fighters.empty());
}

TEST_CASE_FIXTURE(WithCaptain, "the hero goes where he is sent, and stops for nothing on the way") {
    const int walker = enter("walker", 300);
    order(Command::move_hero({200, 20}));
    run(200);
    CHECK(captain().at == Point{200, 100} * fine);
    CHECK(captain().faces_left);
    CHECK(enemy(walker).distance == 400 * fine);
}

TEST_CASE_FIXTURE(WithCaptain,
                  "the hero uses a skill when there is a fight, and gains a level by damage done") {
    CHECK(count_of<Used>(run(60)) == 0);
    const int walker = enter("walker", 375);
    CHECK(first_of<Used>(run(30)).power == "cry");
    CHECK(wounds(walker) == 20);
    captain().health = 5;
    CHECK(count_of<Promoted>(run(60)) == 1);
    CHECK(captain().level == 2);
    CHECK(captain().health == 150);
    run(60);
    CHECK(wounds(walker) == 20 + 10 + 15);
}

TEST_CASE_FIXTURE(WithCaptain, "a fallen hero takes no orders, and gets up again") {
    captain().health = 1;
    enter("brute", 385);
    REQUIRE(count_of<Fell>(run(30)) == 1);
    CHECK_FALSE(allowed(battle, Command::move_hero({})));
    CHECK(count_of<Mustered>(run(180)) == 1);
    CHECK(captain().health == 100);
}

TEST_CASE_FIXTURE(WithCaptain, "a hero who fell on the march stops nobody until he has arrived") {
    captain().health = 1;
    enter("slinger", 380);
    order(Command::move_hero({100, 100}));
    captain().conditions.at(static_cast<std::size_t>(Status::stunned)) = {1, 60};
    REQUIRE(count_of<Fell>(run(30)) == 1);
    REQUIRE(count_of<Mustered>(run(180)) == 1);
    const int walker = enter("walker", 90);
    run(60);
    CHECK(enemy(walker).distance == 120 * fine);
}

TEST_CASE("a hero with a bow shoots from her post, at flyers too") {
    ProvingGround ground({.hero = "scout"});
    const int flyer = ground.enter("flyer", 320);
    CHECK(first_of<Attacked>(ground.run(70)).ranged);
    CHECK(ground.wounds(flyer) == 14);
    CHECK(ground.battle.hero()->experience == 14);
    CHECK(ground.battle.hero()->at == Point{400, 100} * fine);
}
