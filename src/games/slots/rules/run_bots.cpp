#include "games/slots/rules/run_bots.hpp"

#include "games/slots/rules/run_deals.hpp"
#include "games/slots/rules/run_tactics.hpp"

#include <stdexcept>

namespace fourcade::slots {

namespace {

/// What the planner wants left after a restock, to buy something from it.
constexpr int tokens_after_restock = 5;

Command random_command(const Situation& now, Random& whim) {
    std::vector<Command> commands = legal_commands(now);
    std::erase_if(commands, [](const Command& command) {
        return command.verb == Verb::sell_charm || command.verb == Verb::start_round;
    });
    return commands.empty() ? Command{Verb::start_round} : whim.pick(commands);
}

std::vector<Command> spin_holding(const Situation& now, ReelSet held) {
    std::vector<Command> commands = holds_toward(now, reels_in(held));
    commands.push_back({Verb::spin});
    return commands;
}

/// The reels of the best match that shows, or the first three of them.
ReelSet greedy_holds(const Situation& now) {
    Match best;
    for (const Match& match :
         Matcher(*now.tables, terms_of(now)).matches_in(window_at(now.strips, now.stops))) {
        best = match.credits > best.credits ? match : best;
    }
    ReelSet held = 0;
    int room = now.has_spun && now.holds > 0 ? most_held : 0;
    for (int cell = 0; cell < cell_count && room > 0; ++cell) {
        if (best.cells.has(cell)) {
            held |= 1U << cell / 3;
            --room;
        }
    }
    return held;
}

Command greedy_nudge(const Situation& now) {
    const Reckoner reckoner(now);
    Command best{Verb::collect};
    Credits most = reckoner.reckon(landing_of(now)).total();
    for (const Command& command : legal_commands(now)) {
        if (command.verb == Verb::nudge) {
            const Credits pay =
                reckoner.reckon(nudged(landing_of(now), now.strips, command.reel, command.step)).total();
            if (pay > most) {
                best = command;
                most = pay;
            }
        }
    }
    return best;
}

Command greedy_purchase(const Situation& now, const Sample& sample) {
    std::optional<Command> best;
    Worth most = plain_spin(now, sample);
    for (const Command& command : legal_commands(now)) {
        if (command.verb == Verb::buy_charm || command.verb == Verb::buy_line) {
            const Worth spin = plain_spin(after_trade(now, command), sample);
            if (spin > most) {
                best = command;
                most = spin;
            }
        }
    }
    if (best) {
        return *best;
    }
    const Deal change = best_strip_change(now, sample, now.tokens);
    return change.commands.empty() ? Command{Verb::start_round} : change.commands.front();
}

std::vector<Command> greedy_commands(const Situation& now, Random& whim) {
    switch (now.phase) {
    case Phase::ready: return spin_holding(now, greedy_holds(now));
    case Phase::landed: return {greedy_nudge(now)};
    default: return {greedy_purchase(now, Sample(whim))};
    }
}

} // namespace

std::vector<Command> RunBot::choose(const Situation& now) {
    if (now.phase == Phase::crowned) {
        return {{Verb::retire}};
    }
    if (kind_ == Bot::random) {
        return {random_command(now, whim_)};
    }
    return kind_ == Bot::greedy ? greedy_commands(now, whim_) : plan(now);
}

std::vector<Command> RunBot::plan(const Situation& now) {
    if (now.phase == Phase::shop) {
        return plan_shopping(now);
    }
    if (std::exchange(surveyed_round_, now.round) != now.round) {
        outlook_ = outlook_of(now, Sample(whim_));
    }
    if (now.phase == Phase::landed) {
        return {planned_nudge(now, outlook_)};
    }
    return spin_holding(now, planned_holds(now, outlook_, Sample(whim_)));
}

std::vector<Command> RunBot::plan_shopping(const Situation& now) {
    const Sample sample(whim_);
    const std::pair shelves(now.round, now.shop.restocks);
    if (passed_over_ != shelves) {
        Deal deal = best_charm_or_line(now, sample);
        if (!deal.commands.empty()) {
            return std::move(deal.commands);
        }
        passed_over_ = shelves;
    }

    if (std::exchange(weighed_round_, now.round) != now.round) {
        is_pressed_ = now.round >= now.tables->rounds() || shortfall(now, sample) > 0;
    }
    const int budget = std::max(now.tokens - tokens_to_keep(now), 0);
    const bool can_restock = budget >= price_of(now, {Verb::restock}) + tokens_after_restock;
    Deal change = best_strip_change(is_pressed_ ? now : untwisted(now), sample, budget);
    const int least_gain = is_pressed_ && !can_restock ? 0 : token_gain;
    if (change.gain > std::int64_t{least_gain} * std::max(change.price, 1)) {
        return std::move(change.commands);
    }
    return {{can_restock ? Verb::restock : Verb::start_round}};
}

void play_out(Run& run, RunBot bot, const Watcher& watcher) {
    while (run.now.phase != Phase::over) {
        for (const Command& command : bot.choose(run.now)) {
            const Situation before = watcher ? run.now : Situation();
            if (!apply(run, command)) {
                throw std::logic_error("a bot's command was refused");
            }
            if (watcher) {
                watcher(before, command);
            }
        }
    }
}

} // namespace fourcade::slots
