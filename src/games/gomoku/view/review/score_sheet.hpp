// The moves of a review in two columns, Black's and White's, with a badge on each fault. It scrolls to keep
// the current move in sight.
#pragma once

#include "games/gomoku/view/review/analysis.hpp"
#include "stage/painter.hpp"
#include "stage/widget.hpp"

namespace fourcade::gomoku {

class ScoreSheet {
public:
    ScoreSheet(const Analysis& analysis, Rect area);

    /// Moves are numbered from 1, and 0 is the board before them.
    void follow(int number);
    /// Adds move/NUMBER for each move in sight.
    void lay_out(Widgets& widgets, const std::function<void(int)>& on_choice) const;
    void draw(Painter& painter) const;

private:
    int row_of(int number) const;
    /// Nothing for a move that is out of sight.
    std::optional<Rect> cell_of(int number) const;
    void draw_move(Painter& painter, int number, Rect cell) const;

    const Analysis& analysis_;
    Rect area_;
    int current_ = 0;
    int top_row_ = 0;
};

} // namespace fourcade::gomoku
