// The playbill on the shop's counter, which announces the coming round: its quota, terms and twist.
#pragma once

#include "games/slots/rules/run_situation.hpp"

namespace fourcade {
class Painter;
class Strings;
} // namespace fourcade

namespace fourcade::slots {

std::string round_heading(const Situation& now, const Strings& strings);
void draw_round_bill(Painter& painter, const Situation& now);

} // namespace fourcade::slots
