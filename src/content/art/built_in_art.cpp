#include "content/art/built_in_art.hpp"

#include "content/image_header.hpp"
#include "content/problems.hpp"
#include "content/sheet_images.hpp"
#include "content/sprite_image.hpp"
#include "core/text.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace fourcade {
namespace {

constexpr std::string_view pipeline_mark = R"("app": "fourcade")";

std::string key_of(const AssetFile& file) {
    return "built-in " + file.path();
}

bool is_built_in(const BuiltInSheet& sheet, const ArtCache& cache) {
    const std::string text = sheet.file.read();
    if (!cache.codec().decode || text.rfind(pipeline_mark) != std::string::npos) {
        return true;
    }
    if (!cache.holds(key_of(sheet.file))) {
        return false;
    }
    // The mark comes last, so a half-written sheet lacks it.
    try {
        read_sheet(sheet.file, text);
        return false;
    } catch (const Error&) {
        return true;
    }
}

SpriteFrame frame_on(SharedImage image, const SheetFrame& frame) {
    return {.image = std::move(image),
            .area = frame.area,
            .box = frame.box,
            .trim = frame.trim,
            .pivot = frame.pivot.value_or(Point{}),
            .stretch = frame.stretch.value_or(Rect{0, 0, frame.box.w, frame.box.h}),
            .duration = frame.duration.value_or(0)};
}

/// Every sprite's name has a slash, and is a key.
std::vector<std::size_t> hashes_of_names(std::string_view text) {
    std::vector<std::size_t> hashes;
    for (std::size_t slash = text.find('/'); slash != std::string_view::npos;) {
        const std::size_t start = text.rfind('"', slash) + 1;
        const std::size_t end = std::min(text.find('"', slash), text.size());
        if (text.substr(end).starts_with("\":")) {
            hashes.push_back(std::hash<std::string_view>{}(text.substr(start, end - start)));
        }
        slash = text.find('/', end);
    }
    std::ranges::sort(hashes);
    return hashes;
}

SpriteTable table_of(const BuiltInSheet& source, const AssetStack& bottom, const ArtCache& cache,
                     ArtCache::Notes& notes) {
    const AssetFile png = bottom.file(namesake_png(source.file.path()));
    notes.depend_on(png.path());
    const Sheet sheet = read_sheet(source.file);
    const SheetPage& page = sheet.pages.front();
    SpriteImage image{.files = {png}, .size = page.size};
    if (cache.is_reloading() && cache.holds(key_of(source.file))) {
        image.pixels = std::make_shared<const Image>(decode_sized(png, page.size, cache.codec()));
    }
    const SharedImage shared = std::make_shared<const SpriteImage>(std::move(image));

    SpriteTable table;
    for (const SheetFrame& frame : sheet.frames) {
        if (frame.rotated || frame.page != 0) {
            throw Error(
                fmt::format("{}: a sheet with {} has one page and no rotated frame; take that mark out",
                            source.file.name(), pipeline_mark));
        }
        table.frames.emplace(frame.name, frame_on(shared, frame));
    }
    for (const SheetAnimation& animation : sheet.animations) {
        SpriteTable::Steps& steps = table.animations[animation.name];
        for (const std::size_t frame : animation.frames) {
            steps.push_back({sheet.frames[frame].name});
        }
    }
    return table;
}

/// "NAME W H PIVOT-X PIVOT-Y MS", and a nine-slice's "X Y W H". MS is 0 for a frame of no animation.
bool add_box(SpriteTable& table, std::string_view line) {
    const std::string name(line.substr(0, line.find(' ')));
    std::vector<int> numbers;
    for (line.remove_prefix(name.size()); !line.empty();) {
        const std::string_view word = line.substr(1, line.find(' ', 1) - 1);
        const std::optional<std::int64_t> number = parse_integer(word);
        if (!number || *number < -max_image_side || *number > max_image_side) {
            return false;
        }
        numbers.push_back(static_cast<int>(*number));
        line.remove_prefix(word.size() + 1);
    }
    if ((numbers.size() != 5 && numbers.size() != 9) || numbers[0] < 1 || numbers[1] < 1) {
        return false;
    }
    const Rect box{0, 0, numbers[0], numbers[1]};
    const Rect stretch = numbers.size() == 9 ? Rect{numbers[5], numbers[6], numbers[7], numbers[8]} : box;
    table.frames[name] = {.area = box,
                          .box = box.size(),
                          .pivot = {numbers[2], numbers[3]},
                          .stretch = stretch.intersection(box),
                          .duration = numbers[4]};
    if (numbers[4] > 0) {
        table.animations[name.substr(0, name.rfind('/'))].push_back({name});
    }
    return true;
}

} // namespace

