// The tea room and its board, showing any match of one size. Its owner steps it, tells it of each change,
// and either calls draw, or the three parts in order with its own things between them.
#pragma once

#include "games/gomoku/view/board/stones.hpp"
#include "games/gomoku/view/scenery.hpp"

namespace fourcade::gomoku {

class BoardView : public Vignette {
public:
    BoardView(Context& context, int size);

    const Grid& grid() const { return grid_; }
    bool busy() const { return timeline_.busy(); }

    /// Brings the stones, the forbidden points and the winning lines to this position, from whichever was
    /// shown before. Returns how many milliseconds that takes.
    int show(const Match& match);
    void rattle(Spot spot) { stones_.rattle(spot); }
    /// Whether each stone carries the number of its move.
    void show_numbers(bool shown) { numbered_ = shown; }

    void draw(Painter& painter) const override;
    /// The coordinates of `aim` are picked out. At a `dusk` of 1 all is dark but the winning lines.
    void draw_room(Painter& painter, std::optional<Spot> aim, float dusk) const;
    /// The rule in force on the board's front edge, with any `words` at its other end.
    void draw_caption(Painter& painter, std::string_view words = {}) const;
    void draw_stones(Painter& painter) const;
    void draw_air(Painter& painter) const { room_.draw_air(painter); }

    /// A stone that is not there, at a `strength` of 1 barely so.
    void draw_ghost(Painter& painter, Move move, float strength = 1) const;
    void draw_cursor(Painter& painter, Spot spot) const;
    /// The sprite gomoku/mark/NAME.
    void draw_mark(Painter& painter, std::string_view name, Spot spot) const;
    /// A broken red ring round a stone that threatens, or a point that is refused.
    void draw_alarm(Painter& painter, Spot spot) const;

private:
    void update(int ms) override { room_.step(ms); }
    void draw_numbers(Painter& painter) const;

    Grid grid_;
    TeaRoom room_;
    Stones stones_;
    Match match_;
    std::vector<Spot> forbidden_;
    bool numbered_ = false;
};

} // namespace fourcade::gomoku
