// The results of a game at the board. The panel is no wider than one player's side of the room, so that the
// whole board and the other player stay in sight.
#pragma once

#include "games/gomoku/view/board/seats.hpp"
#include "games/gomoku/view/club/club.hpp"
#include "shell/game_scene.hpp"

namespace fourcade::gomoku {

struct Report {
    /// Its aside and its note on the ranking are not shown. Stars take the portrait's place.
    Outcome outcome;
    /// The seat that the panel covers, and who sits there.
    Side seat = Side::white;
    Occupant covered;
    std::vector<RatingChange> ratings;
    /// False when it comes back, after a review for instance.
    bool fresh = true;
};

std::unique_ptr<Scene> make_results_panel(Arcade& arcade, GameScene& game, Report report);

} // namespace fourcade::gomoku
