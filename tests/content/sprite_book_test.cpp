#include "content/art/built_in_art.hpp"
#include "content/art/sprite_names.hpp"
#include "content/sprite_fixture.hpp"
#include "core/paths.hpp"

#include <doctest/doctest.h>

#include <algorithm>

namespace fourcade::test {

TEST_CASE_FIXTURE(Art, "an animation's frames last as the sheet says") {
    const SpriteBook book = open();
    const Sprite& walk = *book.find("imp/walk");
    CHECK(walk.at_time(29).area.x == 10);
    CHECK(walk.at_time(30).area.x == 20);
    CHECK(walk.at_time(100).area.x == 10);
    CHECK(walk.at_phase(1).area.x == 20);
    CHECK(book.names() == Names{"fruit/drop/pear", "fruit/pear", "imp/walk", "ui/panel"});
}

TEST_CASE_FIXTURE(Art, "with no other art, a sheet is parsed when it is wanted and nothing is decoded") {
    base.write("sprites/c.json", R"({"meta": {"app": "fourcade"}, "frames": {"fruit/fig": {}}})");
    const SpriteBook book = open();
    CHECK_FALSE(book.has("quince"));
    CHECK(book.size("fruit/pear") == Size{8, 8});
    CHECK(decoded == 0);
    CHECK(problems.take_new().empty());
    CHECK_FALSE(book.has("fruit/fig"));
    CHECK(mentions(only_problem(), "sprites/c.json: frames.fruit/fig"));
}

TEST_CASE_FIXTURE(Art, "a sheet is searched once, however many sprites turn out to be missing") {
    const SpriteBook book = open();
    CHECK_FALSE(book.has("ui/pad/paddle"));
    base.write("sprites/a.json", sheet_of("ui/pad/wheel"));
    CHECK_FALSE(book.has("ui/pad/wheel"));
}

TEST_CASE_FIXTURE(Art, "a mod's sheet is checked at once, and decoded only if a frame must be reshaped") {
    mod.write("sprites/mine.json", sheet_of("fruit/pear"));
    mod.write("sprites/mine.png", "half a picture");
    open();
    CHECK(mentions(only_problem(), "mine.png: not a readable image"));
    mod.write("sprites/mine.png", picture(8, 8, 7));
    const SpriteBook book = open();
    CHECK(decoded == 0);
    CHECK(inks(book, "fruit/pear") == Numbers{7});
    mod.write("sprites/mine.json", sheet_of("ui/panel"));
    open();
    CHECK(decoded == 2);
}

TEST_CASE_FIXTURE(Art, "a loose picture of any size fills the box, and keeps the pivot and the nine-slice") {
    for (const auto& [side, density] :
         {std::pair{3, 1}, {8, 1}, {9, 1}, {12, 2}, {16, 2}, {300, max_density}}) {
        mod.write("sprites/fruit/pear.png", picture(side, side, 7));
        mod.write("sprites/ui/panel.png", picture(side, 1, 7));
        const SpriteBook book = open();
        const SpriteFrame& pear = book.find("fruit/pear")->frames.front();
        CHECK(pear.box == Size{8, 8});
        CHECK(pear.area == Rect{0, 0, 8, 8});
        CHECK(pear.pivot == Point{4, 8});
        CHECK((pear.image->pixels == nullptr) == (side == 8));
        CHECK(pixels_of(*pear.image, codec, problems)->size == Size{8 * density, 8 * density});
        CHECK(book.density() == density);
        CHECK(book.find("ui/panel")->frames.front().stretch == Rect{4, 4, 1, 1});
    }
    CHECK(problems.take_new().empty());
}

TEST_CASE_FIXTURE(Art, "a numbered picture replaces that frame alone, or adds one") {
    mod.write("sprites/imp/walk/1.png", picture(4, 4, 7));
    CHECK(inks(open(), "imp/walk") == Numbers{built_in_ink, 7});
    CHECK(timing(open(), "imp/walk") == Numbers{30, 70});
    mod.write("sprites/imp/walk/2.png", picture(4, 4, 8));
    CHECK(inks(open(), "imp/walk") == Numbers{built_in_ink, 7, 8});
    CHECK(open().duration("imp/walk") == 100);
}

TEST_CASE_FIXTURE(Art, "a series replaces an animation in the order of its numbers, and lasts as long") {
    mod.write("sprites/imp/walk/0.png", picture(4, 4, 99));
    for (const int number : {10, 2, 1}) {
        mod.write(fmt::format("sprites/imp/walk_{}.png", number), picture(4, 4, number));
    }
    CHECK(inks(open(), "imp/walk") == Numbers{1, 2, 10});
    CHECK(timing(open(), "imp/walk") == Numbers{33, 33, 34});
    top.write("sprites/imp/walk/1.png", picture(4, 4, 5));
    CHECK(inks(open(), "imp/walk") == Numbers{1, 5, 10});
    top.write("sprites/imp/walk.png", picture(4, 4, 6));
    CHECK(inks(open(), "imp/walk") == Numbers{6});
    CHECK(timing(open(), "imp/walk") == Numbers{100});
    CHECK(problems.take_new().empty());
}

TEST_CASE_FIXTURE(Art, "a frame shows in every animation that uses it") {
    mod.write("sprites/b.png", picture(8, 8, 7));
    mod.write("sprites/b.json", fmt::format(R"({{"frames": {{{}, {}}},
        "animations": {{"imp/walk": ["fruit/pear", "imp/walk/0", "fruit/pear"]}}}})",
                                            frame("fruit/pear"), frame("imp/walk/0")));
    top.write("sprites/fruit/pear.png", picture(8, 8, 9));
    CHECK(inks(open(), "imp/walk") == Numbers{9, 7, 9});
}

