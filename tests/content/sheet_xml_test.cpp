#include "content/sheet_support.hpp"

#include <doctest/doctest.h>

using namespace fourcade;
using namespace fourcade::test;

namespace {

std::string strings(std::initializer_list<std::pair<std::string_view, std::string_view>> entries) {
    std::string text;
    for (const auto& [key, value] : entries) {
        text += fmt::format("<key>{}</key><string>{}</string>\n", key, value);
    }
    return text;
}

std::string plist(int format, std::string_view frame, std::string_view metadata = "") {
    return fmt::format(
        "<plist><dict><key>frames</key><dict><key>a</key><dict>{}</dict></dict><key>metadata</key>"
        "<dict><key>format</key><integer>{}</integer>{}</dict></dict></plist>",
        frame, format, metadata);
}

std::string placing_in(std::string_view text) {
    return placing_of(sheet_from(text).frames.at(0));
}

const std::string second_format =
    strings({{"frame", "{{1, 2}, {3, 5}}"}, {"offset", "{0.5,0.5}"}, {"sourceSize", "{10,8}"}}) +
    "<key>rotated</key><true/><key>aliases</key><array><string>b</string></array>";

std::string third_format(std::string_view rect) {
    return strings({{"textureRect", rect},
                    {"spriteSize", "{3,5}"},
                    {"spriteOffset", "{-0,1.5}"},
                    {"spriteSourceSize", "{9,8}"}}) +
           "<key>textureRotated</key><true/>";
}

} // namespace

TEST_CASE("sheet: a plist's offsets run from the centre, y up") {
    const std::string area = strings({{"x", "1"}, {"y", "2"}, {"width", "3"}, {"height", "5"}});
    CHECK(placing_in(plist(0, area)) == "a 1,2 3x5 in 3x5 at 0,0");
    CHECK(placing_in(plist(0, area + strings({{"offsetX", "0.5"},
                                              {"offsetY", "-1.5"},
                                              {"originalWidth", "-10"},
                                              {"originalHeight", "8"}}))) == "a 1,2 3x5 in 10x8 at 4,3");
    CHECK(placing_in(plist(1, second_format)) == "a 1,2 3x5 in 10x8 at 4,1");
    CHECK(placing_in(plist(2, second_format)) == "a 1,2 5x3 turned in 10x8 at 4,1");
    CHECK(placing_in(plist(3, third_format("{{1,2},{3,5}}"))) == "a 1,2 5x3 turned in 9x8 at 3,0");
    CHECK(placing_in(plist(3, third_format("{{1,2},{5,3}}"))) == "a 1,2 5x3 turned in 9x8 at 3,0");
}

TEST_CASE("sheet: format 3 has aliases, anchors and meshes") {
    const Sheet sheet = sheet_from(plist(
        3, third_format("{{1,2},{3,5}}") + "<key>aliases</key><array><string>b</string></array>" +
               strings({{"anchor", "{1,0.25}"}, {"verticesUV", "1 2 6 2 1 5"}, {"triangles", "0 2 1"}})));
    CHECK(sheet.aliases.at(0).name == "b");
    CHECK(sheet.frames.at(0).pivot == Point{9, 6});
    CHECK(sheet.frames[0].mesh == std::vector<Triangle>{{{{1, 2}, {1, 5}, {6, 2}}}});
    CHECK(sheet_from(plist(2, second_format)).aliases.empty());
}

TEST_CASE("sheet: a plist's page is described by TexturePacker's keys or Zwoptex's") {
    const std::string target = strings({{"textureFileName", "a"}, {"textureFileExtension", ".png"}}) +
                               "<key>premultipliedAlpha</key><true/>";
    for (const std::string& metadata :
         {strings({{"textureFileName", "a.png"}}) + "<key>premultiplyAlpha</key><true/>",
          fmt::format("<key>target</key><dict>{}</dict>", target)}) {
        const SheetPage page =
            sheet_from(plist(2, second_format, metadata + strings({{"size", "{16,8}"}}))).pages.at(0);
        CHECK(page.image == "a.png");
        CHECK(page.premultiplied);
        CHECK(page.size == Size{16, 8});
    }
    CHECK_FALSE(
        sheet_from(plist(2, second_format, "<key>premultiplyAlpha</key><false/>")).pages.at(0).premultiplied);
}

TEST_CASE("sheet: XML gives a turned frame's size as it lies on the page") {
    CHECK(placing_in(
              R"(<!-- first --><?xml version="1.0"?><TextureAtlas><SubTexture name="a" x="1" y="2" width="5"
        height="3" rotated="true" frameX="-4" frameY="-1" frameWidth="10" frameHeight="8"/></TextureAtlas>)") ==
          "a 1,2 5x3 turned in 10x8 at 4,1");
    const Sheet generic =
        sheet_from(R"(<TextureAtlas><sprite n="a" x="1" y="2" w="5" h="3" r="y" oX="4" oY="1"
        oW="10" oH="8" pX="0.5" pY="1"><verticesUV>1 2 6 2 1 5</verticesUV><triangles>0 1 2</triangles></sprite>
        </TextureAtlas>)");
    CHECK(placing_of(generic.frames.at(0)) == "a 1,2 5x3 turned in 10x8 at 4,1");
    CHECK(generic.frames[0].pivot == Point{5, 8});
    CHECK(generic.frames[0].mesh.size() == 1);
}

TEST_CASE("sheet: Animate's pivots hold for an animation, and its blank frames are no error") {
    const Sheet sheet = sheet_from(R"(<TextureAtlas>
        <SubTexture name="walk0000" x="0" y="0" width="4" height="4" pivotX="1" pivotY="3.2"/>
        <SubTexture name="walk0001" x="0" y="0" width="0" height="0" frameX="-2" frameWidth="0" frameHeight="4"/>
        <SubTexture name="jump0000" x="0" y="0" width="4" height="4"/></TextureAtlas>)");
    CHECK(placing_of(sheet.frames.at(1)) == "walk0001 0,0 0x0 in 1x1 at 0,0");
    CHECK(sheet.frames[1].pivot == Point{1, 3});
    CHECK_FALSE(sheet.frames.at(2).pivot);
}

TEST_CASE("sheet: wrong XML is told its line and cause") {
    CHECK(sheet_error("<TextureAtlas>\r\n<SubTexture name='a'/></TextureAtlas>") ==
          R"(sheet: line 2: <SubTexture> has no "x")");
    CHECK(mentions(sheet_error("<TextureAtlas>\n\n<Subtexture/></TextureAtlas>"),
                   R"(did you mean "SubTexture")"));
    CHECK(mentions(sheet_error("<TextureAtlas>\n<sprite"), "line 2: not valid XML"));
    CHECK(mentions(sheet_error("<TextureAtlas><sprite n='a' x='-1' y='0' w='1' h='1'/></TextureAtlas>"),
                   "negative"));
    CHECK(mentions(sheet_error(plist(4, second_format)), "format 4 is unknown"));
    CHECK(mentions(sheet_error(plist(3, second_format)), R"("textureRect" is missing)"));
    CHECK(mentions(sheet_error(plist(3, third_format("{1,2}"))), "must be written as {{x,y},{w,h}}"));
    CHECK(mentions(sheet_error(plist(3, third_format("{{1,2},{nan,1}}"))), R"(not "nan")"));
    CHECK(mentions(sheet_error(plist(3, third_format("{{1,2},{3,5}}") +
                                            strings({{"verticesUV", "1 2"}, {"triangles", "0 0 1"}}))),
                   "names vertex 1, but the mesh has 1"));
}
