// The stones as actors. They follow the game, which never waits for them: any call may come while
// earlier stones are still in the air.
#pragma once

#include "anim/timeline.hpp"
#include "games/gomoku/view/layout.hpp"

namespace fourcade::gomoku {

class Stones {
public:
    static constexpr int flight_ms = 170;

    Stones(Timeline& timeline, Grid grid) : timeline_(timeline), grid_(grid) {}

    /// Flies home the stones that are not wanted, and the missing ones in from their bowls, in order.
    /// Returns how long until the last has landed.
    int follow(const std::vector<Move>& wanted);
    /// Where the stone with this index is now.
    ActorId body(std::size_t index) const { return stones_[index].body; }
    /// Rattles the stone that is in the way.
    void rattle(Spot spot);
    /// Lights the lines stone by stone after a delay, and returns when that ends.
    int light(const std::vector<Line>& lines, int delay);
    void put_out_light();

private:
    struct Stone {
        Move move;
        ActorId body{};
        ActorId shadow{};
    };

    void fly_in(Move move, int delay_ms, bool heard);
    void fly_home(const Stone& stone);
    void mark_last(int delay_ms);
    ActorId body_at(Spot spot) const;

    Timeline& timeline_;
    Grid grid_;
    std::vector<Stone> stones_;
    std::vector<ActorId> lights_;
    ActorId mark_{};
};

} // namespace fourcade::gomoku
