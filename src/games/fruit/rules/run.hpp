// A run of Classic: stage after stage on one board that always has a move. It cannot be lost.
// A command resolves wholly before it returns, the step to the next stage included.
#pragma once

#include "core/random.hpp"
#include "games/fruit/rules/events.hpp"

#include <cstdint>
#include <vector>

namespace fourcade::fruit {

/// Counted over one stage, and again over the whole run.
struct Tally {
    Points score = 0;
    int pops = 0;
    int biggest_group = 0;
    /// How many fruit were popped, by kind.
    std::vector<int> harvest;

    int fruit() const;
    int kinds_popped() const;

    friend bool operator==(const Tally&, const Tally&) = default;
};

struct Run {
    Table table;
    Random random;
    Board board;
    /// Empty, or one whole group that can be popped.
    Group highlight;
    int stage = 1;
    Tally this_stage;
    Tally overall;

    Points target() const { return table.target(stage); }
    bool is_highlighted(Point cell) const;

    friend bool operator==(const Run&, const Run&) = default;
};

Run start_run(const Table& table, std::uint64_t seed);
/// Highlights the group at `cell`, or pops it if it is highlighted already.
/// A cell without fruit changes nothing.
Events choose(Run& run, Point cell);
/// False if nothing was highlighted.
bool clear_highlight(Run& run);

} // namespace fourcade::fruit
