// What a command did, in order, for the view to act out.
#pragma once

#include "games/fruit/rules/board.hpp"
#include "games/fruit/rules/table.hpp"

#include <variant>
#include <vector>

namespace fourcade::fruit {

/// This group takes the place of any earlier highlight.
struct Highlighted {
    Group group;
    Points worth = 0;
};

/// A lone fruit was chosen. Any highlight is gone.
struct Wiggled {
    Point cell;
};

struct Popped {
    /// Nearest to the chosen cell first.
    Group group;
    Kind kind = vacant;
    Points points = 0;
};

/// Old fruit closed the gaps and new fruit followed it.
struct Fell {
    std::vector<Move> moves;
};

struct Reshuffled {
    std::vector<Move> moves;
};

struct StageCleared {
    int stage = 0;
    Points score = 0;
    int pops = 0;
    int kinds_popped = 0;
};

using Event = std::variant<Highlighted, Wiggled, Popped, Fell, Reshuffled, StageCleared>;
using Events = std::vector<Event>;

/// The first event of one type, or null.
template <class Wanted, class AnyEvent>
const Wanted* find_event(const std::vector<AnyEvent>& events) {
    for (const AnyEvent& event : events) {
        if (const auto* wanted = std::get_if<Wanted>(&event)) {
            return wanted;
        }
    }
    return nullptr;
}

} // namespace fourcade::fruit
