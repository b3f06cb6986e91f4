#include "content/tiled_files.hpp"
#include "core/random.hpp"
#include "support/errors.hpp"

#include <doctest/doctest.h>
#include <fmt/core.h>

#include <utility>

using namespace fourcade;
using test::error_of;
using test::map_from;
using test::mentions;

namespace {

/// Tiles 1 to 6 are cut from a sheet, and 13 is a tree.
std::string map_with(std::string_view body) {
    return fmt::format(R"(<map width="2" height="2" tilewidth="10" tileheight="10">
<tileset firstgid="1" tilewidth="10" tileheight="10" margin="1" spacing="2"><image source="art\sheet.png" width="36" height="24"/></tileset>
<tileset firstgid="10" objectalignment="bottom"><tileoffset x="0" y="4"/><tile id="3" type="prop">
<properties><property name="sprite" value="oak"/><property name="ground" value="true"/></properties><image source="oak.png" width="20" height="30"/></tile></tileset>
{}</map>)",
                       body);
}

std::vector<MapTile> tiles_of(const std::string& data) {
    return map_from(map_with("<layer offsetx=\"100\">" + data + "</layer>"), "maps/a.tmx").layers.at(0).tiles;
}

std::string csv(const std::string& cells) {
    return "<data encoding=\"csv\">\n" + cells + "\n</data>";
}

std::string packed(std::string_view compression, std::string_view base64) {
    return fmt::format(R"(<data encoding="base64" compression="{}">{}</data>)", compression, base64);
}

} // namespace

TEST_CASE("a tile layer reads the same in every encoding") {
    for (const std::string& data :
         {csv("0,2147483653,\n13,0"),
          std::string(R"(<data><tile/><tile gid="2147483653"/><tile gid="13"/><tile/></data>)"),
          std::string("<data encoding=\"base64\">\n AAAAAAUAAIANAAAAAAAAAA==\n</data>"),
          packed("zlib", "eJxjYGBgYGVgaOBlgAAABTQAkw=="),
          packed("gzip", "H4sIAAAAAAACA2NgYGBgZWBo4GWAAADbKUiJEAAAAA=="),
          packed("zstd", "KLUv/SAQgQAAAAAAAAUAAIANAAAAAAAAAA==")}) {
        const std::vector<MapTile> tiles = tiles_of(data);
        REQUIRE(tiles.size() == 2);
        CHECK(tiles[0].patch.source == Rect{13, 13, 10, 10});
        CHECK(tiles[0].patch.target.origin() == Point{110, 0});
        CHECK(tiles[0].patch.flipped);
        CHECK(tiles[1].image != tiles[0].image);
        CHECK(tiles[1].patch.target.origin() == Point{100, -6});
    }
}

TEST_CASE("a flip and a turn move a pixel as Tiled's three bits do") {
    for (std::uint32_t bits = 0; bits < 8; ++bits) {
        Point wanted = (bits & 1U) != 0 ? Point{2, 1} : Point{1, 2};
        wanted = {(bits & 4U) != 0 ? -wanted.x : wanted.x, (bits & 2U) != 0 ? -wanted.y : wanted.y};
        const Patch patch = tiles_of(csv(fmt::format("{},0,0,0", bits << 29U | 1U))).at(0).patch;
        Point moved{patch.flipped ? -1 : 1, 2};
        for (int turn = 0; turn < static_cast<int>(patch.degrees) / 90; ++turn) {
            moved = {-moved.y, moved.x};
        }
        CHECK(moved == wanted);
    }
}

TEST_CASE("an object takes from its tile what it does not say itself") {
    const Map map = map_from(map_with(R"(<objectgroup><object gid="13" x="50" y="60"><properties>
<property name="ground" value="false"/></properties></object><object gid="2" type="plot" x="50" y="60"/></objectgroup>)"),
                             "a.tmx");
    const std::vector<MapObject>& objects = map.layers.at(0).objects;
    CHECK(objects.at(0).kind == "prop");
    CHECK(objects.at(0).text("sprite") == "oak");
    CHECK_FALSE(objects.at(0).flag("ground"));
    CHECK(objects.at(0).tile.value_or(MapTile{}).patch.target.origin() == Point{40, 34});
    CHECK(objects.at(1).kind == "plot");
    CHECK(objects.at(1).tile.value_or(MapTile{}).patch.target.origin() == Point{50, 50});
}

