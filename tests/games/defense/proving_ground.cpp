#include "games/defense/proving_ground.hpp"

#include "core/error.hpp"
#include "games/defense/rules/enemies.hpp"
#include "games/defense/rules/tick.hpp"
#include "games/defense/rules/towers.hpp"
#include "support/folders.hpp"

#include <doctest/doctest.h>

namespace fourcade::defense {
namespace {

constexpr std::string_view towers =
    R"({"refund-percent": 60, "first": ["bow", "mortar", "camp", "lodge"], "towers": {
  "bow": {"family": "bow", "cost": 50, "range": 100, "reload": 1000, "upgrades": ["wand", "rocket"],
    "shot": {"kind": "arrow", "type": "physical", "damage": [10, 10], "flight": 1000, "hits-flyers": true, "lead": 40}},
  "wand": {"family": "bow", "cost": 30, "range": 100, "reload": 1000,
    "shot": {"kind": "bolt", "type": "magic", "damage": [10, 10], "flight": 1000, "hits-flyers": true}},
  "rocket": {"family": "bow", "cost": 500, "range": 100, "reload": 1000,
    "shot": {"kind": "missile", "type": "physical", "damage": [10, 10], "area": 5, "flight": 1000, "hits-flyers": true}},
  "mortar": {"family": "mortar", "cost": 70, "range": 100, "reload": 1000,
    "shot": {"kind": "bomb", "type": "physical", "damage": [10, 10], "area": 25, "flight": 1000}},
  "drum": {"family": "drum", "cost": 70, "range": 100, "reload": 1000,
    "shot": {"kind": "shockwave", "type": "physical", "damage": [10, 10], "flight": 100}},
  "shrine": {"family": "shrine", "cost": 70, "range": 100, "reload": 1000,
    "shot": {"kind": "totem", "type": "magic", "damage": [1, 1], "area": 60, "flight": 100, "lasts": 2000, "pulse": 500, 
      "effect": {"status": "slowed", "strength": 50, "lasts": 600}}},
  "coil": {"family": "coil", "cost": 70, "range": 100, "reload": 1000,
    "shot": {"kind": "lightning", "type": "magic", "damage": [20, 20], "jumps": 2}},
  "lodge": {"family": "lodge", "cost": 10, "range": 100, "reload": 1000,
    "shot": {"kind": "bolt", "damage": [10, 10], "flight": 100, "hits-flyers": true},
    "abilities": {
      "volley": [{"cost": 10, "count": 1}, {"cost": 20, "count": 2, "effect": {"status": "poisoned", "strength": 3, "lasts": 1000}}],
      "flak": [{"cost": 15, "power": {"kind": "shoot", "cooldown": 3000,
        "shot": {"kind": "missile", "damage": [30, 30], "area": 20, "hits-flyers": true, "hits-ground": false}}}]}},
  "camp": {"family": "camp", "cost": 10, "range": 80, "soldier": "guard", "soldiers": 2, "upgrades": ["fort", "bow"]},
  "fort": {"family": "camp", "cost": 10, "range": 80, "soldier": "veteran", "soldiers": 3,
    "abilities": {
      "spikes": [{"cost": 5, "armour": 50, "thorns": 4, "area": 20}],
      "mend": [{"cost": 5, "power": {"kind": "heal", "cooldown": 5000, "range": 40, "health": 30}},
        {"cost": 5, "power": {"kind": "heal", "cooldown": 5000, "range": 40, "health": 30,
          "effect": {"status": "heartened", "strength": 100, "lasts": 5000}}}]}}}})";

constexpr std::string_view soldiers = R"({
  "guard": {"health": 50, "speed": 60, "regeneration": 10, "radius": 6, "reach": 30, "respawn": 5000,
    "melee": {"damage": [5, 5], "reload": 1000}},
  "veteran": {"health": 80, "speed": 60, "radius": 6, "reach": 30, "respawn": 5000,
    "melee": {"damage": [5, 5], "reload": 1000}}})";

constexpr std::string_view heroes = R"({
  "captain": {"health": 100, "speed": 60, "radius": 6, "reach": 30, "respawn": 3000, "levels": [30, 1000], "growth": 50,
    "melee": {"damage": [10, 10], "reload": 1000},
    "powers": {"cry": {"kind": "inspire", "cooldown": 60000, "range": 60, "effect": {"status": "heartened", "strength": 100, "lasts": 1000}}}},
  "scout": {"health": 100, "speed": 60, "radius": 6, "reach": 10, "levels": [1000], "growth": 0,
    "ranged": {"range": 90, "reload": 1000, "shot": {"kind": "bolt", "damage": [7, 7], "hits-flyers": true}}}})";

constexpr std::string_view spells = R"({
  "rock": {"cooldown": 2000, "shot": {"kind": "meteor", "type": "pure", "damage": [40, 40], "area": 30, "flight": 500}},
  "levy": {"cooldown": 2000, "soldier": "guard", "soldiers": 2, "lasts": 4000}})";

