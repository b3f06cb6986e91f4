// Maps in JSON, and maps of several files.
#include "content/tiled_files.hpp"
#include "core/random.hpp"
#include "support/errors.hpp"

#include <doctest/doctest.h>
#include <fmt/core.h>

using namespace fourcade;
using test::error_of;
using test::Files;
using test::map_from;
using test::mentions;

namespace {

const std::string tileset =
    R"(<tileset tilewidth="10" tileheight="10"><image source="sheet.png" width="20" height="10"/>
<tile id="1" type="prop"><properties><property name="a" value="tile"/><property name="b" value="tile"/>
<property name="c" value="tile"/></properties></tile></tileset>)";

std::string json_map(std::string_view tilesets, std::string_view layers) {
    return fmt::format(
        R"({{"width": 2, "height": 1, "tilewidth": 10, "tileheight": 10, "tilesets": [{}], "layers": [{}]}})",
        tilesets, layers);
}

std::string json_objects(std::string_view objects) {
    return fmt::format(R"({{"type": "objectgroup", "objects": [{}]}})", objects);
}

std::string repeated(const std::string& item, int count) {
    std::string list;
    for (int index = 0; index < count; ++index) {
        list += item + ",";
    }
    return list;
}

std::string image_found(const std::string& written, const Files& mod, const Files& built_in = {}) {
    return map_from(json_map(fmt::format(R"({{"firstgid": 1, "source": "{}"}})", written),
                             R"({"type": "tilelayer", "data": [1, 0]})"),
                    "maps/a.tmj", mod, built_in)
        .images.at(0)
        .file.path();
}

} // namespace

TEST_CASE("old and new JSON give the same kinds and properties") {
    const std::string sheet =
        R"({"firstgid": 1, "tilewidth": 10, "tileheight": 10, "image": "s.png", "imagewidth": 20, "imageheight": 10,)";
    for (
        const std::string& text :
        {json_map(sheet + R"("tiles": {"1": {"type": "prop"}}, "tileproperties": {"1": {"ground": true}}})",
                  json_objects(R"({"gid": 2.0, "properties": {"size": 1.5}})")),
         json_map(
             sheet +
                 R"("tiles": [{"id": 1, "class": "prop", "properties": [{"name": "ground", "value": true}]}]})",
             json_objects(R"({"gid": 2, "type": "", "properties": [{"name": "size", "value": 1.5}]})"))}) {
        const MapObject object = map_from(text, "a.json").layers.at(0).objects.at(0);
        CHECK(object.kind == "prop");
        CHECK(object.flag("ground"));
        CHECK(object.text("size") == "1.5");
        CHECK(object.place == "a.json: layers[0].objects[0]");
    }
}

