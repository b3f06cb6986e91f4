// Units sorted into square cells, so that a search looks only at those nearby.
#pragma once

#include "games/defense/rules/pieces.hpp"

namespace fourcade::defense {

/// Whether a range is measured to a unit's feet, as in aiming, or to the edge of its body, as in hitting.
enum class Reach { feet, body };

struct Search {
    Point centre;
    int radius = 0;
    Reach reach = Reach::feet;

    bool finds(Point at, int body) const {
        return within(centre, radius + (reach == Reach::body ? body : 0), at);
    }
};

class Grid {
public:
    /// Call when units have moved, come or gone. They are sorted again at the next search.
    void outdate() { current_ = false; }

    /// The units that the search finds and that are `wanted`, in an order that depends only on the list
    /// and on where they stand.
    template <class AnyUnit, class Body, class Wanted>
    std::vector<AnyUnit*> find(std::vector<AnyUnit>& units, const Search& search, Body body_of,
                               Wanted wanted) {
        std::vector<AnyUnit*> found;
        if (units.size() <= too_few_to_sort) {
            for (AnyUnit& unit : units) {
                if (search.finds(unit.at, body_of(unit)) && wanted(unit)) {
                    found.push_back(&unit);
                }
            }
            return found;
        }
        if (!current_) {
            entries_.resize(units.size());
            for (std::size_t place = 0; place < units.size(); ++place) {
                entries_[place] = {units[place].at, body_of(units[place]), static_cast<int>(place)};
            }
            sort();
        }
        const std::span<const int> places = look_up(search);
        found.reserve(places.size());
        for (const int place : places) {
            if (wanted(units[place])) {
                found.push_back(&units[place]);
            }
        }
        return found;
    }

private:
    static constexpr std::size_t too_few_to_sort = 40;

    /// All that a search needs of a unit, so that it reads only those that it finds.
    struct Entry {
        Point at;
        int body = 0;
        int place = 0;
    };

    void sort();
    std::span<const int> look_up(const Search& search);

    bool current_ = false;
    int widest_body_ = 0;
    std::vector<Entry> entries_;
    /// The same, cell after cell, and where each cell's begin.
    std::vector<Entry> sorted_;
    std::vector<int> starts_;
    std::vector<int> places_;
};

} // namespace fourcade::defense
