#include "games/slots/rules/classic.hpp"

#include <algorithm>

namespace fourcade::slots {

namespace {

constexpr int big_win_pays = 10;
constexpr int jackpot_pays = 100;

Cheer cheer_for(int pays) {
    if (pays >= jackpot_pays) {
        return Cheer::jackpot;
    }
    return pays >= big_win_pays ? Cheer::big : Cheer::small;
}

void start_tally(Classic& game) {
    game.credits = game.tables.starting_credits;
    game.bet = game.tables.starting_bet;
    game.last_win = 0;
    game.peak = game.credits;
    game.best_win = 0;
    game.spins = 0;
    game.staked = 0;
    game.paid = 0;
}

/// What the counter has room for, in whole smallest bets.
int within_limit(int payout, const Classic& game) {
    const int limit = max_credits - max_credits % game.tables.bets.front();
    return std::min(payout, limit - game.credits);
}

} // namespace

Classic start_classic(Tables tables, std::uint64_t seed) {
    Classic game{.tables = std::move(tables), .random = Random(seed)};
    start_tally(game);
    return game;
}

std::optional<Spin> spin(Classic& game) {
    if (game.out_of_credits()) {
        return std::nullopt;
    }
    const Tables& tables = game.tables;
    Spin result{.from = game.stops, .to = draw_stops(tables.strips, game.random), .bet = game.bet};
    result.wins = wins_on(line_at(tables.strips, result.to, middle_row), tables.paytable);
    const int pays = total_pays(result.wins, tables.paytable);

    game.credits -= result.bet;
    result.payout = within_limit(pays * result.bet, game);
    result.cheer = result.payout > result.bet ? cheer_for(pays) : Cheer::none;
    game.credits += result.payout;

    game.stops = result.to;
    game.last_win = result.payout;
    game.peak = std::max(game.peak, game.credits);
    game.best_win = std::max(game.best_win, result.payout);
    ++game.spins;
    game.staked += result.bet;
    game.paid += result.payout;

    result.bet_lowered = !game.out_of_credits() && game.bet > game.credits;
    if (result.bet_lowered) {
        game.bet = affordable_bets(game).back();
    }
    return result;
}

std::vector<int> affordable_bets(const Classic& game) {
    const std::vector<int>& bets = game.tables.bets;
    return {bets.begin(), std::upper_bound(bets.begin(), bets.end(), game.credits)};
}

bool set_bet(Classic& game, int bet) {
    const std::vector<int> bets = affordable_bets(game);
    if (!std::binary_search(bets.begin(), bets.end(), bet)) {
        return false;
    }
    game.bet = bet;
    return true;
}

int bet_beside(const Tables& tables, int bet, int direction) {
    const std::vector<int>& bets = tables.bets;
    const auto next = std::lower_bound(bets.begin(), bets.end(), bet) - bets.begin() + direction;
    return next >= 0 && next < std::ssize(bets) ? bets[next] : bet;
}

bool refill(Classic& game) {
    if (!game.out_of_credits()) {
        return false;
    }
    start_tally(game);
    return true;
}

} // namespace fourcade::slots
