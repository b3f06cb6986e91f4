// When each event of an Orchard command is seen. The rules give the order and the beats; this adds the pauses
// in which fruit gathers, specials wind up and pieces land.
#pragma once

#include "games/fruit/rules/orchard_events.hpp"

namespace fourcade::fruit::orchard {

/// A rocket crosses one cell in this time.
inline constexpr int beat_ms = 36;
inline constexpr int vine_growth_ms = 420;
/// From FinaleBegan to the first rocket: time for a banner.
inline constexpr int finale_pause_ms = 1000;

struct Timed {
    /// Milliseconds after the command.
    int at = 0;
    /// For Popped, Combined and Lit: the time until the special is made or goes off.
    int build_up = 0;
    Event event;
};

/// The events in their own order, with times that never go back. A special that the player sets off gains a
/// Lit, so that it winds up like any other.
std::vector<Timed> time_events(const Events& events);

} // namespace fourcade::fruit::orchard
