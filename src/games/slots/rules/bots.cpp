#include "games/slots/rules/bots.hpp"

#include "core/json.hpp"

namespace fourcade::slots {

namespace {

constexpr int max_tally_spins = 1000;
/// A middling prize, for each credit bet.
constexpr int hoped_for_pays = 10;

/// Small bets feed the house's edge over many spins, and large ones waste a prize by overshooting the goal.
/// So it stakes the most with which a middling prize does not pass the next doubling.
int planned_bet(const Classic& game, const std::vector<int>& bets) {
    int goal = game.tables.starting_credits;
    while (goal <= game.peak) {
        goal *= 2;
    }
    int chosen = bets.front();
    for (const int bet : bets) {
        if (game.credits - bet + bet * hoped_for_pays <= goal) {
            chosen = bet;
        }
    }
    return chosen;
}

int chosen_bet(const Classic& game, Bot bot, Random& whim) {
    const std::vector<int> bets = affordable_bets(game);
    if (bot == Bot::random) {
        return whim.pick(bets);
    }
    return bot == Bot::greedy ? bets.back() : planned_bet(game, bets);
}

} // namespace

Bot bot_named(const std::string& name) {
    return static_cast<Bot>(Field::of(name, "--bot").choice(bot_names));
}

std::optional<Spin> play_turn(Classic& game, Bot bot, Random& whim) {
    if (!game.out_of_credits()) {
        set_bet(game, chosen_bet(game, bot, whim));
    }
    return spin(game);
}

void play_tally(Classic& game, Bot bot, Random& whim) {
    while (!game.out_of_credits() && game.spins < max_tally_spins) {
        play_turn(game, bot, whim);
    }
}

bool has_doubled(const Classic& game) {
    return game.peak >= 2 * game.tables.starting_credits;
}

} // namespace fourcade::slots
