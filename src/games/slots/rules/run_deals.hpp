// What the shop's offers are worth to a bot.
#pragma once

#include "games/slots/rules/run_commands.hpp"
#include "games/slots/rules/run_outlook.hpp"

namespace fourcade::slots {

struct Deal {
    /// In order. Empty if there is nothing worth having.
    std::vector<Command> commands;
    /// How much more the machine would pay, in thousandths.
    std::int64_t gain = 0;
    int price = 0;
};

/// What a token usually buys, as a deal's gain.
inline constexpr int token_gain = 55;

std::int64_t gain_between(Worth before, Worth after);
/// The gain that would make the round to come a safe one, or 0.
std::int64_t shortfall(const Situation& now, const Sample& sample);
/// A twist lasts one round, and what is bought stays, so a purchase is judged without it.
Situation untwisted(Situation now);
/// The shop's situation once a legal purchase or sale is made.
Situation after_trade(Situation now, const Command& command);

/// The charm or pay line that gains most beyond its price, with the sale that makes room or pays for it. It
/// looks ahead: to symbols that a charm calls for, to its growth, and to the tokens that it earns or saves.
Deal best_charm_or_line(const Situation& now, const Sample& sample);

/// The change to a strip that gains most for each token, of those that cost at most `budget`.
Deal best_strip_change(const Situation& now, const Sample& sample, int budget);
/// For its price, the best single use of the symbol at `item` on the shelf or, with none, of the shears.
/// Nothing if no use that can be paid for gains.
std::optional<Command> best_use_of(const Situation& now, const Sample& sample, std::optional<int> item);

/// What a charm that counts tokens wants kept.
int tokens_to_keep(const Situation& now);

} // namespace fourcade::slots
