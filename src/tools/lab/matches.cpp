#include "tools/lab/matches.hpp"

#include "games/gomoku/engine/swap2.hpp"
#include "games/gomoku/rules/notation.hpp"

#include <cmath>
#include <stdexcept>

namespace fourcade::gomoku::lab {

namespace {

constexpr std::int64_t opening_nodes = 6000;
constexpr double tenfold_odds_in_elo = 400;

} // namespace

Match level_opening(Setup setup, std::uint64_t seed) {
    Match match(setup);
    for (const Spot stone : engine::propose_opening(setup, seed, {.nodes = opening_nodes})) {
        match.play(stone);
    }
    return match;
}

Match play_game(Match match, const engine::Opponent& black, const engine::Opponent& white,
                std::uint64_t seed) {
    while (!match.result()) {
        const Spot move = engine::think(match.to_move() == Side::black ? black : white, match, seed);
        if (match.play(move)) {
            throw std::logic_error("the rules refused " + point_name(move, match.setup().size) + " after " +
                                   move_string(match));
        }
    }
    return match;
}

int Tally::rating_gap() const {
    // An added draw keeps a clean sweep finite.
    const double odds = (wins + (draws + 1) / 2.0) / (losses + (draws + 1) / 2.0);
    return static_cast<int>(std::lround(tenfold_odds_in_elo * std::log10(odds)));
}

Tally play_match(const engine::Opponent& hero, const engine::Opponent& rival, Setup setup, int games) {
    Tally tally;
    Match opening;
    for (int game = 0; game < games; ++game) {
        const Side side = Match::side_of_move(game);
        if (side == Side::black) {
            opening = game % 4 == 0 ? Match(setup) : level_opening(setup, game);
        }
        const Match end = side == Side::black ? play_game(opening, hero, rival, game)
                                              : play_game(opening, rival, hero, game);
        if (!end.winner()) {
            ++tally.draws;
        } else {
            ++(end.winner() == side ? tally.wins : tally.losses);
        }
    }
    return tally;
}

} // namespace fourcade::gomoku::lab
