#include "core/resample.hpp"

#include <algorithm>

namespace fourcade {
namespace {

struct Share {
    int source = 0;
    std::uint64_t weight = 0;
};

/// For each of `to` new pixels along an axis, the old ones that it covers. Their weights add up to `length`.
std::vector<std::vector<Share>> shares_along(int start, std::int64_t length, std::int64_t to) {
    std::vector<std::vector<Share>> shares(static_cast<std::size_t>(to));
    for (std::int64_t made = 0; made < to; ++made) {
        const std::int64_t first = made * length;
        const std::int64_t end = first + length;
        for (std::int64_t old = first / to; old * to < end; ++old) {
            const std::int64_t overlap = std::min(end, (old + 1) * to) - std::max(first, old * to);
            shares[made].push_back({start + static_cast<int>(old), static_cast<std::uint64_t>(overlap)});
        }
    }
    return shares;
}

Pixel mean_of(const Image& image, const std::vector<Share>& columns, const std::vector<Share>& rows) {
    std::uint64_t area = 0;
    std::uint64_t ink = 0;
    std::array<std::uint64_t, 3> sums{};
    for (const Share& row : rows) {
        for (const Share& column : columns) {
            const Pixel& pixel = image.at(column.source, row.source);
            const std::uint64_t weight = row.weight * column.weight * pixel[3];
            area += row.weight * column.weight;
            ink += weight;
            sums = {sums[0] + weight * pixel[0], sums[1] + weight * pixel[1], sums[2] + weight * pixel[2]};
        }
    }
    const auto divided = [](std::uint64_t sum, std::uint64_t by) {
        return static_cast<std::uint8_t>(by == 0 ? 0 : (sum + by / 2) / by);
    };
    return {divided(sums[0], ink), divided(sums[1], ink), divided(sums[2], ink), divided(ink, area)};
}

} // namespace

Image resampled(const Image& image, Rect from, Size to) {
    Image result(to);
    if (from.size() == to) {
        for (int y = 0; y < to.h; ++y) {
            std::copy_n(&image.at(from.x, from.y + y), to.w, &result.at(0, y));
        }
        return result;
    }
    const auto columns = shares_along(from.x, from.w, to.w);
    const auto rows = shares_along(from.y, from.h, to.h);
    for (int y = 0; y < to.h; ++y) {
        for (int x = 0; x < to.w; ++x) {
            result.at(x, y) = mean_of(image, columns[x], rows[y]);
        }
    }
    return result;
}

Rect inked_area(const Image& image) {
    Point first{image.size.w, image.size.h};
    Point end;
    for (int y = 0; y < image.size.h; ++y) {
        for (int x = 0; x < image.size.w; ++x) {
            if (image.at(x, y)[3] != 0) {
                first = {std::min(first.x, x), std::min(first.y, y)};
                end = {std::max(end.x, x + 1), y + 1};
            }
        }
    }
    return end == Point{} ? Rect{} : Rect{first.x, first.y, end.x - first.x, end.y - first.y};
}

} // namespace fourcade
