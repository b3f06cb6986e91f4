#include "content/asset_source.hpp"
#include "content/image_header.hpp"
#include "content/png.hpp"
#include "content/sheet_images.hpp"
#include "content/sheet_unpack.hpp"
#include "core/text.hpp"
#include "fuzz/targets/target.hpp"

#include <set>

namespace fourcade::fuzz {
namespace {

void check_file_names(const Sheet& sheet) {
    std::vector<std::string> names;
    names.reserve(sheet.frames.size());
    for (const SheetFrame& frame : sheet.frames) {
        names.push_back(frame.name);
    }
    std::set<std::string> taken;
    for (const std::string& path : frame_file_names(names)) {
        expect(tidy_path(path) == path && !path.starts_with("../") && !path.starts_with('/'),
               "a frame's file stays in its folder");
        expect(taken.insert(ascii_lower(path)).second, "each frame has a file of its own");
    }
}

void cut_small_ones(const Sheet& sheet, const std::vector<SheetFrame>& frames) {
    constexpr int side = 64;
    static const PageImage card{test_card({2 * side, 2 * side}), 2};
    for (const SheetFrame& frame : frames) {
        expect(frame.box.w > 0 && frame.box.h > 0, "a box has pixels");
        const SheetPage& page = sheet.pages.at(frame.page);
        if (frame.box.w <= side && frame.box.h <= side && frame.area.right() <= side) {
            expect(cut_frame(page, frame, card).size == Size{2 * frame.box.w, 2 * frame.box.h},
                   "a cut frame fills its box");
        }
    }
}

void read_a_sheet(std::string_view input) {
    const Sheet sheet = read_sheet(AssetFile(mod_of("sheet.json", input), "sheet.json"));
    for (const SheetPage& page : sheet.pages) {
        expect(!page_image_names(page).empty(), "a page's image has somewhere to be");
    }
    for (const SheetAlias& alias : sheet.aliases) {
        expect(alias.frame < sheet.frames.size(), "an alias is of a frame");
    }
    for (const SheetAnimation& animation : sheet.animations) {
        expect(!animation.frames.empty(), "an animation has frames");
        for (const std::size_t frame : animation.frames) {
            expect(frame < sheet.frames.size(), "an animation's frames exist");
        }
    }
    check_file_names(sheet);
    cut_small_ones(sheet, sheet.frames);
    cut_small_ones(sheet, sheet.slices);
}

std::vector<std::string> sheet_seeds() {
    return {
        R"({"frames": {"a/b.png": {"frame": {"x": 1, "y": 2, "w": 3, "h": 4}, "rotated": true,
              "spriteSourceSize": {"x": 1, "y": 1, "w": 3, "h": 4}, "sourceSize": {"w": 8, "h": 8},
              "pivot": {"x": 0.5, "y": 1}, "borders": {"left": 1, "top": 1, "right": 2, "bottom": 2},
              "verticesUV": [[1, 2], [5, 2], [1, 5]], "triangles": [[0, 1, 2]]}},
            "animations": {"both": ["a/b.png", "../c"]},
            "meta": {"image": "C:\\a.pvr.gz", "scale": "0.5", "related_multi_packs": ["more.json"]}})"
        "\fmore.json\n"
        R"({"textures": [{"image": "data:image/png;base64,AAAA", "size": {"w": 9, "h": 9},
            "frames": [{"filename": "../c", "frame": {"x": 0, "y": 0, "w": 2.5, "h": 2}}]}]})",
        R"({"frames": [{"frame": {"x": 0, "y": 0, "w": 6, "h": 6}, "duration": 80,
                        "spriteSourceSize": {"x": 0, "y": 0, "w": 4, "h": 4}},
                       {"frame": {"x": 6, "y": 0, "w": 4, "h": 4}}],
            "meta": {"frameTags": [{"name": "walk", "from": 0, "to": 1, "direction": "pingpong_reverse"}],
                     "slices": [{"name": "s", "keys": [{"frame": 1, "bounds": {"x": 0, "y": 0, "w": 4, "h": 4},
                        "center": {"x": 1, "y": 1, "w": 2, "h": 2}, "pivot": {"x": 2, "y": 3}}]}]}})",
        R"(<plist><dict><key>frames</key><dict><key>a</key><dict>
            <key>textureRect</key><string>{{1,2},{3,4}}</string><key>spriteSize</key><string>{3,4}</string>
            <key>spriteOffset</key><string>{0.5,-1}</string><key>spriteSourceSize</key><string>{8,8}</string>
            <key>textureRotated</key><true/><key>anchor</key><string>{0,1}</string>
            <key>aliases</key><array><string>b</string></array>
            <key>verticesUV</key><string>1 2 5 2 1 5</string><key>triangles</key><string>0 1 2</string>
           </dict></dict><key>metadata</key><dict><key>format</key><integer>3</integer></dict></dict></plist>)",
        R"(<TextureAtlas imagePath="a.png" width="9" height="9">
            <SubTexture name="a0" x="1" y="2" width="3" height="4" rotated="true" frameX="-1" frameY="0"
                        frameWidth="8" frameHeight="8" pivotX="1" pivotY="2"/>
            <sprite n="con" x="0" y="0" w="2" h="3" oX="1" oY="1" oW="5" oH="5" pX="0.5" pY="1" r="y"/>
           </TextureAtlas>)"};
}

void read_an_image_header(std::string_view input) {
    const Size size = read_image_header(input, "image").size;
    expect(size.w > 0 && size.h > 0 && std::int64_t{size.w} * size.h <= max_image_pixels,
           "an image's size is within the limits");
    if (input.starts_with("\x89PNG")) {
        std::string bare = bare_png(input, "image");
        expect(bare_png(bare, "image") == bare, "a bare PNG has nothing more to lose");
        take_palette_alphas(bare, "image");
    }
}

std::vector<std::string> image_seeds() {
    using namespace std::string_literals;
    return {png_of_pixel_art(Image({3, 2})),
            "\xFF\xD8\xFF\xE1\0\x1E"
            "Exif\0\0MM\0*\0\0\0\x08\0\1\1\x12\0\3\0\0\0\1\0\6\0\0\xFF\xC0\0\x11\x08\0\2\0\3"s,
            "\xFF\xD8\xFF\xE0\0\3.\xFF\xC2\0\x11\x08\0\2\0\3"s,
            "GIF89a\1\0\1\0\x80\0\0rgbrgb!\xF9\1.\0,\0\0\0\0\3\0\2\0"s,
            "BM............\x28\0\0\0\3\0\0\0\xFE\xFF\xFF\xFF"s};
}

} // namespace

Target sheets() {
    return {"sheets", read_a_sheet, sheet_seeds};
}

Target images() {
    return {"images", read_an_image_header, image_seeds};
}

} // namespace fourcade::fuzz
