// The machine's read-outs, the plate with the tally's peak, and the stacks of coins that follow the credits.
// They show what they are told, which lags the rules while the reels turn.
#pragma once

#include "games/slots/rules/classic.hpp"
#include "stage/counter.hpp"

namespace fourcade {
class Painter;
}

namespace fourcade::slots {

class Meters {
public:
    static constexpr Rect credits_box{190, 270, 132, 28};
    static constexpr Rect bet_box{325, 270, 74, 28};
    static constexpr Rect win_box{402, 270, 112, 28};

    Meters(Timeline& timeline, const Classic& game);

    /// Each counts there over `ms`.
    void show_credits(int credits, int ms);
    void show_peak(int peak, int ms) { peak_.count_to(peak, ms); }
    /// From nothing.
    void show_win(int win, int ms);
    /// Shows the whole win at once, as the last spin's, until the next `show_win`.
    void hold_win();
    void show_bet(int bet) { bet_.count_to(bet, 80); }

    /// The numbers as they stand on screen, for scripts.
    Json describe() const;

    void draw_readouts(Painter& painter, float win_glow) const;
    /// The plate and the stacks, which are no part of the cabinet.
    void draw_surroundings(Painter& painter) const;

private:
    int coins_for(int credits) const;
    void draw_stacks(Painter& painter) const;
    void draw_peak(Painter& painter) const;

    Timeline& timeline_;
    int starting_credits_;
    Counter credits_;
    Counter bet_;
    Counter win_;
    Counter peak_;
    bool win_held_ = false;
    /// Its value is the number of coins.
    ActorId stacks_;
};

} // namespace fourcade::slots
