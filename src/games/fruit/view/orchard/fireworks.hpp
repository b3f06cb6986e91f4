// What Orchard's specials look and sound like once they leave their cells: the whirl of a combination,
// rockets, fireballs and a rainbow's beams. They keep time with the rules' beats, and touch no piece.
#pragma once

#include "anim/timeline.hpp"
#include "games/fruit/rules/orchard_events.hpp"

namespace fourcade {
class FlashLimiter;
class Painter;
} // namespace fourcade

namespace fourcade::fruit::orchard {

/// How many pixels the screen should shake by when this is Fired. It may be 0.
float jolt_of(Blast blast);

/// Plays one of the sprites fruit/effect/NAME through, over the board.
void play_effect(Timeline& timeline, std::string_view name, Vec at, int ms, int delay = 0);

class Fireworks {
public:
    /// `board` is the area that the cells cover.
    Fireworks(Timeline& timeline, Random& random, FlashLimiter& limiter, Rect board);

    /// Takes these actors over. They circle the cell ever faster, and are gone after `ms`.
    void whirl(const std::vector<ActorId>& specials, Point cell, int ms);
    /// `rainbow` is the sprite that hangs in the cell for as long as beams leave it.
    void fire(const Fired& fired, const std::string& rainbow);
    /// Ends whatever has yet to reach its target.
    void douse();

    void draw(Painter& painter) const;

private:
    struct Beam {
        Vec from;
        /// Its position is the beam's head, and its value how far the tail has followed, from 0 to 1.
        ActorId head{};
    };

    void launch_pair(Point cell, Point way);
    void launch(Point cell, Point way);
    void explode(Vec at, bool big, int delay = 0);
    void shine(const Fired& fired, const std::string& rainbow);
    void beam(Vec from, Vec to, int lands_at);
    void keep(Actor actor, const Action& action);
    void draw_beam(Painter& painter, const Beam& beam) const;
    Vec centre_of(Point cell) const;

    Timeline& timeline_;
    Random& random_;
    FlashLimiter& limiter_;
    Rect board_;
    /// In the order of drawing. Some may have vanished.
    std::vector<ActorId> trails_;
    std::vector<Beam> beams_;
    std::vector<ActorId> flying_;
};

} // namespace fourcade::fruit::orchard
