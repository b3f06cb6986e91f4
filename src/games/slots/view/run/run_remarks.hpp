// A run's spins, put into words.
#pragma once

#include "games/slots/view/machine/status_bar.hpp"
#include "games/slots/view/run/forecast.hpp"
#include "games/slots/view/run/run_words.hpp"

namespace fourcade::slots {

/// Short, and with a plus unless it is below zero.
std::string signed_number(Credits amount, const Strings& strings);
/// Such as "+8" or "×2 mult".
std::string gain_text(const PayStep& step, const Strings& strings);

/// Before a spin.
Status remark_on_need(const Situation& now, const Forecast& forecast, bool by_pointer,
                      const Strings& strings);
/// With some reel held.
Status remark_on_held(const Situation& now, const Forecast& forecast, const Strings& strings);
Status remark_on_hold(const Situation& now, int reel, const Forecast& forecast, const Strings& strings);
Status remark_on_symbol(const Situation& now, SymbolId symbol, const Strings& strings);
Status remark_on_landing(const Situation& now, const Forecast& forecast, const Strings& strings);
Status remark_on_nudge(const Situation& now, const Nudge& nudge, Credits standing, const Strings& strings);
/// `match` is the step's, if it is a line's.
Status remark_on_step(const Situation& now, const PayStep& step, const Match* match, const Strings& strings);
Status remark_on_total(const Payout& payout, const Strings& strings);

} // namespace fourcade::slots
