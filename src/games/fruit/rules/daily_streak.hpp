// Daily's streak. It is worked out afresh from the days that have a score, so no clock can damage it.
#pragma once

#include "core/days.hpp"

#include <functional>

namespace fourcade::fruit {

using WasPlayed = std::function<bool(Day)>;

/// A day in the week after this one has been played, so the clock must have been set back. A day further
/// ahead is put down to a clock that was wrong then, which must not keep a player out for long.
bool is_bygone(Day day, const WasPlayed& was_played);

/// The days in a row up to the latest played, which may be yesterday, or in the week ahead.
int streak_on(Day today, const WasPlayed& was_played);

} // namespace fourcade::fruit
