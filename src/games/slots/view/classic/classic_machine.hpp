// All of Classic that moves: the reels in their case, the board, the meters and what greets a win. It shows a
// spin in three acts, and is told the result only for the last.
#pragma once

#include "games/slots/view/classic/meters.hpp"
#include "games/slots/view/classic/paytable_board.hpp"
#include "games/slots/view/machine/big_win.hpp"
#include "games/slots/view/machine/celebration.hpp"
#include "games/slots/view/machine/machine_case.hpp"
#include "stage/vignette.hpp"

#include <functional>

namespace fourcade {
struct Settings;
}

namespace fourcade::slots {

class ClassicMachine final : public Vignette {
public:
    /// The game's tables and the settings must outlive it. `draw_buttons` draws on the case, which may jump.
    ClassicMachine(Context& context, const Settings& settings, const Classic& game,
                   std::function<void(Painter&)> draw_buttons);

    void show_bet(int bet);

    /// The lever comes down and the bet is taken.
    void charge(const Classic& before);
    void set_off(const Stops& from, const Stops& to);
    /// Call it each step from then on, until it returns true: the reels are at rest.
    bool turn(bool hurried);
    /// Returns how long the win takes to be counted in.
    int reveal(const Spin& spin, const Classic& after);

    bool moving() const { return timeline_.busy(); }
    /// The numbers and lights as they stand on screen, for scripts.
    Json describe() const;
    void draw(Painter& painter) const override;

private:
    void light(std::vector<Win> wins);
    int celebrate(const Spin& spin);
    void on_cue(const Cue& cue) override;

    const Settings& settings_;
    const Tables& tables_;
    std::function<void(Painter&)> draw_buttons_;
    /// Kept while their light fades.
    std::vector<Win> lit_;
    bool dimmed_ = false;
    /// What the meters count to once the coins land.
    int credits_due_ = 0;
    int peak_due_ = 0;

    ReelBank reels_;
    MachineCase case_;
    PaytableBoard board_;
    Meters meters_;
    Celebration celebration_;
    BigWin big_win_;
    /// Carries the cues of what follows a spin.
    ActorId director_;
};

} // namespace fourcade::slots
