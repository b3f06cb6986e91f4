// What specials do, alone and together: which blast they make, and where and when it lands.
#pragma once

#include "games/fruit/rules/orchard_events.hpp"

#include <vector>

namespace fourcade::fruit::orchard {

struct Charge {
    Blast blast = Blast::pop;
    /// What a pop or a rainbow takes.
    Kind kind = 0;

    /// It lands only on fruit of its kind.
    bool is_choosy() const { return blast == Blast::pop || blast == Blast::rainbow || makes_specials(); }
    bool makes_specials() const { return blast == Blast::rainbow_rockets || blast == Blast::rainbow_bombs; }
};

Charge charge_of(Piece special);
/// Of a group of two or more specials, whose strongest two decide.
Charge combined_charge(const Grid& grid, const Group& group);
/// Where a blast that goes off in `origin` at `beat` lands, earliest first.
std::vector<Reach> reach_of(const Grid& grid, Charge charge, Point origin, int beat);
/// Rockets that no group shaped point both ways, like a chessboard's squares.
Piece rocket_for(Point cell);
/// Counted along rows and columns.
int steps_between(Point a, Point b);

} // namespace fourcade::fruit::orchard
