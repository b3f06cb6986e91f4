// The club's books: who the players at a table are, their ratings, and the entering of a finished game.
#pragma once

#include "games/gomoku/records/record.hpp"
#include "games/gomoku/view/club/table.hpp"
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

/// The two at a table.
struct Members {
    Member first;
    Member second;

    const Member& operator[](Player player) const { return player == Player::first ? first : second; }
};

/// These two read the disk: ask on entering a scene, not in every frame. A profile that is gone is a guest.
Member profile_member(const Arcade& arcade, std::int64_t profile);
Members members_at(const Arcade& arcade, const Table& table);
Member opponent_member(const Strings& strings, const engine::Opponent& opponent);
/// The id of the next opponent up from this table's; empty if there is none.
std::string opponent_above(const Table& table, const AssetStack& assets);
/// The id stands in for the name of a mod's opponent that has no texts.
std::string opponent_name(const Strings& strings, const std::string& id);

std::vector<Landmark> opponents_as_landmarks(const Context& context);

/// The statistic that is 1 once this opponent has lost a rated game to the profile.
std::string beaten_stat(const std::string& opponent);

/// The sitting's saved game or a new one, unrated under changed rules or if the second profile is gone.
/// Throws Error.
Table table_for(const Arcade& arcade, const Sitting& sitting);

Record record_of(const Table& table, const Members& members);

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

/// The text of `key`, given the owner's {name}, the {rival}, and the rating {before} and {after} a loss.
/// Empty for a game that is not rated.
std::string loss_warning(const Arcade& arcade, const Table& table, std::string_view key);
/// Enters a rated game as resigned by its owner.
std::vector<RatingChange> enter_resignation(Arcade& arcade, const Sitting& sitting, Table table);

/// A mode's hooks: whoever replaces a rated game resigns it.
std::string abandon_warning(const Arcade& arcade, const Sitting& sitting);
void abandon(Arcade& arcade, const Sitting& sitting);

} // namespace fourcade::gomoku
