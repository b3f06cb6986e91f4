// A match between two players: who has which colour, the swap2 opening that settles it, their clocks,
// and the steps that can be taken back and made again. A refused command changes nothing.
#pragma once

#include "games/gomoku/rules/match.hpp"

#include <variant>

namespace fourcade::gomoku {

/// The first has Black, unless a swap2 opening decides otherwise.
enum class Player : std::uint8_t { first, second };

constexpr Player other(Player player) {
    return player == Player::first ? Player::second : Player::first;
}

struct Terms {
    static constexpr int most_seconds = 24 * 60 * 60;
    /// From here on a clock is red, and its player hears it.
    static constexpr int short_of_time_ms = 10'000;

    bool swap2 = false;
    /// Each player's time for the whole game; 0 for no clock.
    int clock_seconds = 0;
    /// Added for each stone placed.
    int increment_seconds = 0;

    friend bool operator==(Terms, Terms) = default;
};

enum class Phase : std::uint8_t {
    /// The first player places black, white and black.
    opening,
    /// The second takes a colour, or chooses to add two.
    choice,
    /// The second places white and black.
    addition,
    /// The first takes a colour.
    last_choice,
    play,
};

enum class Choice : std::uint8_t { black, white, add_two };

inline constexpr std::array<std::string_view, 5> phase_names{"opening", "choice", "addition", "last-choice",
                                                             "play"};
inline constexpr std::array<std::string_view, 3> choice_names{"black", "white", "add-two"};

using Step = std::variant<Spot, Choice>;

class Contest {
public:
    /// `start` may be a game under way; only one from the empty board has a swap2 opening.
    explicit Contest(Match start = Match(), Terms terms = {});

    const Match& match() const { return match_; }
    Terms terms() const { return terms_; }

    Phase phase() const;
    /// Who places the next stone or makes the next choice.
    Player to_act() const;
    /// Until the colours are chosen, the first player counts as Black.
    Side side_of(Player player) const;
    Player player_of(Side side) const;
    std::optional<Player> winner() const;

    /// What may be chosen now; empty when a stone is due or the game is over.
    std::vector<Choice> choices() const;
    const std::vector<Choice>& chosen() const { return chosen_; }
    bool choose(Choice choice);
    bool last_step_was_choice() const;
    /// Who has, or had, the last word on the colours.
    Player chooser() const;
    /// How many of the moves were made before the colours were settled.
    int opening_stones() const;

    std::optional<Refusal> refusal(Spot point) const;
    std::optional<Refusal> play(Spot point);
    void resign(Player player);
    /// Ends the game off the board, for good.
    void declare(Result result, Ending how);

    /// One step, a stone or a choice. It leaves the clocks alone. A loss on time stands, as a resignation
    /// does.
    std::optional<Step> undo();
    /// Any other step than the one that redo would make forgets what was undone.
    std::optional<Step> redo();
    bool can_undo() const;
    bool can_redo() const { return !undone_.empty(); }
    /// The next to be redone is the last.
    const std::vector<Step>& undone() const { return undone_; }

    bool timed() const { return terms_.clock_seconds > 0; }
    /// In milliseconds.
    int time_left(Player player) const { return time_left_.at(static_cast<std::size_t>(player)); }
    void set_time_left(Player player, int ms) { time_left_.at(static_cast<std::size_t>(player)) = ms; }
    /// Charges game time, which stands still under a pause or a sleep, to the player to act. The clocks
    /// start with the first stone. True if that has lost the game.
    bool tick(int ms);

    friend bool operator==(const Contest&, const Contest&) = default;

private:
    void note(Step step);

    Match match_;
    Terms terms_;
    std::vector<Choice> chosen_;
    std::vector<Step> undone_;
    std::array<int, 2> time_left_{};
};

} // namespace fourcade::gomoku
