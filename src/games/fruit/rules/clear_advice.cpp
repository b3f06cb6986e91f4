#include "games/fruit/rules/clear_advice.hpp"

#include <algorithm>
#include <numeric>

namespace fourcade::fruit {
namespace {

/// Most positions need only a glance. The present one gets a long look if that fails.
constexpr int glance = 16;

/// A search costs about its breadth times the square of the fruit left, so each takes about as long.
int long_look_at(const Puzzle& puzzle) {
    const std::vector<int> stock = puzzle.stock();
    const int fruit = std::accumulate(stock.begin(), stock.end(), 0);
    return std::min(2'500'000 / (fruit * fruit), 1000);
}

/// The dealt board, and then the position after each pop.
std::vector<Heap> positions_along(const Route& route, const Board& dealt) {
    std::vector<Heap> positions{Heap(dealt)};
    for (const Point cell : route) {
        positions.push_back(positions.back());
        positions.back().pop(Heap::flipped(cell, dealt.size()));
    }
    return positions;
}

} // namespace

Adviser::Adviser(Puzzle puzzle) : puzzle_(std::move(puzzle)), doubtful_pops_(puzzle_.moves.size()) {
    rejoin_solution();
    if (advice_.sound_pops < puzzle_.moves.size()) {
        probe(puzzle_.moves.size(), glance);
    }
}

/// Finds the player's latest position that the known solution passes through, by whatever pops.
void Adviser::rejoin_solution() {
    const std::vector<Heap> known = positions_along(puzzle_.solution, puzzle_.dealt);
    const std::vector<Heap> played = positions_along(puzzle_.moves, puzzle_.dealt);
    for (std::size_t pops = 0; pops < played.size(); ++pops) {
        if (const auto met = std::ranges::find(known, played[pops]); met != known.end()) {
            adopt(pops, Route(puzzle_.solution.begin() + (met - known.begin()), puzzle_.solution.end()));
        }
    }
}

void Adviser::adopt(std::size_t sound_pops, const Route& rest) {
    advice_.sound_pops = sound_pops;
    advice_.solution = puzzle_.moves;
    advice_.solution.resize(sound_pops);
    advice_.solution.insert(advice_.solution.end(), rest.begin(), rest.end());
}

void Adviser::probe(std::size_t pops, int breadth) {
    probed_pops_ = pops;
    breadth_ = breadth;
    search_.emplace(board_after(puzzle_, puzzle_.moves, pops), breadth);
}

bool Adviser::think(int positions) {
    if (!search_ || !search_->think(positions)) {
        return !search_;
    }
    const Prospect prospect = search_->prospect();
    if (probed_pops_ == puzzle_.moves.size()) {
        advice_.prospect = prospect;
        if (prospect == Prospect::unknown && breadth_ == glance) {
            probe(probed_pops_, long_look_at(puzzle_));
            return false;
        }
    }
    if (prospect == Prospect::clearable) {
        adopt(probed_pops_, search_->route());
    } else {
        doubtful_pops_ = probed_pops_;
    }
    // Whatever led to a position that can be cleared could be cleared too, so halving finds the mistake.
    search_.reset();
    if (advice_.sound_pops + 1 < doubtful_pops_) {
        probe((advice_.sound_pops + doubtful_pops_) / 2, glance);
    }
    return !search_;
}

} // namespace fourcade::fruit
