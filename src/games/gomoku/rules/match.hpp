// A match is its setup, its moves and any result declared off the board; all else follows from those.
// `play` and `undo` resolve at once and return what happened, for the view to animate.
#pragma once

#include "games/gomoku/rules/board.hpp"

#include <string_view>

namespace fourcade::gomoku {

enum class Rule : std::uint8_t {
    /// Five or more in a row win.
    freestyle,
    /// Exactly five win; a longer row does nothing.
    standard,
    /// White wins with five or more, Black with exactly five; and some points are forbidden to Black.
    renju,
};

inline constexpr std::array<std::string_view, 3> rule_names{"freestyle", "standard", "renju"};
/// Those offered for a new game. A record may have any size that a Board can.
inline constexpr std::array<int, 3> board_sizes{15, 19, 20};

struct Setup {
    int size = 15;
    Rule rule = Rule::freestyle;

    friend bool operator==(Setup, Setup) = default;
};

enum class Result : std::uint8_t { black, white, draw };
enum class Refusal : std::uint8_t { taken, off_board, game_over, forbidden, choice_due };
/// The last three are declared. `recorded` is a record's result with no reason given.
enum class Ending : std::uint8_t { five, no_moves, foul, resignation, time, recorded };

inline constexpr std::array<std::string_view, 3> result_names{"black", "white", "draw"};
inline constexpr std::array<std::string_view, 6> ending_names{"five",        "no-moves", "foul",
                                                              "resignation", "time",     "recorded"};

std::string_view name_of(Side side);
std::string_view name_of(Result result);
std::string_view name_of(Rule rule);
std::string_view name_of(Ending ending);

constexpr Result win_for(Side side) {
    return side == Side::black ? Result::black : Result::white;
}

/// Whether an unbroken run of one colour is a winning line.
bool wins(const Line& run, Side side, Rule rule);

struct Move {
    Spot point;
    Side side = Side::black;

    friend bool operator==(Move, Move) = default;
};

class Match {
public:
    explicit Match(Setup setup = {}) : setup_(setup), board_(setup.size) {}
    /// From stones that a record sets up, each on a point of its own. They cannot be taken back.
    Match(Setup setup, std::vector<Move> preset, Side first);

    Setup setup() const { return setup_; }
    const Board& board() const { return board_; }
    const std::vector<Move>& preset() const { return preset_; }
    const std::vector<Spot>& moves() const { return moves_; }
    /// Whether its moves alone tell it: nothing is set up, and Black starts.
    bool is_plain() const { return preset_.empty() && first_ == Side::black; }
    /// The preset stones and then the moves.
    std::vector<Move> stones() const;
    int move_count() const { return static_cast<int>(moves_.size()); }
    Side to_move() const { return mover(move_count()); }
    /// Who makes the move with this index, counted from 0.
    Side mover(int index) const { return index % 2 == 0 ? first_ : opponent(first_); }
    /// The same, in a game from the empty board.
    static Side side_of_move(int index) { return index % 2 == 0 ? Side::black : Side::white; }
    /// The game as it stood after its first `count` moves.
    Match after(int count) const;

    std::optional<Result> result() const { return end_ ? std::optional(end_->result) : std::nullopt; }
    std::optional<Ending> ending() const { return end_ ? std::optional(end_->how) : std::nullopt; }
    bool declared() const { return end_ && end_->how >= Ending::resignation; }
    std::optional<Side> winner() const;
    /// Every line that the last stone completed; empty unless the game is won by five.
    const std::vector<Line>& winning_lines() const { return winning_lines_; }
    /// The row of six or more that the last stone made without winning, if any.
    Line overline() const;
    /// Black's, whoever is to move; empty except under renju.
    std::vector<Spot> forbidden_points() const;

    /// Why `point` cannot be played, if it cannot.
    std::optional<Refusal> refusal(Spot point) const;
    /// Puts down a stone for the side to move, or changes nothing and says why.
    std::optional<Refusal> play(Spot point);
    /// As in a tournament's record, where a stone on a forbidden point stands and loses.
    std::optional<Refusal> play_as_recorded(Spot point);
    /// Ends the game off the board, unless it is over.
    void declare(Result result, Ending how);
    /// Takes back the last stone, also out of a finished game. Nothing before the first move.
    std::optional<Move> undo();

    friend bool operator==(const Match&, const Match&) = default;

private:
    struct End {
        Result result = Result::draw;
        Ending how = Ending::no_moves;

        friend bool operator==(End, End) = default;
    };

    bool is_forbidden(Spot point) const;
    bool has_a_move() const;

    Setup setup_;
    Board board_;
    std::vector<Move> preset_;
    Side first_ = Side::black;
    std::vector<Spot> moves_;
    std::vector<Line> winning_lines_;
    std::optional<End> end_;
};

} // namespace fourcade::gomoku
