#pragma once

#include "anim/timeline.hpp"
#include "games/fruit/rules/orchard_grid.hpp"
#include "games/fruit/view/layout.hpp"

namespace fourcade::fruit {

/// A badge on each group that would leave a special, so that nobody has to count fruit. They lie on
/// layer::juice.
class RewardBadges {
public:
    RewardBadges(Timeline& timeline, Locate locate);

    /// New badges come after `delay_ms`, and those that are still right stay. The `selected` group gets none,
    /// since the board marks the very cell of its reward.
    void show(const orchard::Grid& grid, const Group& selected, int delay_ms = 0);
    void hide();

    std::vector<std::string> sprites() const;

private:
    struct Pin {
        std::string sprite;
        Point at;
        ActorId actor{};
    };

    Point seam_of(const Group& group) const;

    Timeline& timeline_;
    Locate locate_;
    std::vector<Pin> pins_;
};

} // namespace fourcade::fruit
