// The four strips, hung side by side from their spools. The shop edits them here, and the inspector shows
// where the reels stand.
#pragma once

#include "core/geometry.hpp"
#include "games/slots/rules/run_commands.hpp"

namespace fourcade {
class Painter;
}

namespace fourcade::slots {

struct RackMarks {
    /// Each of these is boxed, wherever it is.
    SymbolSet lit;
    /// The three symbols that each reel shows are framed.
    bool window = false;
    /// Arrows point between the symbols of each strip that has room.
    bool gaps = false;
    /// The cell or seam that has the focus.
    std::optional<Rect> cursor;
    std::int64_t age = 0;
};

class StripRack {
public:
    static constexpr Size size{152, 304};

    /// The situation must outlive it.
    StripRack(Point origin, const Situation& now);

    Rect area() const { return {origin_.x, origin_.y, size.w, size.h}; }
    /// The cells of a strip touch. `place` may be its length.
    Rect cell(int reel, int place) const;
    /// The seam above a cell. Seams and the cores of cells share a strip's height between them.
    Rect seam(int reel, int place) const;
    Rect core(int reel, int place) const;

    /// Shows what an addition, a swap or a removal would do, until it is called again.
    void preview(const std::optional<Command>& edit) { preview_ = edit; }
    /// Call it when the situation has taken this command, so that the other symbols slide to their places.
    void follow(const Command& command);
    void update(int ms);
    void draw(Painter& painter, const RackMarks& marks) const;

private:
    bool previews(Verb verb, int reel) const;
    Point centre_at(int reel, float row) const;
    void draw_strip(Painter& painter, int reel, const RackMarks& marks) const;
    void draw_window(Painter& painter, int reel) const;
    void draw_preview(Painter& painter, std::int64_t age) const;
    std::string icon(SymbolId symbol) const { return "slots/icon/" + now_.tables->symbols[symbol].id; }

    Point origin_;
    const Situation& now_;
    /// Where each symbol is drawn, in cells from the top.
    std::array<std::vector<float>, reel_count> rows_;
    std::optional<Command> preview_;
};

/// "strip/REEL/PLACE", both from 0.
std::string cell_id(int reel, int place);

} // namespace fourcade::slots
