#include "tools/lab/matches.hpp"

#include "games/gomoku/engine/swap2.hpp"
#include "games/gomoku/rules/notation.hpp"

#include <stdexcept>

namespace fourcade::gomoku::lab {

namespace {

constexpr std::int64_t opening_nodes = 6000;

Match swap2_opening(Setup setup, std::uint64_t seed) {
    Match match(setup);
    for (const Spot stone : engine::propose_opening(setup, seed, {.nodes = opening_nodes})) {
        match.play(stone);
    }
    return match;
}

} // namespace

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

match::Standing play_match(const engine::Opponent& hero, const engine::Opponent& rival, Setup setup,
                           int games) {
    match::Standing standing;
    for (int game = 0; game < games; game += 2) {
        const Match opening = game % 4 == 0 ? Match(setup) : swap2_opening(setup, game);
        standing.add({match::outcome_for(Side::black, play_game(opening, hero, rival, game)),
                      match::outcome_for(Side::white, play_game(opening, rival, hero, game + 1))});
    }
    return standing;
}

} // namespace fourcade::gomoku::lab
