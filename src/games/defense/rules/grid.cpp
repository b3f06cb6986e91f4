#include "games/defense/rules/grid.hpp"

#include <numeric>

namespace fourcade::defense {
namespace {

constexpr int cell = 16;
constexpr int columns = field_size.w / cell + 1;
constexpr int rows = field_size.h / cell + 1;

/// Whatever is off the field counts as in the nearest cell.
int cell_of(Point point) {
    return std::clamp(point.y / (cell * fine), 0, rows - 1) * columns +
           std::clamp(point.x / (cell * fine), 0, columns - 1);
}

} // namespace

void Grid::sort() {
    starts_.assign(columns * rows + 1, 0);
    widest_body_ = 0;
    for (const Entry& entry : entries_) {
        ++starts_[cell_of(entry.at)];
        widest_body_ = std::max(widest_body_, entry.body);
    }
    // Each start now becomes its cell's end, and goes down to its beginning as the cell is filled.
    std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
    sorted_.resize(entries_.size());
    places_.resize(entries_.size());
    for (std::size_t index = entries_.size(); index-- > 0;) {
        sorted_[--starts_[cell_of(entries_[index].at)]] = entries_[index];
    }
    current_ = true;
}

std::span<const int> Grid::look_up(const Search& search) {
    const int radius = (search.radius + (search.reach == Reach::body ? widest_body_ : 0)) * fine;
    const Point corner{radius, radius * slant_percent / 100 + 1};
    const int first = cell_of(search.centre - corner);
    const int last = cell_of(search.centre + corner);
    const int width = last % columns - first % columns + 1;
    std::size_t count = 0;
    for (int row = first; row <= last; row += columns) {
        for (int index = starts_[row], end = starts_[row + width]; index < end; ++index) {
            // Written down first and kept after, since a branch here could not be predicted.
            const Entry& entry = sorted_[index];
            places_[count] = entry.place;
            count += search.finds(entry.at, entry.body) ? 1 : 0;
        }
    }
    return {places_.data(), count};
}

} // namespace fourcade::defense
