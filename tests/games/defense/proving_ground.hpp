// A battle on a straight road, with small tables of its own, so that rebalancing the game breaks no test.
#pragma once

#include "games/defense/rules/commands.hpp"

#include <algorithm>

namespace fourcade::defense {

template <class Kind>
int count_of(const Events& events) {
    return static_cast<int>(std::count_if(events.begin(), events.end(), [](const Event& event) {
        return std::holds_alternative<Kind>(event);
    }));
}

/// There must be one.
template <class Kind>
Kind first_of(const Events& events) {
    const auto found = std::find_if(events.begin(), events.end(),
                                    [](const Event& event) { return std::holds_alternative<Kind>(event); });
    return std::get<Kind>(events.at(found - events.begin()));
}

/// The road runs along y = 100 from x = 0 to 600. Plot 0 is at 100,130 and plot 1 at 300,130.
/// A hero starts at 400,100.
struct ProvingGround {
    explicit ProvingGround(Terms terms = {});

    int tower(std::string_view name) const;
    /// Stands a tower on plot 0 for free, ready to shoot.
    void place(std::string_view name);
    /// Buys a camp on plot 0, and perhaps its upgrade, and waits until the soldiers stand around 100,100.
    void garrison(std::string_view upgrade = {});
    /// Gives a command, which must be allowed.
    Events order(const Command& command);
    /// The tower on plot 0.
    Tower& built();
    /// Puts an enemy in the middle of the road at `x`, with its powers ready, and returns its id.
    int enter(std::string_view name, int x);
    Enemy& enemy(int id);
    /// The health it has lost.
    int wounds(int id);
    Events run(int ticks);
    /// Runs one tick, in which the tower on plot 0 must shoot, then removes that tower.
    void shoot_once();
    /// Runs until nothing is in the air.
    Events land();

    Battle battle;
};

SharedLevel greenford();

} // namespace fourcade::defense
