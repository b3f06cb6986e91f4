#include "content/tiled_files.hpp"
#include "core/random.hpp"
#include "support/errors.hpp"

#include <doctest/doctest.h>

using namespace fourcade;
using test::error_of;
using test::map_from;
using test::mentions;

namespace {

std::string map_with(std::string_view body) {
    return "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
           "<map orientation=\"orthogonal\" width=\"80\" height=\"45\" tilewidth=\"8\" tileheight=\"8\">\n" +
           std::string(body) + "\n</map>\n";
}

MapObject only_object(const std::string& element) {
    return map_from(map_with("<objectgroup>" + element + "</objectgroup>"), "a.tmx")
        .layers.at(0)
        .objects.at(0);
}

std::string refusal(const std::string& bytes) {
    return error_of([&] { map_from(bytes, "a.tmx"); });
}

} // namespace

TEST_CASE("a map has its size, its properties and its layers in order") {
    const Map map = map_from(map_with(R"(<properties><property name="waves" value="hard"/>
<property name="story">one
two</property></properties>
<layer name="tiles"/><imagelayer name="ground" offsetx="-3"><image source="art\ground.png" width="64" height="36"/></imagelayer><objectgroup/>)"),
                             "a.tmx");
    CHECK(map.area.size() == Size{640, 360});
    CHECK(map.text("waves") == "hard");
    CHECK(map.text("story") == "one\ntwo");
    CHECK(map.text("absent", "fallback") == "fallback");
    REQUIRE(map.layers.size() == 3);
    CHECK(map.layers[0].kind == MapLayer::Kind::tiles);
    CHECK(map.images.at(0).file.path() == "art/ground.png");
    CHECK(map.layers[1].tiles.at(0).patch.target == Rect{-3, 0, 64, 36});
    CHECK(map.canvas == Rect{-3, 0, 643, 360});
    CHECK(map.layers[2].kind == MapLayer::Kind::objects);
}

TEST_CASE("offsets add and hiding is inherited down groups") {
    const Map map = map_from(map_with(R"(<group offsetx="10.4" visible="0"><group offsety="20">
<objectgroup offsetx="1.4" offsety="2"><object x="100" y="50"><point/></object></objectgroup></group></group>)"),
                             "a.tmx");
    const MapObject& object = map.layers.at(0).objects.at(0);
    CHECK(object.position == Point{112, 72});
    CHECK(object.shape == MapObject::Shape::point);
    CHECK_FALSE(object.visible);
}

TEST_CASE("a polyline's points are relative to its object, and turn clockwise with it") {
    CHECK(only_object(R"(<object x="10" y="20"><polyline points="5,5 -2.6,1e1  3.5e-05,-.4"/></object>)")
              .points == std::vector<Point>{{15, 25}, {7, 30}, {10, 20}});
    CHECK(
        only_object(R"(<object x="10" y="20" rotation="90"><polygon points="30,0 0,5"/></object>)").points ==
        std::vector<Point>{{10, 50}, {5, 20}});
}

TEST_CASE("an object's kind is its type or its class") {
    CHECK(only_object(R"(<object type="plot"/>)").kind == "plot");
    CHECK(only_object(R"(<object class="plot"/>)").kind == "plot");
    CHECK(only_object(R"(<object type="" class="plot"/>)").kind == "plot");
}

TEST_CASE("a flag is true, false or absent") {
    const MapObject object = only_object(R"(<object><properties><property name="a" type="bool" value="true"/>
<property name="b" value="perhaps"/></properties></object>)");
    CHECK(object.flag("a"));
    CHECK_FALSE(object.flag("c"));
    CHECK(error_of([&] { object.flag("b"); }) ==
          R"(a.tmx: line 3: the property "b" must be true or false, not "perhaps")");
}

TEST_CASE("a map reads the same with a byte order mark, CRLF or UTF-16") {
    const std::string clean = map_with("<objectgroup>\n<object name=\"west\" x=\"7\"/></objectgroup>");
    std::string windows = "\xEF\xBB\xBF";
    std::string wide = "\xFF\xFE";
    for (const char letter : clean) {
        windows += letter == '\n' ? "\r\n" : std::string(1, letter);
        wide += {letter, '\0'};
    }
    for (const std::string& bytes : {clean, windows, wide}) {
        const MapObject object = map_from(bytes, "a.tmx").layers.at(0).objects.at(0);
        CHECK(object.name == "west");
        CHECK(object.position == Point{7, 0});
        CHECK(object.place == "a.tmx: line 4");
    }
}

TEST_CASE("a faulty map is refused with the file, the line and the cause") {
    CHECK(mentions(refusal("<"), "a.tmx: line 1: not valid XML"));
    CHECK(mentions(refusal(""), "the file is empty"));
    CHECK(mentions(refusal(R"({"frames": {}})"), "a.tmx: this is not a Tiled map"));
    CHECK(mentions(refusal("<tileset/>"), "not <tileset>"));
    CHECK(mentions(refusal(R"(<map orientation="isometric"/>)"), "the map is isometric"));
    CHECK(mentions(refusal("<map/>"), "needs a width, a height"));
    CHECK(mentions(refusal(map_with(R"(<objectgroup><object template="a.tx"/></objectgroup>)")),
                   "line 3: there is no template a.tx"));
    CHECK(mentions(
        refusal(map_with(R"(<objectgroup><object><polyline points="1,2 3"/></object></objectgroup>)")),
        R"(x,y, not "3")"));
    for (const std::string number : {"1,5", "nan", "1e99", "", "-", "1e", "1.2.3"}) {
        CHECK(mentions(refusal(map_with("<objectgroup>\n<object x=\"" + number + "\"/></objectgroup>")),
                       "a.tmx: line 4: x must be a number"));
    }
    std::string nested;
    for (int depth = 0; depth < 100; ++depth) {
        nested.insert(0, "<group>").append("</group>");
    }
    CHECK(mentions(refusal(map_with(nested)), "nested more than 24"));
}

TEST_CASE("a damaged map is read or refused by name") {
    const std::string clean = map_with(
        R"(<group offsetx="2"><objectgroup><object x="1.5" y="2" rotation="45"><polyline points="0,0 3,4"/></object></objectgroup></group>)");
    Random random(1);
    for (int round = 0; round < 500; ++round) {
        std::string damaged = clean;
        const int at = random.below(static_cast<int>(clean.size()));
        damaged[at] = static_cast<char>(random.below(256));
        const std::string message = refusal(damaged);
        CHECK((message == "no error" || message.starts_with("a.tmx: ")));
    }
}
