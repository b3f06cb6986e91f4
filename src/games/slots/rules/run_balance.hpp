// How a bot fares with a run's tables, row by row, for whoever tunes them (see docs/slots-balance.md).
#pragma once

#include "games/slots/rules/run_bots.hpp"

namespace fourcade::slots {

/// Plays the seeds from 1 to `runs`, and returns Markdown tables.
std::string balance_report(const SharedTables& tables, int tier, Bot bot, int runs);

} // namespace fourcade::slots
