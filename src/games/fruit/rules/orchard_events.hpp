// What a command did in Orchard, in order, for the view to act out. Applied in order to the grid as it was,
// the events give the grid as it is; their `points` add up to the change in the score.
//
// A move is:   Popped or Combined or neither, a wave, a settling,
//              then VineGrew, and Reshuffled or Gifted, if they happen,
//              or Lost,
//              or FinaleBegan, any number of (SpareMoves, a wave, a settling), and Won.
// A wave is:   Fired, Hit, Lit and Made, in order of `beat`.
// A settling:  Fell, then (Collected..., Fell) for as long as baskets arrive.
//
// A beat is the time that a rocket takes to cross one cell, about 35 ms. Each wave counts from 0.
#pragma once

#include "games/fruit/rules/events.hpp"
#include "games/fruit/rules/orchard_grid.hpp"

#include <optional>
#include <variant>
#include <vector>

namespace fourcade::fruit::orchard {

enum class Blast : std::uint8_t {
    /// A group of fruit. Only ever the cause of a Hit, never Fired.
    pop,
    row,
    column,
    bomb,
    /// Pops every fruit of one kind, nearest first.
    rainbow,
    /// Rocket and rocket.
    cross,
    /// Rocket and bomb: three rows and three columns.
    wide_cross,
    /// Bomb and bomb.
    big_bomb,
    /// Rainbow and rocket, or rainbow and bomb: Hits turn a kind into specials, each of which is then Fired.
    rainbow_rockets,
    rainbow_bombs,
    /// Rainbow and rainbow.
    whole_board,
};

/// A goal's count changed.
struct Progress {
    /// An index into the stage's goals.
    int goal = 0;
    /// How many are wanted now. At 0 the goal is met.
    int left = 0;

    friend bool operator==(Progress, Progress) = default;
};

/// Exactly what playing a cell does before anything falls.
struct Preview {
    /// The fruit that pop, or the specials that are spent. The chosen cell is first, then the nearest.
    Group group;
    /// The special that the group leaves.
    std::optional<Piece> reward;
    Blast blast = Blast::pop;
    /// Every cell outside the group that is hit or set off, once each, earliest first.
    std::vector<Point> targets;
    Points worth = 0;
    /// How much nearer each of the stage's goals comes.
    std::vector<int> gains;

    friend bool operator==(const Preview&, const Preview&) = default;
};

/// It takes the place of any earlier selection.
struct Selected {
    Preview preview;
};

/// A lone fruit, or something that cannot be played, was chosen. Any selection is gone.
struct Refused {
    Point cell;
};

/// Announces a pop. Each fruit then leaves by a Hit of its own.
struct Popped {
    /// The chosen cell first, then the nearest.
    Group group;
    Kind kind = 0;
    /// The sum of its fruit's Hits.
    Points worth = 0;
    /// What will be Made at the chosen cell.
    std::optional<Piece> reward;
};

/// These specials leave their cells and meet in the first, where the wave's first blast is Fired.
struct Combined {
    Group group;
    Blast blast = Blast::cross;
};

/// A cell that a blast passes over, whatever is in it. It may be a hole.
struct Reach {
    Point cell;
    int beat = 0;
};

/// The special at `cell`, if it has not left by Combined, goes off and leaves a gap.
struct Fired {
    int beat = 0;
    Point cell;
    Blast blast = Blast::row;
    /// What a rainbow takes.
    Kind kind = 0;
    /// How many blasts led to this one: 0 for the player's own, and for those that the finale lights.
    int depth = 0;
    /// Earliest first. For a rainbow, where its beams land.
    std::vector<Reach> reach;
};

/// A fruit is taken, or something fixed loses a layer.
struct Hit {
    int beat = 0;
    Point cell;
    Piece before;
    /// A gap, a thinner crate or ice, a thawed fruit, or the special that a rainbow made of a fruit.
    Piece after;
    Blast cause = Blast::pop;
    /// Where the blast began; or, for something hurt by a fruit popping beside it, that fruit's cell.
    Point from;
    Points points = 0;
    std::optional<Progress> progress;
};

/// A blast reached a special. It stays in its cell until it is Fired, a few beats later.
struct Lit {
    int beat = 0;
    Point cell;
    Point from;
};

/// A large group left a special.
struct Made {
    int beat = 0;
    Point cell;
    Piece piece;
};

/// One piece's journey. New pieces come from above the board, where y is negative.
struct Shift {
    Point from;
    Point to;
    Piece piece;
};

/// Old pieces closed the gaps and new ones followed. Each column is listed from the bottom up.
struct Fell {
    std::vector<Shift> shifts;
};

/// A basket left by the bottom of its column.
struct Collected {
    Point cell;
    Points points = 0;
    std::optional<Progress> progress;
};

struct VineGrew {
    Point from;
    Point to;
    /// The fruit that it took.
    Piece before;
    std::optional<Progress> progress;
};

/// Every loose fruit is listed, even one that stays where it was.
struct Reshuffled {
    std::vector<Shift> shifts;
};

/// No reshuffle could give a move, so a fruit became this special.
struct Gifted {
    Point cell;
    Piece piece;
};

struct FinaleBegan {
    int spare_moves = 0;
};

/// A spare move turned the fruit at `cell` into a rocket. It belongs to the wave that follows, and shares its
/// beats.
struct SpareMove {
    int beat = 0;
    Point cell;
    Piece piece;
    int moves_left = 0;
    Points points = 0;
};

struct Won {
    Points score = 0;
    int stars = 0;
};

/// Out of moves. The run's `left` tells what was missing.
struct Lost {};

using Event = std::variant<Selected, Refused, Popped, Combined, Fired, Hit, Lit, Made, Fell, Collected,
                           VineGrew, Reshuffled, Gifted, FinaleBegan, SpareMove, Won, Lost>;
using Events = std::vector<Event>;

} // namespace fourcade::fruit::orchard
