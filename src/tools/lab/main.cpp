// gomoku-lab: measures the Gomoku opponents against one another, and makes the puzzles.

#include "content/asset_stack.hpp"
#include "core/error.hpp"
#include "core/files.hpp"
#include "core/text.hpp"
#include "games/gomoku/rules/notation.hpp"
#include "tools/lab/matches.hpp"
#include "tools/lab/puzzle_maker.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cstdio>

namespace fourcade::gomoku::lab {
namespace {

using Opponents = std::vector<engine::Opponent>;

constexpr std::string_view usage = R"(Usage:
  gomoku-lab ASSETS ladder GAMES                 each opponent against the one below, and their ratings
  gomoku-lab ASSETS match GAMES ID ID [RULE]     one opponent against another
  gomoku-lab ASSETS openings COUNT               level openings, as move strings
  gomoku-lab ASSETS puzzles                      remakes ASSETS/rules/gomoku/puzzles.json
)";
constexpr int most_games = 1'000'000;

int read_count(std::string_view text) {
    const std::int64_t count = parse_integer(text).value_or(0);
    if (count < 1 || count > most_games) {
        throw Error(fmt::format("\"{}\" is not a number from 1 to {}", text, most_games));
    }
    return static_cast<int>(count);
}

std::size_t index_among(std::string_view name, std::span<const std::string_view> names) {
    const auto found = std::find(names.begin(), names.end(), name);
    if (found == names.end()) {
        throw Error(unknown_name(name, names));
    }
    return found - names.begin();
}

const engine::Opponent& named(const Opponents& opponents, std::string_view id) {
    std::vector<std::string_view> ids;
    for (const engine::Opponent& each : opponents) {
        ids.emplace_back(each.id);
    }
    return opponents[index_among(id, ids)];
}

/// Returns the hero's rating, given the rival's.
int report_match(const engine::Opponent& hero, const engine::Opponent& rival, int rating, Rule rule,
                 int games) {
    const Tally tally = play_match(hero, rival, {.rule = rule}, games);
    fmt::print("{} against {}: won {}, lost {}, drew {}, {:.1f}%, {:+} Elo, rating {}\n", hero.id, rival.id,
               tally.wins, tally.losses, tally.draws, 100 * tally.score(), tally.rating_gap(),
               rating + tally.rating_gap());
    std::fflush(stdout);
    return rating + tally.rating_gap();
}

/// False if the words are no command.
bool run(const std::vector<std::string>& words) {
    const auto is = [&](std::string_view command, std::size_t count) {
        return words.size() == count + 2 && words[1] == command;
    };
    const auto load = [&] { return engine::load_opponents(AssetStack({words[0]})); };
    if (is("ladder", 1)) {
        const Opponents opponents = load();
        int rating = opponents.front().rating;
        for (std::size_t rung = 1; rung < opponents.size(); ++rung) {
            rating = report_match(opponents[rung], opponents[rung - 1], rating, Rule::freestyle,
                                  read_count(words[2]));
        }
    } else if (is("match", 3) || is("match", 4)) {
        const Opponents opponents = load();
        const engine::Opponent& rival = named(opponents, words[4]);
        const auto rule = static_cast<Rule>(is("match", 4) ? index_among(words[5], rule_names) : 0);
        report_match(named(opponents, words[3]), rival, rival.rating, rule, read_count(words[2]));
    } else if (is("openings", 1)) {
        for (int seed = 0; seed < read_count(words[2]); ++seed) {
            fmt::print("{}\n", move_string(level_opening({}, seed)));
        }
    } else if (is("puzzles", 0)) {
        write_file(words[0] + "/rules/gomoku/puzzles.json",
                   engine::write_puzzles(make_puzzles(load())).pretty());
    } else {
        return false;
    }
    return true;
}

} // namespace
} // namespace fourcade::gomoku::lab

int main(int count, char** arguments) {
    try {
        if (fourcade::gomoku::lab::run({arguments + 1, arguments + count})) {
            return 0;
        }
        fmt::print(stderr, "{}", fourcade::gomoku::lab::usage);
        return 2;
    } catch (const std::exception& error) {
        std::fprintf(stderr, "gomoku-lab: %s\n", error.what());
        return 1;
    }
}
