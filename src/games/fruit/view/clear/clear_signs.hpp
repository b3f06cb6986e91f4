// Clear's figures, on the signs that hang on both sides of the stall.
#pragma once

#include "content/strings.hpp"
#include "games/fruit/rules/clear_puzzle.hpp"
#include "stage/counter.hpp"
#include "stage/painter.hpp"

namespace fourcade::fruit {

class ClearSigns {
public:
    /// It reads the puzzle for as long as it lives.
    ClearSigns(Timeline& timeline, const Puzzle& puzzle, LiveText heading, Points best);

    /// These two count toward the puzzle's figures.
    void show_score();
    void show_stock();
    /// Up out of sight, to make room, or down again.
    void hoist_stock(bool up);

    /// The numbers as they stand on screen, for scripts.
    Json describe() const;
    void draw(Painter& painter) const;

private:
    void draw_stock(Painter& painter) const;

    Timeline& timeline_;
    const Puzzle& puzzle_;
    LiveText heading_;
    Points best_;
    Counter score_;
    std::vector<Counter> stock_;
    ActorId signs_;
    ActorId hoist_;
};

} // namespace fourcade::fruit
