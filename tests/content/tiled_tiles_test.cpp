#include "content/tmx.hpp"
#include "core/random.hpp"
#include "support/errors.hpp"

#include <doctest/doctest.h>
#include <fmt/core.h>

#include <utility>

using namespace fourcade;
using test::error_of;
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
    return parse_tmx(map_with("<layer offsetx=\"100\">" + data + "</layer>"), "maps/a.tmx")
        .layers.at(0)
        .tiles;
}

std::string csv(const std::string& cells) {
    return "<data encoding=\"csv\">\n" + cells + "\n</data>";
}

} // namespace

TEST_CASE("a tile layer reads the same as CSV, as elements and as base64") {
    for (const std::string& data :
         {csv("0,2147483653,\n13,0"),
          std::string(R"(<data><tile/><tile gid="2147483653"/><tile gid="13"/><tile/></data>)"),
          std::string("<data encoding=\"base64\">\n AAAAAAUAAIANAAAAAAAAAA==\n</data>")}) {
        const std::vector<MapTile> tiles = tiles_of(data);
        REQUIRE(tiles.size() == 2);
        CHECK(tiles[0].image == "maps/art/sheet.png");
        CHECK(tiles[0].patch.source == Rect{13, 13, 10, 10});
        CHECK(tiles[0].patch.at == Point{110, 0});
        CHECK(tiles[0].patch.flipped);
        CHECK(tiles[1].image == "maps/oak.png");
        CHECK(tiles[1].patch.at == Point{100, -6});
    }
}

TEST_CASE("a flip and a turn move a pixel as Tiled's three bits do") {
    for (std::uint32_t bits = 0; bits < 8; ++bits) {
        Point wanted = (bits & 1U) != 0 ? Point{2, 1} : Point{1, 2};
        wanted = {(bits & 4U) != 0 ? -wanted.x : wanted.x, (bits & 2U) != 0 ? -wanted.y : wanted.y};
        const Patch patch = tiles_of(csv(fmt::format("{},0,0,0", bits << 29U | 1U))).at(0).patch;
        Point moved{patch.flipped ? -1 : 1, 2};
        for (int turn = 0; turn < patch.quarter_turns; ++turn) {
            moved = {-moved.y, moved.x};
        }
        CHECK(moved == wanted);
    }
}

TEST_CASE("an object takes from its tile what it does not say itself") {
    const Map map = parse_tmx(map_with(R"(<objectgroup><object gid="13" x="50" y="60"><properties>
<property name="ground" value="false"/></properties></object><object gid="2" type="plot" x="50" y="60"/></objectgroup>)"),
                              "a.tmx");
    const std::vector<MapObject>& objects = map.layers.at(0).objects;
    CHECK(objects.at(0).kind == "prop");
    CHECK(objects.at(0).text("sprite") == "oak");
    CHECK_FALSE(objects.at(0).flag("ground"));
    CHECK(objects.at(0).tile.value_or(MapTile{}).patch.at == Point{40, 34});
    CHECK(objects.at(1).kind == "plot");
    CHECK(objects.at(1).tile.value_or(MapTile{}).patch.at == Point{50, 50});
}

TEST_CASE("faulty tiles are refused with the file, the line and the cause") {
    const std::pair<std::string, std::string> faults[] = {
        {csv("1,1,1"), "3 cells, but the map is 2x2"},
        {csv("1,1,1,7"), "tile 7 is in none"},
        {csv("1,1,1,12"), "tile 12 is in none"},
        {csv("1,-1,1,1"), R"("-1" is not the number of a tile)"},
        {R"(<data encoding="base64">?</data>)", "not valid base64"},
        {R"(<data encoding="base64" compression="zlib">eJw=</data>)", "Tile Layer Format to CSV"},
        {R"(<data encoding="csv"><chunk/></data>)", "untick Infinite"}};
    for (const auto& fault : faults) {
        const std::string message = error_of([&] { tiles_of(fault.first); });
        CHECK(message.starts_with("maps/a.tmx: line 5: "));
        CHECK(mentions(message, fault.second));
    }
    CHECK(error_of([] {
              parse_tmx(map_with(R"(<tileset firstgid="20" source="gone.tsx"/>)"), "maps/a.tmx");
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
        const std::string message = error_of([&] { parse_tmx(damaged, "a.tmx"); });
        CHECK((message == "no error" || message.starts_with("a.tmx: ")));
    }
}
