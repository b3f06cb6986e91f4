#include "games/gomoku/view/play/computer.hpp"

#include "games/gomoku/engine/swap2.hpp"

namespace fourcade::gomoku {

std::vector<Step> think_of_turn(const engine::Opponent& opponent, const Contest& contest, std::uint64_t seed,
                                const engine::StopFlag* stop) {
    const Match& match = contest.match();
    const engine::Limits limits{.nodes = engine::swap2_nodes, .stop = stop};
    if (!contest.choices().empty()) {
        return {engine::choose_colour(match, limits) == Side::black ? Choice::black : Choice::white};
    }
    if (contest.phase() == Phase::opening && match.moves().empty()) {
        const std::vector<Spot> opening = engine::propose_opening(match.setup(), seed, limits);
        return {opening.begin(), opening.end()};
    }
    return {engine::think(opponent, match, seed, stop)};
}

void make_turn(Contest& contest, const std::vector<Step>& steps) {
    const Player player = contest.to_act();
    for (const Step& step : steps) {
        const Spot* const point = std::get_if<Spot>(&step);
        const bool made = point != nullptr ? !contest.play(*point) : contest.choose(std::get<Choice>(step));
        if (!made) {
            contest.resign(player);
            return;
        }
    }
}

} // namespace fourcade::gomoku
