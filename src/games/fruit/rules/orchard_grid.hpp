// Orchard's board: what can stand in a cell, and which cells make a move. Cell (0, 0) is the top left.
// A grid is a flat value of 200 bytes, so a bot may copy it freely.
#pragma once

#include "games/fruit/rules/board.hpp"

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

namespace fourcade::fruit::orchard {

inline constexpr int longest_side = 8;
inline constexpr int most_cells = longest_side * longest_side;

/// The specials are in order of strength.
enum class Thing : std::uint8_t {
    /// No part of the board.
    hole,
    /// Only in the middle of a move.
    gap,
    fruit,
    rocket_row,
    rocket_column,
    bomb,
    rainbow,
    basket,
    crate,
    /// A fruit under ice.
    ice,
    vine,
};

struct Piece {
    Thing thing = Thing::hole;
    /// Of a fruit, the fruit in ice, or a rainbow: an index into the stage's kinds. Otherwise 0.
    std::uint8_t kind = 0;
    /// Of a crate or ice. Otherwise 0.
    std::uint8_t layers = 0;

    static constexpr Piece of(Thing thing, Kind kind = 0, int layers = 0) {
        return {thing, static_cast<std::uint8_t>(kind), static_cast<std::uint8_t>(layers)};
    }

    constexpr bool is_fruit() const { return thing == Thing::fruit; }
    constexpr bool is_special() const { return thing >= Thing::rocket_row && thing <= Thing::rainbow; }
    /// A player can choose it.
    constexpr bool is_loose() const { return thing >= Thing::fruit && thing <= Thing::rainbow; }
    constexpr bool falls() const { return thing >= Thing::fruit && thing <= Thing::basket; }
    /// It stays put, and a pop beside it hurts it.
    constexpr bool is_fixed() const { return thing >= Thing::crate; }

    friend constexpr bool operator==(Piece, Piece) = default;
};

inline constexpr Piece gap{Thing::gap};
inline constexpr int thickest_crate = 3;
inline constexpr int thickest_ice = 2;

class Grid {
public:
    Grid() = default;
    /// Every cell a hole. Neither side may exceed `longest_side`.
    explicit Grid(Size size) : size_(size) {}

    Size size() const { return size_; }
    bool contains(Point cell) const {
        return cell.x >= 0 && cell.x < size_.w && cell.y >= 0 && cell.y < size_.h;
    }
    /// Everything beyond the edge is a hole.
    Piece at(Point cell) const { return contains(cell) ? pieces_[index_of(cell)] : Piece{}; }
    void put(Point cell, Piece piece) { pieces_.at(index_of(cell)) = piece; }
    /// The cells that are not holes, in reading order.
    std::vector<Point> cells() const;
    int count(Thing thing) const;
    int count_loose() const;
    /// Whether it is the lowest cell of its column, where baskets are collected.
    bool is_exit(Point cell) const;
    /// Whether a basket is anywhere above it in its column.
    bool is_under_basket(Point cell) const;

    /// Below `most_cells`, whatever the grid's size.
    static constexpr int index_of(Point cell) { return cell.y * longest_side + cell.x; }

    friend bool operator==(const Grid&, const Grid&) = default;

private:
    Size size_;
    std::array<Piece, most_cells> pieces_{};
};

/// A set of a grid's cells.
class CellSet {
public:
    bool has(Point cell) const { return (bits_ >> Grid::index_of(cell) & 1U) != 0; }
    /// False if it was there already.
    bool add(Point cell) {
        const bool is_new = !has(cell);
        bits_ |= std::uint64_t{1} << Grid::index_of(cell);
        return is_new;
    }

private:
    std::uint64_t bits_ = 0;
};

/// The loose fruit of one kind, or the specials of any sort, joined to `cell` side by side, nearest first.
/// Empty where nothing is loose.
Group group_at(const Grid& grid, Point cell);
/// Whether `cell` holds a special, a fruit beside its like, or a fruit under a basket. New fruit cannot get
/// under a basket, so if a lone one could not be popped there, only luck would shift it.
bool is_move(const Grid& grid, Point cell);
bool has_move(const Grid& grid);
/// Every group that can be played, in the reading order of their first cells. Which of its cells is played
/// matters where a group leaves a special, or is several specials.
std::vector<Group> playable_groups(const Grid& grid);

inline constexpr int rocket_group = 5;
inline constexpr int bomb_group = 7;
inline constexpr int rainbow_group = 9;

/// The special that popping this group of fruit leaves. Nothing for a small group, or one of specials.
std::optional<Piece> reward_for(const Grid& grid, const Group& group);

} // namespace fourcade::fruit::orchard
