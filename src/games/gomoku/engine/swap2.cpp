#include "games/gomoku/engine/swap2.hpp"

#include "core/random.hpp"
#include "games/gomoku/engine/search.hpp"

#include <algorithm>
#include <cstdlib>

namespace fourcade::gomoku::engine {

namespace {

constexpr int openings_tried = 12;
constexpr int opening_stones = 3;
constexpr int spread = 3;

/// Stones near one another, anywhere but on the edge.
std::vector<Spot> scatter(int size, Random& random) {
    const auto near = [&](int middle, int reach) {
        return random.between(std::max(1, middle - reach), std::min(size - 2, middle + reach));
    };
    const int column = near(size / 2, size / 3);
    const int row = near(size / 2, size / 3);
    std::vector<Spot> stones;
    while (stones.size() < opening_stones) {
        Spot stone;
        stone.column = near(column, spread);
        stone.row = near(row, spread);
        if (std::find(stones.begin(), stones.end(), stone) == stones.end()) {
            stones.push_back(stone);
        }
    }
    return stones;
}

} // namespace

std::vector<Spot> propose_opening(Setup setup, std::uint64_t seed, const Limits& limits) {
    const Limits share = limits.part(openings_tried);
    Random random(seed);
    std::vector<Spot> fairest;
    int least_lead = INT32_MAX;
    for (int tried = 0; tried < openings_tried; ++tried) {
        const std::vector<Spot> stones = scatter(setup.size, random);
        Situation situation(Board(setup.size), setup.rule, Side::white);
        for (int index = 0; index < opening_stones; ++index) {
            situation.board.put(stones[index], index % 2 == 0 ? Side::black : Side::white);
        }
        if (const int lead = std::abs(search(situation, share).score); lead < least_lead) {
            least_lead = lead;
            fairest = stones;
        }
    }
    return fairest;
}

Side choose_colour(const Situation& situation, const Limits& limits) {
    return search(situation, limits).score >= 0 ? situation.to_move : opponent(situation.to_move);
}

} // namespace fourcade::gomoku::engine
