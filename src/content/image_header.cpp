#include "content/image_header.hpp"

#include "core/error.hpp"
#include "core/text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cstdlib>

namespace fourcade {
namespace {

using namespace std::string_view_literals;

struct Sides {
    std::int64_t w = 0;
    std::int64_t h = 0;
    Orientation orientation;
};

struct Bytes {
    std::string_view bytes;
    std::string_view source;

    [[noreturn]] void fail(std::string_view cause) const {
        throw Error(fmt::format("{}: not a readable image: {}", source, cause));
    }

    unsigned at(std::size_t offset) const {
        if (offset >= bytes.size()) {
            fail("the file is cut short");
        }
        return static_cast<unsigned char>(bytes[offset]);
    }

    unsigned big16(std::size_t offset) const { return at(offset) << 8U | at(offset + 1); }
    std::uint32_t big32(std::size_t offset) const { return big16(offset) << 16U | big16(offset + 2); }
    unsigned little16(std::size_t offset) const { return at(offset + 1) << 8U | at(offset); }
    std::uint32_t little32(std::size_t offset) const {
        return little16(offset + 2) << 16U | little16(offset);
    }
};

Sides png_sides(const Bytes& file) {
    const Sides sides{file.big32(16), file.big32(20)};
    if (file.bytes.substr(12, 4) != "IHDR") {
        file.fail("its header is damaged, or it was compressed for iOS; export it as a plain PNG");
    }
    return sides;
}

/// EXIF data is a small TIFF file. What is damaged there says nothing, and the picture is still good.
Orientation exif_orientation(std::string_view tiff) {
    constexpr unsigned orientation_tag = 0x112;
    constexpr std::size_t entry_bytes = 12;
    const Bytes file{tiff, "EXIF"};
    const bool big = tiff.starts_with("MM");
    const auto number = [&](std::size_t at) { return big ? file.big16(at) : file.little16(at); };
    try {
        const std::size_t list = big ? file.big32(4) : file.little32(4);
        for (std::size_t entry = 0; entry < number(list); ++entry) {
            if (const std::size_t at = list + 2 + entry * entry_bytes; number(at) == orientation_tag) {
                return Orientation::of_exif(number(at + 8));
            }
        }
        return {};
    } catch (const Error&) {
        return {};
    }
}

/// From the start-of-frame segment, which follows any number of others.
Sides jpeg_sides(const Bytes& file) {
    constexpr std::string_view exif_mark = "Exif\0\0"sv;
    Orientation orientation;
    std::size_t offset = 2;
    while (file.at(offset) == 0xFF) {
        const unsigned marker = file.at(offset + 1);
        const bool is_table = marker == 0xC4 || marker == 0xC8 || marker == 0xCC;
        if (marker >= 0xC0 && marker <= 0xCF && !is_table) {
            return {file.big16(offset + 7), file.big16(offset + 5), orientation};
        }
        if (marker == 0xE1) {
            const unsigned length = file.big16(offset + 2);
            if (const std::string_view data = file.bytes.substr(offset + 4, length);
                data.starts_with(exif_mark)) {
                orientation = exif_orientation(data.substr(exif_mark.size()));
            }
        }
        // These have no length, and no place before the frame.
        if (marker < 0xC0 || (marker >= 0xD0 && marker <= 0xDA)) {
            break;
        }
        offset += marker == 0xFF ? 1 : 2 + file.big16(offset + 2);
    }
    file.fail("its header is damaged");
}

/// Those of the first picture, which is what gets loaded, whatever the file says of its screen.
Sides gif_sides(const Bytes& file) {
    const unsigned flags = file.at(10);
    const std::size_t palette_bytes = (flags & 0x80U) != 0 ? 6U << (flags & 7U) : 0;
    std::size_t offset = 13 + palette_bytes;
    while (file.at(offset) == '!') {
        offset += 2;
        while (file.at(offset) != 0) {
            offset += 1 + file.at(offset);
        }
        ++offset;
    }
    if (file.at(offset) != ',') {
        file.fail("its header is damaged");
    }
    return {file.little16(offset + 5), file.little16(offset + 7)};
}

Sides bmp_sides(const Bytes& file) {
    constexpr unsigned oldest_header_bytes = 12;
    if (file.little32(14) == oldest_header_bytes) {
        return {file.little16(18), file.little16(20)};
    }
    // A negative height means that the rows run from the top.
    return {file.little32(18), std::abs(std::int64_t{static_cast<std::int32_t>(file.little32(22))})};
}

struct Accepted {
    std::string_view signature;
    ImageFormat format;
    Sides (*measure)(const Bytes&);
};

constexpr std::array accepted{
    Accepted{"\x89PNG", ImageFormat::png, png_sides},
    Accepted{"\xFF\xD8", ImageFormat::jpeg, jpeg_sides},
    Accepted{"GIF8", ImageFormat::gif, gif_sides},
    Accepted{"BM", ImageFormat::bmp, bmp_sides},
};

struct Refused {
    std::size_t offset;
    std::string_view signature;
    std::string_view what;
};

constexpr std::array refused{
    Refused{0, "PVR\x03", "a PVR texture"},
    Refused{44, "PVR!", "a PVR texture"},
    Refused{0, "CCZ", "a compressed PVR texture"},
    Refused{0, "\x1F\x8B", "a compressed texture"},
    Refused{1, "KTX", "a KTX texture"},
    Refused{0, "DDS ", "a DDS texture"},
    Refused{8, "WEBP", "a WebP image"},
    Refused{0, "II*\0"sv, "a TIFF image"},
    Refused{0, "8BPS", "a Photoshop document"},
    Refused{0, "gimp xcf", "a GIMP document"},
    Refused{4, "\xE0\xA5", "an Aseprite document"},
};

} // namespace

bool has_picture_extension(std::string_view path) {
    constexpr std::array endings{".png"sv, ".jpg"sv, ".jpeg"sv, ".gif"sv, ".bmp"sv};
    const std::string lower = ascii_lower(path);
    return std::ranges::any_of(endings, [&](std::string_view ending) { return lower.ends_with(ending); });
}

void check_image_size(std::int64_t width, std::int64_t height, std::string_view source) {
    if (width > max_image_side || height > max_image_side) {
        throw Error(fmt::format("{}: is {}x{}, larger than the limit of {} pixels a side", source, width,
                                height, max_image_side));
    }
    if (width * height > max_image_pixels) {
        throw Error(fmt::format("{}: is {}x{}, larger than the limit of {} pixels in all (8192x8192)", source,
                                width, height, max_image_pixels));
    }
}

ImageHeader read_image_header(std::string_view bytes, std::string_view source) {
    if (bytes.empty()) {
        throw Error(fmt::format("{}: the file is empty", source));
    }
    const Bytes file{bytes, source};
    for (const auto& [signature, format, measure] : accepted) {
        if (bytes.starts_with(signature)) {
            const auto [width, height, orientation] = measure(file);
            if (width == 0 || height == 0) {
                file.fail("it has no pixels");
            }
            check_image_size(width, height, source);
            return {format, orientation.upright(Size{static_cast<int>(width), static_cast<int>(height)}),
                    orientation};
        }
    }
    for (const auto& [offset, signature, what] : refused) {
        if (bytes.size() > offset && bytes.substr(offset).starts_with(signature)) {
            file.fail(fmt::format("it is {}; export it as a PNG", what));
        }
    }
    file.fail("it is not a PNG, JPEG, GIF or BMP file");
}

} // namespace fourcade
