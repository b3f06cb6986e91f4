// What Orchard tells a player about the cell that they chose.
#pragma once

#include "games/fruit/rules/orchard_run.hpp"
#include "games/fruit/view/signs/price_tag.hpp"

namespace fourcade {
class Strings;
}

namespace fourcade::fruit {

/// What a second choice of the selection would do.
PriceTag::Offer offer_for(const Strings& strings, const orchard::Run& run, const orchard::Preview& selection);

} // namespace fourcade::fruit
