#include "content/sheet_pack.hpp"

#include "content/asset_source.hpp"
#include "content/sheets/draft.hpp"
#include "content/sheets/shelf_packer.hpp"
#include "core/error.hpp"
#include "core/files.hpp"
#include "core/json.hpp"
#include "core/paths.hpp"
#include "core/text.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace fourcade {
namespace {

namespace fs = std::filesystem;

/// Edge pixels are repeated this far, so that smooth scaling draws in nothing from a neighbour.
constexpr int extrusion = 1;

struct Piece {
    std::string path;
    std::string name;
    Size box;
    /// The part of the box that is kept.
    Rect kept;
};

/// Only pixels that are zero throughout are trimmed: colour under no alpha is the artist's, and is kept.
Rect painted_part(const Image& image) {
    Point least{image.size.w, image.size.h};
    Point most{-1, -1};
    for (int y = 0; y < image.size.h; ++y) {
        for (int x = 0; x < image.size.w; ++x) {
            if (image.at(x, y) != Pixel{}) {
                least = {std::min(least.x, x), std::min(least.y, y)};
                most = {std::max(most.x, x), y};
            }
        }
    }
    return most.y < 0 ? Rect{0, 0, 1, 1} : Rect{least.x, least.y, most.x - least.x + 1, most.y - least.y + 1};
}

/// Those of the sheet that is about to be replaced, which may lie among the pictures.
std::vector<fs::path> earlier_images(const std::string& sheet_path) {
    std::vector<fs::path> images;
    if (!is_file(sheet_path)) {
        return images;
    }
    try {
        for (const SheetPage& page : read_sheet(AssetFile::on_disk(sheet_path)).pages) {
            images.push_back(to_path(page.file.beside(page.image).name()));
        }
    } catch (const Error&) {
        // What is no sheet has no images.
        return {};
    }
    return images;
}

bool is_among(const fs::path& file, const std::vector<fs::path>& others) {
    std::error_code absent;
    return std::any_of(others.begin(), others.end(),
                       [&](const fs::path& other) { return fs::equivalent(file, other, absent); });
}

/// Paths within the folder, sorted.
std::vector<std::string> pictures_under(const std::string& folder, const std::vector<fs::path>& left_out,
                                        std::vector<std::string>& notes) {
    std::vector<std::string> paths;
    std::error_code fault;
    for (fs::recursive_directory_iterator walk(to_path(folder), fault), end; !fault && walk != end;
         walk.increment(fault)) {
        const std::string path = to_utf8(walk->path());
        if (is_litter(to_utf8(walk->path().filename()))) {
            walk.disable_recursion_pending();
        } else if (is_link(*walk)) {
            walk.disable_recursion_pending();
            notes.push_back(path + ": is a link, and is left out");
        } else if (!walk->is_regular_file(fault) || is_among(walk->path(), left_out)) {
            continue;
        } else if (ascii_lower(path).ends_with(".png")) {
            paths.push_back(to_utf8(walk->path().lexically_relative(to_path(folder))));
        } else if (plain_frame_name(path).size() < path.size()) {
            notes.push_back(path + ": is not a PNG, and is left out");
        }
        if (paths.size() > max_sheet_frames) {
            throw Error(fmt::format("{}: a sheet may have at most {} frames", folder, max_sheet_frames));
        }
    }
    if (fault) {
        throw Error(fmt::format("{}: cannot be read: {}", folder, fault.message()));
    }
    if (paths.empty()) {
        throw Error(folder + ": holds no PNG files");
    }
    std::sort(paths.begin(), paths.end());
    return paths;
}

Image load(const std::string& path, const ImageCodec& codec) {
    return codec.decode(read_file(path), path);
}

Piece measure(const std::string& folder, const std::string& relative, const ImageCodec& codec) {
    const std::string path = to_utf8(to_path(folder) / to_path(relative));
    // "a.png.png" must keep its ending, or whoever reads the name would take off the other.
    const std::string bare = plain_frame_name(relative);
    const std::string name = plain_frame_name(bare) == bare ? bare : relative;
    if (const auto fault = sprite_name_fault(name)) {
        throw Error(fmt::format("{}: {}", path, *fault));
    }
    const Image image = load(path, codec);
    return {path, name, image.size, painted_part(image)};
}

/// One that has a page to itself needs none, and may have no room for it.
int margin_of(const Piece& piece) {
    return std::max(piece.kept.w, piece.kept.h) > packed_page_side ? 0 : extrusion;
}

void paste(const Piece& piece, const Image& picture, Point corner, Image& page) {
    if (picture.size != piece.box) {
        throw Error(piece.path + ": changed while it was being packed");
    }
    const Rect kept = piece.kept;
    const Rect from = kept.grown(margin_of(piece));
    for (int y = 0; y < from.h; ++y) {
        for (int x = 0; x < from.w; ++x) {
            page.at(corner.x + x, corner.y + y) =
                picture.at(std::clamp(from.x + x, kept.x, kept.right() - 1),
                           std::clamp(from.y + y, kept.y, kept.bottom() - 1));
        }
    }
}

std::string size_text(Size size) {
    return fmt::format(R"({{"w": {}, "h": {}}})", size.w, size.h);
}

std::string rect_text(Point corner, Size size) {
    return fmt::format(R"({{"x": {}, "y": {}, "w": {}, "h": {}}})", corner.x, corner.y, size.w, size.h);
}

/// On one line, to be easy to find and to edit.
std::string frame_text(const Piece& piece, Point corner, bool in_list) {
    const std::string name = Json(piece.name).dump();
    const Point inset{margin_of(piece), margin_of(piece)};
    return fmt::format(
        R"({}"frame": {}, "rotated": false, "trimmed": {}, "spriteSourceSize": {}, "sourceSize": {}}})",
        in_list ? fmt::format(R"({{"filename": {}, )", name) : name + ": {",
        rect_text(corner + inset, piece.kept.size()), piece.kept.size() != piece.box,
        rect_text(piece.kept.origin(), piece.kept.size()), size_text(piece.box));
}

std::string sheet_text(const std::vector<Piece>& pieces, const ShelfLayout& layout,
                       const std::vector<fs::path>& images) {
    constexpr std::string_view app = R"("app": "fourcade sheet pack")";
    const bool several = images.size() > 1;
    std::vector<std::string> frames(images.size());
    for (std::size_t index = 0; index < pieces.size(); ++index) {
        const auto [page, corner] = layout.places[index];
        frames[page] +=
            (frames[page].empty() ? "    " : ",\n    ") + frame_text(pieces[index], corner, several);
    }
    const auto page_text = [&](std::size_t page) {
        return fmt::format(R"("image": {}, "format": "RGBA8888", "size": {}, "scale": {})",
                           Json(to_utf8(images[page].filename())).dump(), size_text(layout.pages[page]),
                           several ? "1" : "\"1\"");
    };
    if (!several) {
        return fmt::format("{{\n  \"frames\": {{\n{}\n  }},\n  \"meta\": {{{}, {}}}\n}}\n", frames[0], app,
                           page_text(0));
    }
    std::string textures;
    for (std::size_t page = 0; page < images.size(); ++page) {
        textures += fmt::format("{}{{{}, \"frames\": [\n{}\n  ]}}", page == 0 ? "" : ", ", page_text(page),
                                frames[page]);
    }
    return fmt::format("{{\n  \"textures\": [{}],\n  \"meta\": {{{}}}\n}}\n", textures, app);
}

std::vector<fs::path> image_paths(const std::string& sheet_path, std::size_t pages) {
    if (pages > max_sheet_pages) {
        throw Error(fmt::format("{}: would need {} pages, and a sheet may have at most {}", sheet_path, pages,
                                max_sheet_pages));
    }
    const std::string stem = to_utf8(to_path(sheet_path).replace_extension());
    std::vector<fs::path> images;
    images.reserve(pages);
    for (std::size_t page = 0; page < pages; ++page) {
        images.push_back(to_path(pages == 1 ? stem + ".png" : fmt::format("{}-{}.png", stem, page)));
    }
    return images;
}

} // namespace

