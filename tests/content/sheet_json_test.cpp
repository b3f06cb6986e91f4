#include "content/sheet_support.hpp"
#include "support/folders.hpp"

#include <doctest/doctest.h>

using namespace fourcade;
using namespace fourcade::test;

namespace {

using Order = std::vector<std::size_t>;

const std::string dot = R"({"frame": {"x": 0, "y": 0, "w": 1, "h": 1}})";

/// Frames of 8x8 in a row, as Aseprite names them.
std::string aseprite(int frames, std::string_view meta) {
    std::string text = R"({"frames": {)";
    for (int frame = 0; frame < frames; ++frame) {
        text +=
            fmt::format(R"("man {}.ase": {{"frame": {{"x": {}, "y": 0, "w": 8, "h": 8}}, "duration": {}}},)",
                        frame, 8 * (frame % 2000), 10 + frame);
    }
    return text + fmt::format(R"(}}, "meta": {{{}}}}})", meta);
}

Order tag_order(int from, int to, std::string_view direction) {
    const std::string tags = fmt::format(
        R"("frameTags": [{{"name": "t", "from": {}, "to": {}, "direction": "{}"}}])", from, to, direction);
    return sheet_from(aseprite(12, tags)).animations.at(0).frames;
}

} // namespace

TEST_CASE("sheet: the three JSON layouts describe a turned, trimmed frame alike") {
    const std::string frame = R"("frame": {"x": 1, "y": 2, "w": 3, "h": 5}, "rotated": true,
        "spriteSourceSize": {"x": 4, "y": 1, "w": 3, "h": 5}, "sourceSize": {"w": 10, "h": 8},
        "anchor": {"x": 0.5, "y": 1})";
    constexpr std::string_view page = R"("image": "a.png", "size": {"w": 16, "h": 32}, "scale": "0.5")";
    for (const std::string& text :
         {fmt::format(R"({{"frames": {{"a": {{{}}}}}, "meta": {{{}}}}})", frame, page),
          fmt::format(R"({{"frames": [{{"filename": "a", {}}}], "meta": {{{}}}}})", frame, page),
          fmt::format(R"({{"textures": [{{"frames": [{{"filename": "a", {}}}], {}}}]}})", frame, page)}) {
        const Sheet sheet = sheet_from(text);
        CHECK(placing_of(sheet.frames.at(0)) == "a 1,2 5x3 turned in 10x8 at 4,1");
        CHECK(sheet.frames[0].pivot == Point{5, 8});
        CHECK_FALSE(sheet.frames[0].duration);
        CHECK(sheet.pages.at(0).image == "a.png");
        CHECK(sheet.pages[0].size == Size{16, 32});
        CHECK(sheet.pages[0].scale == 0.5);
    }
}

TEST_CASE("sheet: fractions round so that neighbours neither part nor overlap") {
    const Sheet sheet = sheet_from(R"({"frames": {"a": {"frame": {"x": 0.5, "y": 0, "w": 2.5, "h": 1}},
                                                  "b": {"frame": {"x": 3, "y": 0, "w": 2.5, "h": 1}}}})");
    CHECK(sheet.frames.at(0).area.right() == sheet.frames.at(1).area.x);
}

TEST_CASE("sheet: a packer's centre pivots count only if the artist moved one") {
    const auto first_pivot = [](std::string_view app, double second) {
        constexpr std::string_view area = R"("frame": {"x": 0, "y": 0, "w": 4, "h": 4})";
        return sheet_from(fmt::format(R"({{"frames": [{{{0}, "pivot": {{"x": 0.5, "y": 0.5}}}},
            {{{0}, "pivot": {{"x": 0.5, "y": {1}}}}}], "meta": {{"app": "{2}"}}}})",
                                      area, second, app))
            .frames.at(0)
            .pivot;
    };
    CHECK_FALSE(first_pivot("http://free-tex-packer.com", 0.5));
    CHECK_FALSE(first_pivot("https://www.codeandweb.com/texturepacker", 0.5));
    CHECK(first_pivot("https://www.codeandweb.com/texturepacker", 1) == Point{2, 2});
    CHECK(first_pivot("fourcade", 0.5) == Point{2, 2});
}

