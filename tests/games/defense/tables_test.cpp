#include "games/defense/proving_ground.hpp"
#include "support/errors.hpp"

#include <doctest/doctest.h>

using namespace fourcade;
using namespace fourcade::defense;

using Stat = Modifier::Stat;

namespace {

const std::vector<std::string> guards{"guard"};
const std::string arrow = R"("range": 9, "reload": 9, "shot": {"kind": "arrow", "damage": [1, 2]})";

void check_cause(const std::string& message, std::string_view file, std::string_view cause) {
    CHECK_MESSAGE(message.starts_with(file), message);
    CHECK_MESSAGE(test::mentions(message, cause), message);
}

void check_enemy(const std::string& extra, std::string_view cause) {
    const std::string text = R"({"rat": {"health": 1, "speed": 1, "bounty": 1, "radius": 1, )" + extra + "}}";
    const std::string message = test::error_of([&] { read_enemies(Field::parse(text, "enemies.json")); });
    check_cause(message, "enemies.json", cause);
    CHECK_MESSAGE(test::mentions(message, "rat"), message);
}

void check_tower(const std::string& extra, std::string_view cause) {
    const std::string text =
        R"({"refund-percent": 0, "first": ["hut"], "towers": {"hut": {"family": "a", "cost": 1, )" + extra +
        "}}}";
    check_cause(test::error_of([&] { read_towers(Field::parse(text, "towers.json"), guards); }),
                "towers.json", cause);
}

SharedLevel changed(Modifier modifier) {
    return ProvingGround({.modifiers = {std::move(modifier)}}).battle.level;
}

template <class Kind>
Kind named(const std::vector<Kind>& kinds, std::string_view name) {
    return kinds.at(index_of(kinds, name));
}

} // namespace

TEST_CASE("a faulty enemy says where and why") {
    check_enemy(R"("armor": 5)", R"(did you mean "armour")");
    check_enemy(R"("armour": 101)", "100");
    check_enemy(R"("phases": [{"pose": "sit", "lasts": 5, "pace": 0}])", "must move");
    check_enemy(R"("flying": true, "phases": [{"pose": "dig", "lasts": 5, "burrowed": true}])",
                "burrowed and flying");
    check_enemy(R"("splits": ["rats"])", R"(did you mean "rat")");
    check_enemy(R"("splits": ["rat"])", "must end within 4 generations");
    check_enemy(R"("powers": {"call": {"kind": "summon", "cooldown": 5, "enemy": "rat"}})",
                "must end within");
    check_enemy(R"("powers": {"brew": {"kind": "heal", "cooldown": 5, "health": 5}})", "range");
    check_enemy(R"("melee": {"reload": 5, "damage": [3, 2]})", "damage");
    check_enemy(R"("melee": {"reload": 5, "effect": {"status": "slowed", "strength": 100, "lasts": 5}})",
                "90");
}

TEST_CASE("a faulty tower says where and why") {
    check_tower(arrow + R"(, "soldier": "guard", "soldiers": 1)", "does not shoot");
    check_tower(R"("range": 9, "soldier": "gaurd", "soldiers": 1)", R"("guard")");
    check_tower(R"("range": 9, "reload": 9, "shot": {"kind": "totem", "damage": [1, 1], "area": 5})",
                "lasts");
    check_tower(
        R"("range": 9, "reload": 9, "shot": {"kind": "bomb", "damage": [1, 1], "hits-ground": false})",
        "could hit nothing");
    check_tower(arrow + R"(, "abilities": {"a": [{"cost": 1, "thorns": 2}]})", "this is for soldiers");
    check_tower(arrow + R"(, "abilities": {"a": [{"cost": 1}], "b": [{"cost": 1}], "c": [{"cost": 1}]})",
                "from 0 to 2 entries");
    check_tower(
        arrow +
            R"(, "abilities": {"a": [{"cost": 1, "power": {"kind": "disable", "cooldown": 5, "lasts": 5}}]})",
        "only an enemy");
}

TEST_CASE("a modifier changes one figure of all that it names, by a percentage and then by a sum") {
    const SharedLevel family = changed({"bow", Stat::range, 10, 5});
    CHECK(named(family->towers.kinds, "wand").range == 115);
    CHECK(named(family->towers.kinds, "mortar").range == 100);
    CHECK(named(changed({"mortar", Stat::reload, -50})->towers.kinds, "mortar").reload == 30);
    CHECK(
        named(changed({"lodge", Stat::cost, -50})->towers.kinds, "lodge").abilities.at(0).ranks.at(1).cost ==
        10);
    CHECK(named(changed({"drum", Stat::range, 20})->towers.kinds, "drum").shot.area == 120);
    CHECK(named(changed({"camp", Stat::damage, 100})->fighters, "veteran").melee.shot.most == 10);
    CHECK(named(changed({"camp", Stat::health, 100})->fighters, "captain").health == 100);
    CHECK(named(changed({"enemies", Stat::armour, 0, 70})->enemies, "knight").armour == 100);
    CHECK(named(changed({"levy", Stat::cooldown, -25})->spells, "levy").cooldown == 90);
}

TEST_CASE("terms that the tables cannot meet are refused") {
    CHECK(test::mentions(test::error_of([] {
                             changed({"nobody", Stat::health, 5});
                         }),
                         R"(health of "nobody")"));
    CHECK(test::mentions(test::error_of([] { changed({"bow", Stat::health, 5}); }), R"(health of "bow")"));
    CHECK(test::mentions(test::error_of([] { ProvingGround({.hero = "guard"}).run(1); }), "the hero"));
}

TEST_CASE("new terms replace the old, and a challenge has one life") {
    const SharedLevel level = with_terms(*changed({"enemies", Stat::health, 50}), {.challenge = true});
    CHECK(named(level->enemies, "walker").health == 100);
    CHECK(level->waves.lives == 1);
}
