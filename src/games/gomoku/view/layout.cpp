#include "games/gomoku/view/layout.hpp"

#include "games/gomoku/rules/notation.hpp"

#include <algorithm>

namespace fourcade::gomoku {
namespace {

/// The most room that the lines may take, and its middle.
constexpr Size ruled_area{308, 286};
constexpr Point ruled_centre{325, 183};
/// The rows' pitch that the full-sized stones are drawn for, and the narrow ones.
constexpr int full_pitch = 20;
constexpr int narrow_pitch = 15;

} // namespace

Grid::Grid(int lines)
    : size(lines), pitch{std::min(ruled_area.w / (lines - 1), full_pitch + 2),
                         std::min(ruled_area.h / (lines - 1), full_pitch)},
      first(ruled_centre - Point{pitch.w * (lines - 1) / 2, pitch.h * (lines - 1) / 2}) {}

std::string Grid::stone(std::string_view name) const {
    return std::string(narrow() ? "gomoku/stone/narrow/" : "gomoku/stone/").append(name);
}

float Grid::stone_scale() const {
    return std::min(static_cast<float>(pitch.h) / narrow_pitch, 1.0F);
}

bool Grid::narrow() const {
    return pitch.h < full_pitch;
}

std::string printed_name(Spot spot, int size) {
    return column_capital(spot.column) + std::to_string(row_number(spot.row, size));
}

} // namespace fourcade::gomoku
