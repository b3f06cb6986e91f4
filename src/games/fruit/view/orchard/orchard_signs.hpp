// Orchard's signs: the stage, the moves and the goals on the left, the score and its stars on the right.
// They lag behind the rules, changing as the board shows each event.
#pragma once

#include "content/strings.hpp"
#include "games/fruit/view/layout.hpp"
#include "games/fruit/view/orchard/goals_sign.hpp"
#include "games/fruit/view/signs/moves_sign.hpp"
#include "games/fruit/view/signs/star_meter.hpp"

namespace fourcade::fruit {

class OrchardSigns {
public:
    OrchardSigns(Timeline& timeline, Context& context, const orchard::Run& run, Locate locate);

    /// Marks what the selection would bring, or nothing.
    void promise(const orchard::Preview& preview);
    /// A move has been made, which leaves this many before any finale.
    void count_move(int moves_left) { moves_.show(moves_left); }
    /// The board has just shown this event.
    void witness(const orchard::Event& event);
    /// Everything that was still to be shown is shown.
    void hurry();

    /// False if the cue is not for the signs.
    bool take(const Cue& cue);
    /// The figures as they stand on screen, for scripts.
    Json describe() const;
    void draw(Painter& painter) const;

private:
    void credit(Points points, const std::optional<orchard::Progress>& progress, Point cell);

    Timeline& timeline_;
    Locate locate_;
    LiveText title_;
    Points score_;
    ActorId plank_;
    /// It carries the cues that are still to come.
    ActorId schedule_;
    MovesSign moves_;
    GoalsSign goals_;
    StarMeter stars_;
};

} // namespace fourcade::fruit
