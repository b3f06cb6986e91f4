// The half of a run's scene that is not on screen. It owns the run, saves it and enters it in the records
// after each command, and opens the screens that lie between the rounds and after them.
#pragma once

#include "games/slots/rules/run.hpp"
#include "games/slots/view/lobby/tier_progress.hpp"
#include "shell/game_scene.hpp"

namespace fourcade::slots {

struct RunFeats;

class RunHost : public GameScene {
public:
    /// Throws Error for a saved run or a table that cannot be used.
    RunHost(Arcade& arcade, const Sitting& sitting);

    std::string music() const override { return "slots-run"; }

protected:
    const Situation& now() const { return run_.now; }
    /// False, and no change, if it is refused.
    bool act(const Command& command);
    /// The reels must have landed.
    Collected collect_spin();

    /// Opens the shop, the crowned choice or the results, as the phase says. When one of the first two
    /// closes, the run has moved on.
    void hand_over(bool just_won);
    MenuItem copy_item();
    bool intercept(const Input& input) override;

private:
    Json snapshot() const final;
    Json describe() const final;
    bool has_begun() const final { return now().spins_made > 0; }

    void keep_records(const RunFeats& feats);
    /// The next harder one, if it is open.
    std::optional<int> next_tier() const;
    void end_run();

    Run run_;
    TierProgress progress_;
    /// False on a tier that the command line opened while it was locked.
    bool counts_;
};

} // namespace fourcade::slots
