#include "launcher/hall_scene.hpp"
#include "shell/small_arcade.hpp"

namespace fourcade {
namespace {

struct Hall : test::SmallArcade {
    explicit Hall(int count, const std::string& data = "data") : SmallArcade(count, data) {
        scenes.push(make_hall_scene(arcade, nullptr));
    }

    const std::string& focused() const { return scenes.top().focused_id(); }

    void play_to_the_end() {
        for (int press = 0; press < 3; ++press) {
            click("press");
        }
    }
};

} // namespace

TEST_CASE("four games share one room, which has no doors") {
    Hall hall(4);
    CHECK(hall.listed("game/") == "g0 g1 g2 g3");
    CHECK(hall.listed("room/") == "");
}

TEST_CASE("left and right reach every cabinet of any catalogue, by keys and by pad") {
    for (const int count : {1, 3, 5, 9}) {
        Hall hall(count);
        for (int index = 1; index <= count; ++index) {
            hall.press(Control::right);
            CHECK(hall.focused() == "game/g" + std::to_string(index % count));
        }
        hall.press(Control::left, Device::pad);
        CHECK(hall.focused() == "game/g" + std::to_string(count - 1));
        CHECK(hall.faults() == "");
    }
}

TEST_CASE("the doors go round the rooms, by mouse and by the shoulders") {
    Hall hall(9);
    hall.click("room/next");
    CHECK(hall.listed("game/") == "g4 g5 g6 g7");
    hall.press(Control::next, Device::pad);
    CHECK(hall.listed("game/") == "g8");
    hall.click("room/next");
    CHECK(hall.focused() == "game/g0");
    hall.click("room/previous");
    hall.click("game/g8");
    CHECK(hall.scenes.top().name() == "title");
    hall.press(Control::back);
    CHECK(hall.focused() == "game/g8");
}

TEST_CASE("a room whose games are all hidden is passed over") {
    Hall hall(5);
    hall.games[4].can_be_hidden = true;
    hall.click("room/next");
    hall.click("settings");
    hall.click("show/g4");
    hall.click("back");
    CHECK(hall.listed("game/") == "g0 g1 g2 g3");
    CHECK(hall.listed("room/") == "");
}

TEST_CASE("the tabs of rankings and medals open at the chosen game, and scroll to every other") {
    for (const char* const screen_name : {"rankings", "medals"}) {
        Hall hall(6);
        hall.press(Control::left);
        hall.click(screen_name);
        CHECK(hall.listed("tab/") == "g2 g3 g4 g5");
        CHECK(hall.faults() == "");
        hall.click("tabs/next");
        CHECK(hall.listed("tab/") == "g0 g1 g2 g3");
        for (int index = 1; index < 6; ++index) {
            hall.press(index % 2 == 0 ? Control::right : Control::next, Device::pad);
            CHECK(Field::of(hall.scenes.top().view_state(), "view")["game"].text() == hall.games[index].id);
            CHECK(hall.focused() == "tab/" + hall.games[index].id);
        }
    }
}

TEST_CASE("a game with only a scene and three texts has every shared screen, a save, a score and a medal") {
    Hall hall(5);
    const auto visit = [&hall](const std::string& widget, const std::string& scene) {
        hall.click(widget);
        CHECK(hall.scenes.top().name() == scene);
        CHECK(hall.faults() == "");
        CHECK(hall.scenes.music() == "hall");
    };
    visit("room/next", "launcher");
    visit("game/g4", "title");
    visit("help", "help");
    visit("back", "title");
    visit("start", "intro");
    visit("ok", "g4");
    hall.click("press");
    hall.press(Control::pause);
    visit("hall", "launcher");
    visit("continue/g4", "g4");
    hall.click("press");
    visit("press", "results");
    for (int game = 1; game < 3; ++game) {
        CHECK_FALSE(hall.store.has_award("g4.bronze"));
        hall.click("again");
        hall.play_to_the_end();
    }
    visit("title", "title");
    visit("rankings", "rankings");
    CHECK(Field::of(hall.scenes.top().view_state(), "view")["rows"].items().size() == 3);
    visit("back", "title");
    visit("medals", "medals");
    CHECK(hall.toasts.texts() == std::vector<std::string>{"Bronze medal won!: Goal met: Finish 3 games."});
}

TEST_CASE("the hall names every text that a game lacks, in one message") {
    test::SmallArcade small(1);
    small.games[0].modes = {{"easy"}, {"hard"}};
    small.games[0].stats = {"presses"};
    make_hall_scene(small.arcade, nullptr);
    CHECK(small.problems.take_new() ==
          std::vector<std::string>{
              "strings/en/g0.json: the game needs the texts g0.modes.easy.name, "
              "g0.modes.easy.text, g0.modes.hard.name, g0.modes.hard.text, g0.stats.presses"});
}

TEST_CASE("Quit asks first only while nothing can be saved") {
    Hall sound(1);
    sound.click("quit");
    CHECK(sound.context.quit);

    Hall failing(1, "a file");
    failing.click("quit");
    CHECK(failing.faults() == "");
    failing.click("no");
    CHECK_FALSE(failing.context.quit);
    failing.click("quit");
    failing.click("yes");
    CHECK(failing.context.quit);
}

} // namespace fourcade