TEST_CASE("sheet: JSON carries borders, meshes and embedded images") {
    const Sheet sheet = sheet_from(R"({"frames": [{"frame": {"x": 0, "y": 0, "w": 9, "h": 9},
        "borders": {"left": 1, "top": 2, "right": 3, "bottom": 4},
        "verticesUV": [[0, 0], [9, 0], [0, 9]], "triangles": [[2, 0, 1]]}],
        "meta": {"image": "data:image/png;base64,Zm91cg=="}})");
    CHECK(sheet.frames.at(0).stretch == Rect{1, 2, 5, 3});
    CHECK(sheet.frames[0].mesh == std::vector<Triangle>{{{{0, 9}, {0, 0}, {9, 0}}}});
    CHECK(sheet.pages.at(0).embedded == "four");
    CHECK(sheet.pages[0].image.empty());
}

TEST_CASE("sheet: a multipack's siblings are read once, and animations span them") {
    const ScratchFolder folder;
    const auto part = [&](std::string_view name, std::string_view other) {
        return AssetFile::on_disk(
            folder.write(fmt::format("{}.json", name),
                         fmt::format(R"({{"frames": {{"{}": {}}}, "animations": {{"both": ["two", "one"]}},
                "meta": {{"related_multi_packs": ["{}.json"]}}}})",
                                     name, dot, other)));
    };
    const AssetFile one = part("one", "two");
    const Sheet alone = read_sheet(one);
    CHECK(alone.frames.size() == 1);
    CHECK(alone.animations.empty());
    CHECK(mentions(alone.warnings.at(0), "two.json, which is missing"));

    const AssetFile two = part("two", "ONE");
    const Sheet sheet = read_sheet(one);
    REQUIRE(sheet.pages.size() == 2);
    CHECK(sheet.pages[1].file == two);
    CHECK(sheet.frames.at(1).page == 1);
    REQUIRE(sheet.animations.size() == 1);
    CHECK(sheet.animations[0].frames == Order{1, 0});
    CHECK(sheet.warnings.empty());
}

TEST_CASE("sheet: Aseprite's tags count frames in file order, in four directions") {
    CHECK(tag_order(8, 11, "forward") == Order{8, 9, 10, 11});
    CHECK(tag_order(0, 3, "reverse") == Order{3, 2, 1, 0});
    CHECK(tag_order(0, 3, "pingpong") == Order{0, 1, 2, 3, 2, 1});
    CHECK(tag_order(0, 3, "pingpong_reverse") == Order{3, 2, 1, 0, 1, 2});
    CHECK(tag_order(4, 5, "pingpong") == Order{4, 5});
    CHECK(tag_order(4, 4, "pingpong") == Order{4});
    const SheetFrame third = sheet_from(aseprite(12, "")).frames.at(2);
    CHECK(third.name == "man 2.ase");
    CHECK(third.duration == 12);
    CHECK(sheet_from(fmt::format(R"({{"frames": {{"a": {0}, "a": {0}}}}})", dot)).frames.size() == 2);
}

TEST_CASE("sheet: a tag that does not fit says so") {
    CHECK(
        mentions(error_of([] { tag_order(4, 12, "forward"); }),
                 R"(sheet: meta.frameTags[0].to: the tag "t" points at frame 12, past the last frame (11,)"));
    CHECK(mentions(error_of([] { tag_order(4, 3, "forward"); }), "ends at frame 3, before it starts at 4"));
    CHECK(mentions(error_of([] { tag_order(0, 1, "ping-pong"); }), R"(did you mean "pingpong")"));
    CHECK(mentions(sheet_error(aseprite(0, R"("frameTags": [{"name": "t", "from": 0, "to": 0}])")),
                   "has no frames"));
}

TEST_CASE("sheet: Aseprite's inner padding is taken off") {
    const Sheet sheet = sheet_from(R"({"frames": [{"frame": {"x": 10, "y": 0, "w": 9, "h": 7}, "duration": 1,
        "spriteSourceSize": {"x": 1, "y": 2, "w": 5, "h": 3}, "sourceSize": {"w": 8, "h": 8}}]})");
    CHECK(placing_of(sheet.frames.at(0)) == " 12,2 5x3 in 8x8 at 1,2");
}

TEST_CASE("sheet: a slice is a part of its frame, and a lone one lends its pivot") {
    const std::string head = R"({"name": "head", "keys": [
        {"frame": 1, "bounds": {"x": -1, "y": 2, "w": 4, "h": 9}, "pivot": {"x": 2, "y": 3}},
        {"frame": 3, "bounds": {"x": 0, "y": 0, "w": 8, "h": 8}, "center": {"x": 1, "y": 1, "w": 6, "h": 6}}]})";
    const Sheet lone = sheet_from(aseprite(4, fmt::format(R"("slices": [{}])", head)));
    CHECK(placing_of(lone.slices.at(0)) == "head 8,2 3x6 in 4x9 at 1,0");
    CHECK(lone.slices[0].pivot == Point{2, 3});
    CHECK_FALSE(lone.frames.at(0).pivot);
    CHECK(lone.frames.at(2).pivot == Point{1, 5});
    CHECK(lone.frames.at(3).stretch == Rect{1, 1, 6, 6});
    CHECK_FALSE(sheet_from(aseprite(4, fmt::format(R"("slices": [{0}, {0}])", head))).frames.at(2).pivot);
}

