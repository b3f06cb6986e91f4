// Orchard's signs: the stage, the moves and the goals on the left, the score and its stars on the right.
// They lag behind the rules, changing as the board shows each event.
#pragma once

#include "games/fruit/view/goals_sign.hpp"
#include "games/fruit/view/moves_sign.hpp"
#include "games/fruit/view/star_meter.hpp"

namespace fourcade::fruit {

class OrchardSigns {
public:
    OrchardSigns(Timeline& timeline, Context& context, const orchard::Run& run);

    /// Marks what the selection would bring, or nothing.
    void promise(const orchard::Preview& preview);
    /// A move has been made, which leaves this many before any finale.
    void count_move(int moves_left) { moves_.show(moves_left); }
    /// Points count after `delay_ms`.
    void score(Points points, int delay_ms);
    void advance(orchard::Progress progress, Point from, int delay_ms) {
        goals_.send(progress, from, delay_ms);
    }
    /// A spare move flies from its sign, and lands at `to` after `delay_ms`.
    void spend_move(int moves_left, Point to, int delay_ms);
    /// The goals are met, which is worth a star.
    void show_win();
    void show_loss() { goals_.point_out_missing(); }
    /// Everything that was still to be shown is shown.
    void hurry();

    /// False if the cue is not for the signs.
    bool take(const Cue& cue);
    /// The figures as they stand on screen, for scripts.
    Json describe() const;
    void draw(Painter& painter) const;

private:
    Timeline& timeline_;
    Random& random_;
    std::string title_;
    Points score_;
    ActorId plank_;
    /// It carries the cues that are still to come.
    ActorId schedule_;
    MovesSign moves_;
    GoalsSign goals_;
    StarMeter stars_;
};

} // namespace fourcade::fruit
