// `fourcade bench`. Each figure is one cost against another, measured in the same run, so that it means
// the same on any machine. A new benchmark is a function here and an entry in bench.cpp.
#pragma once

#include "content/asset_stack.hpp"
#include "shell/game.hpp"

namespace fourcade {

struct Cost {
    /// "100000 scores"
    std::string of;
    std::int64_t ns = 0;
};

struct Figure {
    std::string id;
    Cost measured;
    Cost baseline;
    /// The highest ratio that is acceptable, if one is promised.
    std::optional<double> limit;
};

using Figures = std::vector<Figure>;

/// Start-up and the ranking screen, with very many scores against a few.
Figures bench_many_scores(const AssetStack& assets, const std::vector<Game>& games);
/// The same two, with very many rated and kept games.
Figures bench_many_rated_games(const AssetStack& assets, const std::vector<Game>& games);
/// For each game, a step that saves against one that does not.
Figures bench_saving(const AssetStack& assets, const std::vector<Game>& games);
/// A step of a battle with ten times the enemies and towers, on the same field.
Figures bench_crowded_battle(const AssetStack& assets, const std::vector<Game>& games);
/// A whole frame of the campaign's busiest wave at top speed, against an empty one.
Figures bench_busiest_frame(const AssetStack& assets, const std::vector<Game>& games);
/// The Gomoku engine's search, against reading a whole board at each node, and under renju.
Figures bench_gomoku_engine(const AssetStack& assets, const std::vector<Game>& games);
/// Opening a mod that holds the built-in art ten times over, against reading all of that art.
Figures bench_large_mod(const AssetStack& assets, const std::vector<Game>& games);

std::vector<std::string> benchmark_names();
/// Runs the one that `only` names, or all if it is empty, and returns what to print. The player's own data is
/// not touched.
std::string bench(const AssetStack& assets, const std::vector<Game>& games, std::string_view only, bool json);

/// 0 if there are none.
std::int64_t median(std::vector<std::int64_t> samples);

} // namespace fourcade
