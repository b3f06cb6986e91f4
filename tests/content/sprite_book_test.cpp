#include "content/problems.hpp"
#include "content/sprite_book.hpp"
#include "support/errors.hpp"
#include "support/folders.hpp"

#include <doctest/doctest.h>

namespace fourcade {

struct Sheets {
    test::ScratchFolder base;
    test::ScratchFolder mod;
    AssetStack assets{{base.path(), mod.path()}};
    Problems problems;
    std::string base_image = base.write("sprites/a.png", "");

    Sheets() {
        base.write("sprites/a.json", R"({"frames": {
            "pear": {"frame": {"x": 0, "y": 0, "w": 8, "h": 8}},
            "walk/0": {"frame": {"x": 10, "y": 0, "w": 4, "h": 4}, "duration": 30},
            "walk/1": {"frame": {"x": 20, "y": 0, "w": 4, "h": 4}, "duration": 70}},
            "animations": {"walk": ["walk/0", "walk/1"]}, "meta": {"image": "G:\\art\\stale.png"}})");
    }

    static std::string image_of(const SpriteBook& book, std::string_view sprite) {
        return book.images()[static_cast<int>(book.find(sprite)->frames[0].image)].file;
    }
};

TEST_CASE_FIXTURE(Sheets, "an animation's frames last as the sheet says") {
    const SpriteBook book(assets, problems);
    const Sprite& walk = *book.find("walk");
    CHECK(walk.at_time(29).area.x == 10);
    CHECK(walk.at_time(30).area.x == 20);
    CHECK(walk.at_time(100).area.x == 10);
    CHECK(walk.at_phase(1).area.x == 20);
    CHECK(image_of(book, "walk") == base_image);
}

TEST_CASE_FIXTURE(Sheets, "a mod's image alone repaints a sheet") {
    const std::string repainted = mod.write("sprites/a.png", "");
    CHECK(image_of(SpriteBook(assets, problems), "pear") == repainted);
}

TEST_CASE_FIXTURE(Sheets, "a mod's sheet replaces only the sprites that it has") {
    const std::string relaid = mod.write("sprites/a.png", "");
    mod.write("sprites/a.json", R"({"frames": {"pear": {"frame": {"x": 0, "y": 0, "w": 30, "h": 30}}}})");
    const SpriteBook book(assets, problems);
    CHECK(image_of(book, "pear") == relaid);
    CHECK(image_of(book, "walk") == base_image);
}

TEST_CASE_FIXTURE(Sheets, "a broken sheet is named, and the art beneath stays") {
    mod.write(
        "sprites/a.json",
        R"({"frames": {"pear": {"frame": {"x": 0, "y": 0, "w": 30, "h": 30}}}, "animations": {"walk": ["walk/9"]}})");
    CHECK(SpriteBook(assets, problems).size("pear") == Size{8, 8});
    const std::vector<std::string> messages = problems.take_new();
    REQUIRE(messages.size() == 1);
    CHECK(test::mentions(messages[0],
                         R"(sprites/a.json: animations.walk[0]: the sheet has no frame called "walk/9")"));
}

TEST_CASE_FIXTURE(Sheets,
                  "the pipeline's sheets are parsed when they are wanted, and lie beneath all others") {
    base.write("sprites/b.json", R"({"meta": {"app": "fourcade"}, "frames": {
        "pear": {"frame": {"x": 0, "y": 0, "w": 5, "h": 5}},
        "plum": {"frame": {"x": 5, "y": 0, "w": 6, "h": 6}}}})");
    base.write("sprites/c.json", R"({"meta": {"app": "fourcade"}, "frames": {"fig": {}}})");
    const SpriteBook book(assets, problems);
    CHECK_FALSE(book.has("quince"));
    CHECK(book.images().size() == 1);
    CHECK(book.size("plum") == Size{6, 6});
    CHECK(book.size("pear") == Size{8, 8});
    CHECK(book.images().size() == 2);
    CHECK(problems.take_new().empty());

    CHECK_FALSE(book.has("fig"));
    const std::vector<std::string> messages = problems.take_new();
    REQUIRE(messages.size() == 1);
    CHECK(test::mentions(messages[0], "sprites/c.json: frames.fig"));
}

} // namespace fourcade
