// What greets a win, and grows with it: coins that fly to the counter, sparks, a fountain and confetti.
#pragma once

#include "anim/timeline.hpp"
#include "games/slots/rules/classic.hpp"

namespace fourcade {
struct Context;
}

namespace fourcade::slots {

class Celebration {
public:
    /// From the start until the first coin reaches the counter.
    static constexpr int flight_ms = 600;

    /// The scene draws `layer`.
    Celebration(Context& context, Timeline& timeline, Point fountain, int layer);

    /// Coins leave `cells` for `counter`. Returns how long they go on landing. Does nothing for Cheer::none.
    int start(const Spin& spin, const std::vector<Rect>& cells, Point counter);
    int start(Cheer cheer, int coins, const std::vector<Rect>& cells, Point counter);
    /// Sends no more coins; what is in the air still lands.
    void cut_short();

private:
    void launch(Actor coin, const Action& flight);
    void send_coin(Vec from, Vec to, int delay, int semitones);
    /// They leave the fountain and fall off the screen.
    void spray_coins(int count, int ms);

    Context& context_;
    Timeline& timeline_;
    Point fountain_;
    int layer_;
    /// Each has no size until its turn comes.
    std::vector<ActorId> coins_;
};

} // namespace fourcade::slots
