#include "content/sheet_images.hpp"

#include "content/asset_source.hpp"
#include "content/image_header.hpp"
#include "core/error.hpp"
#include "core/text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <limits>
#include <numeric>

namespace fourcade {
namespace {

std::string_view last_part(std::string_view path) {
    return path.substr(path.find_last_of("/\\") + 1);
}

/// The length of the ending that marks a texture for a graphics card, or another that is not read; else 0.
std::size_t unreadable_ending(std::string_view image) {
    const std::string lower = ascii_lower(image);
    for (const std::string_view ending :
         {".pvr", ".pvr.gz", ".pvr.ccz", ".pvrtc", ".ktx", ".ktx2", ".pkm", ".astc", ".dds", ".basis", ".atf",
          ".webp", ".tga", ".tif", ".tiff"}) {
        if (lower.ends_with(ending)) {
            return ending.size();
        }
    }
    return 0;
}

void divide_out_alpha(Image& image) {
    for (Pixel& pixel : image.pixels) {
        const int alpha = pixel[3];
        for (std::size_t channel = 0; channel < 3 && alpha != 0 && alpha != 255; ++channel) {
            pixel[channel] =
                static_cast<std::uint8_t>(std::min((pixel[channel] * 255 + alpha / 2) / alpha, 255));
        }
    }
}

/// Which pixels of one row of `area` have their centres in the mesh. Both are in the image's pixels once the
/// mesh is multiplied by `density`.
std::vector<int> covered_in_row(const std::vector<Triangle>& mesh, int density, Rect area, int y) {
    // Each triangle only marks where its run starts and ends, so the cost is not triangles times pixels.
    std::vector<int> cover(static_cast<std::size_t>(area.w) + 1);
    const double middle = y + 0.5;
    for (const Triangle& triangle : mesh) {
        double left = std::numeric_limits<double>::max();
        double right = -left;
        for (std::size_t corner = 0; corner < 3; ++corner) {
            const Point a = triangle[corner] * density;
            const Point b = triangle[(corner + 1) % 3] * density;
            if ((a.y < middle) != (b.y < middle)) {
                const double x = a.x + (middle - a.y) * (b.x - a.x) / (b.y - a.y) - area.x;
                left = std::min(left, x);
                right = std::max(right, x);
            }
        }
        // A centre on an edge that two triangles share must not fall between them.
        constexpr double slack = 1e-6;
        const double first = std::max(std::ceil(left - 0.5 - slack), 0.0);
        const double end = std::min<double>(std::floor(right - 0.5 + slack) + 1, area.w);
        if (first < end) {
            ++cover[static_cast<std::size_t>(first)];
            --cover[static_cast<std::size_t>(end)];
        }
    }
    std::partial_sum(cover.begin(), cover.end(), cover.begin());
    return cover;
}

} // namespace

std::vector<std::string> page_image_names(const SheetPage& page) {
    std::vector<std::string> names;
    const auto add = [&names](std::string_view name) {
        if (!name.empty() && std::find(names.begin(), names.end(), name) == names.end()) {
            names.emplace_back(name);
        }
    };
    std::string written = tidy_path(page.image);
    const std::size_t unreadable = unreadable_ending(written);
    if (unreadable > 0 || (!written.empty() && last_part(written).find('.') == std::string_view::npos)) {
        written = written.substr(0, written.size() - unreadable) + ".png";
    }
    // An absolute path is of the author's machine, where it may well hold an older export.
    if (!leaves_folder(written) || written.starts_with("..")) {
        add(written);
    }
    add(last_part(written));
    const std::string_view own = last_part(page.file.path());
    add(fmt::format("{}.png", own.substr(0, own.rfind('.'))));
    return names;
}

AssetFile find_page_image(const SheetPage& page) {
    if (!page.embedded.empty()) {
        return page.file;
    }
    std::string tried;
    for (const std::string& name : page_image_names(page)) {
        if (AssetFile image = page.file.beside(name); image.exists()) {
            return image;
        }
        tried += fmt::format("{}\"{}\"", tried.empty() ? "" : ", ", shortened(name, 100));
    }
    if (unreadable_ending(page.image) > 0) {
        throw Error(
            fmt::format("{}: its texture \"{}\" is in a format that cannot be read; export the sheet again "
                        "with PNG as its texture format",
                        page.file.name(), shortened(page.image, 100)));
    }
    throw Error(fmt::format("{}: its image is missing; looked beside it for {}", page.file.name(), tried));
}

int page_density(const SheetPage& page, Size image, std::string_view source) {
    const Size expected = page.size.w > 0 ? page.size : image;
    const int density = image.w / expected.w;
    if (image != Size{expected.w * density, expected.h * density}) {
        throw Error(fmt::format("{}: is {}x{}, but its sheet expects {}x{} or a whole multiple of that",
                                source, image.w, image.h, expected.w, expected.h));
    }
    return density;
}

StoredPage read_page(const SheetPage& page, const AssetFile& image) {
    if (!page.embedded.empty() && image == page.file) {
        return {page.embedded, image.name() + ": its embedded image"};
    }
    return {image.read(), image.name()};
}

PageImage load_page(const SheetPage& page, const AssetFile& image, const ImageCodec& codec) {
    return decode_page(page, read_page(page, image), codec);
}

PageImage decode_page(const SheetPage& page, const StoredPage& stored, const ImageCodec& codec) {
    PageImage loaded{codec.decode(stored.bytes, stored.source)};
    loaded.density = page_density(page, loaded.image.size, stored.source);
    if (page.premultiplied) {
        divide_out_alpha(loaded.image);
    }
    return loaded;
}

void check_frame_fits(const SheetPage& page, const SheetFrame& frame, Size image, int density) {
    const Rect area = frame.area;
    const Size room{image.w / density, image.h / density};
    const auto place = [&] { return fmt::format("{}: the frame \"{}\"", page.file.name(), frame.name); };
    if (!area.empty() && (area.right() > room.w || area.bottom() > room.h)) {
        throw Error(fmt::format("{}: is {}x{} at {},{}, which runs outside its image of {}x{}", place(),
                                area.w, area.h, area.x, area.y, room.w, room.h));
    }
    if (density > 1) {
        check_image_size(std::int64_t{frame.box.w} * density, std::int64_t{frame.box.h} * density, place());
    }
}

Image cut_frame(const SheetPage& page, const SheetFrame& frame, const PageImage& pixels) {
    const int density = pixels.density;
    check_frame_fits(page, frame, pixels.image.size, density);
    Image cut({frame.box.w * density, frame.box.h * density});
    if (frame.area.empty()) {
        return cut;
    }
    const Rect box{0, 0, cut.size.w, cut.size.h};
    const Rect area{frame.area.x * density, frame.area.y * density, frame.area.w * density,
                    frame.area.h * density};
    const Point trim = frame.trim * density;
    for (int y = 0; y < area.h; ++y) {
        const std::vector<int> cover =
            frame.mesh.empty() ? std::vector<int>() : covered_in_row(frame.mesh, density, area, area.y + y);
        for (int x = 0; x < area.w; ++x) {
            const Point to = trim + (frame.rotated ? Point{y, area.w - 1 - x} : Point{x, y});
            if (box.contains(to) && (cover.empty() || cover[x] > 0)) {
                cut.at(to.x, to.y) = pixels.image.at(area.x + x, area.y + y);
            }
        }
    }
    return cut;
}

} // namespace fourcade
