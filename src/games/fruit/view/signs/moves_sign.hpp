#pragma once

#include "anim/timeline.hpp"

namespace fourcade {
class Painter;
}

namespace fourcade::fruit {

/// The moves that are left, under the name plank. The last few stand on red, under a warning.
class MovesSign {
public:
    static constexpr Rect face{14, 79, 128, 36};
    static constexpr int few_moves = 5;

    MovesSign(Timeline& timeline, int moves);

    /// The number hops, and the warning sounds as the moves become few.
    void show(int moves);
    /// The game is won, so few moves are no worry.
    void relax() { relaxed_ = true; }

    int shown() const { return moves_; }
    void draw(Painter& painter) const;

private:
    bool warns() const { return moves_ <= few_moves && !relaxed_; }

    Timeline& timeline_;
    ActorId sign_;
    ActorId number_;
    int moves_;
    bool relaxed_ = false;
};

} // namespace fourcade::fruit
