// The rankings for a tool to print. Reading them creates and changes nothing.
#pragma once

#include "store/records.hpp"

#include <string_view>

namespace fourcade {

struct BoardScores {
    Board board;
    std::vector<RankedScore> scores;
};

struct GameRatings {
    std::string game;
    std::vector<Rating> ratings;
};

struct Archive {
    std::vector<BoardScores> boards;
    std::vector<GameRatings> rated_games;
};

/// Every score and rating of one game, or of all if `game` is empty. Throws Error if the database cannot be
/// read.
Archive read_archive(const std::string& data_folder, std::string_view game);

} // namespace fourcade
