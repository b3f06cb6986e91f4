// Lays rectangles out on pages, in rows from the tallest down. The same sizes always give the same layout.
#pragma once

#include "core/geometry.hpp"

#include <cstddef>
#include <span>
#include <vector>

namespace fourcade {

struct ShelfLayout {
    struct Place {
        std::size_t page = 0;
        Point corner;
    };

    /// One for each size, in the same order.
    std::vector<Place> places;
    /// Each just large enough.
    std::vector<Size> pages;
};

/// A rectangle that is longer than `page_side` gets a page of its own.
ShelfLayout pack_shelves(std::span<const Size> sizes, int page_side);

} // namespace fourcade
