// Looks for a way to clear a board, a little at a time, so that a scene can think between frames.
// After each pop it keeps only the `breadth` most promising positions.
#pragma once

#include "games/fruit/rules/clear_deal.hpp"
#include "games/fruit/rules/clear_heap.hpp"

#include <set>

namespace fourcade::fruit {

enum class Prospect : std::uint8_t {
    clearable,
    /// Every way was tried.
    hopeless,
    /// None was found among those tried.
    unknown,
};

class Search {
public:
    Search(const Board& board, int breadth);

    /// Looks at about this many more positions. True once it has finished.
    bool think(int positions);
    /// These two hold once it has finished. Without a way to clear, the route is the longest that it tried.
    Prospect prospect() const { return prospect_; }
    Route route() const;

private:
    /// One pop, and the index of the one before it.
    struct Link {
        Point spot;
        int before = -1;
    };

    struct Position {
        Heap heap;
        Link link;
        int disorder = 0;
    };

    int expand(const Position& position);
    void go_deeper();

    Size size_;
    int breadth_;
    /// Those at the end are looked at first.
    std::vector<Position> waiting_;
    std::vector<Position> deeper_;
    std::set<Heap> seen_;
    std::vector<Link> links_;
    Link best_;
    Prospect prospect_ = Prospect::hopeless;
};

} // namespace fourcade::fruit
