#include "tools/lab/ladder.hpp"

#include "core/error.hpp"
#include "core/text.hpp"
#include "tools/lab/matches.hpp"
#include "tools/match/report.hpp"

#include <fmt/core.h>

#include <cmath>

namespace fourcade::gomoku::lab {

namespace {

const engine::Opponent& named(const Opponents& opponents, std::string_view id) {
    std::vector<std::string_view> ids;
    for (const engine::Opponent& each : opponents) {
        if (each.id == id) {
            return each;
        }
        ids.emplace_back(each.id);
    }
    throw Error(unknown_name(id, ids));
}

/// Returns the hero's rating, given the rival's.
int report_match(const engine::Opponent& hero, const engine::Opponent& rival, int rivals_rating, Rule rule,
                 int games) {
    const match::Standing standing = play_match(hero, rival, {.rule = rule}, games);
    const int rating = rivals_rating + static_cast<int>(std::lround(match::elo_of(standing.score())));
    fmt::print("{} against {}, {}; rating {}\n", hero.id, rival.id, match::score_line(standing), rating);
    std::fflush(stdout);
    return rating;
}

} // namespace

void climb_ladder(const Opponents& opponents, Rule rule, int games) {
    int rating = opponents.front().rating;
    for (std::size_t rung = 1; rung < opponents.size(); ++rung) {
        rating = report_match(opponents[rung], opponents[rung - 1], rating, rule, games);
    }
}

void duel(const Opponents& opponents, const std::array<std::string, 2>& ids, Rule rule, int games) {
    const engine::Opponent& rival = named(opponents, ids[1]);
    report_match(named(opponents, ids[0]), rival, rival.rating, rule, games);
}

} // namespace fourcade::gomoku::lab
