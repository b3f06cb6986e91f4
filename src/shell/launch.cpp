#include "shell/launch.hpp"

#include "core/error.hpp"
#include "shell/game_scene.hpp"
#include "shell/screens/question_screen.hpp"

namespace fourcade {
namespace {

constexpr Transition inward{Transition::Kind::forward};

void attempt_once_agreed(Scene& asker, Arcade& arcade, const Game& game, const Mode& mode,
                         const std::function<void()>& go) {
    if (has_game_in_progress(arcade, game, mode)) {
        asker.open(ask_to_replace_game(arcade, abandon_warning(arcade, game, mode, mode.id),
                                       [&arcade, go] { attempt_start(arcade, go); }));
    } else {
        attempt_start(arcade, go);
    }
}

std::unique_ptr<Scene> introduced(std::unique_ptr<GameScene> scene) {
    scene->introduce();
    return scene;
}

void visit(Scene& title, std::unique_ptr<Scene> screen) {
    const Transition transition = screen->is_overlay() ? Transition{} : inward;
    title.open(std::move(screen), transition);
}

} // namespace

bool attempt_start(Arcade& arcade, const std::function<void()>& start) {
    try {
        start();
        return true;
    } catch (const Error& error) {
        arcade.toasts.post(
            {.heading = arcade.context.strings.live("shell.cannot-start"), .text = error.what()});
        return false;
    }
}

std::string without_folders(const std::string& cause, const std::string& path) {
    return cause.substr(cause.starts_with(path) ? path.find_last_of("/\\") + 1 : 0);
}

void continue_game(Scene& title, Arcade& arcade, const Game& game, const Mode& mode) {
    attempt_start(arcade, [&] { title.open(introduced(resume_or_start(arcade, game, mode)), inward); });
}

void start_mode(Scene& title, Arcade& arcade, const Game& game, const Mode& mode) {
    if (mode.lobby) {
        attempt_start(arcade, [&] { visit(title, mode.lobby(arcade, game, mode)); });
        return;
    }
    attempt_once_agreed(title, arcade, game, mode, [&] {
        title.open(introduced(game.open(arcade, new_sitting(arcade, game, mode))), inward);
    });
}

void open_title_item(Scene& title, Arcade& arcade, const Game& game, const TitleItem& item) {
    attempt_start(arcade, [&] { visit(title, item.open(arcade, game)); });
}

std::unique_ptr<Scene> scene_for_file(Arcade& arcade, const Game& game, const std::string& path) {
    try {
        return game.open_file(arcade, game, path);
    } catch (const Error& error) {
        arcade.toasts.post({.heading = arcade.context.strings.live("shell.drop.refused"),
                            .text = without_folders(error.what(), path)});
        return nullptr;
    }
}

void launch_game(Scene& lobby, Arcade& arcade, const Game& game, const Mode& mode, const Choice& choice) {
    attempt_once_agreed(lobby, arcade, game, mode, [&, choice] {
        lobby.replace_with(introduced(game.open(arcade, new_sitting(arcade, game, mode, choice))), inward);
    });
}

void continue_in_place(Scene& lobby, Arcade& arcade, const Game& game, const Mode& mode) {
    attempt_start(arcade,
                  [&] { lobby.replace_with(introduced(resume_or_start(arcade, game, mode)), inward); });
}

} // namespace fourcade
