#include "games/gomoku/view/play/table_words.hpp"

#include "core/text.hpp"
#include "games/gomoku/view/play/banter.hpp"
#include "games/gomoku/view/review/record_words.hpp"

#include <fmt/core.h>

namespace fourcade::gomoku {

std::string announcement(const Strings& strings, const Table& table, const Members& members) {
    const Contest& contest = table.contest;
    if (table.match().result()) {
        const std::string words = parting_words(strings, table);
        return words.empty()
                   ? ""
                   : strings("gomoku.remark", {{"name", members[other(table.own)].name}, {"words", words}});
    }
    if (contest.phase() != Phase::play) {
        const std::string_view phase = phase_names.at(static_cast<std::size_t>(contest.phase()));
        return strings(fmt::format("gomoku.swap2.{}", phase), {{"name", members[contest.to_act()].name}});
    }
    if (contest.last_step_was_choice()) {
        return strings("gomoku.swap2.taken",
                       {{"name", members[contest.chooser()].name},
                        {"side", side_words(strings, contest.side_of(contest.chooser()))}});
    }
    return {};
}

Outcome outcome_of(const Strings& strings, const Table& table, const Members& members) {
    const Match& match = table.match();
    const std::optional<Player> winner = table.contest.winner();
    if (!winner) {
        return {.mood = Outcome::Mood::draw,
                .heading = strings("gomoku.results.draw"),
                .text = strings("gomoku.results.full")};
    }
    // The panel is narrow.
    constexpr std::size_t longest_name = 16;
    const std::string_view against_computer = table.computer_won() ? "lost" : "won";
    const std::string_view heading =
        table.computer ? against_computer : name_of(table.contest.side_of(*winner));
    return {.mood = table.computer_won() ? Outcome::Mood::loss : Outcome::Mood::win,
            .heading = strings(fmt::format("gomoku.results.{}", heading)),
            .text = strings(fmt::format("gomoku.results.{}", name_of(match.ending().value_or(Ending::five))),
                            {{"winner", shortened(members[*winner].name, longest_name)},
                             {"loser", shortened(members[other(*winner)].name, longest_name)},
                             {"moves", match.move_count()}})};
}

} // namespace fourcade::gomoku
