// A contest as the club holds it: who sits on each side, and what is at stake. This is what a game in the
// two-player and computer modes saves.
#pragma once

#include "core/json.hpp"
#include "games/gomoku/engine/opponents.hpp"
#include "games/gomoku/view/club/choices.hpp"

namespace fourcade::gomoku {

enum class Stakes : std::uint8_t {
    unrated,
    rated,
    /// Its result has been rated, and stands whatever is played afterwards.
    settled,
};

struct Table {
    Contest contest{Match()};
    /// The profile that the game belongs to. The rival is the computer, a second profile or a guest.
    Player own = Player::first;
    std::optional<engine::Opponent> computer;
    /// 0 unless the rival is a profile.
    std::int64_t rival_profile = 0;
    Stakes stakes = Stakes::unrated;
    /// The moves that were there before play began, which cannot be taken back.
    int given_moves = 0;
    /// The computer's, for the whole game.
    std::uint64_t seed = 0;

    const Match& match() const { return contest.match(); }
    bool is_computer(Player player) const { return computer && player != own; }
    bool computer_to_act() const { return !match().result() && is_computer(contest.to_act()); }
    /// Whether a person has placed a stone or made a choice.
    bool begun() const;

    bool computer_won() const { return computer && contest.winner() == other(own); }
    /// Whether the computer can force a win, or the player's clock has all but run out. It takes a short
    /// search.
    bool as_good_as_lost() const;

    /// One step between two people, and a whole turn against the computer. Both do nothing if they cannot.
    void undo();
    void redo();
    bool can_undo() const { return contest.can_undo() && begun(); }
};

/// It can be rated if the rival has a rating and the board starts empty.
/// Throws Error for an unreadable position.
Table new_table(const Options& options, std::optional<engine::Opponent> computer, std::uint64_t seed);

/// The `game` of a script's dump.
Json describe(const Table& table);
Json save(const Table& table);
/// An opponent who has left the club is replaced by the nearest in strength, and the game is unrated.
/// Throws Error for a damaged or finished game.
Table load_table(const Field& saved, const std::vector<engine::Opponent>& club);

/// The statistics that a finished game adds one to. All but `games` need a rated one, whose result
/// stands, so that no goal rests on a win that can be undone.
std::vector<std::string_view> feats_of(const Table& table);

} // namespace fourcade::gomoku
