#include "games/fruit/rules/orchard_blasts.hpp"

#include <algorithm>
#include <cstdlib>

namespace fourcade::fruit::orchard {
namespace {

constexpr int bomb_radius = 2;
constexpr int big_bomb_radius = 3;
/// How long a rainbow's first beam is on its way. The others land a beat apart.
constexpr int beam_beats = 4;

/// How many beats a blast takes to get this far from its origin. Nothing if it never does.
std::optional<int> delay_of(Blast blast, Point offset) {
    const int across = std::abs(offset.x);
    const int down = std::abs(offset.y);
    const int near = std::min(across, down);
    const int far = std::max(across, down);
    const auto only_if = [far](bool reached) { return reached ? std::optional(far) : std::nullopt; };
    switch (blast) {
    case Blast::row: return only_if(down == 0);
    case Blast::column: return only_if(across == 0);
    case Blast::bomb: return only_if(across + down <= bomb_radius);
    case Blast::cross: return only_if(near == 0);
    case Blast::wide_cross: return only_if(near <= 1);
    case Blast::big_bomb: return only_if(far <= big_bomb_radius && near < big_bomb_radius);
    default: return across + down;
    }
}

bool draws_beam(Charge charge, Piece piece) {
    const bool cracks = piece.thing == Thing::ice && !charge.makes_specials();
    return (piece.is_fruit() || cracks) && piece.kind == charge.kind;
}

} // namespace

Charge charge_of(Piece special) {
    switch (special.thing) {
    case Thing::rocket_row: return {Blast::row};
    case Thing::rocket_column: return {Blast::column};
    case Thing::bomb: return {Blast::bomb};
    default: return {Blast::rainbow, special.kind};
    }
}

Charge combined_charge(const Grid& grid, const Group& group) {
    Piece first;
    Piece second;
    for (const Point cell : group) {
        if (const Piece piece = grid.at(cell); piece.thing > first.thing) {
            second = first;
            first = piece;
        } else if (piece.thing > second.thing) {
            second = piece;
        }
    }
    if (second.thing == Thing::rainbow) {
        return {Blast::whole_board};
    }
    const bool with_bomb = second.thing == Thing::bomb;
    if (first.thing == Thing::rainbow) {
        const Charge charge{with_bomb ? Blast::rainbow_bombs : Blast::rainbow_rockets, first.kind};
        if (!reach_of(grid, charge, group.front(), 0).empty()) {
            return charge;
        }
        // With no fruit to turn, the rainbow counts as a rocket, so that the pair is not wasted.
        return {with_bomb ? Blast::wide_cross : Blast::cross};
    }
    if (first.thing == Thing::bomb) {
        return {with_bomb ? Blast::big_bomb : Blast::wide_cross};
    }
    return {Blast::cross};
}

std::vector<Reach> reach_of(const Grid& grid, Charge charge, Point origin, int beat) {
    std::vector<Reach> reach;
    reach.reserve(most_cells);
    for (int y = 0; y < grid.size().h; ++y) {
        for (int x = 0; x < grid.size().w; ++x) {
            const Point cell{x, y};
            const std::optional<int> delay = delay_of(charge.blast, cell - origin);
            if (delay && (!charge.is_choosy() || draws_beam(charge, grid.at(cell)))) {
                reach.push_back({cell, beat + *delay});
            }
        }
    }
    // No two compare equal, so every library's sort gives the same order.
    std::sort(reach.begin(), reach.end(), [](const Reach& a, const Reach& b) {
        return a.beat != b.beat ? a.beat < b.beat : Grid::index_of(a.cell) < Grid::index_of(b.cell);
    });
    if (charge.is_choosy()) {
        int landing = beat + beam_beats;
        for (Reach& beam : reach) {
            beam.beat = landing++;
        }
    }
    return reach;
}

Piece rocket_for(Point cell) {
    return Piece::of((cell.x + cell.y) % 2 == 0 ? Thing::rocket_row : Thing::rocket_column);
}

int steps_between(Point a, Point b) {
    return std::abs(a.x - b.x) + std::abs(a.y - b.y);
}

} // namespace fourcade::fruit::orchard
