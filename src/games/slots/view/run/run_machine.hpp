// All of a run that is on screen. It shows its own copy of the situation, which lags the rules while the
// reels turn and while a win is counted out, so nothing here can give a result away.
#pragma once

#include "games/slots/view/machine/big_win.hpp"
#include "games/slots/view/machine/celebration.hpp"
#include "games/slots/view/run/charm_rack.hpp"
#include "games/slots/view/run/line_marks.hpp"
#include "games/slots/view/run/run_board.hpp"
#include "games/slots/view/run/run_deck.hpp"
#include "games/slots/view/run/win_meters.hpp"

namespace fourcade {
struct Settings;
}

namespace fourcade::slots {

class RunMachine {
public:
    enum Layers : std::uint8_t { wall_layer, front_layer };

    RunMachine(Context& context, Timeline& timeline, const Settings& settings, const Situation& now);
    RunMachine(const RunMachine&) = delete;
    RunMachine& operator=(const RunMachine&) = delete;

    /// Catches up with the rules. Reels that are on their way go on.
    void show(const Situation& now);
    /// Marks what the reels would pay as they stand, and puts it on the meters.
    void show(const Forecast& forecast);
    /// For a round's start, when the strips may be new.
    void reload(const Situation& now);
    /// It takes all of `spun` but where the reels will stop.
    void pull_lever(const Situation& spun);
    void set_reels_off(const Stops& to);
    void sound_reels(const ReelBank::News& news) const;
    /// From where the reels are shown.
    void nudge(int reel, int step);

    /// Lights these, with their lines and prizes, in place of any others. Of `steps`, it labels the symbols'
    /// own.
    void mark(const Matches& matches, const std::vector<PayStep>& steps = {});
    void unmark();
    bool is_quick() const;
    Rect cell_rect(int cell) const { return reels.cell(cell / 3, cell % 3 - 1); }
    std::optional<SymbolId> symbol_under(Point point) const;
    /// The cabinet, with the marked matches. The scene adds the buttons.
    void draw_cabinet(Painter& painter, const Payout* preview, std::int64_t age) const;

    Situation shown;
    /// `shown`'s, by name.
    Strips strips;
    Matches marked;
    std::vector<PayStep> marked_steps;

    ReelBank reels;
    MachineCase cabinet;
    LineMarks lines;
    CharmRack charms;
    WinMeters meters;
    RunBoard board;
    RunDeck deck;
    Celebration celebration;
    BigWin lights;

private:
    Context& context_;
    const Settings& settings_;
};

} // namespace fourcade::slots
