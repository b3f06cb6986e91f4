#pragma once

#include "shell/arcade.hpp"
#include "stage/scene.hpp"

namespace fourcade {

/// Asked before something is lost. The focus starts on the safe answer.
struct Question {
    std::string heading;
    std::string text;
    std::string yes;
    std::string no;
    std::function<void()> on_yes;
    /// Its scene's.
    std::string name = "question";
};

std::unique_ptr<Scene> make_question_screen(Arcade& arcade, Question question);
/// The question before a new game replaces one in progress. `warning` is from abandon_warning.
std::unique_ptr<Scene> ask_to_replace_game(Arcade& arcade, const std::string& warning,
                                           std::function<void()> on_yes);

} // namespace fourcade
