#include "tools/train/lessons.hpp"

#include "games/gomoku/engine/moves.hpp"
#include "games/gomoku/engine/network_plan.hpp"

#include <cmath>

namespace fourcade::gomoku::train {

namespace {

using namespace engine;

/// How much of a turn's outlook is the next turn's, which has seen further, and not its own score's.
constexpr float hindsight = 0.7F;

std::vector<float> outlooks_of(const std::vector<Turn>& turns) {
    std::vector<float> outlooks(turns.size());
    for (std::size_t index = turns.size(); index-- > 0;) {
        const Turn& turn = turns[index];
        outlooks[index] =
            1 / (1 + std::exp(-std::clamp(static_cast<float>(turn.score) / score_scale, -20.0F, 20.0F)));
        if (index + 1 < turns.size() && turn.played == turn.best && std::abs(turn.score) < decided) {
            outlooks[index] = std::lerp(outlooks[index], 1 - outlooks[index + 1], hindsight);
        }
    }
    return outlooks;
}

bool is_forced(const Position& position) {
    return position.count(Side::black, Force::five) + position.count(Side::white, Force::five) > 0 ||
           position.find(position.mover(), Force::open_four) != no_cell;
}

} // namespace

std::vector<Lesson> lessons_of(const Game& game, Rule rule) {
    Position position(Match({board_size, rule}));
    std::array<CellSet, 2> stones;
    const auto play = [&](Spot point) {
        stones[static_cast<int>(position.mover())].add(cell_of(point));
        position.play(cell_of(point));
    };
    for (const Spot point : game.opening) {
        play(point);
    }
    const std::vector<float> outlooks = outlooks_of(game.turns);
    std::vector<Lesson> lessons;
    for (std::size_t index = 0; index < game.turns.size(); ++index) {
        const Turn& turn = game.turns[index];
        if (!is_forced(position)) {
            const std::optional<CellSet> blocks = blocks_of_threes(position);
            const CellSet moves = blocks ? *blocks | position.fours(position.mover()) : position.nearby();
            const bool chosen = turn.score > -decided && moves.has(cell_of(turn.best));
            lessons.push_back(
                {stones, position.mover(), outlooks[index], moves, chosen ? cell_of(turn.best) : no_cell});
        }
        play(turn.played);
    }
    return lessons;
}

} // namespace fourcade::gomoku::train
