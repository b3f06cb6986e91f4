#include "tools/match/openings.hpp"

#include "core/error.hpp"
#include "core/list_file.hpp"
#include "games/gomoku/engine/swap2.hpp"
#include "games/gomoku/rules/notation.hpp"

#include <fmt/core.h>

namespace fourcade::gomoku::match {

namespace {

constexpr std::int64_t opening_nodes = 100'000;
constexpr int fewest_stones = 3;
constexpr int stone_counts = 4;

} // namespace

Match level_opening(Setup setup, std::uint64_t seed) {
    const int stones = fewest_stones + static_cast<int>(seed % stone_counts);
    Match match(setup);
    for (const Spot stone : engine::propose_opening(setup, seed, {.nodes = opening_nodes}, stones)) {
        match.play(stone);
    }
    return match;
}

std::vector<Match> read_openings(std::string_view bytes, Setup setup) {
    std::vector<Match> openings;
    for (const auto& [number, line] : entries_in(bytes)) {
        try {
            if (openings.emplace_back(replay(line.substr(0, line.find('#')), setup)).result()) {
                throw Error("the game is already over");
            }
        } catch (const Error& error) {
            throw Error(fmt::format("line {}: {}", number, error.what()));
        }
    }
    if (openings.empty()) {
        throw Error("it has no openings");
    }
    return openings;
}

} // namespace fourcade::gomoku::match
