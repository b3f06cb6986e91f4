// Small things that fly and fade. Each is an actor with one action, so it needs no upkeep. Under reduced
// motion there are no bursts and no confetti.
#pragma once

#include "anim/timeline.hpp"
#include "core/random.hpp"

namespace fourcade {

struct Burst {
    /// Each particle takes one of them.
    std::vector<std::string> sprites;
    Vec from;
    int count = 8;
    /// The farthest that one lands to the side, and above or below the level it falls to.
    Size spread{30, 20};
    int fall = 20;
    /// The highest arc.
    int lift = 20;
    int ms = 500;
    int layer = 0;
    bool ambient = false;
};

Point somewhere_in(Rect area, Random& random);

void burst(Timeline& timeline, Random& random, const Burst& burst);
/// Rains over an area, and off its bottom.
void confetti(Timeline& timeline, Random& random, Rect area, int count, int layer);
/// Adds an actor that hops up from its position, lingers and fades: points won, or a short notice.
ActorId float_up(Timeline& timeline, Actor actor, int ms = 800);
/// A swerving flight that gathers speed, as of a coin to its counter.
Action swoop(Vec from, Vec to, Random& random, int ms);

} // namespace fourcade
