#include "games/defense/rules/save.hpp"

#include "games/defense/proving_ground.hpp"
#include "games/defense/rules/bots.hpp"
#include "support/errors.hpp"

#include <doctest/doctest.h>

using namespace fourcade;
using namespace fourcade::defense;

namespace {

Battle load_text(const std::string& text) {
    return load(Field::parse(text, "save"));
}

bool is_digit(char letter) {
    return letter >= '0' && letter <= '9';
}

/// Something of everything that a save can hold.
void stage_a_melee(ProvingGround& ground) {
    ground.battle = ProvingGround({.hero = "captain"}).battle;
    ground.place("shrine");
    ground.order(Command::buy(1, ground.tower("camp")));
    ground.order(Command::call_wave());
    ground.order(Command::cast(1, {200, 100}));
    ground.enter("walker", 100);
    ground.enter("brute", 380);
    ground.run(30);
    ground.order(Command::cast(0, {200, 100}));
}

} // namespace

TEST_CASE("saving, loading and continuing at many points ends as the uninterrupted battle does") {
    Battle battle(
        with_terms(*greenford(), {.hero = "ranger", .modifiers = {{"enemies", Modifier::Stat::health, 20}}}),
        5);
    Bot bot(Bot::Style::planner, 5);
    const Battle uninterrupted = play_out(battle, bot);
    while (!battle.result) {
        bot.play(battle);
        if (battle.tick % 997 == 0 || battle.result) {
            battle = load_text(save(battle).dump());
        }
    }
    CHECK(save(battle).dump() == save(uninterrupted).dump());
}

TEST_CASE_FIXTURE(ProvingGround, "a save holds its own tables and map") {
    place("shrine");
    enter("knight", 100);
    run(30);
    const Battle loaded = load_text(save(battle).dump());
    CHECK(loaded.kind_of(loaded.enemies.at(0)).armour == 60);
    CHECK(loaded.level->site.plots == battle.level->site.plots);
    CHECK(describe(loaded).dump() == describe(battle).dump());
}

TEST_CASE_FIXTURE(ProvingGround, "a save with a number changed is refused, or can be played on") {
    stage_a_melee(*this);
    const std::string clean = save(battle).dump();
    const std::size_t state = clean.find(R"("battle")");
    int refused = 0;
    int played = 0;
    Random random(3);
    for (std::size_t at = 0; at < clean.size(); ++at) {
        // The last digit of each number in the battle, and of one in eight in its tables.
        if (!is_digit(clean[at]) || is_digit(clean[at + 1]) || (at < state && !random.chance(12))) {
            continue;
        }
        const std::string damaged =
            std::string(clean).replace(at, 1, random.pick(std::array{"0", "9", "-1", "99999", "2147483647"}));
        const std::string message = test::error_of([&] {
            battle = load_text(damaged);
            run(30);
        });
        ++(message == "no error" ? played : refused);
        CHECK((message == "no error" || message.starts_with("save")));
    }
    CHECK(refused > 50);
    CHECK(played > 50);
}

TEST_CASE_FIXTURE(ProvingGround, "a save whose parts do not fit together is refused") {
    stage_a_melee(*this);
    std::string cause;
    SUBCASE("an enemy held by nobody") {
        battle.enemies.front().foe = battle.fighters.back().id;
        cause = "no such fighter holds this enemy";
    }
    SUBCASE("soldiers without their tower") {
        battle.towers[1].reset();
        cause = "its plot has no place for this soldier";
    }
    SUBCASE("a tower without its soldiers") {
        std::erase_if(battle.fighters, [](const Fighter& fighter) { return fighter.plot == 1; });
        cause = "the tower on plot 1 keeps 2 soldiers, not 0";
    }
    SUBCASE("no hero") {
        battle.fighters.erase(battle.fighters.begin());
        cause = "must be the first fighter";
    }
    SUBCASE("militia who stay for ever") {
        battle.fighters.back().stay = 0;
        cause = "stay for a time";
    }
    const std::string message = test::error_of([&] { load_text(save(battle).dump()); });
    CHECK_MESSAGE(test::mentions(message, cause), message);
}

TEST_CASE("a save from a newer release is refused") {
    CHECK(test::mentions(test::error_of([] { load_text(R"({"version": 2})"); }), "reads version 1, not 2"));
}
