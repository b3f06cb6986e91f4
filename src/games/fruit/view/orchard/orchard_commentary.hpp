// What the keeper says and does about a stage of Orchard as it is played. A lesson's words are the coach's.
#pragma once

#include "games/fruit/rules/orchard_run.hpp"
#include "games/fruit/view/stall/keeper.hpp"

namespace fourcade::fruit {

class Commentary {
public:
    Commentary(const Strings& strings, Keeper& keeper, const orchard::Run& run)
        : strings_(strings), keeper_(keeper), run_(run) {}

    /// Gives the stage's idea, or welcomes the player back to it.
    void greet();
    /// To a `learner`, it explains what a second choice will do.
    void on_selection(const orchard::Preview& selection, bool learner);
    /// For a crate, ice, a vine or a basket that was chosen.
    void explain(orchard::Thing thing);
    void count_last_moves();
    /// Call it as the board shows each event.
    void witness(const orchard::Event& event);

private:
    void exclaim(std::string_view key, int ms);

    const Strings& strings_;
    Keeper& keeper_;
    const orchard::Run& run_;
    bool warned_of_vines_ = false;
};

} // namespace fourcade::fruit
