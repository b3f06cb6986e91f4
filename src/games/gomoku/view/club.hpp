// The club's books: who the players at a table are, their ratings, and the entering of a finished game.
#pragma once

#include "games/gomoku/view/table.hpp"
#include "shell/arcade.hpp"

namespace fourcade::gomoku {

struct Member {
    std::string name;
    /// A guest has none.
    std::optional<int> rating;
    /// 0 for a guest or the computer.
    std::int64_t profile = 0;
    int rated_games = 0;
    /// Names the portraits, as in an Occupant.
    std::string likeness;
};

/// A guest, if there is no such profile. Both read the disk: ask on entering a scene, not in every frame.
Member profile_member(const Arcade& arcade, std::int64_t profile);
Member opponent_member(const Strings& strings, const engine::Opponent& opponent);
Member member_at(const Arcade& arcade, const Table& table, Player player);
/// The id stands in for the name of a mod's opponent that has no texts.
std::string opponent_name(const Strings& strings, const std::string& id);

std::vector<Landmark> opponents_as_landmarks(const Context& context);

/// The statistic that is 1 once this opponent has lost a rated game to the profile.
std::string beaten_stat(const std::string& opponent);

/// The sitting's saved game or a new one, unrated under changed rules or if the second profile is gone.
/// Throws Error.
Table table_for(const Arcade& arcade, const Sitting& sitting);

struct RatingChange {
    std::string name;
    int before = 0;
    int after = 0;
};

/// Keeps a finished game, as SGF, for each profile that played it. If it is rated, and no other copy of the
/// program has entered it, the ratings change: the owner's comes first.
std::vector<RatingChange> enter_result(Arcade& arcade, const Sitting& sitting, const Table& table);
/// "Mio's rating: 1016 (+16)"
std::string describe_change(const Strings& strings, const RatingChange& change);

/// A mode's hooks: whoever replaces a rated game resigns it.
std::string abandon_warning(const Arcade& arcade, const Sitting& sitting);
void abandon(Arcade& arcade, const Sitting& sitting);

} // namespace fourcade::gomoku