SheetWork pack_sheet(const std::string& folder, const std::string& sheet_path, const ImageCodec& codec) {
    SheetWork work;
    std::vector<Piece> pieces;
    std::vector<Size> sizes;
    // Each picture is loaded twice, so that only one page is ever in memory.
    for (const std::string& path : pictures_under(folder, earlier_images(sheet_path), work.notes)) {
        const Piece& piece = pieces.emplace_back(measure(folder, path, codec));
        sizes.push_back(piece.kept.grown(margin_of(piece)).size());
    }
    const ShelfLayout layout = pack_shelves(sizes, packed_page_side);
    const std::vector<fs::path> images = image_paths(sheet_path, layout.pages.size());
    for (const Piece& piece : pieces) {
        if (is_among(to_path(piece.path), images)) {
            throw Error(piece.path +
                        ": the sheet's image would replace this picture; give the sheet another name");
        }
    }
    for (std::size_t page = 0; page < images.size(); ++page) {
        Image image(layout.pages[page]);
        for (std::size_t index = 0; index < pieces.size(); ++index) {
            if (layout.places[index].page == page) {
                paste(pieces[index], load(pieces[index].path, codec), layout.places[index].corner, image);
            }
        }
        write_file(to_utf8(images[page]), codec.encode_png(image));
    }
    write_file(sheet_path, sheet_text(pieces, layout, images));
    work.frames = pieces.size();
    return work;
}

} // namespace fourcade
