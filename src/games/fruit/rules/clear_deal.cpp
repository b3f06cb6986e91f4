#include "games/fruit/rules/clear_deal.hpp"

#include "games/fruit/rules/clear_heap.hpp"

#include <algorithm>
#include <climits>
#include <cstdlib>
#include <optional>

namespace fourcade::fruit {
namespace {

constexpr std::array group_sizes{2, 2, 2, 2, 2, 2, 2, 2, 3, 3, 3, 3, 4, 4, 5, 7};
/// Later pushes part a group's columns more often than its rows, so it leans to growing sideways.
constexpr std::array sidesteps{-1, -1, 0, 1, 1};
/// Of this many ways to push a group in, the one that leaves the heap best mixed is taken.
constexpr int ways_compared = 5;
/// After this many tries at one group, the heap is given up.
constexpr int most_tries = 120;
constexpr int lucky_goes = 3;
/// The new group's fruit, until its kind is chosen.
constexpr Kind undecided = Heap::most_kinds - 1;

struct Push {
    Heap heap;
    /// One fruit of the new group.
    Point spot;
    int size = 0;
};

class Dealer {
public:
    Dealer(Size size, int kinds, Random& random) : size_(size), kinds_(kinds), random_(random) {}

    /// Nothing if the last gaps could not be filled.
    std::optional<Deal> deal() {
        Route route;
        while (fruit_ < size_.w * size_.h) {
            const std::optional<Push> push = best_push();
            if (!push) {
                return std::nullopt;
            }
            heap_ = push->heap;
            fruit_ += push->size;
            route.push_back(Heap::flipped(push->spot, size_));
        }
        std::reverse(route.begin(), route.end());
        return Deal{heap_.board(size_), route};
    }

private:
    std::optional<Push> best_push() {
        std::optional<Push> best;
        int least_clumping = 0;
        // Small groups fit more easily, and would crowd out the large if each try chose its own size.
        const int size = random_.pick(group_sizes);
        for (int tries = 0, ways = 0; tries < most_tries && ways < ways_compared; ++tries) {
            const std::optional<Push> push =
                try_push(tries < most_tries / 2 ? size : smallest_group + tries % 2);
            if (!push) {
                continue;
            }
            const Point excess = push->heap.clumping(kinds_);
            const int clumping = std::abs(excess.x) + std::abs(excess.y);
            if (ways++ == 0 || clumping < least_clumping) {
                best = push;
                least_clumping = clumping;
            }
        }
        return best;
    }

    std::optional<Push> try_push(int size) {
        Heap heap = heap_;
        const Point start = first_spot(heap);
        heap.insert(start, undecided);
        Group group{start};
        for (int tries = 0; tries < 2 * size && std::ssize(group) < size; ++tries) {
            grow(heap, group);
        }
        if (std::ssize(group) < size || leaves_lone_gap(heap)) {
            return std::nullopt;
        }
        const std::optional<Kind> kind = kind_unlike_neighbours(heap, group);
        if (!kind) {
            return std::nullopt;
        }
        for (const Point spot : group) {
            heap.put(spot, *kind);
        }
        return Push{heap, start, size};
    }

    /// The heap widens as it grows, and its lowest columns are the likeliest to be fed.
    Point first_spot(Heap& heap) {
        const int room = heap.width() * size_.h - fruit_;
        const bool is_tall = 2 * fruit_ * size_.w >= heap.width() * heap.width() * size_.h;
        if (heap.width() < size_.w && (room == 0 || (is_tall && random_.chance(50)))) {
            const int column = random_.between(0, heap.width());
            heap.open_column(column);
            return {column, 0};
        }
        int column = 0;
        for (int gap = random_.below(room); gap >= size_.h - heap.height(column); ++column) {
            gap -= size_.h - heap.height(column);
        }
        return {column, random_.between(0, heap.height(column))};
    }

    /// Adds a fruit to the group, if the side that it tries has room.
    void grow(Heap& heap, Group& group) {
        const Point from = random_.pick(group);
        Point spot{from.x + random_.pick(sidesteps), from.y};
        if (spot.x < 0 || spot.x >= heap.width() || heap.height(spot.x) == size_.h ||
            heap.height(spot.x) < spot.y) {
            return;
        }
        // In a column that the group has reached already it goes on top, so as to move none of the group.
        for (const Point member : group) {
            spot.y = member.x == spot.x ? member.y + 1 : spot.y;
        }
        heap.insert(spot, undecided);
        group.push_back(spot);
    }

    /// No group fits one cell between full columns.
    bool leaves_lone_gap(const Heap& heap) const {
        const auto gap = [&](int column) {
            return column < 0 || column >= heap.width() ? 0 : size_.h - heap.height(column);
        };
        for (int column = 0; column < heap.width(); ++column) {
            if (gap(column) == 1 && gap(column - 1) == 0 && gap(column + 1) == 0) {
                return true;
            }
        }
        return false;
    }

    /// So that popping the group takes nothing else with it.
    std::optional<Kind> kind_unlike_neighbours(const Heap& heap, const Group& group) {
        std::array<bool, Heap::most_kinds> beside{};
        for (const Point spot : group) {
            for (const Point side : sides) {
                if (const Kind kind = heap.at(spot + side); kind != vacant) {
                    beside[kind] = true;
                }
            }
        }
        std::vector<Kind> unlike;
        for (Kind kind = 0; kind < kinds_; ++kind) {
            if (!beside[kind]) {
                unlike.push_back(kind);
            }
        }
        return unlike.empty() ? std::nullopt : std::optional(random_.pick(unlike));
    }

    Size size_;
    int kinds_;
    Random& random_;
    Heap heap_;
    int fruit_ = 0;
};

/// Whether always popping the group that `merit` rates highest empties the heap.
template <class Merit>
bool clears(Heap heap, Merit merit) {
    for (Heap::Survey survey = heap.survey(); !survey.bunches.empty(); survey = heap.survey()) {
        Point choice;
        int highest = INT_MIN;
        for (const Heap::Bunch& bunch : survey.bunches) {
            if (const int rating = merit(bunch); rating > highest) {
                highest = rating;
                choice = bunch.spot;
            }
        }
        heap.pop(choice);
    }
    return heap.empty();
}

/// It is no puzzle if it falls to a habit, or soon to luck.
bool is_easy(const Heap& heap, Random& random) {
    using Bunch = Heap::Bunch;
    for (int go = 0; go < lucky_goes; ++go) {
        if (clears(heap, [&](const Bunch& /*bunch*/) { return random.below(INT16_MAX); })) {
            return true;
        }
    }
    return clears(heap, [](const Bunch& bunch) { return bunch.size; }) ||
           clears(heap, [](const Bunch& bunch) { return bunch.spot.y; }) ||
           clears(heap, [](const Bunch& bunch) { return -bunch.spot.y; });
}

/// No kind has less than two thirds of an even share.
bool is_even(const Board& board, int kinds) {
    std::vector<int> stock(kinds);
    for (const Point cell : board.cells()) {
        ++stock[board.at(cell)];
    }
    return 3 * kinds * *std::min_element(stock.begin(), stock.end()) >= 2 * board.size().w * board.size().h;
}

} // namespace

Deal deal_clearable(Size size, int kinds, Random random) {
    while (true) {
        const std::optional<Deal> deal = Dealer(size, kinds, random).deal();
        if (deal && is_even(deal->board, kinds) && !is_easy(Heap(deal->board), random)) {
            return *deal;
        }
    }
}

} // namespace fourcade::fruit
