// Computer players. They see the board alone, never the fruit to come, and play by the player's command.
#pragma once

#include "games/fruit/rules/run.hpp"

#include <array>
#include <cstdint>
#include <string_view>

namespace fourcade::fruit {

enum class Bot : std::uint8_t {
    /// Any group.
    random,
    /// The biggest group.
    greedy,
    /// The pop that leaves the richest board, counting its own points.
    planner,
};

inline constexpr std::array<std::string_view, 3> bot_names{"random", "greedy", "planner"};
/// Throws Error for an unknown one.
Bot bot_called(const std::string& name);

/// The merit of a pop. The groups left standing count in full, so a big one is kept to grow until nothing
/// better is on offer.
int promise_of(const Group& group, Board board);
/// A cell of the group that the bot would pop. The board must have a move.
Point pick_cell(Bot bot, const Board& board, Random& whim);
/// Highlights and pops one group, and returns what the pop did.
Events play_turn(Bot bot, Run& run, Random& whim);

/// Classic has no end, so bots are compared over a set number of pops.
inline constexpr int trial_pops = 20;
/// A trial is won by getting this far.
inline constexpr int trial_stage = 3;

Run play_trial(Bot bot, const Table& table, std::uint64_t seed);

} // namespace fourcade::fruit