TEST_CASE("faulty tiles are refused with the file, the line and the cause") {
    const std::pair<std::string, std::string> faults[] = {
        {csv("1,1,1"), "3 cells here, but there should be 2x2"},
        {csv("1,1,1,7"), "tile 7 is in none"},
        {csv("1,1,1,12"), "tile 12 is in none"},
        {csv("1,-1,1,1"), R"("-1" is not the number of a tile)"},
        {R"(<data encoding="base64">?</data>)", "not valid base64"},
        {R"(<data encoding="base64" compression="zlib">eJw=</data>)", "the zlib data is damaged"},
        {packed("zstd", "eJw="), "the zstd data is damaged"},
        {packed("lzma", "eJw="), R"(zlib, gzip or zstd, not "lzma")"},
        {packed("zlib", "eJztwTEBAAAAwqD1T20MH6AAAACAtwEPoAAB"), "holds more than the 4 cells"},
        {packed("", "AAAAAAA="), "end in the middle of a cell"},
        {R"(<data encoding="hex">00</data>)", R"(csv or base64, not "hex")"},
        {R"(<data encoding="csv"><chunk width="-1" height="-1">1</chunk></data>)", "cannot be negative"},
        {R"(<data encoding="base64" compression="zlib"><chunk width="999999" height="999999">eJw=</chunk></data>)",
         "at most 16777216 cells"}};
    for (const auto& fault : faults) {
        const std::string message = error_of([&] { tiles_of(fault.first); });
        CHECK(message.starts_with("maps/a.tmx: line 5: "));
        CHECK(mentions(message, fault.second));
    }
    CHECK(error_of([] {
              map_from(map_with(R"(<tileset firstgid="20" source="gone.tsx"/>)"), "maps/a.tmx");
          }) == "maps/a.tmx: line 5: there is no tileset maps/gone.tsx");
}

TEST_CASE("a damaged map of tiles is read or refused by name") {
    const std::string clean =
        map_with("<layer>" + csv("1,6,13,0") + R"(</layer><objectgroup><object gid="13"/></objectgroup>)");
    Random random(2);
    for (int round = 0; round < 500; ++round) {
        std::string damaged = clean;
        const int at = random.below(static_cast<int>(clean.size()));
        damaged[at] = "0-9x\" "[random.below(6)];
        const std::string message = error_of([&] { map_from(damaged, "a.tmx"); });
        CHECK((message == "no error" || message.starts_with("a.tmx: ")));
    }
}

TEST_CASE("cells are drawn in the map's render order") {
    const std::pair<std::string, Point> firsts[] = {
        {"right-down", {0, 0}}, {"left-down", {10, 0}}, {"right-up", {0, 10}}, {"left-up", {10, 10}}};
    for (const auto& [order, first] : firsts) {
        std::string text = map_with("<layer>" + csv("1,1,1,1") + "</layer>");
        const Map map = map_from(text.insert(5, "renderorder=\"" + order + "\" "), "a.tmx");
        CHECK(map.layers.at(0).tiles.at(0).patch.target.origin() == first);
        CHECK(map.layers.at(0).tiles.at(1).patch.target.origin() == Point{10 - first.x, first.y});
    }
}

TEST_CASE("an infinite map is measured by its tiles, and drawn in blocks of sixteen") {
    std::string text = map_with(R"(<layer><data encoding="csv"/></layer><layer><data encoding="csv">
<chunk x="-64" y="0" width="1" height="1">0</chunk><chunk x="-2" y="16" width="3" height="1">0,1,1</chunk></data></layer>)");
    const Map map = map_from(text.insert(5, R"(infinite="1" )"), "a.tmx");
    CHECK(map.area == Rect{-10, 160, 20, 10});
    CHECK(map.canvas == Rect{-160, 160, 320, 160});
}

TEST_CASE("a tile object's offset is scaled with it, and a flip takes its foot along") {
    const Map map = map_from(map_with(R"(<objectgroup><object gid="13" x="50" y="60" width="40" height="60"/>
<object gid="1073741837" x="50" y="59"/></objectgroup>)"),
                             "a.tmx");
    const MapLayer& layer = map.layers.at(0);
    CHECK(layer.objects.at(0).tile.value_or(MapTile{}).patch.target == Rect{30, 8, 40, 60});
    CHECK(layer.objects.at(0).foot == Point{50, 60});
    CHECK(layer.objects.at(1).foot == Point{50, 37});
    CHECK(layer.drawing_order == std::vector<std::size_t>{1, 0});
}
