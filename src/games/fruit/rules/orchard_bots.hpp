// Computer players for Orchard, and the hint. They try moves on copies of the run that draw from the bot's
// own generator, so they know no more than a player about the fruit to come or where a vine will spread.
//
//   random   any cell that is a move, each as likely as another
//   greedy   the move that looks best at once: nearer the goals, or leaving a special
//   planner  looks two moves ahead, over several guesses at the new fruit; grows groups and pairs up specials
#pragma once

#include "games/fruit/rules/bots.hpp"
#include "games/fruit/rules/orchard_run.hpp"

namespace fourcade::fruit::orchard {

/// The cell that the bot would play. The run must not be over.
Point pick_cell(Bot bot, const Run& run, Random& whim);
/// The planner's move, always the same for the same position. The run must not be over.
Point hint_move(const Run& run);
/// Plays a stage until it is won or lost.
Run play_trial(Bot bot, const Stage& stage, std::uint64_t seed);

} // namespace fourcade::fruit::orchard
