#pragma once

#include "games/gomoku/records/record.hpp"
#include "shell/arcade.hpp"
#include "stage/scene.hpp"

namespace fourcade::gomoku {

/// Saves a game as SGF or .psq in the data folder's `records`, over no other game, or copies its moves. It
/// then says where the game went, or why it could not go.
std::unique_ptr<Scene> make_export_screen(Arcade& arcade, Record record, bool copy_at_once);

} // namespace fourcade::gomoku
