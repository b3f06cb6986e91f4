// What every screen of results does, whatever it shows: the jingle and the confetti, counting up, the ways
// onward and out, and not being dismissed by accident. The game goes on stepping beneath it.
#pragma once

#include "shell/game_scene.hpp"
#include "shell/screens/panel_screen.hpp"

namespace fourcade {

class OutcomeScreen : public PanelScreen {
public:
    /// The last of `buttons`, which lead to the title and to the hall.
    static constexpr int ways_out = 2;
    static constexpr int most_stars = 3;

    static int button_count(const Outcome& outcome);

    bool keeps_beneath_alive() const final { return true; }

protected:
    OutcomeScreen(Arcade& arcade, GameScene& game, Outcome outcome, Size contents,
                  Align side = Align::centre);

    /// For a result that is news. Confirm is ignored from now until it has been left alone for a moment.
    void announce(bool record = false);
    /// Once the panel is in, `tally` runs from 0 to 1, ticking, and `then` follows. Without this it stands
    /// at 1.
    void count_up(const Action& then = {});
    double tally() const { return timeline_[tally_].value; }

    /// In order, with the first as the primary one. The caller places them.
    Widgets buttons();

    /// A label on the left of `row`, and its number on the right.
    void draw_figure(Painter& painter, const std::string& label, std::int64_t value, Rect row) const;

    GameScene& game_;
    const Outcome outcome_;

private:
    Widget button_for(const MenuItem& item);

    /// A player who is still tapping at the game must not dismiss its result unseen.
    bool intercept(const Input& input) final;
    /// There is no game to go back to, and a stray right click should not throw the results away.
    void on_back() final {}
    void draw_front(Painter& painter) const final;

    ActorId tally_;
    /// Busy until Confirm has been left alone for a moment.
    ActorId lull_;
};

} // namespace fourcade
