// Players for simulations, tests and the launcher's miniature. They give only the player's commands, two a
// second at most, and know only what a player can: the map, the cards' figures and the level's waves.
#pragma once

#include "games/defense/rules/commands.hpp"

#include <array>

namespace fourcade::defense {

class Bot {
public:
    /// `random` buys anything it can afford, and otherwise gives any command but a sale. `greedy` buys the
    /// best answer to the wave at hand at once, and casts its spells. `planner` buys what best counters the
    /// waves ahead, saves up for it, and also leads its soldiers and its hero. The rest are the planner with
    /// one family of towers.
    enum class Style { random, greedy, planner, only_archer, only_mage, only_artillery, only_barracks };
    static constexpr std::array<std::string_view, 7> names{
        "random", "greedy", "planner", "only-archer", "only-mage", "only-artillery", "only-barracks"};

    Bot(Style style, std::uint64_t seed) : style_(style), random_(seed) {}

    /// The one family that it builds, or nothing if it builds any.
    std::string_view family() const;

    /// Gives its next command if one is due, then runs one tick.
    Events play(Battle& battle);
    /// The same, adding to a list that a simulation can clear and use again.
    void play(Battle& battle, Events& events);

private:
    std::optional<Command> choose(const Battle& battle);
    std::optional<Command> choose_at_random(const Battle& battle);
    std::optional<Command> choose_by_plan(const Battle& battle);

    Style style_;
    Random random_;
    /// The plan is made afresh after each purchase and with each wave.
    int planned_in_wave_ = none;
    std::optional<Command> wish_;
    std::vector<Command> rallies_;
};

/// The battle, played to its result.
Battle play_out(Battle battle, Bot bot);

} // namespace fourcade::defense
