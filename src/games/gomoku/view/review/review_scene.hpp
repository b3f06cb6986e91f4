// Steps through a game with the engine's opinion of each move, and leads on to playing from any position and
// to saving the record.
#pragma once

#include "games/gomoku/records/record.hpp"
#include "shell/arcade.hpp"
#include "stage/scene.hpp"

namespace fourcade::gomoku {

/// Over `from`, which lies on the title: a game that is played on from the review takes its place.
void open_review(Scene& from, Arcade& arcade, const Game& game, Record record);

/// The review of a record file, to be put on the title. Throws Error with the file, the line and the cause.
std::unique_ptr<Scene> review_file(Arcade& arcade, const Game& game, const std::string& path);

} // namespace fourcade::gomoku
