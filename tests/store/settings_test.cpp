#include "store/support.hpp"

#include "store/settings_file.hpp"

namespace fourcade::test {

TEST_CASE_FIXTURE(Saves, "settings start as the defaults, and each is kept") {
    std::vector<std::string> faults;
    CHECK(load_settings(folder, faults) == Settings{});
    const Settings changed{.fullscreen = true, .filter = Filter::smooth, .hidden_games = {"slots"}};
    save_settings(folder, changed);
    CHECK(load_settings(folder, faults) == changed);
    CHECK(faults.empty());
}

TEST_CASE_FIXTURE(Saves, "a newer release's settings are kept") {
    write_file(folder + "/settings.json", "\xEF\xBB\xBF{\r\n\"smell\": {\"on\": 1}, \"shake\": false,\r\n}");
    std::vector<std::string> faults;
    CHECK(!load_settings(folder, faults).shake);
    save_settings(folder, {});
    CHECK(mentions(read_file(folder + "/settings.json"), "smell"));
    CHECK(!is_folder(folder + "/damaged"));
}

TEST_CASE("broken settings are named, and copied before they are overwritten") {
    for (const std::string text :
         {R"({"music-volume": 11, "blood": false})", R"({"hidden-games": "slots"})", "{oops", "[]"}) {
        const Saves saves;
        write_file(saves.folder + "/settings.json", text);
        std::vector<std::string> faults;
        const Settings settings = load_settings(saves.folder, faults);
        CHECK(settings == Settings{.blood = !mentions(text, "blood")});
        REQUIRE(faults.size() == 1);
        CHECK(mentions(faults[0], "settings.json"));
        save_settings(saves.folder, settings);
        CHECK(read_file(saves.folder + "/damaged/1/settings.json") == text);
    }
}

} // namespace fourcade::test
