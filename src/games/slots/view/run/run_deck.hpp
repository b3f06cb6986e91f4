// A run's controls: under each reel a hold button or two nudge buttons, the latches of held reels, and the
// big button on its stand.
#pragma once

#include "games/slots/view/machine/machine_case.hpp"
#include "games/slots/view/run/forecast.hpp"

namespace fourcade::slots {

std::string hold_id(int reel);
std::string nudge_id(int reel, int step);

/// What a button is going through, apart from the rules.
struct Touch {
    bool aimed = false;
    bool pressed = false;
};

class RunDeck {
public:
    static constexpr Rect big_button{539, 287, 98, 41};

    static Rect hold_button(int reel);
    static Rect nudge_button(int reel, int step);

    /// It shows `shown`. Both it and the reels must outlive the deck.
    RunDeck(Timeline& timeline, const Situation& shown, const ReelBank& reels);

    /// Closes the latches of the held reels, and opens the others.
    void follow();

    void draw_latches(Painter& painter) const;
    /// With the stock that the buttons spend at both ends of the deck, and the spins on the stand.
    void draw_readouts(Painter& painter, std::int64_t age) const;
    /// While it is not `live`, only a held reel's is lit.
    void draw_hold(Painter& painter, int reel, bool live, Touch touch) const;
    void draw_nudge(Painter& painter, int reel, int step, Touch touch) const;
    /// Over the nudges that would pay more: the best one's gain, and a plus for the others. A plus also marks
    /// each reel that is worth holding, until it is held.
    void draw_gains(Painter& painter, const Forecast& forecast) const;
    /// At the edge of the window where its symbol would come in.
    void draw_preview(Painter& painter, const Nudge& nudge, Credits standing) const;

private:
    Timeline& timeline_;
    const Situation& shown_;
    const ReelBank& reels_;
    /// Each one's value is 1 when it is closed.
    std::array<ActorId, reel_count> latches_{};
};

ButtonState state_of(Touch touch);

} // namespace fourcade::slots
