#include "content/sheet_unpack.hpp"

#include "content/sheet_images.hpp"
#include "core/error.hpp"
#include "core/files.hpp"
#include "core/json.hpp"
#include "core/paths.hpp"
#include "core/text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <set>

namespace fourcade {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view png = ".png";
/// File systems allow 255 bytes, and the number, the extension and a temporary file's mark need some.
constexpr std::size_t max_part_bytes = 220;

bool ends_in_png(std::string_view name) {
    return ascii_lower(name).ends_with(png);
}

std::string bare_name(std::string name) {
    std::replace(name.begin(), name.end(), '\\', '/');
    return name.substr(0, name.size() - (ends_in_png(name) ? png.size() : 0));
}

/// Windows takes these for devices, with any extension.
bool is_device(std::string_view part) {
    const std::string stem = ascii_lower(trimmed(part.substr(0, part.find('.'))));
    const bool port = stem.size() == 4 && (stem.starts_with("com") || stem.starts_with("lpt")) &&
                      stem[3] >= '1' && stem[3] <= '9';
    return port || stem == "con" || stem == "prn" || stem == "aux" || stem == "nul";
}

std::string legal_part(std::string_view written) {
    constexpr std::u32string_view forbidden = U"<>:\"|?*\x7F";
    std::string part = is_device(written) ? "_" : "";
    for (const char32_t letter : code_points(written)) {
        if (part.size() < max_part_bytes) {
            const bool legal = letter >= U' ' && forbidden.find(letter) == std::u32string_view::npos;
            part += legal ? to_utf8(std::u32string_view(&letter, 1)) : "_";
        }
    }
    return part;
}

std::string legal_stem(std::string_view name) {
    std::string stem;
    for (std::size_t slash = name.find('/'); slash != std::string_view::npos; slash = name.find('/')) {
        const std::string folder = legal_part(name.substr(0, slash));
        name.remove_prefix(slash + 1);
        if (folder.empty() || folder == ".") {
            continue;
        }
        // Windows drops a last dot or space, and "a.png/" would stand where the frame "a" goes.
        const bool awkward = folder.ends_with('.') || folder.ends_with(' ') || ends_in_png(folder);
        stem += folder == ".." ? "_/" : folder + (awkward ? "_/" : "/");
    }
    return stem + (name.empty() ? "frame" : legal_part(name));
}

/// Unpacking beside the sheet must not destroy it, and a link in the folder must not lead out of it.
void check_target(const std::string& folder, const std::string& name, const std::vector<AssetFile>& sources) {
    std::error_code absent;
    fs::path target = to_path(folder);
    for (const fs::path& part : to_path(name)) {
        target /= part;
        if (is_link(target)) {
            throw Error(fmt::format("{}: is a link, which is not written through", to_utf8(target)));
        }
    }
    for (const AssetFile& source : sources) {
        if (fs::equivalent(target, to_path(source.name()), absent)) {
            throw Error(
                fmt::format("{}: a frame would replace the sheet's own image; unpack into another folder",
                            to_utf8(target)));
        }
    }
}

/// Loads each page and lets it go, as all of them together might not fit in memory.
std::vector<AssetFile> checked_images(const Sheet& sheet, const ImageCodec& codec) {
    std::vector<AssetFile> images;
    std::int64_t pixels = 0;
    for (const SheetPage& page : sheet.pages) {
        images.push_back(find_page_image(page));
        const auto [image, density] = load_page(page, images.back(), codec);
        for (const SheetFrame& frame : sheet.frames) {
            if (frame.page == images.size() - 1) {
                check_frame_fits(page, frame, image.size, density);
                const auto count = [](Size size) { return std::int64_t{size.w} * size.h; };
                pixels += std::max(count(frame.box), count(frame.area.size())) * density * density;
            }
        }
        if (pixels > max_unpacked_pixels) {
            throw Error(fmt::format("{}: its frames hold more than the limit of {} pixels in all",
                                    page.file.name(), max_unpacked_pixels));
        }
    }
    return images;
}

/// Returns their names.
std::set<std::string> drop_siblings(Sheet& sheet, const AssetFile& file) {
    std::set<std::string> siblings;
    while (sheet.pages.back().file != file) {
        siblings.insert(sheet.pages.back().file.name());
        sheet.pages.pop_back();
    }
    std::erase_if(sheet.frames,
                  [&sheet](const SheetFrame& frame) { return frame.page >= sheet.pages.size(); });
    return siblings;
}

} // namespace

std::vector<std::string> frame_file_names(const std::vector<std::string>& names) {
    std::vector<std::string> paths;
    paths.reserve(names.size());
    std::set<std::string> taken;
    for (const std::string& name : names) {
        paths.push_back(legal_stem(bare_name(name)));
        taken.insert(ascii_lower(paths.back()));
    }
    std::map<std::string, int> last_number;
    for (std::string& path : paths) {
        int& number = last_number[ascii_lower(path)];
        const std::string stem = path;
        if (++number > 1) {
            while (!taken.insert(ascii_lower(path = fmt::format("{}~{}", stem, number))).second) {
                ++number;
            }
        }
        path += png;
    }
    return paths;
}

SheetWork unpack_sheet(const AssetFile& file, const std::string& folder, const ImageCodec& codec) {
    Sheet sheet = read_sheet(file);
    SheetWork work{.notes = sheet.warnings};
    for (const std::string& sibling : drop_siblings(sheet, file)) {
        work.notes.push_back(fmt::format("{}: holds more of this multipack; unpack it too", sibling));
    }
    const std::vector<AssetFile> images = checked_images(sheet, codec);
    std::vector<std::string> names;
    names.reserve(sheet.frames.size());
    for (const SheetFrame& frame : sheet.frames) {
        names.push_back(frame.name);
    }
    const std::vector<std::string> paths = frame_file_names(names);
    for (std::size_t index = 0; index < paths.size(); ++index) {
        check_target(folder, paths[index], images);
        if (paths[index] != bare_name(names[index]).append(png)) {
            work.notes.push_back(
                fmt::format("{}: the frame {} is written as {}, since its name is taken or cannot "
                            "be a file's",
                            file.name(), Json(names[index]).dump(), paths[index]));
        }
    }
    make_folder(folder);
    for (std::size_t page = 0; page < sheet.pages.size(); ++page) {
        const PageImage pixels = load_page(sheet.pages[page], images[page], codec);
        for (; work.frames < paths.size() && sheet.frames[work.frames].page == page; ++work.frames) {
            write_file(fmt::format("{}/{}", folder, paths[work.frames]),
                       codec.encode_png(cut_frame(sheet.pages[page], sheet.frames[work.frames], pixels)));
        }
    }
    return work;
}

} // namespace fourcade