bool BuiltInSheet::mentions(std::string_view sprite) {
    if (!hashes) {
        hashes.emplace();
        Problems told_when_parsed;
        told_when_parsed.attempt([this] { hashes = hashes_of_names(file.read()); });
    }
    return std::ranges::binary_search(*hashes, std::hash<std::string_view>{}(sprite));
}

std::vector<BuiltInSheet> built_in_sheets(const AssetStack& bottom, const ArtCache& cache,
                                          Problems& problems) {
    std::vector<BuiltInSheet> sheets;
    for (const std::string& path : bottom.list("sprites", ".json")) {
        problems.attempt([&] {
            const AssetFile file = bottom.file(path);
            if (BuiltInSheet sheet{file, file.stamp()}; is_built_in(sheet, cache)) {
                sheets.push_back(std::move(sheet));
            }
        });
    }
    return sheets;
}

std::shared_ptr<const SpriteTable> parse_built_in(const BuiltInSheet& sheet, const AssetStack& bottom,
                                                  ArtCache& cache, Problems& problems) {
    return cache.fetch<SpriteTable>(
        {key_of(sheet.file), bottom, sheet.stamp}, problems,
        [&](ArtCache::Notes& notes) { return table_of(sheet, bottom, cache, notes); });
}

SpriteTable read_boxes(const AssetStack& bottom, Problems& problems) {
    SpriteTable table;
    const AssetFile file = bottom.file("sprites/boxes.txt");
    problems.attempt([&] {
        const std::string text = file.exists() ? decode_text(file.read()) : "";
        std::string_view rest = text;
        for (int number = 1; !rest.empty(); ++number) {
            const std::string_view line = rest.substr(0, rest.find('\n'));
            rest.remove_prefix(std::min(line.size() + 1, rest.size()));
            if (!line.empty() && !line.starts_with('#') && !add_box(table, line)) {
                throw Error(fmt::format("{}: line {}: expected a name, a size, a pivot and a duration",
                                        file.name(), number));
            }
        }
    });
    return table;
}

std::string namesake_png(std::string_view sheet) {
    return std::string(sheet.substr(0, sheet.rfind('.'))) + ".png";
}

void for_each_built_in_frame(const AssetStack& assets, const ImageCodec& codec, const FrameVisit& visit) {
    Problems problems;
    std::vector<Sheet> sheets;
    std::size_t frames = 0;
    for (const BuiltInSheet& source : built_in_sheets(assets.layers().front(), ArtCache(codec), problems)) {
        frames += sheets.emplace_back(read_sheet(source.file)).frames.size();
    }
    if (const std::vector<std::string> faults = problems.take_new(); !faults.empty()) {
        throw Error(faults.front());
    }
    std::size_t visited = 0;
    for (const Sheet& sheet : sheets) {
        const SheetPage& page = sheet.pages.front();
        const PageImage pixels = load_page(page, find_page_image(page), codec);
        for (const SheetFrame& frame : sheet.frames) {
            visit(frame.name, cut_frame(page, frame, pixels), static_cast<int>(100 * ++visited / frames));
        }
    }
}

} // namespace fourcade
