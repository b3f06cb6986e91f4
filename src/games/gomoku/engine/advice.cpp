#include "games/gomoku/engine/advice.hpp"

#include <cstdlib>

namespace fourcade::gomoku::engine {

namespace {

constexpr int level_chances = 500;
/// The score at which the chances are halfway from level to certain. Between engines it is odds of 20 to 1,
/// but people let far more slip.
constexpr int clear_lead = 770;
/// How much harder the review looks before it says that a win was let slip.
constexpr std::int64_t second_look = 6;
constexpr int review_slots = 1 << 17;

/// The rival's stones on both hands of `point`, across at most `gaps` empty points on each.
void gather_stones(const Situation& situation, Spot step, int gaps, Warning& warning) {
    for (const int way : {-1, 1}) {
        int gaps_left = gaps;
        for (int steps = 1; steps < winning_length; ++steps) {
            const Spot point = warning.point.along(step, way * steps);
            const std::optional<Side> stone = situation.board.at(point);
            if (stone == opponent(situation.to_move)) {
                warning.stones.push_back(point);
            } else if (stone || gaps_left-- == 0) {
                break;
            }
        }
    }
}

Warning warning_at(const Situation& situation, const Position& position, Cell cell, Danger danger) {
    Warning warning{danger, spot_of(cell), {}};
    const Patterns lines = position.patterns(position.waiter(), cell);
    for (std::size_t direction = 0; direction < lines.size(); ++direction) {
        if (lines[direction] >= (danger == Danger::four ? Pattern::five : Pattern::four)) {
            gather_stones(situation, directions[direction], danger == Danger::four ? 0 : 1, warning);
        }
    }
    return warning;
}

Assessment won_by(Side winner, std::optional<Spot> best = std::nullopt) {
    return {.black_chances = winner == Side::black ? 2 * level_chances : 0, .winner = winner, .best = best};
}

Assessment assess_in_play(const Situation& situation, Memory& memory, const Limits& limits) {
    Position position(situation);
    const Choice choice = search(position, memory, limits);
    const int score = situation.to_move == Side::black ? choice.score : -choice.score;
    const Spot best = spot_of(choice.move);
    if (std::abs(score) >= decided) {
        return won_by(score > 0 ? Side::black : Side::white, best);
    }
    return {.black_chances = level_chances + level_chances * score / (std::abs(score) + clear_lead),
            .best = best};
}

Assessment assess_end(const Match& match, Memory& memory, const Limits& limits) {
    if (!match.result()) {
        return assess_in_play(match, memory, limits);
    }
    if (match.declared()) {
        Assessment assessment = assess_in_play(match, memory, limits);
        assessment.best.reset();
        return assessment;
    }
    const std::optional<Side> winner = match.winner();
    return winner ? won_by(*winner) : Assessment{};
}

/// The loser's last move from a position that could still be held into one that could not.
std::optional<int> losing_move(const Match& match, Side winner, const std::vector<Assessment>& positions) {
    if (positions.back().winner != winner) {
        return std::nullopt;
    }
    for (int index = match.move_count() - 1; index >= 0; --index) {
        const Assessment& before = positions[index];
        if (match.mover(index) != winner && before.winner != winner &&
            positions[index + 1].winner == winner && before.best != match.moves()[index]) {
            return index;
        }
    }
    return std::nullopt;
}

} // namespace

Spot hint(const Situation& situation, const Limits& limits) {
    return spot_of(search(situation, limits, {.needs_score = false, .polishes = true}).move);
}

std::optional<Side> forced_winner(const Situation& situation, const Limits& limits) {
    Memory memory(limits.nodes);
    return assess_in_play(situation, memory, limits).winner;
}

std::vector<Warning> warnings(const Situation& situation) {
    const Position position(situation);
    std::vector<Warning> found;
    for (const Cell cell : position.points(position.waiter(), Force::five)) {
        found.push_back(warning_at(situation, position, cell, Danger::four));
    }
    for (const Cell cell : position.points(position.waiter(), Force::open_four)) {
        if (position.allows(position.waiter(), cell)) {
            found.push_back(warning_at(situation, position, cell, Danger::three));
        }
    }
    return found;
}

Reviewer::Reviewer(Match match)
    : match_(std::move(match)), situation_(match_),
      remaining_(match_.move_count() + 1), findings_{.positions = std::vector<Assessment>(remaining_)},
      memory_(review_slots) {}

void Reviewer::advance(const Limits& limits) {
    if (remaining_ == 0) {
        return;
    }
    const int index = --remaining_;
    if (index == match_.move_count()) {
        findings_.positions[index] = assess_end(match_, memory_, limits);
    } else {
        situation_.board.clear(match_.moves()[index]);
        situation_.to_move = match_.mover(index);
        findings_.positions[index] = assess_in_play(situation_, memory_, limits);
        follow_win(index, limits);
    }
    if (const std::optional<Side> winner = match_.winner(); winner && remaining_ == 0) {
        findings_.losing_move = losing_move(match_, *winner, findings_.positions);
    }
}

void Reviewer::follow_win(int index, const Limits& limits) {
    std::vector<Assessment>& positions = findings_.positions;
    const std::optional<Side> winner = positions[index].winner;
    Limits longer = limits;
    longer.nodes = std::min(limits.nodes, INT64_MAX / second_look) * second_look;
    for (; winner && index + 1 < match_.move_count() && positions[index].winner == winner &&
           !positions[index + 1].winner;
         ++index) {
        Assessment& next = positions[index + 1];
        next = assess_in_play(match_.after(index + 1), memory_, longer);
        // Only the winner can throw a win away, and only by leaving the winning line.
        if (match_.mover(index) != winner || positions[index].best == match_.moves()[index]) {
            next = won_by(*winner, next.best);
        }
    }
}

} // namespace fourcade::gomoku::engine
