// What the targets for tables and for saves share: a few turns of each game, with its random bot.
#pragma once

#include "core/json.hpp"
#include "games/defense/rules/battle.hpp"
#include "games/fruit/rules/orchard_run.hpp"
#include "games/fruit/rules/run.hpp"
#include "games/slots/rules/classic.hpp"
#include "games/slots/rules/run.hpp"

#include <functional>

namespace fourcade::fuzz {

/// Each returns the game as it then stands.
fruit::Run played_on(fruit::Run run);
fruit::orchard::Run played_on(fruit::orchard::Run run);
slots::Classic played_on(slots::Classic game);
slots::Run played_on(slots::Run run);
defense::Battle played_on(defense::Battle battle);

/// The campaign's first, as shipped.
const defense::Level& first_level();

/// Refusing a save that the program itself wrote is a finding.
void expect_to_load(const Json& saved, const std::function<void(const Field&)>& load);

} // namespace fourcade::fuzz