TEST_CASE("an object overrides its template, which overrides its tile, from its own tileset") {
    const Files files{
        {"art/set.tsx", tileset},
        {"kit/tree.tx", R"(<template><tileset firstgid="7" source="..\Art\Set.tsx"/>
<object name="tree" gid="8" width="30" height="20"><properties><property name="a" value="template"/>
<property name="b" value="template"/></properties></object></template>)"},
        {"kit/way.tj",
         R"({"type": "template", "object": {"type": "route", "polyline": [{"x": 5, "y": 0}]}})"}};
    const Map map = map_from(json_map("", json_objects(R"(
        {"template": "kit/tree.tx", "x": 1, "y": 50, "height": 40, "properties": {"a": "object"}},
        {"template": "kit/way.tj", "x": 1, "y": 2, "rotation": 90})")),
                             "a.tmj", files);
    const MapObject& tree = map.layers.at(0).objects.at(0);
    CHECK(fmt::format("{} {} {} {} {}", tree.name, tree.kind, tree.text("a"), tree.text("b"),
                      tree.text("c")) == "tree prop object template tile");
    CHECK(tree.tile.value_or(MapTile{}).patch.source == Rect{10, 0, 10, 10});
    CHECK(tree.tile.value_or(MapTile{}).patch.target == Rect{1, 10, 30, 40});
    CHECK(map.layers.at(0).objects.at(1).kind == "route");
    CHECK(map.layers.at(0).objects.at(1).points == std::vector<Point>{{1, 7}});
}

TEST_CASE("a file is found in a lower layer, without its stale folders, or among the stock tiles") {
    CHECK(image_found("../art/set.tsx", {}, {{"art/set.tsx", tileset}}) == "art/sheet.png");
    CHECK(image_found("C:/Users/me/art/set.tsx", {{"maps/art/set.tsx", tileset}}) == "maps/art/sheet.png");
    CHECK(image_found("../../../set.tsx", {}, {{"levels/defense/tiles/set.tsx", tileset}}) ==
          "levels/defense/tiles/sheet.png");
}

TEST_CASE("a path that leaves the mod is refused") {
    for (const std::string path : {"../a.png", "/a.png", "C:/a.png"}) {
        const std::string text =
            json_map("", fmt::format(R"({{"type": "imagelayer", "image": "{}"}})", path));
        CHECK(error_of([&] { map_from(text, "a.tmj"); }) ==
              fmt::format(R"(a.tmj: layers[0].image: "{}" lies outside the mod)", path));
    }
}

TEST_CASE("faulty JSON, and JSON that asks too much, is refused with the file, the place and the cause") {
    const Files files{
        {"loop.tj", R"({"object": {"template": "loop.tj"}})"},
        {"empty.tx", "<template/>"},
        {"set.tsj", R"({"type": "tileset"})"},
        {"dot.png", ""},
        {"big.tx", "<template><object name=\"" + std::string(1 << 20, 'a') + "\"/></template>"}};
    const std::pair<std::string, std::string> faults[] = {
        {R"({"type": "tilelayr"})",
         R"(a.tmj: layers[0].type: "tilelayr" is unknown; did you mean "tilelayer"?)"},
        {R"({"type": "tilelayer", "data": [0]})", "a.tmj: layers[0].data: there are 1 cells"},
        {R"({"type": "tilelayer", "data": [0, 1]})", "a.tmj: layers[0].data: tile 1 is in none"},
        {R"({"type": "tilelayer", "chunks": [{"width": 1, "height": 1, "data": [-1]}]})",
         "a.tmj: layers[0].chunks[0]: \"-1\" is not"},
        {R"({"type": "group", "tintcolor": "red"})", "a.tmj: layers[0]: tintcolor must be a colour"},
        {json_objects(R"({"x": [1]})"), "a.tmj: layers[0].objects[0]: x must be a number"},
        {json_objects(R"({"template": "loop.tj"})"),
         "objects[0]: templates name one another more than 8 deep"},
        {json_objects(R"({"template": "empty.tx"})"), "empty.tx: line 1: the template has no object"},
        {json_objects(R"({"template": "set.tsj"})"),
         R"(set.tsj: type: expected a Tiled template, found "tileset")"},
        {json_objects(repeated(R"({"template": "big.tx"})", 65)),
         "objects[63]: a map may have at most 67108864 bytes"},
        {repeated(R"({"type": "group"})", 1001), "layers[1000]: a map may have at most 1000 layers"},
        {R"({"type": "imagelayer", "image": "dot.png", "imagewidth": 1, "imageheight": 1, "offsetx": 999999,
             "repeatx": true, "repeaty": true})",
         "layers[0]: a map may have at most 1000000 tiles"}};
    for (const auto& fault : faults) {
        const std::string message = error_of([&] { map_from(json_map("", fault.first), "a.tmj", files); });
        CHECK_MESSAGE(mentions(message, fault.second), message);
    }
}

TEST_CASE("a damaged JSON map is read or refused by name") {
    const std::string clean =
        json_map(R"({"firstgid": 1, "source": "set.tsx"})",
                 R"({"type": "tilelayer", "data": [1, 2]},)" +
                     json_objects(R"({"gid": 2, "rotation": 45}, {"polygon": [{"x": 1, "y": 2}]})"));
    Random random(3);
    for (int round = 0; round < 300; ++round) {
        std::string damaged = clean;
        const int at = random.below(static_cast<int>(clean.size()));
        damaged[at] = "0-9x\"[ "[random.below(7)];
        const std::string message = error_of([&] { map_from(damaged, "a.tmj", {{"set.tsx", tileset}}); });
        CHECK((message == "no error" || message.starts_with("a.tmj: ")));
    }
}
