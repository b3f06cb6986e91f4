#include "core/indexed_image.hpp"

#include <algorithm>
#include <bit>
#include <unordered_map>

namespace fourcade {

std::optional<IndexedImage> indexed(Size size, std::span<const Pixel> pixels) {
    constexpr std::size_t most_colours = 256;
    IndexedImage image{.size = size, .indexes = std::vector<std::uint8_t>(pixels.size())};
    std::unordered_map<std::uint32_t, std::uint8_t> known;
    std::optional<std::uint32_t> last;
    std::uint8_t index = 0;
    auto place = image.indexes.begin();
    for (const Pixel& pixel : pixels) {
        // Most pixels are like the one before.
        if (const auto colour = std::bit_cast<std::uint32_t>(pixel); colour != last) {
            const auto [entry, is_new] = known.try_emplace(colour, static_cast<std::uint8_t>(known.size()));
            if (known.size() > most_colours) {
                return std::nullopt;
            }
            if (is_new) {
                image.palette.push_back(pixel);
            }
            last = colour;
            index = entry->second;
        }
        *place++ = index;
    }
    return image;
}

Image unpacked(const IndexedImage& image) {
    Image full(image.size);
    std::ranges::transform(image.indexes, full.pixels.begin(),
                           [&image](std::uint8_t index) { return image.palette[index]; });
    return full;
}

} // namespace fourcade
