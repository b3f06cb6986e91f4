// The cards that tell the player what something is, or what it would bring. Each stays on the screen.
#pragma once

#include "games/defense/rules/battle.hpp"
#include "games/defense/view/figures.hpp"
#include "games/defense/view/panels/room.hpp"

namespace fourcade::defense {

struct Card {
    std::string heading;
    std::string note;
    Figures figures;
    /// What the figures are now, if buying would change them.
    Figures before;
};

inline constexpr int card_width = 176;
inline constexpr Size unit_card_size{228, 48};

/// How many there are of each kind of enemy.
using Makeup = std::map<int, int>;

/// Room for a card, near what it speaks of and clear of it.
struct Berth {
    Rect rect;
    Rect subject;
};

Berth find_berth(const Room& room, Rect subject, int height, Rect avoided = {});
int height_of(const Context& context, const Card& card);

/// One that is lower than its berth keeps to the side of its subject.
void draw_card(Painter& painter, const Berth& berth, const Card& card);
void draw_wave_card(Painter& painter, const Room& room, Rect flag, const Battle& battle,
                    const Makeup& makeup);
/// For an enemy or a fighter, in a rect of unit_card_size. Nothing is drawn for a unit that is gone.
void draw_unit_card(Painter& painter, Rect card, const Battle& battle, int unit);

} // namespace fourcade::defense
