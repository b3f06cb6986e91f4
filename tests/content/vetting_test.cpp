#include "content/vetting.hpp"

#include "content/mod_lint.hpp"
#include "content/mod_source.hpp"
#include "content/problems.hpp"
#include "support/folders.hpp"

#include <doctest/doctest.h>

namespace fourcade {
namespace {

using Words = std::vector<std::string>;

/// A game in which each file of levels/g/ names an entry of the table rules/g/table.json.
void check_game(const AssetStack& assets, Problems& problems) {
    Words kinds;
    for (const Field& kind : assets.read_json("rules/g/table.json").items()) {
        kinds.push_back(kind.text());
    }
    for (const std::string& level : assets.list("levels/g", ".json")) {
        problems.attempt([&] { assets.read_json(level).choice(kinds); });
    }
}

struct Layers {
    test::ScratchFolder scratch;
    AssetStack assets{{scratch.path() + "/base", scratch.path() + "/low", scratch.path() + "/high"}};
    Words told;

    Layers() {
        scratch.write("base/rules/g/table.json", R"(["orc"])");
        scratch.write("base/levels/g/one.json", R"("orc")");
    }

    void hear(Problems& problems) {
        told = problems.take_new();
        for (std::string& message : told) {
            message.erase(0, scratch.path().size() + 1);
        }
    }

    AssetStack vet() {
        Problems problems;
        AssetStack sound = without_broken(assets, "g", check_game, problems);
        hear(problems);
        return sound;
    }

    Words lint() {
        Problems problems;
        lint_mods(
            AssetStack::of({test::shipped_assets().sources().front(), open_mod(scratch.path() + "/low")}),
            problems);
        hear(problems);
        return told;
    }
};

TEST_CASE_FIXTURE(Layers, "a broken table gives way to the next one down, and takes with it what needs it") {
    scratch.write("low/rules/g/table.json", R"(["orc", "elf"])");
    scratch.write("low/levels/g/two.json", R"("elf")");
    scratch.write("high/rules/g/table.json", R"(["orc", "imp")");
    scratch.write("high/levels/g/three.json", R"("imp")");
    const AssetStack sound = vet();
    CHECK(sound.read("rules/g/table.json") == R"(["orc", "elf"])");
    CHECK(sound.list("levels/g", "") == Words{"levels/g/one.json", "levels/g/two.json"});
    REQUIRE(told.size() == 2);
    CHECK(told[0].starts_with("high/rules/g/table.json: "));
    CHECK(told[1].starts_with("high/levels/g/three.json: "));
}

TEST_CASE_FIXTURE(Layers, "a sound table that breaks a built-in file is the one set aside") {
    scratch.write("low/rules/g/table.json", R"(["elf"])");
    scratch.write("high/rules/g/harmless.json", "1");
    const AssetStack sound = vet();
    CHECK(sound.read("rules/g/table.json") == R"(["orc"])");
    CHECK(sound.has("rules/g/harmless.json"));
    REQUIRE(told.size() == 1);
    CHECK(told[0].starts_with("low/rules/g/table.json: not used, since with it "));
}

TEST_CASE_FIXTURE(Layers, "a mod is not blamed for a built-in fault, and without tables nothing is read") {
    Problems problems;
    without_broken(
        assets, "g", [](const AssetStack&, Problems&) { FAIL("it was checked"); }, problems);
    scratch.write("base/levels/g/one.json", "{");
    scratch.write("low/levels/g/two.json", R"("orc")");
    CHECK(vet().has("levels/g/two.json"));
    CHECK(told.empty());
}

TEST_CASE_FIXTURE(Layers, "added levels come mod by mod, in the order that a person would give them") {
    for (const std::string file :
         {"low/levels/g/jam-10.json", "low/levels/g/Jam-2.json", "low/levels/g/one.json",
          "low/levels/g/map/deep.json", "high/levels/g/apple.json", "high/levels/g/jam-2.json"}) {
        scratch.write(file, "");
    }
    CHECK(added_names(assets, "levels/g", {".json"}) == Words{"jam-2", "jam-10", "apple"});
}

TEST_CASE_FIXTURE(Layers, "a file that nothing reads is named with the nearest real path") {
    for (const std::string file :
         {"README.md", "sprites/hero.aseprite", "music/hall.ogg", "music/fruit.wav", "fonts/bold.otf",
          "music/hal.ogg", "music/hall.mp3", "banana.png", "rules/defense/waves/greenfrod.json"}) {
        scratch.write("low/" + file, "");
    }
    const auto unread = [](const std::string& file, const std::string& nearest) {
        return "low/" + file + ": nothing reads this file; did you mean \"" + nearest + "\"?";
    };
    CHECK(lint() ==
          Words{unread("banana.png", "sprites/fruit/banana.png"), unread("music/hal.ogg", "music/hall.ogg"),
                unread("music/hall.mp3", "music/hall.ogg"),
                unread("rules/defense/waves/greenfrod.json", "rules/defense/waves/greenford.json")});
}

TEST_CASE_FIXTURE(Layers, "a picture in a format that is not read is named") {
    scratch.write("low/sprites/fruit/banana.webp", "");
    scratch.write("low/sprites/preview.webp", "");
    CHECK(lint() ==
          Words{"low/sprites/fruit/banana.webp: this format is not read; save the picture as a PNG"});
}

TEST_CASE_FIXTURE(Layers, "a misspelt blank is named with the real one") {
    const auto lint_text = [this](const std::string& text) {
        scratch.write("low/strings/en.json", R"({"mods": {"dropped": {"new": ")" + text + R"("}}})");
        return lint();
    };
    CHECK(lint_text("{name}, {name} and {braces}").empty());
    CHECK(lint_text("no blank").empty());
    CHECK(
        lint_text("{Name}!") ==
        Words{
            R"(low/strings/en.json: mods.dropped.new: nothing fills the blank "Name"; did you mean "name"?)"});
}

TEST_CASE_FIXTURE(Layers, "what a mod's own tables and maps bring in is no misspelling") {
    scratch.write("low/rules/gomoku/opponents.json", R"([{"id": "nan"}])");
    scratch.write("low/levels/defense/moor.tmx", R"(<image source="..\..\art\Heath.png"/>)");
    for (const std::string file :
         {"sounds/gomoku/voice-nan.ogg", "rules/defense/waves/moor.json", "art/heath.png"}) {
        scratch.write("low/" + file, "");
    }
    scratch.write("low/strings/fr.json",
                  R"({"gomoku.opponents.nan.name": "", "launcher": {"quit": "", "qiut": ""},
        "defense": {"levels": {"moor": {"name": "", "nmae": ""}}}, "mods.kinds.icon": {"one": "", "other": ""}})");
    const std::string unseen = "low/strings/fr.json: nothing shows the text ";
    CHECK(lint() == Words{unseen + R"("defense.levels.moor.nmae"; did you mean "defense.levels.moor.name"?)",
                          unseen + R"("launcher.qiut"; did you mean "launcher.quit"?)"});
}

} // namespace
} // namespace fourcade
