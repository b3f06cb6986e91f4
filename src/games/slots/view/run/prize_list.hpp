// A table of the symbols that are on the strips: how many there are of each, and what it pays and does.
#pragma once

#include "core/geometry.hpp"
#include "games/slots/rules/run_situation.hpp"

namespace fourcade {
class Painter;
class Strings;
} // namespace fourcade

namespace fourcade::slots {

class PrizeList {
public:
    struct Row {
        SymbolId symbol = 0;
        Rect rect;
    };

    /// The situation must outlive it. Where room is short, effects are left out, and then the rarest symbols.
    PrizeList(const Situation& now, const Strings& strings, Rect area);

    const std::vector<Row>& rows() const { return rows_; }
    void draw(Painter& painter, std::optional<SymbolId> marked) const;

private:
    void draw_row(Painter& painter, const Row& row) const;

    const Situation& now_;
    Rect area_;
    std::vector<Row> rows_;
    bool shows_effects_ = true;
};

} // namespace fourcade::slots