TEST_CASE_FIXTURE(Art, "a sheet's names are read forgivingly") {
    mod.write("sprites/b.png", picture(8, 8, 7));
    for (const char* const name : {"UI/Panel.PNG", R"(ui\\panel)", "panel.aseprite", "art/ui/panel.png"}) {
        mod.write("sprites/b.json", sheet_of(name));
        CHECK(inks(open(), "ui/panel") == Numbers{7});
    }
    CHECK(problems.take_new().empty());

    mod.write("sprites/b.json", sheet_of("pear"));
    CHECK(inks(open(), "fruit/pear") == Numbers{7});
    CHECK(inks(open(), "fruit/drop/pear") == Numbers{built_in_ink});
}

TEST_CASE("a bare name that fits two sprites equally well needs its folder") {
    SpriteTable table;
    for (const char* const name : {"fruit/mini/star", "fruit/star", "ui/star"}) {
        table.frames[name] = {};
    }
    const SpriteNames names(table);
    CHECK_FALSE(names.resolve("star"));
    CHECK(names.resolve("star", "fruit") == "fruit/star");
    CHECK(names.complaint("star").starts_with(
        R"("star" could be several sprites; call it "ui/star" or "fruit/star")"));
}

TEST_CASE_FIXTURE(Art, "a tag replaces an animation, with its own durations") {
    mod.write("sprites/b.png", picture(8, 8, 7));
    mod.write("sprites/b.json", R"({"frames": {
        "Imp 0.aseprite": {"frame": {"x": 0, "y": 0, "w": 2, "h": 2}, "duration": 11},
        "Imp 1.aseprite": {"frame": {"x": 2, "y": 0, "w": 2, "h": 2}, "duration": 12},
        "Imp 2.aseprite": {"frame": {"x": 4, "y": 0, "w": 2, "h": 2}, "duration": 13}},
        "meta": {"frameTags": [{"name": "Walk", "from": 0, "to": 2, "direction": "pingpong"}]}})");
    CHECK(timing(open(), "imp/walk") == Numbers{11, 12, 13, 12});
    CHECK(open().size("imp/walk") == Size{4, 4});
    CHECK(problems.take_new().empty());
}

TEST_CASE_FIXTURE(Art, "a misspelt name gets the nearest real one, and what the mod's tables add does not") {
    mod.write("sprites/fruit/pare.png", picture(8, 8, 7));
    open();
    CHECK(mentions(only_problem(),
                   R"(fruit/pare.png: no sprite is called "fruit/pare"; did you mean "fruit/pear"?)"));
    top.write("sprites/pannel.png", picture(8, 8, 7));
    open();
    CHECK(mentions(only_problem(), R"(did you mean "ui/panel"?)"));
    top.write("rules/fruit/kinds.json", R"(["peach"])");
    top.write("sprites/fruit/peach.png", picture(5, 6, 7));
    CHECK(open().size("fruit/peach") == Size{5, 6});
    CHECK(problems.take_new().empty());
}

TEST_CASE_FIXTURE(Art, "an image alone repaints a sheet, at a whole multiple of its size") {
    mod.write("sprites/fruit/pear.png", picture(8, 8, 5));
    top.write("sprites/a.png", picture(80, 20, 7));
    CHECK(inks(open(), "fruit/pear") == Numbers{7});
    CHECK(timing(open(), "imp/walk") == Numbers{30, 70});
    CHECK(open().density() == 2);
    top.write("sprites/a.png", picture(50, 20, 7));
    CHECK(inks(open(), "fruit/pear") == Numbers{5});
    CHECK(mentions(only_problem(), "40x10"));
}

