#include "tools/match/report.hpp"

#include <fmt/core.h>

namespace fourcade::gomoku::match {

namespace {

double in_ms(Clock::duration time) {
    return std::chrono::duration<double, std::milli>(time).count();
}

double mean_ms(const TimeUsed& used) {
    return in_ms(used.total) / std::max(used.moves, 1);
}

std::string test_line(SequentialTest test, const Scorecard& card) {
    const std::string verdict =
        card.verdict ? fmt::format("the gap is nearer {:g}", *card.verdict ? test.high : test.low)
                     : "undecided";
    return fmt::format("Test of {:g} against {:g} Elo: {} (evidence {:.2f}; {:.2f} either way decides)\n",
                       test.high, test.low, verdict, card.standing.evidence(test.low, test.high),
                       SequentialTest::enough);
}

} // namespace

std::string score_line(const Standing& standing) {
    const double score = standing.score();
    return fmt::format(
        "{} games: won {}, lost {}, drew {}; {:.1f}% +/- {:.1f}; {:+.0f} Elo ({:+.0f} to {:+.0f})",
        standing.games(), standing.count(Outcome::win), standing.count(Outcome::loss),
        standing.count(Outcome::draw), 100 * score, 100 * standing.margin(), elo_of(score),
        elo_of(score - standing.margin()), elo_of(score + standing.margin()));
}

std::string report_text(const Terms& terms, const Scorecard& card) {
    std::string text = fmt::format("{} against {}\n{}\n", terms.entrants[0].path, terms.entrants[1].path,
                                   score_line(card.standing));
    for (int index = 0; index < 2; ++index) {
        const TimeUsed& used = card.time_used[index];
        text +=
            fmt::format("{}: told {} ms a move, took {:.1f} on average and {:.0f} at most; forfeits: {}\n",
                        index == 0 ? "Engine" : "Rival", terms.entrants[index].turn_ms, mean_ms(used),
                        in_ms(used.longest), card.forfeits[index]);
        for (const std::string& setting : terms.entrants[index].settings) {
            text += fmt::format("  with INFO {}\n", setting);
        }
    }
    return terms.test ? text + test_line(*terms.test, card) : text;
}

Json report_json(const Terms& terms, const Scorecard& card) {
    const auto entrant = [&](int index) {
        const TimeUsed& used = card.time_used[index];
        return Json::object({{"path", terms.entrants[index].path},
                             {"turn_ms", terms.entrants[index].turn_ms},
                             {"settings", Json::array_of(terms.entrants[index].settings)},
                             {"moves", used.moves},
                             {"mean_ms", mean_ms(used)},
                             {"longest_ms", in_ms(used.longest)},
                             {"forfeits", card.forfeits[index]}});
    };
    const Standing& standing = card.standing;
    return Json::object(
        {{"games", standing.games()},
         {"wins", standing.count(Outcome::win)},
         {"losses", standing.count(Outcome::loss)},
         {"draws", standing.count(Outcome::draw)},
         {"score", standing.score()},
         {"margin", standing.margin()},
         {"elo", elo_of(standing.score())},
         {"passed", card.verdict ? Json(*card.verdict) : Json()},
         {"evidence", terms.test ? Json(standing.evidence(terms.test->low, terms.test->high)) : Json()},
         {"engine", entrant(0)},
         {"rival", entrant(1)}});
}

} // namespace fourcade::gomoku::match
