#include "games/gomoku/view/review/analysis.hpp"

namespace fourcade::gomoku {
namespace {

constexpr std::array<std::string_view, 10> grade_names{"unknown",  "fair",    "opening", "best",    "winning",
                                                       "hopeless", "mistake", "missed",  "blunder", "losing"};
/// A move that costs this much of its player's chances, in thousandths, is a mistake.
constexpr int mistake_cost = 200;

} // namespace

std::string_view name_of(Grade grade) {
    return grade_names.at(static_cast<std::size_t>(grade));
}

std::string badge_of(Grade grade) {
    if (grade == Grade::best || grade == Grade::winning) {
        return "gomoku/grade/best";
    }
    return is_fault(grade) ? std::string("gomoku/grade/").append(name_of(grade)) : "";
}

Analysis::Analysis(const Record& record, bool lockstep)
    : game_(record.match), opening_stones_(record.opening_stones), first_known_(game_.move_count() + 1),
      reviewer_(std::make_shared<std::optional<engine::Reviewer>>()), thinker_(lockstep) {
    if (possible()) {
        ask_for_more();
    }
}

void Analysis::ask_for_more() {
    thinker_.ask(
        [this, slot = reviewer_, game = game_](const engine::StopFlag* stop) -> Worker::Result {
            std::optional<engine::Reviewer>& kept = *slot;
            engine::Reviewer& reviewer = kept ? *kept : kept.emplace(game);
            reviewer.advance({.nodes = engine::review_nodes, .stop = stop});
            return [this, findings = reviewer.findings(), remaining = reviewer.remaining()] {
                findings_ = findings;
                first_known_ = remaining;
                if (remaining > 0) {
                    ask_for_more();
                }
            };
        },
        0);
}

std::optional<engine::Assessment> Analysis::after(int count) const {
    return count >= first_known_ ? std::optional(findings_.positions.at(count)) : std::nullopt;
}

Grade Analysis::grade(int number) const {
    if (number > 0 && number <= opening_stones_) {
        return Grade::opening;
    }
    if (number <= first_known_) {
        return Grade::unknown;
    }
    const engine::Assessment& before = findings_.positions.at(number - 1);
    const engine::Assessment& since = findings_.positions.at(number);
    const Side mover = game_.mover(number - 1);
    if (number == losing_move()) {
        return Grade::losing;
    }
    if (before.winner == opponent(mover)) {
        return Grade::hopeless;
    }
    if (before.best == game_.moves().at(number - 1)) {
        return before.winner == mover ? Grade::winning : Grade::best;
    }
    if (since.winner == opponent(mover)) {
        return Grade::blunder;
    }
    if (before.winner == mover) {
        return since.winner == mover ? Grade::winning : Grade::missed;
    }
    const int cost = (before.black_chances - since.black_chances) * (mover == Side::black ? 1 : -1);
    return cost >= mistake_cost ? Grade::mistake : Grade::fair;
}

bool Analysis::turns_the_game(int number) const {
    return grade(number) >= Grade::blunder &&
           findings_.positions.at(number - 1).winner == game_.mover(number - 1);
}

std::optional<Spot> Analysis::better_than(int number) const {
    return is_fault(grade(number)) ? findings_.positions.at(number - 1).best : std::nullopt;
}

std::optional<int> Analysis::losing_move() const {
    if (!findings_.losing_move || *findings_.losing_move < opening_stones_) {
        return std::nullopt;
    }
    return *findings_.losing_move + 1;
}

std::optional<int> Analysis::fault_after(int number) const {
    for (int ahead = 0; ahead < game_.move_count(); ++ahead) {
        if (const int later = (number + ahead) % game_.move_count() + 1; is_fault(grade(later))) {
            return later;
        }
    }
    return std::nullopt;
}

int Analysis::faults_of(Side side) const {
    int faults = 0;
    for (int number = 1; number <= game_.move_count(); ++number) {
        faults += int{game_.mover(number - 1) == side && is_fault(grade(number))};
    }
    return faults;
}

} // namespace fourcade::gomoku
