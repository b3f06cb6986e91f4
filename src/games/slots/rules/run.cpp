#include "games/slots/rules/run.hpp"

#include "core/geometry.hpp"
#include "games/slots/rules/run_shop.hpp"

namespace fourcade::slots {

namespace {

constexpr std::uint64_t seed_count = 1'000'000'000;

int topped_up(int stock, int more) {
    return std::min(stock + more, most_stock);
}

/// Never the same as the last one, if there is another.
void announce_twist(Run& run) {
    Situation& now = run.now;
    const RunTables& tables = *now.tables;
    const std::vector<int>& twisted = tables.tiers[now.tier].twisted_rounds;
    const int round = now.round + 1;
    now.next_twist.reset();
    const bool is_listed = std::find(twisted.begin(), twisted.end(), round) != twisted.end();
    if (round > last_endless_round || (round <= tables.rounds() && !is_listed)) {
        return;
    }
    const int count = static_cast<int>(tables.twists.size());
    if (run.last_twist && count > 1) {
        now.next_twist = (*run.last_twist + run.rounds.between(1, count - 1)) % count;
    } else {
        now.next_twist = run.rounds.below(count);
    }
    run.last_twist = now.next_twist;
}

void start_round(Run& run) {
    Situation& now = run.now;
    const Terms terms = terms_of(now);
    now.phase = Phase::ready;
    now.banked = 0;
    now.spins = terms.spins;
    now.holds = terms.holds;
    now.nudges = terms.nudges;
    now.has_spun = false;
    now.shop = {};
    now.reward = {};
    run.reels = Random(run.rounds.next());
    announce_twist(run);
}

void open_shop(Run& run) {
    Situation& now = run.now;
    now.phase = Phase::shop;
    ++now.round;
    now.twist = std::exchange(now.next_twist, std::nullopt);
    run.shelves = Random(run.rounds.next());
    stock_shop(now, run.shelves);
}

void win_round(Run& run) {
    Situation& now = run.now;
    const RunTables& tables = *now.tables;
    now.reward = {.wage = tables.wage,
                  .for_spare_spins = std::min(now.spins, tables.spare_spins_paid),
                  .from_perks = terms_of(now).perks.tokens,
                  .new_line = now.twist && now.lines < static_cast<int>(tables.lines.size())};
    now.tokens = topped_up(now.tokens, now.reward.tokens());
    now.lines += now.reward.new_line ? 1 : 0;
    now.rounds_won = now.round;
    if (now.round == last_endless_round) {
        now.phase = Phase::over;
    } else if (now.round == tables.rounds()) {
        now.phase = Phase::crowned;
    } else {
        open_shop(run);
    }
}

void spin(Run& run) {
    Situation& now = run.now;
    for (int reel = 0; reel < reel_count; ++reel) {
        // Drawn for a held reel too, so that holding one does not change where the others land.
        const int stop = run.reels.below(static_cast<int>(now.strips[reel].size()));
        if (!now.held[reel]) {
            now.stops[reel] = stop;
        }
    }
    now.phase = Phase::landed;
    now.holds -= now.hold_cost();
    now.has_spun = true;
    --now.spins;
    ++now.spins_made;
}

void nudge(Situation& now, int reel, int step) {
    now.stops[reel] = wrap(now.stops[reel] + step, static_cast<int>(now.strips[reel].size()));
    --now.nudges;
    ++now.nudged;
}

void bank(Situation& now, const Payout& payout) {
    now.last_win = payout.total();
    now.best_win = std::max(now.best_win, now.last_win);
    now.banked = capped_sum(now.banked, now.last_win);
    now.score = capped_sum(now.score, now.last_win);
    now.holds = topped_up(now.holds, payout.holds);
    now.nudges = topped_up(now.nudges, payout.nudges);
    now.tokens = topped_up(now.tokens, payout.tokens);
    for (std::size_t place = 0; place < now.charms.size(); ++place) {
        now.charms[place].growth = payout.growth[place];
    }
    now.held = {};
    now.nudged = 0;
}

void collect(Run& run, Collected* collected) {
    Situation& now = run.now;
    std::vector<PayStep> steps;
    const Payout payout = Reckoner(now).reckon(landing_of(now), collected != nullptr ? &steps : nullptr);
    if (collected != nullptr) {
        *collected = {payout, std::move(steps)};
    }
    bank(now, payout);
    if (now.banked >= terms_of(now).quota) {
        win_round(run);
    } else {
        now.phase = now.spins > 0 ? Phase::ready : Phase::over;
    }
}

} // namespace

Run start_run(SharedTables tables, int tier, std::uint64_t seed) {
    Run run{.now = {.tier = tier,
                    .strips = tables->tiers[tier].strips,
                    .lines = tables->starting_lines,
                    .tokens = tables->starting_tokens},
            .seed = seed % seed_count,
            .rounds = Random(seed % seed_count)};
    run.now.tables = std::move(tables);
    start_round(run);
    return run;
}

bool apply(Run& run, const Command& command, Collected* collected) {
    Situation& now = run.now;
    if (!is_legal(now, command)) {
        return false;
    }
    switch (command.verb) {
    case Verb::hold: now.held[command.reel] = !now.held[command.reel]; break;
    case Verb::spin: spin(run); break;
    case Verb::nudge: nudge(now, command.reel, command.step); break;
    case Verb::collect: collect(run, collected); break;
    case Verb::start_round: start_round(run); break;
    case Verb::go_on: open_shop(run); break;
    case Verb::retire: now.phase = Phase::over; break;
    case Verb::restock:
        trade(now, command);
        stock_shop(now, run.shelves);
        break;
    default: trade(now, command); break;
    }
    return true;
}

} // namespace fourcade::slots
