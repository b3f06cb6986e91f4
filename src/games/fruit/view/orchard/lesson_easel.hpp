#pragma once

#include "anim/timeline.hpp"

namespace fourcade {
class Painter;
}

namespace fourcade::fruit {

/// The corner under the goals. During a lesson an easel stands there, on which a tiny board plays the lesson
/// over and over. Otherwise a strip tells which size of group leaves which special.
class Easel {
public:
    /// `topic` is one of orchard::lesson_names, or empty.
    Easel(Timeline& timeline, std::string topic);

    /// It is ticked, and a little later carried off.
    void put_away();
    void draw(Painter& painter) const;

private:
    Timeline& timeline_;
    std::string topic_;
    /// Its value is 1 once it is ticked.
    ActorId stand_;
};

} // namespace fourcade::fruit
