// Battles of every shipped tower against every shipped enemy, under random commands.
#include "games/defense/proving_ground.hpp"
#include "games/defense/rules/save.hpp"
#include "games/defense/rules/tick.hpp"
#include "support/folders.hpp"

#include <set>

#include <doctest/doctest.h>

using namespace fourcade;
using namespace fourcade::defense;

namespace {

SharedLevel menagerie(const std::string& hero) {
    const SharedLevel level = read_level(test::shipped_assets(), "frostpass");
    Json groups = Json::array();
    for (const EnemyKind& kind : level->enemies) {
        groups.push(Json::object({{"enemy", kind.name}, {"count", kind.boss ? 1 : 2}, {"gap", 6000}}));
    }
    const Json waves = Json::object({{"gold", 9000},
                                     {"lives", 1000},
                                     {"star-lives", Json::array({1, 2})},
                                     {"waves", Json::array({Json::object({{"groups", groups}})})}});
    return with_terms(*level,
                      {.hero = hero, .modifiers = {{hero, Modifier::Stat::damage, 200}}, .endless = waves});
}

/// Often one that is not allowed. Sales are rare, so that towers grow.
Command random_command(const Battle& battle, Random& random) {
    using Verb = Command::Verb;
    constexpr std::array verbs{Verb::buy, Verb::buy,   Verb::buy,  Verb::learn,    Verb::learn,
                               Verb::aim, Verb::rally, Verb::cast, Verb::call_wave};
    Command command;
    command.verb = random.pick(verbs);
    if (random.chance(2)) {
        command.verb = random.chance(50) ? Verb::sell : Verb::move_hero;
    }
    command.plot = random.between(-1, battle.plot_count());
    command.kind = random.between(-1, 4);
    command.at.x = random.between(-100, 800);
    command.at.y = random.between(-100, 500);
    if (const std::span<const int> kinds = offers(battle, command.plot);
        command.verb == Verb::buy && !kinds.empty()) {
        command.kind = random.pick(kinds);
    }
    return command;
}

void play_a_tick(Battle& battle, Random& random, Events& events) {
    if (battle.tick % 3 == 0) {
        const Events done = perform(battle, random_command(battle, random));
        events.insert(events.end(), done.begin(), done.end());
    }
    tick(battle, events);
}

/// The first rule that the battle breaks, or nothing.
std::string_view fault_in(const Battle& battle) {
    for (const Enemy& enemy : battle.enemies) {
        if (enemy.health <= 0 || enemy.health > enemy.max_health || battle.way_left(enemy) <= 0) {
            return "an enemy is dead, too healthy or past the gate";
        }
        const Fighter* holder = battle.find_fighter(enemy.foe);
        if (enemy.foe != 0 && (holder == nullptr || holder->health == 0 || holder->foe != enemy.id)) {
            return "an enemy is held by nobody";
        }
        if (enemy.foe != 0 && (battle.airborne(enemy) || battle.phase_of(enemy).burrowed)) {
            return "an enemy is held out of reach";
        }
    }
    for (const Fighter& fighter : battle.fighters) {
        if ((fighter.health == 0) != (fighter.doing == Fighter::Doing::fallen) ||
            fighter.health > fighter.max_health) {
            return "a fighter's health is wrong";
        }
        if (fighter.plot != none && !battle.towers[fighter.plot]) {
            return "a soldier has no tower";
        }
    }
    return battle.gold < 0 ? "gold is owed" : "";
}

} // namespace

TEST_CASE("under random commands a battle keeps its rules, accounts for every enemy, and ends") {
    std::set<std::size_t> kinds_of_event;
    for (const std::uint64_t seed : {1, 2, 3}) {
        Battle battle(menagerie(seed % 2 == 0 ? "ranger" : "knight"), seed);
        Random random(seed);
        int on_the_field = 0;
        for (Events events; !battle.result; events.clear()) {
            play_a_tick(battle, random, events);
            on_the_field += count_of<Appeared>(events) - count_of<Died>(events) - count_of<Leaked>(events);
            REQUIRE(on_the_field == std::ssize(battle.enemies));
            REQUIRE(fault_in(battle) == "");
            REQUIRE(battle.tick < 600 * ticks_per_second);
            for (const Event& event : events) {
                kinds_of_event.insert(event.index());
            }
        }
    }
    // Nearly everything that can happen did, whatever the balance of the tables.
    CHECK(kinds_of_event.size() + 2 >= std::variant_size_v<Event>);
}

TEST_CASE(
    "a battle of everything that is saved and loaded again and again never parts from one that is not") {
    for (const std::uint64_t seed : {4, 5}) {
        Battle uninterrupted(menagerie(seed % 2 == 0 ? "ranger" : "knight"), seed);
        Battle reloaded = uninterrupted;
        Random random(seed);
        Random same(seed);
        for (Events events; !uninterrupted.result; events.clear()) {
            play_a_tick(uninterrupted, random, events);
            play_a_tick(reloaded, same, events);
            if (uninterrupted.tick % 457 == 0 || uninterrupted.result) {
                reloaded = load(Field::parse(save(reloaded).dump(), "save"));
                REQUIRE(describe(reloaded).dump() == describe(uninterrupted).dump());
            }
        }
    }
}
