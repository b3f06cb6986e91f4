// How each shot looks, sounds and flies.
#pragma once

#include "games/defense/view/looks.hpp"
#include "stage/painter.hpp"

namespace fourcade::defense {

/// Sprites and sounds are named without their "defense/", and any may be empty.
struct ShotLook {
    std::string_view name;
    std::string_view sprite;
    /// Turning pixel art would smear it, so a sprite that points its way has a frame for each direction.
    int directions = 0;

    std::string_view trail;
    std::string_view sound;
    /// Semitones, for both its sounds.
    int pitch = 0;
    std::string_view impact;
    std::string_view impact_sound;
    /// What it leaves on the ground: a mark that fades, or a patch that lasts as long as its zone.
    std::string_view mark;
    std::string_view patch;
    /// Whether its landing shakes the screen.
    bool shakes = false;
};

/// A shot whose look is unknown has that of its kind.
const ShotLook& look_of(const Shot& shot);
std::string in_sheet(std::string_view name);
std::string totem_sprite(const SpriteBook& sprites, const Shot& shot, std::string_view pose);

float length_of(Vec way);
/// Clockwise from the right, from 0 to 1.
float turn_of(Vec way);
std::string pointing(std::string_view sprite, float turn, int directions);

/// Where a projectile is drawn, and which way it points there.
struct Flight {
    Vec ground;
    float height = 0;
    float turn = 0;

    Vec at() const { return ground - Vec(0, height); }
};

/// `blend` of the way from `before` to `now`, two states of one projectile.
Flight flight_of(const Looks& looks, const Projectile& before, const Projectile& now, float blend = 1);
void draw_shot(Painter& painter, const Shot& shot, const Flight& flight, std::int64_t age);

} // namespace fourcade::defense
