// Why a battle was lost: the enemies that cost most lives, what counters each, and one piece of advice.
#pragma once

#include "core/json.hpp"
#include "games/defense/rules/battle.hpp"
#include "stage/painter.hpp"

namespace fourcade::defense {

class Debrief {
public:
    /// With `can_ease`, the level could be fought on an easier difficulty.
    Debrief(const Strings& strings, const Battle& battle, int stars_left, bool can_ease);

    /// Draws it, as an Outcome's aside.
    void operator()(Painter& painter, Rect area, std::int64_t age) const;

    Json describe() const;

private:
    struct Leak {
        std::string enemy;
        int count = 0;
        int lives = 0;
        std::string counter;
    };

    static void draw_leak(Painter& painter, const Leak& leak, Rect row, std::int64_t age);

    /// The costliest first.
    std::vector<Leak> leaks_;
    std::string advice_;
};

} // namespace fourcade::defense
