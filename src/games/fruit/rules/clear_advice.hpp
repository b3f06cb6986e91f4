// Clear's hint. It names a pop only when it holds a whole way from there to the empty board, and calls a
// position hopeless only when it has tried everything.
#pragma once

#include "games/fruit/rules/clear_puzzle.hpp"
#include "games/fruit/rules/clear_search.hpp"

namespace fourcade::fruit {

struct Advice {
    /// Of the position as it stands.
    Prospect prospect = Prospect::clearable;
    /// It clears the dealt board, and begins with the first `sound_pops` of the player's moves.
    Route solution;
    std::size_t sound_pops = 0;

    /// Once the other moves, if any, are undone.
    Point next_pop() const { return solution[sound_pops]; }
};

class Adviser {
public:
    /// The puzzle must not be cleared.
    explicit Adviser(Puzzle puzzle);

    /// Looks at about this many more positions. True once the advice is final.
    bool think(int positions);
    const Advice& advice() const { return advice_; }

private:
    void rejoin_solution();
    void adopt(std::size_t sound_pops, const Route& rest);
    void probe(std::size_t pops, int breadth);

    Puzzle puzzle_;
    Advice advice_;
    /// No way was found from the position after this many pops, and none will be sought from later ones.
    std::size_t doubtful_pops_;
    /// From the position after `probed_pops_`.
    std::optional<Search> search_;
    std::size_t probed_pops_ = 0;
    int breadth_ = 0;
};

} // namespace fourcade::fruit
