// A sprite sheet, whichever tool wrote it (docs/sheets.md). Every length is in the sheet's own pixels, from
// the top left. Only the description is read here: content/sheet_images.hpp has the pictures.
#pragma once

#include "content/asset_file.hpp"
#include "core/geometry.hpp"

#include <array>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace fourcade {

inline constexpr std::size_t max_sheet_bytes = std::size_t{32} << 20U;
/// Also the most aliases, slices and animations.
inline constexpr std::size_t max_sheet_frames = 65'536;
inline constexpr std::size_t max_sheet_pages = 64;
inline constexpr std::size_t max_frame_name_bytes = 255;
inline constexpr std::size_t max_frame_triangles = 1024;
inline constexpr std::size_t max_animation_frames = 4096;
/// The frames of all of a sheet's animations together.
inline constexpr std::size_t max_animated_frames = 262'144;
inline constexpr int max_frame_ms = 600'000;

struct SheetPage {
    /// The sheet's file, or in a multipack the sibling that describes this page.
    AssetFile file;
    /// As it is written there, which is often wrong; empty if it is not, or is embedded.
    std::string image;
    /// The bytes of an image that was written as a `data:` URI.
    std::string embedded;
    /// As declared; zero if the sheet does not say.
    Size size;
    /// Pixels of the sheet for each pixel of the art that it was made from.
    double scale = 1;
    bool premultiplied = false;
};

using Triangle = std::array<Point, 3>;

struct SheetFrame {
    /// As written: it may have an extension or backslashes, be empty, or be another frame's too.
    std::string name;
    /// An index into Sheet::pages.
    std::size_t page = 0;
    /// Its pixels as they lie on the page. Empty for a blank frame.
    Rect area;
    /// It was turned a quarter clockwise when packed.
    bool rotated = false;
    /// Its upright size before transparent margins were trimmed: at least 1x1.
    Size box;
    /// Where the upright pixels sit in the box. A few tools let them overhang it.
    Point trim;
    /// In the box. Absent if the sheet has none, or its tool writes the centre whatever the artist wanted.
    std::optional<Point> pivot;
    /// The part of the box that stretches in a panel.
    std::optional<Rect> stretch;
    /// In milliseconds, at least 1.
    std::optional<int> duration;
    /// On the page. If there are any, what they leave uncovered of `area` belongs to other frames.
    std::vector<Triangle> mesh;

    Size upright_size() const { return rotated ? Size{area.h, area.w} : area.size(); }
};

struct SheetAlias {
    std::string name;
    /// An index into Sheet::frames.
    std::size_t frame = 0;
};

struct SheetAnimation {
    std::string name;
    /// Indices into Sheet::frames, in playing order: at least one.
    std::vector<std::size_t> frames;
};

struct Sheet {
    /// At least one. Those of the file that was asked for come first, then those of its siblings.
    std::vector<SheetPage> pages;
    /// In the order of the files.
    std::vector<SheetFrame> frames;
    std::vector<SheetAlias> aliases;
    /// Aseprite's slices: named parts of frames, each described as a frame of its own.
    std::vector<SheetFrame> slices;
    /// Only those that the sheet states, as a table or as tags. None is guessed from numbered names.
    std::vector<SheetAnimation> animations;
    /// Faults that spoil only a part, such as a missing sibling. Each names its file.
    std::vector<std::string> warnings;
};

/// Tells the format by the content, and reads a multipack's siblings too. Throws an Error that names the
/// file, the place and the cause.
Sheet read_sheet(const AssetFile& file);
/// The same, for a caller that has read the file already.
Sheet read_sheet(const AssetFile& file, std::string_view bytes);

/// Whether the name ends as a sheet's does, in any letter case: `.json`, `.plist` or `.xml`.
bool has_sheet_extension(std::string_view path);
/// A frame's name with forward slashes, and without the extension of the picture that it was made from.
std::string plain_frame_name(std::string_view name);

} // namespace fourcade
