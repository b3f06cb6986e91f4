#include "games/gomoku/engine/swap2.hpp"

#include "core/random.hpp"
#include "games/gomoku/engine/budget.hpp"
#include "games/gomoku/engine/search.hpp"

#include <algorithm>
#include <cstdlib>

namespace fourcade::gomoku::engine {

namespace {

/// Each round searches the openings that are left, and keeps the most level third.
constexpr int openings_tried = 27;
constexpr int rounds = 3;
constexpr int spread = 3;

/// Stones near one another, anywhere but on the edge.
std::vector<Spot> scatter(int size, int count, Random& random) {
    const auto near = [&](int middle, int reach) {
        return random.between(std::max(1, middle - reach), std::min(size - 2, middle + reach));
    };
    const int column = near(size / 2, size / 3);
    const int row = near(size / 2, size / 3);
    std::vector<Spot> stones;
    while (std::ssize(stones) < count) {
        Spot stone;
        stone.column = near(column, spread);
        stone.row = near(row, spread);
        if (std::find(stones.begin(), stones.end(), stone) == stones.end()) {
            stones.push_back(stone);
        }
    }
    return stones;
}

struct Opening {
    std::vector<Spot> stones;
    int lead = won;
};

int lead_after(const std::vector<Spot>& stones, Setup setup, const Limits& limits) {
    Situation situation(Board(setup.size), setup.rule, Side::black);
    for (const Spot stone : stones) {
        situation.board.put(stone, situation.to_move);
        situation.to_move = opponent(situation.to_move);
    }
    const Choice choice = search(situation, limits);
    return choice.depth > 0 ? std::abs(choice.score) : won;
}

} // namespace

std::vector<Spot> propose_opening(Setup setup, std::uint64_t seed, const Limits& limits, int stones) {
    const std::int64_t started = milliseconds_now();
    Random random(seed);
    std::vector<Opening> openings(openings_tried);
    for (Opening& opening : openings) {
        opening.stones = scatter(setup.size, stones, random);
    }
    for (int left = openings_tried; left > 1; left /= 3) {
        openings.resize(left);
        for (Opening& opening : openings) {
            // Shares of a short time are rounded up, so they may add up to too much.
            if (limits.milliseconds == 0 || milliseconds_now() - started < limits.milliseconds) {
                opening.lead = lead_after(opening.stones, setup, limits.part(rounds * left));
            }
        }
        std::stable_sort(openings.begin(), openings.end(),
                         [](const Opening& one, const Opening& other) { return one.lead < other.lead; });
    }
    return openings.front().stones;
}

Side choose_colour(const Situation& situation, const Limits& limits) {
    return search(situation, limits).score >= 0 ? situation.to_move : opponent(situation.to_move);
}

} // namespace fourcade::gomoku::engine
