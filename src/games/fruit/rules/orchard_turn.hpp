// A move in the making, shared by the steps that make it up. Only Orchard's own rules include this.
#pragma once

#include "games/fruit/rules/orchard_run.hpp"

#include <optional>
#include <utility>

namespace fourcade::fruit::orchard {

struct Turn {
    Run& run;
    /// Null when nobody watches.
    Events* events = nullptr;

    template <class Happening>
    void tell(Happening&& happening) const {
        if (events != nullptr) {
            events->emplace_back(std::forward<Happening>(happening));
        }
    }

    /// The index of the goal that counts this piece, if one does and is not met.
    std::optional<int> goal_for(Piece piece) const;
    /// Counts a piece that has left the board for good.
    std::optional<Progress> collect(Piece piece) const;
};

} // namespace fourcade::fruit::orchard