constexpr std::string_view enemies = R"({
  "walker": {"health": 100, "speed": 30, "bounty": 7, "radius": 6},
  "sprinter": {"health": 100, "speed": 90, "bounty": 7, "radius": 6, "lives": 2},
  "knight": {"health": 100, "speed": 30, "bounty": 7, "radius": 6, "armour": 60},
  "flyer": {"health": 100, "speed": 30, "bounty": 7, "radius": 6, "flying": true},
  "brute": {"health": 100, "speed": 30, "bounty": 7, "radius": 6, "melee": {"damage": [20, 20], "reload": 1000}},
  "hawk": {"health": 100, "speed": 30, "bounty": 7, "radius": 6, "flying": true, "melee": {"damage": [3, 3], "reload": 9000}},
  "troll": {"health": 100, "speed": 30, "bounty": 7, "radius": 6, "regeneration": 50},
  "slinger": {"health": 100, "speed": 30, "bounty": 7, "radius": 6,
    "ranged": {"range": 80, "reload": 2000, "shot": {"kind": "arrow", "damage": [9, 9], "flight": 200}}},
  "healer": {"health": 100, "speed": 30, "bounty": 7, "radius": 6,
    "powers": {"brew": {"kind": "heal", "cooldown": 2000, "casting": 500, "range": 40, "health": 30}}},
  "drummer": {"health": 100, "speed": 30, "bounty": 7, "radius": 6,
    "powers": {"drum": {"kind": "inspire", "cooldown": 4000, "range": 40, "effect": {"status": "hastened", "strength": 50, "lasts": 1000}}}},
  "caller": {"health": 100, "speed": 30, "bounty": 7, "radius": 6,
    "powers": {"raise": {"kind": "summon", "cooldown": 2000, "enemy": "walker", "count": 2}}},
  "blob": {"health": 100, "speed": 30, "bounty": 7, "radius": 6, "splits": ["walker", "flyer"]},
  "wrecker": {"health": 100, "speed": 30, "bounty": 7, "radius": 6,
    "powers": {"wreck": {"kind": "disable", "cooldown": 60000, "range": 300, "lasts": 3000}}},
  "dragon": {"health": 1000, "speed": 30, "bounty": 7, "radius": 6, "boss": true,
    "phases": [{"pose": "walk", "lasts": 3000}, {"pose": "fly", "lasts": 3000, "flying": true}],
    "powers": {"breath": {"kind": "shoot", "cooldown": 60000, "range": 60,
      "shot": {"kind": "bomb", "damage": [2, 2], "area": 30, "lasts": 1000, "pulse": 250}}}},
  "digger": {"health": 100, "speed": 30, "bounty": 7, "radius": 6,
    "phases": [{"pose": "walk", "lasts": 1000}, {"pose": "mound", "lasts": 3000, "burrowed": true}]},
  "dawdler": {"health": 100, "speed": 30, "bounty": 7, "radius": 6,
    "phases": [{"pose": "walk", "lasts": 200}, {"pose": "rest", "lasts": 5000, "pace": 0}]},
  "mole": {"health": 100, "speed": 30, "bounty": 7, "radius": 6,
    "phases": [{"pose": "walk", "lasts": 50}, {"pose": "mound", "lasts": 3000, "burrowed": true}]}})";

constexpr std::string_view waves =
    R"({"gold": 100, "lives": 5, "star-lives": [3, 5], "early-gold": 2, "waves": [
  {"rest": 5000, "groups": [{"enemy": "walker", "count": 2, "gap": 1000}]},
  {"groups": [{"enemy": "sprinter", "count": 1, "delay": 500, "route": "road"}]}]})";

SharedLevel straight_road(Terms terms) {
    const Site site{
        .routes = {Route("road", {{0, 100}, {600, 100}}), Route("sky", {{0, 300}, {600, 300}}, true)},
        .plots = {{100, 130}, {300, 130}},
        .hero = {400, 100}};
    const TableFiles files{Field::parse(towers, "towers"),   Field::parse(soldiers, "soldiers"),
                           Field::parse(heroes, "heroes"),   Field::parse(spells, "spells"),
                           Field::parse(enemies, "enemies"), Field::parse(waves, "waves")};
    return std::make_shared<const Level>("test", site, files, std::move(terms));
}

template <class Kind>
int find(const std::vector<Kind>& kinds, std::string_view name) {
    return Field::of(name, "test").choice(names_of(kinds));
}

} // namespace

ProvingGround::ProvingGround(Terms terms) : battle(straight_road(std::move(terms)), 1) {}

int ProvingGround::tower(std::string_view name) const {
    return find(battle.level->towers.kinds, name);
}

void ProvingGround::place(std::string_view name) {
    equip(battle, battle.towers[0].emplace(Tower{tower(name), 0, 1}));
}

void ProvingGround::garrison(std::string_view upgrade) {
    order(Command::buy(0, tower("camp")));
    order(Command::rally(0, {100, 100}));
    if (!upgrade.empty()) {
        order(Command::buy(0, tower(upgrade)));
    }
    run(60);
}

Events ProvingGround::order(const Command& command) {
    REQUIRE(allowed(battle, command));
    return perform(battle, command);
}

Tower& ProvingGround::built() {
    std::optional<Tower>& place = battle.towers[0];
    return place ? *place : throw Error("plot 0 is empty");
}

int ProvingGround::enter(std::string_view name, int x) {
    Events events;
    Enemy& entered = spawn(battle, {.kind = find(battle.level->enemies, name), .distance = x * fine}, events);
    entered.at = entered.at - std::exchange(entered.lane, {});
    entered.phase_age = 0;
    entered.powers = {};
    return entered.id;
}

Enemy& ProvingGround::enemy(int id) {
    Enemy* found = battle.find_enemy(id);
    return found != nullptr ? *found : throw Error("the enemy has gone");
}

int ProvingGround::wounds(int id) {
    return enemy(id).max_health - enemy(id).health;
}

Events ProvingGround::run(int ticks) {
    Events all;
    for (int count = 0; count < ticks; ++count) {
        tick(battle, all);
    }
    return all;
}

void ProvingGround::shoot_once() {
    REQUIRE(count_of<Fired>(run(1)) == 1);
    battle.towers[0].reset();
}

Events ProvingGround::land() {
    const Projectile& last = battle.projectiles.back();
    return run(last.shot.flight - last.age);
}

SharedLevel greenford() {
    return read_level(test::shipped_assets(), "greenford");
}

} // namespace fourcade::defense
