#include "store/support.hpp"

#include "store/settings_file.hpp"

namespace fourcade::test {
namespace {

struct SettingsFile : Saves {
    std::string path = folder + "/settings.json";
    std::vector<std::string> faults;

    Settings load() { return load_settings(folder, faults); }

    Settings load(std::string_view text) {
        write_file(path, text);
        faults.clear();
        return load();
    }
};

} // namespace

TEST_CASE_FIXTURE(SettingsFile, "settings start as the defaults, and each is kept") {
    CHECK(load() == Settings{});
    const Settings changed{true,
                           Scaling::whole,
                           false,
                           Filter::scanlines,
                           0,
                           Settings::max_volume,
                           true,
                           false,
                           false,
                           false,
                           "zh-Hans",
                           false,
                           true,
                           {"slots"},
                           {{"up", {"I", "Up"}}, {"extra", {}}},
                           {{"confirm", {"b"}}},
                           WindowPlace{{-1900, 40, 800, 600}, true}};
    save_settings(folder, {}, changed);
    CHECK(load() == changed);
    save_settings(folder, changed, {});
    CHECK(load() == Settings{});
    CHECK(faults.empty());
}

TEST_CASE_FIXTURE(SettingsFile, "settings are read as people type them") {
    const Settings settings =
        load("\xEF\xBB\xBF// mine\r\n{\r\n\"filter\": \"Smooth \", /* loud */ \"music-volume\": 10.0,"
             "\r\n\"hidden-games\": \"Slots\", \"keys\": {\"up\": \"I\",},\r\n}");
    CHECK(settings == Settings{.filter = Filter::smooth,
                               .music_volume = 10,
                               .hidden_games = {"slots"},
                               .keys = {{"up", {"I"}}}});
    CHECK(faults.empty());
    CHECK(load(" \r\n") == Settings{});
    CHECK(faults.empty());
}

TEST_CASE_FIXTURE(SettingsFile, "a bad setting is named with what is allowed, and spoils no other") {
    for (const auto& [member, message] : std::initializer_list<std::pair<std::string, std::string>>{
             {R"("music-volume": 11)", "music-volume: expected a whole number from 0 to 10, found 11"},
             {R"("vsync": "no")", "vsync: expected true or false"},
             {R"("filter": "smoth")", R"(filter: expected "sharp", "smooth" or "scanlines", found "smoth")"},
             {R"("scaling": 2)", R"(scaling: expected "fitted" or "whole", found 2)"},
             {R"("hidden-games": ["slots", 4])", "hidden-games[1]: expected text"},
             {R"("keys": {"up": 5})", "keys.up: expected a list"},
             {R"("window": {"x": 0, "y": 0, "width": 0, "height": 9})",
              "window.width: expected a whole number from 1"},
             {R"("music_volume": 2)", R"("music_volume" is not a setting; did you mean "music-volume"?)"},
             {R"("FullScreen": true)", R"(did you mean "fullscreen"?)"}}) {
        CHECK(load("{" + member + R"(, "blood": false})") == Settings{.blood = false});
        REQUIRE(faults.size() == 1);
        CHECK(mentions(faults[0], path));
        CHECK_MESSAGE(mentions(faults[0], message), faults[0]);
    }
    CHECK(load(R"({"keys": {"up": 5, "down": ["K"]}})").keys == Settings::Rebound{{"down", {"K"}}});
}

TEST_CASE_FIXTURE(SettingsFile, "saving changes only what has changed, and leaves the rest as it was typed") {
    const std::string start = "{ // mine\n\t\"smell\": {\"shake\": 1}, \"music-volume\": 99,\n\t\"shake\" : ";
    const Settings before = load(start + "true // sic\n}\n");
    Settings after = before;
    after.shake = false;
    after.hints = false;
    save_settings(folder, before, after);
    CHECK(read_file(path) == start + "false, // sic\n  \"hints\": false\n}\n");
    CHECK(!is_folder(folder + "/damaged"));
}

TEST_CASE("settings that cannot be parsed are named, and copied before a choice overwrites them") {
    for (const std::string text : {"{oops", "[]"}) {
        SettingsFile file;
        CHECK(file.load(text) == Settings{});
        REQUIRE(file.faults.size() == 1);
        CHECK(mentions(file.faults[0], "settings.json"));
        save_settings(file.folder, {}, {.window = WindowPlace{{0, 0, 640, 360}}});
        CHECK(read_file(file.path) == text);
        CHECK(read_file(save_settings(file.folder, {}, {.blood = false})) == text);
        CHECK(read_file(file.folder + "/damaged/1/settings.json") == text);
        CHECK(file.load() == Settings{.blood = false});
    }
}

TEST_CASE("a file that is broken or emptied in mid-play gets back the settings in force") {
    const Settings before{.music_volume = 2, .keys = {{"up", {"I"}}}};
    Settings after = before;
    after.blood = false;
    for (const std::string text : {"{oops", ""}) {
        SettingsFile file;
        file.load(text.empty() ? " " : text);
        save_settings(file.folder, before, after);
        CHECK(file.load() == after);
    }
}

TEST_CASE("scanlines may be asked for by a key of their own, unless a filter is named") {
    SettingsFile file;
    CHECK(file.load(R"({"scanlines": true})").filter == Filter::scanlines);
    CHECK(file.load(R"({"scanlines": false})").filter == Filter::sharp);
    CHECK(file.load(R"({"scanlines": true, "filter": "smooth"})").filter == Filter::smooth);
    CHECK(file.faults.empty());
}

} // namespace fourcade::test
