// The board beside the machine: each symbol with its name, and what its runs pay at the present bet. A mod's
// table that is too long for that gets one short line a prize.
#pragma once

#include "anim/timeline.hpp"
#include "games/slots/rules/paytable.hpp"

namespace fourcade {
class Painter;
}

namespace fourcade::slots {

/// The empty board, with `title` on its ribbon.
void draw_easel(Painter& painter, std::string_view title);

class PaytableBoard {
public:
    static constexpr Rect face{17, 50, 136, 270};

    /// The paytable must outlive it.
    PaytableBoard(Timeline& timeline, const Paytable& paytable, int bet);

    /// The amounts roll to their new values.
    void show_bet(int bet);
    /// The prizes of `wins` are lit as far as `glow` has gone from 0 to 1.
    void draw(Painter& painter, const std::vector<Win>& wins, float glow) const;

private:
    /// One picture, and the paytable's rows from `first` up to `end`.
    struct Entry {
        int first = 0;
        int end = 0;
        Rect area;
    };

    void draw_entry(Painter& painter, const Entry& entry, const std::vector<Win>& wins, float glow) const;
    void draw_prize(Painter& painter, const Prize& prize, Rect line, bool lit) const;

    Timeline& timeline_;
    const Paytable& paytable_;
    bool roomy_;
    std::vector<Entry> entries_;
    /// Its value is the bet.
    ActorId amounts_;
};

} // namespace fourcade::slots
