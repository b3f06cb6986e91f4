// The order of events on a run's machine. Each command is played whole in the rules and saved, and the
// machine then acts it out; a spin's reels set off only once it is on disk. The scene that derives from this
// adds the controls and the picture.
#pragma once

#include "games/slots/view/run/banner.hpp"
#include "games/slots/view/run/count_out.hpp"
#include "games/slots/view/run/run_adviser.hpp"
#include "games/slots/view/run/run_controls.hpp"
#include "games/slots/view/run/run_host.hpp"
#include "games/slots/view/run/run_machine.hpp"

namespace fourcade::slots {

class RunShow : public RunHost {
public:
    RunShow(Arcade& arcade, const Sitting& sitting);

    bool busy() const override;

protected:
    Turn turn() const;
    /// For the player, before a spin or after one.
    bool is_waiting() const { return beat_ == Beat::waiting; }
    /// As much as the player may know: not where turning reels will stop.
    const Situation& known() const { return beat_ == Beat::away ? now() : machine_.shown; }
    const Forecast& forecast() const { return forecast_; }

    /// Spins, hurries or collects, as the turn has it.
    void advance();
    void hurry();
    /// These two say why, if they are refused.
    void hold(int reel);
    void nudge(int reel, int step);

    void update(int ms) override;

    RunMachine machine_;
    CountOut count_;
    Banner banner_;
    RunAdviser adviser_;

private:
    enum class Beat : std::uint8_t {
        waiting,
        saving,
        turning,
        counting,
        /// The round is over, and its last picture stays for a moment.
        lingering,
        /// Another screen has the run.
        away,
    };

    bool keeps_suspense() const override { return count_.running(); }
    void on_reveal() override;
    void on_cue(const Cue& cue) override;

    bool attempt(const Command& command);
    void refuse(std::string reason);
    void lull(int ms);
    void linger(int ms);

    void move_on();
    void resume_round();
    void begin_turn();
    void show_prospects();
    void spin();
    void follow_reels();
    void land();
    void collect();
    void finish_count();

    Beat beat_ = Beat::waiting;
    bool hurried_ = false;
    /// Of a needless loss, on this turn.
    bool warned_ = false;
    Forecast forecast_;
    /// Carries the cues of what follows by itself.
    ActorId director_;
    /// While it is busy, `advance` does nothing.
    ActorId lull_;
};

} // namespace fourcade::slots
