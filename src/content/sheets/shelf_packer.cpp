#include "content/sheets/shelf_packer.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace fourcade {
namespace {

/// Makes a page about square, allowing for the gaps that rows leave.
int row_width(std::span<const Size> sizes, int page_side) {
    double area = 0;
    int widest = 0;
    for (const Size size : sizes) {
        area += static_cast<double>(size.w) * size.h;
        widest = std::max(widest, size.w);
    }
    return std::min(std::max(static_cast<int>(std::sqrt(area * 1.2)), widest), page_side);
}

} // namespace

ShelfLayout pack_shelves(std::span<const Size> sizes, int page_side) {
    std::vector<std::size_t> order(sizes.size());
    std::iota(order.begin(), order.end(), 0);
    std::stable_sort(order.begin(), order.end(),
                     [sizes](std::size_t a, std::size_t b) { return sizes[a].h > sizes[b].h; });
    const auto oversized = std::stable_partition(order.begin(), order.end(), [&](std::size_t index) {
        return std::max(sizes[index].w, sizes[index].h) <= page_side;
    });

    const int width = row_width(sizes, page_side);
    ShelfLayout layout{std::vector<ShelfLayout::Place>(sizes.size())};
    Point next;
    for (const std::size_t index : std::span(order.begin(), oversized)) {
        const Size size = sizes[index];
        if (next.x + size.w > width) {
            next = {0, layout.pages.back().h};
        }
        if (layout.pages.empty() || next.y + size.h > page_side) {
            layout.pages.emplace_back();
            next = {};
        }
        layout.places[index] = {layout.pages.size() - 1, next};
        next.x += size.w;
        Size& page = layout.pages.back();
        page = {std::max(page.w, next.x), std::max(page.h, next.y + size.h)};
    }
    for (const std::size_t index : std::span(oversized, order.end())) {
        layout.places[index].page = layout.pages.size();
        layout.pages.push_back(sizes[index]);
    }
    return layout;
}

} // namespace fourcade
