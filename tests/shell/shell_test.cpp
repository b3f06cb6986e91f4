#include "shell/game_check.hpp"
#include "shell/quitting.hpp"
#include "shell/small_arcade.hpp"
#include "stage/button_look.hpp"
#include "stage/widget_look.hpp"

#include <algorithm>

namespace fourcade {
namespace {

/// Where the toast's heading is drawn, once it has come in over this picture.
Rect heading_over(test::SmallArcade& small, const DrawList& picture, const Widgets& widgets) {
    Toasts toasts(small.context);
    toasts.post({.heading = "News", .text = "Something has happened."});
    toasts.keep_clear_of({{&picture}}, widgets);
    toasts.step(500);
    DrawList list;
    Painter painter(small.context, list, 1);
    toasts.draw(painter);
    const auto heading = std::ranges::find(list, "News", &Draw::text);
    REQUIRE(heading != list.end());
    return heading->target;
}

} // namespace

TEST_CASE("an entry that could not be played is refused, by game and field") {
    std::vector<Game> games = test::small_games(2);
    CHECK_NOTHROW(check_catalogue(games));
    const auto refusal = [&games](const std::function<void(Game&)>& spoil) {
        std::vector<Game> spoilt = games;
        spoil(spoilt.back());
        try {
            check_catalogue(spoilt);
        } catch (const Error& error) {
            return std::string(error.what());
        }
        return std::string();
    };
    CHECK(refusal([](Game& game) { game.open = {}; }) ==
          "the catalogue's game \"g1\" needs `open`, which makes its scene");
    CHECK(refusal([](Game& game) { game.id = "g0"; }).ends_with("is listed twice"));
    CHECK(refusal([](Game& game) { game.id = "My Game"; }).find("`id`") != std::string::npos);
    CHECK(refusal([](Game& game) { game.modes.clear(); }).find("`modes`") != std::string::npos);
    CHECK(refusal([](Game& game) { game.medals = {}; }).find("`medals`") != std::string::npos);
    CHECK(refusal([](Game& game) { game.bots = {"random"}; }).find("`simulate`") != std::string::npos);
}

TEST_CASE("closing the window asks while nothing can be saved, and closing it again quits") {
    for (const bool failing : {false, true}) {
        test::SmallArcade small(1, failing ? "a file" : "data");
        const Game& game = small.games.front();
        small.scenes.push(game.open(small.arcade, new_sitting(small.arcade, game, game.modes.front())));
        close_window(small.scenes, small.arcade);
        CHECK(small.context.quit == !failing);
        CHECK(small.scenes.top().name() == (failing ? "unsaved" : "g0"));
        close_window(small.scenes, small.arcade);
        CHECK(small.context.quit);
    }
}

TEST_CASE("a toast that is withdrawn gives way to the next at once") {
    test::SmallArcade small(1);
    std::string words = "Unplugged";
    small.toasts.post({.heading = LiveText::of([&words] { return words; })});
    small.toasts.post({.heading = "Next", .sound = "next"});
    small.toasts.step(500);
    CHECK(small.context.sounds.size() == 1);
    words.clear();
    small.toasts.step(16);
    CHECK(small.context.sounds.back().name == "next");
}

TEST_CASE("dialogs that open and close do not keep a toast on the screen") {
    test::SmallArcade small(1);
    small.toasts.post({.heading = "News"});
    for (int step = 0; step < 40; ++step) {
        small.toasts.keep_low(step / 5 % 2 == 1);
        small.toasts.step(100);
    }
    CHECK(small.toasts.texts().empty());
}

TEST_CASE("a toast keeps off text and widgets") {
    test::SmallArcade small(1);
    const Rect usual = heading_over(small, {}, {});
    CHECK(Rect{200, 0, 240, 30}.contains(usual.centre()));
    const DrawList sign{{.kind = Draw::Kind::text, .target = usual, .text = "120 points"}};
    const Rect beside = heading_over(small, sign, {});
    CHECK(beside.x > screen.w * 2 / 3);
    CHECK(beside.y == usual.y);
    CHECK(heading_over(small, {}, {{.rect = {0, 0, screen.w, 40}}}).y > screen.h / 2);
}

TEST_CASE("a finger is shown no keys") {
    test::SmallArcade small(1);
    small.folder.write("assets/strings/en/help.json",
                       R"({"go": "Press {back}.", "go-touch": "Tap beside it."})");
    Strings strings(AssetStack({test::checkout_folder() + "/assets", small.folder.path() + "/assets"}), "en",
                    small.problems);
    small.strings.swap_texts(strings);
    for (const bool touch : {false, true}) {
        small.context.touch = touch;
        CHECK(text_with_controls(small.context, "go") == (touch ? "Tap beside it." : "Press Esc."));
        DrawList list;
        Painter painter(small.context, list, 1);
        draw_prompts(painter, {{Control::confirm, "Pick"}, {Control::action, "Undo"}}, screen.centre());
        CHECK(std::ranges::count(list, "Pick", &Draw::text) == 1);
        CHECK(std::ranges::count(list, "Undo", &Draw::text) == int{!touch});
        CHECK(std::ranges::count(list, "Z", &Draw::text) == int{!touch});
    }
}

} // namespace fourcade
