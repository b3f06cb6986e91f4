// Finds places on a battle's screen for panels, where they hide no road, plot or other panel. It works from
// the map alone, so a modder's level gets the same care. Where nothing is free, the least is hidden.
#pragma once

#include "games/defense/rules/site.hpp"

namespace fourcade::defense {

class Room {
public:
    /// One way to lay a panel out, and where its centre would best be.
    struct Shape {
        Size size;
        Point wish;
    };

    /// A panel that stays keeps to the screen's `edge`. A passing card would rather hide a little than not be
    /// `near_by`.
    enum class Habit { edge, near_by };

    struct Spot {
        Rect rect;
        /// Which of the shapes it has.
        std::size_t shape = 0;
    };

    /// `fixed` are the panels that are in the same place on every map.
    Room(const Site& site, std::initializer_list<Rect> fixed);

    Spot find(const std::vector<Shape>& shapes, Habit habit, const std::vector<Rect>& avoided) const;
    /// Finds a spot for good, clear of those claimed before.
    Spot claim(const std::vector<Shape>& shapes);
    const std::vector<Rect>& claimed() const { return claimed_; }

private:
    void mark(Rect area, int worth);
    void add_up();
    int hidden_by(Rect area) const;

    /// For each cell of the screen, what it costs to hide; and that summed from the top left corner.
    std::vector<int> worths_;
    std::vector<int> sums_;
    std::vector<Rect> claimed_;
};

} // namespace fourcade::defense
