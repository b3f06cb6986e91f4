#include "games/gomoku/rules/match.hpp"

#include "games/gomoku/rules/renju.hpp"

#include <algorithm>
#include <utility>

namespace fourcade::gomoku {
namespace {

std::vector<Line> lines_won_at(const Board& board, Move move, Rule rule) {
    std::vector<Line> lines;
    for (const Spot step : directions) {
        Line run = board.run_through(move.point, step);
        if (wins(run, move.side, rule)) {
            lines.push_back(std::move(run));
        }
    }
    return lines;
}

} // namespace

std::string_view name_of(Side side) {
    return name_of(win_for(side));
}

std::string_view name_of(Result result) {
    return result_names.at(static_cast<std::size_t>(result));
}

std::string_view name_of(Rule rule) {
    return rule_names.at(static_cast<std::size_t>(rule));
}

std::string_view name_of(Ending ending) {
    return ending_names.at(static_cast<std::size_t>(ending));
}

bool wins(const Line& run, Side side, Rule rule) {
    const bool longer_wins = rule == Rule::freestyle || (rule == Rule::renju && side == Side::white);
    return run.size() == winning_length || (longer_wins && run.size() > winning_length);
}

Match::Match(Setup setup, std::vector<Move> preset, Side first)
    : setup_(setup), board_(setup.size), preset_(std::move(preset)), first_(first) {
    for (const Move stone : preset_) {
        board_.put(stone.point, stone.side);
    }
    if (!has_a_move()) {
        end_ = End{Result::draw, Ending::no_moves};
    }
}

std::vector<Move> Match::stones() const {
    std::vector<Move> all = preset_;
    for (int index = 0; index < move_count(); ++index) {
        all.push_back({moves_[index], mover(index)});
    }
    return all;
}

Match Match::after(int count) const {
    Match earlier = *this;
    while (earlier.move_count() > std::max(count, 0)) {
        earlier.undo();
    }
    return earlier;
}

std::optional<Side> Match::winner() const {
    if (!end_ || end_->result == Result::draw) {
        return std::nullopt;
    }
    return end_->result == Result::black ? Side::black : Side::white;
}

Line Match::overline() const {
    if (moves_.empty() || !winning_lines_.empty()) {
        return {};
    }
    for (const Spot step : directions) {
        if (Line run = board_.run_through(moves_.back(), step); run.size() > winning_length) {
            return run;
        }
    }
    return {};
}

std::vector<Spot> Match::forbidden_points() const {
    return setup_.rule == Rule::renju ? fouls_on(board_) : std::vector<Spot>();
}

bool Match::is_forbidden(Spot point) const {
    return setup_.rule == Rule::renju && to_move() == Side::black && foul_at(board_, point);
}

bool Match::has_a_move() const {
    for (int index = 0; index < board_.area(); ++index) {
        const Spot point{index % setup_.size, index / setup_.size};
        if (!board_.at(point) && !is_forbidden(point)) {
            return true;
        }
    }
    return false;
}

std::optional<Refusal> Match::refusal(Spot point) const {
    if (end_) {
        return Refusal::game_over;
    }
    if (!board_.contains(point)) {
        return Refusal::off_board;
    }
    if (board_.at(point)) {
        return Refusal::taken;
    }
    return is_forbidden(point) ? std::optional(Refusal::forbidden) : std::nullopt;
}

std::optional<Refusal> Match::play(Spot point) {
    if (const auto refused = refusal(point)) {
        return refused;
    }
    const Move move{point, to_move()};
    board_.put(point, move.side);
    moves_.push_back(point);
    winning_lines_ = lines_won_at(board_, move, setup_.rule);
    if (!winning_lines_.empty()) {
        end_ = End{win_for(move.side), Ending::five};
    } else if (!has_a_move()) {
        end_ = End{Result::draw, Ending::no_moves};
    }
    return std::nullopt;
}

std::optional<Refusal> Match::play_as_recorded(Spot point) {
    const std::optional<Refusal> refused = play(point);
    if (refused != Refusal::forbidden) {
        return refused;
    }
    board_.put(point, Side::black);
    moves_.push_back(point);
    end_ = End{Result::white, Ending::foul};
    return std::nullopt;
}

void Match::declare(Result result, Ending how) {
    if (!end_) {
        end_ = End{result, how};
    }
}

std::optional<Move> Match::undo() {
    if (moves_.empty()) {
        return std::nullopt;
    }
    const Spot point = moves_.back();
    moves_.pop_back();
    board_.clear(point);
    winning_lines_.clear();
    end_.reset();
    return Move{point, to_move()};
}

} // namespace fourcade::gomoku
