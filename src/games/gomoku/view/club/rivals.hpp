// Those whom a profile can sit down with, as a lobby presents them.
#pragma once

#include "games/gomoku/view/club/club.hpp"

namespace fourcade::gomoku {

struct Rival {
    /// An opponent's id, a profile's, or `guest_id`.
    std::string id;
    Member member;
    std::string title;
    /// Of play, in a word.
    std::string style;
    std::string description;
    bool beaten = false;
};

inline constexpr const char* guest_id = "guest";

/// Weakest first. Throws Error.
std::vector<Rival> computer_rivals(const Arcade& arcade);
/// The guest first.
std::vector<Rival> human_rivals(const Arcade& arcade);

} // namespace fourcade::gomoku
