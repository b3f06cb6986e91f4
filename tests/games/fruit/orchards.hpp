// Orchard stages for tests: typed as a stage file draws them, or made up from a seed.
#pragma once

#include "games/fruit/rules/orchard_run.hpp"

#include <string>
#include <string_view>
#include <vector>

namespace fourcade::fruit::orchard {

using Rows = std::vector<std::string>;

/// More than any test collects.
inline constexpr std::string_view distant_goal = R"({"pear": 999})";

/// Its kinds, a to f, are pear, orange, banana, grapes, melon and coconut. `goals` is JSON.
Json stage_file(const Rows& rows, std::string_view goals = distant_goal, int moves = 20);
Run run_of(const Json& file, std::uint64_t seed = 1);
/// Here "." is a melon or a coconut, laid like a chessboard, so that the only moves are those typed.
Run typed_run(Rows rows, std::string_view goals = distant_goal, int moves = 20, std::uint64_t seed = 1);
/// Any size, shape and mix of pieces and goals, from nearly bare to nearly choked.
Stage made_up_stage(std::uint64_t seed);

/// Selects, then plays.
Events play_at(Run& run, Point cell);
/// Any cell that is a move.
Point any_move(const Run& run, Random& hand);

template <class Wanted>
std::vector<Wanted> all_of(const Events& events) {
    std::vector<Wanted> found;
    for (const Event& event : events) {
        if (const auto* wanted = std::get_if<Wanted>(&event)) {
            found.push_back(*wanted);
        }
    }
    return found;
}

} // namespace fourcade::fruit::orchard
