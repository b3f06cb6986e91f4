// A battle as JSON. Kinds and routes are written by name.
#pragma once

#include "games/defense/rules/battle.hpp"

namespace fourcade::defense {

inline constexpr int save_version = 1;

/// All that changes in a battle: what a script's `dump` shows, and what its signature is made from.
Json describe(const Battle& battle);
/// That, with the level it is fought on.
Json save(const Battle& battle);
/// Checks every field, so that whatever it returns can be played to an end.
Battle load(const Field& saved);

} // namespace fourcade::defense