TEST_CASE_FIXTURE(Art, "a mod's sheet replaces only the sprites that it has") {
    mod.write("sprites/a.png", picture(8, 8, 7));
    mod.write("sprites/a.json", sheet_of("fruit/pear"));
    CHECK(inks(open(), "fruit/pear") == Numbers{7});
    CHECK(inks(open(), "ui/panel") == Numbers{built_in_ink});
}

TEST_CASE_FIXTURE(Art, "a broken file is named, and the art beneath stays") {
    mod.write("sprites/fruit/pear.png", picture(8, 8, 5));
    top.write("sprites/fruit/pear.png", "rubbish");
    CHECK(inks(open(), "fruit/pear") == Numbers{5});
    CHECK(mentions(only_problem(), "fruit/pear.png"));
    top.write("sprites/a.png", picture(8, 8, 7));
    top.write("sprites/a.json", fmt::format(R"({{"frames": {{{}}}, "animations": {{"walk": ["walk/9"]}}}})",
                                            frame("ui/panel")));
    CHECK(inks(open(), "ui/panel") == Numbers{built_in_ink});
    CHECK(mentions(only_problem(), "sprites/a.json: animations.walk[0]"));
}

TEST_CASE_FIXTURE(Art, "a sheet put in place of a built-in one is fitted to the boxes that were") {
    base.write("sprites/boxes.txt",
               "# A comment.\nfruit/pear 6 6 3 6 0\nimp/walk/0 4 4 0 0 30\nimp/walk/1 4 4 0 0 70\n");
    base.write("sprites/a.json", sheet_of("pear"));
    const SpriteBook book = open();
    CHECK(book.size("fruit/pear") == Size{6, 6});
    CHECK(book.find("fruit/pear")->frames.front().pivot == Point{3, 6});
    CHECK(problems.take_new().empty());
    CHECK(timing(book, "imp/walk") == Numbers{30, 70});
    CHECK(mentions(only_problem(), "imp/walk"));
}

TEST_CASE_FIXTURE(Art, "a reload decodes only what changed, and a file that breaks keeps its art") {
    mod.write("sprites/fruit/pear.png", picture(8, 8, 5));
    mod.write("sprites/ui/panel.png", picture(9, 9, 6));
    SpriteBook book = open();
    const auto reload = [&] {
        decoded = 0;
        SpriteBook next = book.reprinter()(assets, problems);
        book.swap_art(next);
    };
    const SpriteFrame held = book.find("fruit/pear")->frames.front();
    mod.write("sprites/fruit/pear.png", picture(8, 8, 77));
    reload();
    CHECK(decoded == 1);
    CHECK(inks(book, "fruit/pear") == Numbers{77});
    CHECK(pixels_of(*held.image, codec, problems)->at(0, 0)[0] == 5);

    mod.write("sprites/fruit/pear.png", "");
    base.write("sprites/a.json", R"({"frames": {"fru)");
    reload();
    CHECK(inks(book, "fruit/pear") == Numbers{77});
    CHECK(timing(book, "imp/walk") == Numbers{30, 70});
    CHECK(problems.take_new().size() == 2);

    std::filesystem::remove(to_path(mod.path() + "/sprites/fruit/pear.png"));
    reload();
    CHECK(inks(book, "fruit/pear") == Numbers{built_in_ink});
}

TEST_CASE_FIXTURE(Art, "the built-in frames are listed whole, whatever the mods hold") {
    mod.write("sprites/fruit/pear.png", picture(3, 3, 5));
    std::map<std::string, Size> sizes;
    Numbers progress;
    for_each_built_in_frame(assets, codec, [&](const std::string& name, const Image& image, int percent) {
        sizes[name] = image.size;
        progress.push_back(percent);
    });
    CHECK(progress == Numbers{20, 40, 60, 80, 100});
    CHECK(sizes.size() == 5);
    CHECK(sizes["fruit/pear"] == Size{8, 8});
    CHECK(sizes["imp/walk/1"] == Size{4, 4});
}

TEST_CASE("the shipped list of boxes says what the shipped sheets do") {
    Problems problems;
    const SpriteBook book(shipped_assets(), problems);
    const SpriteTable::Sprites listed = read_boxes(shipped_assets(), problems).sprites();
    const auto same = [](const SpriteFrame& a, const SpriteFrame& b) {
        return a.box == b.box && a.pivot == b.pivot && a.stretch == b.stretch && a.duration == b.duration;
    };
    for (const std::string& name : book.names()) {
        INFO(name, ": assets/source/build.py sprite-boxes makes the list again");
        REQUIRE(listed.contains(name));
        REQUIRE(std::ranges::equal(listed.at(name).frames, book.find(name)->frames, same));
    }
}

} // namespace fourcade::test