TEST_CASE("sheet: JSON may be saved as an editor likes") {
    const std::string text = "// mine\r\n{\"frames\": {\r\n\"a\": " + dot + ", /* last */\r\n},}";
    std::string wide = "\xFF\xFE";
    for (const char letter : text) {
        wide += {letter, '\0'};
    }
    for (const std::string& bytes : {text, "\xEF\xBB\xBF" + text, wide}) {
        CHECK(placing_of(sheet_from(bytes).frames.at(0)) == "a 0,0 1x1 in 1x1 at 0,0");
    }
}

TEST_CASE("sheet: a wrong JSON sheet is told its place and cause") {
    CHECK(sheet_error(R"({"frames": {"a": {"frame": {"x": 0, "y": 0, "w": 99999, "h": 1}}}})") ==
          "sheet: frames.a.frame.w: expected a number from 0 to 16384, found 99999");
    CHECK(mentions(sheet_error(R"({"frames": {"pear": )" + dot + R"(}, "animations": {"a": ["pare"]}})"),
                   R"(animations.a[0]: the frame "pare" is unknown; did you mean "pear"?)"));
    CHECK(mentions(sheet_error(R"({"frames": [{"frame": {"x": 0, "y": 0, "w": 16384, "h": 16384}}]})"),
                   "larger than the limit"));
    CHECK(mentions(sheet_error(fmt::format(R"({{"frames": {{"{:a<256}": {}}}}})", "", dot)),
                   "at most 255 bytes"));
    CHECK(mentions(sheet_error(R"({"frames": [], "meta": {"scale": "big"}})"),
                   "meta.scale: expected a number"));
    CHECK(
        mentions(sheet_error(R"({"frames": [], "meta": {"image": "data:;base64,?"}})"), "not valid base64"));
}

TEST_CASE("sheet: animations are limited one by one and together") {
    const auto tags = [](int count, int frames) {
        std::string list;
        for (int tag = 0; tag < count; ++tag) {
            list +=
                fmt::format(R"({{"name": "t", "from": 0, "to": {}, "direction": "pingpong"}},)", frames - 1);
        }
        return sheet_error(aseprite(frames, fmt::format(R"("frameTags": [{}])", list)));
    };
    CHECK(tags(1, 2049) == "no error");
    CHECK(mentions(tags(1, 2050), "at most 4096 frames"));
    CHECK(mentions(tags(65, 2049), "at most 262144 frames in all its animations"));
}

TEST_CASE("sheet: what is no sheet is told what to export") {
    CHECK(mentions(sheet_error("bplist00\x01"), "export it as an XML plist"));
    CHECK(mentions(sheet_error("\x89PNG\r\n"), "not a sprite sheet but an image"));
    CHECK(mentions(sheet_error("CCZ!"), "PNG as its texture format"));
    CHECK(mentions(sheet_error(R"({"layers": []})"), "it is a Tiled map"));
    CHECK(mentions(sheet_error("<map/>"), "it is a Tiled map"));
    CHECK(mentions(sheet_error("[1]"), "export it as JSON (Hash)"));
    CHECK(mentions(sheet_error("hero.png\nsize: 64,64\n"), "neither JSON nor XML; export it as"));
    CHECK(mentions(sheet_error("<plist><dict><key>maxParticles</key><real>9</real></dict></plist>"),
                   "a particle effect"));
    CHECK(sheet_error(" \n") == "sheet: the file is empty");
    CHECK(mentions(sheet_error(std::string(max_sheet_bytes + 1, '{')), "the limit of 32 MB"));
    CHECK(mentions(sheet_error(std::string(2'000'001, '<')), "at most 2000000 values or tags"));
}

TEST_CASE("sheet: a frame's plain name has lost only a picture's extension") {
    CHECK(plain_frame_name("Fruit\\pear.PNG") == "Fruit/pear");
    CHECK(plain_frame_name("man 0.aseprite") == "man 0");
    CHECK(plain_frame_name("clubs.1") == "clubs.1");
    CHECK(has_sheet_extension("a.PList"));
    CHECK_FALSE(has_sheet_extension("a.png"));
}
