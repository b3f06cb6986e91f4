#include "shell/quitting.hpp"

#include "shell/screens/question_screen.hpp"

namespace fourcade {
namespace {

constexpr const char* question_name = "unsaved";

/// Null if all is saved, and the program is now quitting.
std::unique_ptr<Scene> quit_or_question(Arcade& arcade) {
    // One more try: room may have been made, or have run out, since the last.
    arcade.store.sync();
    const std::optional<StoreNotice> failure = arcade.store.failure();
    if (!failure) {
        arcade.context.quit = true;
        return nullptr;
    }
    const Strings& strings = arcade.context.strings;
    const std::string cause = strings("store." + failure->kind, {{"detail", failure->detail}});
    const char* const outlook = failure->kind == "newer" ? "shell.unsaved.lost" : "shell.unsaved.mend";
    return make_question_screen(arcade, {.heading = strings("shell.unsaved.heading"),
                                         .text = cause + "\n" + strings(outlook),
                                         .yes = strings("shell.unsaved.yes"),
                                         .no = strings("shell.unsaved.no"),
                                         .on_yes = [&arcade] { arcade.context.quit = true; },
                                         .name = question_name});
}

} // namespace

void ask_to_quit(Scene& asker, Arcade& arcade) {
    if (std::unique_ptr<Scene> question = quit_or_question(arcade)) {
        asker.open(std::move(question));
    }
}

void close_window(SceneStack& scenes, Arcade& arcade) {
    if (scenes.top().name() == question_name) {
        arcade.context.quit = true;
    } else if (std::unique_ptr<Scene> question = quit_or_question(arcade)) {
        scenes.push(std::move(question));
    }
}

} // namespace fourcade
