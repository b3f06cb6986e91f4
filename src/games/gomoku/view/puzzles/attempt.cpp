#include "games/gomoku/view/puzzles/attempt.hpp"

#include "games/gomoku/engine/advice.hpp"
#include "games/gomoku/rules/notation.hpp"

#include <algorithm>

namespace fourcade::gomoku {
namespace {

constexpr int most_slips = 9999;

} // namespace

Attempt::Attempt(engine::Puzzle puzzle) : puzzle_(std::move(puzzle)), position_(puzzle_.start) {}

Attempt::Attempt(const Field& saved) : Attempt(engine::read_puzzles(saved["set"]).front()) {
    position_ = replay(saved["played"].text(), position_);
    for (const Field& need : saved["needs"].items()) {
        needs_.push_back(need.integer(1, INT16_MAX));
    }
    if (position_.result() || position_.move_count() != puzzle_.start.move_count() + 2 * turns()) {
        saved["played"].fail("is not an unfinished attempt");
    }
    slips_ = saved["slips"].integer(0, most_slips);
    hinted_ = saved["hinted"].boolean();
}

Json Attempt::save() const {
    const std::vector<Spot> played(position_.moves().begin() + puzzle_.start.move_count(),
                                   position_.moves().end());
    return Json::object({{"set", engine::write_puzzles({puzzle_})},
                         {"played", engine::line_string(played, position_.setup().size)},
                         {"needs", Json::array_of(needs_)},
                         {"slips", slips_},
                         {"hinted", hinted_}});
}

std::span<const Spot> Attempt::known_line() const {
    const auto [played, known] =
        std::mismatch(position_.moves().begin() + puzzle_.start.move_count(), position_.moves().end(),
                      puzzle_.solution.begin(), puzzle_.solution.end());
    return {played == position_.moves().end() ? known : puzzle_.solution.end(), puzzle_.solution.end()};
}

engine::Verdict Attempt::judge(Spot move, const engine::StopFlag* stop) const {
    if (const std::span<const Spot> line = known_line(); line.size() > 1 && line.front() == move) {
        return {.wins = true, .moves_left = static_cast<int>(line.size() / 2), .reply = line[1]};
    }
    return engine::judge(position_, move, engine::longest_answer,
                         {.nodes = engine::judge_nodes, .stop = stop});
}

Spot Attempt::hint(const engine::StopFlag* stop) const {
    if (const std::span<const Spot> line = known_line(); !line.empty()) {
        return line.front();
    }
    const engine::Limits limits{.nodes = engine::judge_nodes, .stop = stop};
    const std::optional<engine::Win> win = engine::solve_within(position_, needed(), limits);
    return win ? win->line.front() : engine::hint(position_, limits);
}

void Attempt::enter(Spot move, const engine::Verdict& verdict) {
    if (!verdict.wins) {
        slips_ = std::min(slips_ + 1, most_slips);
        return;
    }
    position_.play(move);
    if (verdict.reply) {
        position_.play_as_recorded(*verdict.reply);
    }
    needs_.push_back(verdict.moves_left);
}

void Attempt::undo() {
    if (!needs_.empty()) {
        needs_.pop_back();
        position_ = position_.after(puzzle_.start.move_count() + 2 * turns());
    }
}

int Attempt::stars() const {
    return hinted_ ? 1 : most_stars - int{slips_ > 0};
}

Attempt attempt_by(Bot bot, engine::Puzzle puzzle, Random& random) {
    Attempt attempt(std::move(puzzle));
    while (!attempt.position().result() && attempt.slips() == 0) {
        const Spot move = choose_move(bot, attempt.position(), random);
        attempt.enter(move, attempt.judge(move, nullptr));
    }
    return attempt;
}

} // namespace fourcade::gomoku
