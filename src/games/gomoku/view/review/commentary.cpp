#include "games/gomoku/view/review/commentary.hpp"

#include "games/gomoku/view/layout.hpp"
#include "games/gomoku/view/review/record_words.hpp"

#include <cstdlib>

namespace fourcade::gomoku {
namespace {

constexpr int level_chances = 500;
/// How far from level a side is ahead, and far ahead.
constexpr int slight_lead = 100;
constexpr int clear_lead = 250;

std::string remark_on(const Strings& strings, const Analysis& analysis, const Match& position) {
    const int number = position.move_count();
    if (position.result()) {
        return ending_words(strings, position);
    }
    if (!analysis.possible()) {
        return strings("gomoku.review.too-wide", {{"size", engine::largest_board}});
    }
    if (number == 0) {
        return strings("gomoku.review.start", {{"side", side_words(strings, position.to_move())}});
    }
    const std::optional<Spot> better = analysis.better_than(number);
    return strings(
        std::string("gomoku.review.grade.")
            .append(analysis.turns_the_game(number) ? "reversal" : name_of(analysis.grade(number))),
        {{"better", better ? printed_name(*better, position.setup().size) : ""}});
}

std::string footnote_on(const Strings& strings, const Analysis& analysis, const Match& position) {
    if (position.result() && analysis.after(0)) {
        return strings("gomoku.review.faults", {{"black", analysis.faults_of(Side::black)},
                                                {"white", analysis.faults_of(Side::white)}});
    }
    const std::optional<Spot> best =
        analysis.after(position.move_count()).value_or(engine::Assessment{}).best;
    if (!best || position.result()) {
        return {};
    }
    return strings("gomoku.review.best", {{"side", side_words(strings, position.to_move())},
                                          {"point", printed_name(*best, position.setup().size)}});
}

std::string outlook_of(const Strings& strings, const Analysis& analysis, const Match& position) {
    if (position.result()) {
        return result_words(strings, position);
    }
    const std::optional<engine::Assessment> known = analysis.after(position.move_count());
    if (!known) {
        return {};
    }
    const int lead = std::abs(known->black_chances - level_chances);
    const char* const margin = lead < slight_lead ? "level" : (lead < clear_lead ? "slight" : "clear");
    const Side leader = known->black_chances > level_chances ? Side::black : Side::white;
    return strings(std::string("gomoku.review.outlook.") + (known->winner ? "forced" : margin),
                   {{"side", side_words(strings, leader)}});
}

const char* mood_at(const Analysis& analysis, int number) {
    const Grade grade = analysis.grade(number);
    if (analysis.busy()) {
        return "thinking";
    }
    if (is_fault(grade)) {
        return "sad";
    }
    return grade == Grade::winning ? "happy" : "idle";
}

} // namespace

Commentary comment_on(const Strings& strings, const Analysis& analysis, const Match& position) {
    return {remark_on(strings, analysis, position), footnote_on(strings, analysis, position),
            outlook_of(strings, analysis, position),
            std::string("gomoku/portrait/tengen/") + mood_at(analysis, position.move_count())};
}

} // namespace fourcade::gomoku
