// Classic's buttons: the bets and Spin on the deck, the lever, and the plate of four beside the machine.
#pragma once

#include "stage/painter.hpp"
#include "stage/widget.hpp"

#include <optional>

namespace fourcade::slots {

/// What the buttons show.
struct ClassicButtons {
    std::vector<int> bets;
    int chosen_bet = 0;
    /// Larger bets are greyed.
    int credits = 0;
    bool resting = true;
    bool quick = false;
    /// While auto-spin runs, the spins that it has yet to start.
    std::optional<int> auto_left;
    bool spin_pressed = false;
    bool covered = false;

    /// What the large button does now, as the end of a string key.
    std::string spin_word() const;
};

struct ClassicActions {
    std::function<void(int)> choose_bet;
    std::function<void()> pull;
    std::function<void()> show_statistics;
    std::function<void()> show_odds;
    std::function<void()> toggle_quick_spin;
    std::function<void()> offer_auto_spin;
};

Widgets lay_out_buttons(const ClassicButtons& buttons, const ClassicActions& actions, const Strings& strings);
/// Each picks its own out of `widgets`.
void draw_deck_buttons(Painter& painter, const ClassicButtons& buttons, const Widgets& widgets,
                       std::int64_t age);
void draw_side_buttons(Painter& painter, const ClassicButtons& buttons, const Widgets& widgets);

} // namespace fourcade::slots
