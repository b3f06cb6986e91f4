#include "content/vetting.hpp"

#include "content/mod_lint.hpp"
#include "content/mod_source.hpp"
#include "content/problems.hpp"
#include "core/paths.hpp"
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
          "music/hal.ogg", "banana.png", "rules/defense/waves/greenfrod.json", "sounds/pop.wav",
          "strings/fruit.json", "sprites/hero.png"}) {
        scratch.write("low/" + file, "");
    }
    const auto unread = [](const std::string& file, const std::string& nearest) {
        return "low/" + file + ": nothing reads this file; did you mean \"" + nearest + "\"?";
    };
    CHECK(lint() == Words{unread("banana.png", "sprites/fruit/banana.png"),
                          unread("music/hal.ogg", "music/hall.ogg"),
                          unread("rules/defense/waves/greenfrod.json", "rules/defense/waves/greenford.json"),
                          unread("sounds/pop.wav", "sounds/fruit/pop.wav"),
                          unread("strings/fruit.json", "strings/en/fruit.json")});
}

TEST_CASE_FIXTURE(Layers, "a file in a form that is not read is named with what to do") {
    scratch.write("low/sprites/preview.webp", "");
    for (const auto& [file, advice] : {std::pair{"sprites/fruit/banana.webp", "save the picture as a PNG"},
                                       {"sprites/fruit/banana.xcf", "export it as a PNG"},
                                       {"music/hall.mp3", "convert the sound"},
                                       {"strings/en.json.txt", "off its name"},
                                       {"strings/english.json", "strings/en.json"},
                                       {"night.rar", "unpack it"}}) {
        const std::string path = scratch.write(std::string("low/") + file, "");
        const Words told = lint();
        REQUIRE(told.size() == 1);
        CHECK(told[0].c_str() == doctest::Contains(file));
        CHECK(told[0].c_str() == doctest::Contains(advice));
        std::filesystem::remove(to_path(path));
    }
}

TEST_CASE_FIXTURE(Layers, "a text that lacks its outer objects is named with its whole key") {
    scratch.write("low/strings/en.json", R"({"dropped": {"known": ""}})");
    CHECK(lint().at(0).c_str() == doctest::Contains(R"(did you mean "mods.dropped.known")"));
    scratch.write("low/strings/en/slots.json", R"({"tagline": ""})");
    CHECK(lint().at(1).c_str() == doctest::Contains(R"(did you mean "slots.tagline")"));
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
