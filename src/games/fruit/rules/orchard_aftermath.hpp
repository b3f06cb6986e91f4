// What the board does by itself once a wave has passed. All of Orchard's chance after the deal is here.
#pragma once

#include "games/fruit/rules/orchard_turn.hpp"

namespace fourcade::fruit::orchard {

/// Lets pieces fall, fills every gap and collects baskets, until the board is at rest.
void settle(Turn turn);
/// One vine takes one fruit beside it, if any can.
void spread_vine(Turn turn);
/// Leaves a move on a board that has none.
void revive(Turn turn);
/// Turns every spare move into a rocket, and sets off all specials.
void play_finale(Turn turn);

} // namespace fourcade::fruit::orchard
