// The search behind the solver. The attacker, who is the side to move at the start, tries only moves that
// threaten a win by fours; the defender tries every point that could matter to that win.
#pragma once

#include "games/gomoku/engine/fours.hpp"

namespace fourcade::gomoku::engine {

struct Allowance {
    /// The attacker's stones, the fifth of the row included.
    int stones = 0;
    /// How many of those it may choose freely before the closing run of fours.
    int choices = 0;
};

struct Proof {
    /// How many stones the attacker needs; 0 if it was not shown to win.
    int stones = 0;
    /// The attacker's move, or the defender's longest or saving reply. It may be no_cell.
    Cell move = no_cell;
};

class Prover {
public:
    Prover(Position& position, Budget& budget, std::int64_t nodes);

    /// With the attacker to move.
    Proof attack(Allowance allowance);
    /// With the defender to move. Unless `thorough`, it gives up where the attacker threatens nothing.
    Proof defend(Allowance allowance, bool thorough = false);
    /// The points on which the defender might stop the attacker's present threat; all, if there is none.
    CellSet defences(int stones);

private:
    struct Known {
        std::int16_t stones = 0;
        std::int16_t move = no_cell;
        std::int16_t failed_stones = 0;
        std::int16_t failed_choices = 0;
    };
    struct Menace {
        int stones = 0;
        CellSet defences;
    };

    Proof choose_attack(Allowance allowance);
    Proof attack_with(Cell move, Allowance allowance);
    Proof answer_four(Allowance allowance);
    int attack_after(Cell reply, Allowance allowance);
    Menace menace(int stones);
    CellSet points_that_matter(const std::vector<Cell>& line);

    Position& position_;
    Budget& budget_;
    Side attacker_;
    Side defender_;
    FourSearch fours_;
    Table<Known> known_;
};

} // namespace fourcade::gomoku::engine
