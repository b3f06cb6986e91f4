#include "games/gomoku/rules/contest.hpp"

#include <algorithm>
#include <utility>

namespace fourcade::gomoku {
namespace {

constexpr int ms_a_second = 1000;
/// How many stones are on the board at the first choice of a swap2 opening, and at the second.
constexpr std::array<int, 2> stones_at_choice{3, 5};

} // namespace

Contest::Contest(Match start, Terms terms) : match_(std::move(start)), terms_(terms) {
    terms_.swap2 = terms.swap2 && match_.stones().empty() && match_.to_move() == Side::black;
    time_left_.fill(terms.clock_seconds * ms_a_second);
}

Phase Contest::phase() const {
    if (!terms_.swap2 || (!chosen_.empty() && chosen_.back() != Choice::add_two)) {
        return Phase::play;
    }
    const bool due = match_.move_count() == stones_at_choice.at(chosen_.size());
    if (chosen_.empty()) {
        return due ? Phase::choice : Phase::opening;
    }
    return due ? Phase::last_choice : Phase::addition;
}

Player Contest::to_act() const {
    switch (phase()) {
    case Phase::opening:
    case Phase::last_choice: return Player::first;
    case Phase::choice:
    case Phase::addition: return Player::second;
    case Phase::play: break;
    }
    return player_of(match_.to_move());
}

Player Contest::player_of(Side side) const {
    Player black = Player::first;
    if (!chosen_.empty() && chosen_.back() != Choice::add_two) {
        black = chosen_.back() == Choice::black ? chooser() : other(chooser());
    }
    return side == Side::black ? black : other(black);
}

Side Contest::side_of(Player player) const {
    return player_of(Side::black) == player ? Side::black : Side::white;
}

std::optional<Player> Contest::winner() const {
    const std::optional<Side> side = match_.winner();
    return side ? std::optional(player_of(*side)) : std::nullopt;
}

std::vector<Choice> Contest::choices() const {
    if (match_.result() || (phase() != Phase::choice && phase() != Phase::last_choice)) {
        return {};
    }
    std::vector<Choice> offered{Choice::black, Choice::white};
    if (phase() == Phase::choice) {
        offered.push_back(Choice::add_two);
    }
    return offered;
}

bool Contest::choose(Choice choice) {
    const std::vector<Choice> offered = choices();
    if (std::find(offered.begin(), offered.end(), choice) == offered.end()) {
        return false;
    }
    chosen_.push_back(choice);
    note(choice);
    return true;
}

std::optional<Refusal> Contest::refusal(Spot point) const {
    return choices().empty() ? match_.refusal(point) : Refusal::choice_due;
}

std::optional<Refusal> Contest::play(Spot point) {
    if (const auto refused = refusal(point)) {
        return refused;
    }
    if (const Player player = to_act(); timed()) {
        set_time_left(player, std::min(time_left(player) + terms_.increment_seconds * ms_a_second,
                                       Terms::most_seconds * ms_a_second));
    }
    match_.play(point);
    note(point);
    return std::nullopt;
}

void Contest::note(Step step) {
    if (!undone_.empty() && undone_.back() == step) {
        undone_.pop_back();
    } else {
        undone_.clear();
    }
}

void Contest::resign(Player player) {
    declare(win_for(opponent(side_of(player))), Ending::resignation);
}

void Contest::declare(Result result, Ending how) {
    match_.declare(result, how);
    undone_.clear();
}

bool Contest::last_step_was_choice() const {
    return !chosen_.empty() && match_.move_count() == stones_at_choice.at(chosen_.size() - 1);
}

Player Contest::chooser() const {
    return !chosen_.empty() && chosen_.front() == Choice::add_two ? Player::first : Player::second;
}

int Contest::opening_stones() const {
    if (phase() != Phase::play) {
        return match_.move_count();
    }
    return chosen_.empty() ? 0 : stones_at_choice.at(chosen_.size() - 1);
}

bool Contest::can_undo() const {
    return match_.move_count() > 0 && !match_.declared();
}

std::optional<Step> Contest::undo() {
    if (!can_undo()) {
        return std::nullopt;
    }
    if (last_step_was_choice()) {
        undone_.emplace_back(chosen_.back());
        chosen_.pop_back();
        return undone_.back();
    }
    const Step step = match_.moves().back();
    // A foul from a record can be taken back, but not played again.
    if (match_.ending() != Ending::foul) {
        undone_.push_back(step);
    }
    match_.undo();
    return step;
}

std::optional<Step> Contest::redo() {
    if (!can_redo()) {
        return std::nullopt;
    }
    const Step step = undone_.back();
    const std::array<int, 2> clocks = time_left_;
    if (const Spot* point = std::get_if<Spot>(&step)) {
        play(*point);
    } else {
        choose(std::get<Choice>(step));
    }
    // That stone has had its increment.
    time_left_ = clocks;
    return step;
}

bool Contest::tick(int ms) {
    if (!timed() || match_.move_count() == 0 || match_.result()) {
        return false;
    }
    const Player player = to_act();
    set_time_left(player, std::max(time_left(player) - ms, 0));
    if (time_left(player) > 0) {
        return false;
    }
    declare(win_for(opponent(side_of(player))), Ending::time);
    return true;
}

} // namespace fourcade::gomoku
