#include "app/bench.hpp"
#include "games/gomoku/engine/search.hpp"
#include "games/gomoku/rules/notation.hpp"
#include "platform/system.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace fourcade {
namespace {

using namespace gomoku;

constexpr std::array<std::string_view, 3> openings{"h8i9j10", "h8h9j9g7f9", "h8i9k8g9h9h7"};
constexpr std::int64_t nodes_a_search = 2000;
constexpr int boards_read = 100;
constexpr int replays = 21;
constexpr std::int64_t batch = 1000;

/// The cost of a batch of the units that `work` does and counts. The least of many short runs leaves out what
/// other programs take.
template <class Work>
Cost cost_of(std::string_view units, Setup setup, Work work) {
    std::int64_t ns = 0;
    std::int64_t done = 0;
    for (const std::string_view opening : openings) {
        const engine::Situation situation = replay(opening, setup);
        std::int64_t least = INT64_MAX;
        std::int64_t count = 0;
        for (int run = 0; run < replays; ++run) {
            const std::int64_t start = now_ns();
            count = work(situation);
            least = std::min(least, now_ns() - start);
        }
        ns += least;
        done += count;
    }
    return {fmt::format("{} {}", batch, units), ns * batch / std::max<std::int64_t>(done, 1)};
}

std::int64_t search_nodes(const engine::Situation& situation) {
    return engine::search(situation, {.nodes = nodes_a_search}).nodes;
}

std::int64_t read_boards(const engine::Situation& situation) {
    for (int count = 0; count < boards_read; ++count) {
        const engine::Position position(situation);
    }
    return boards_read;
}

} // namespace

Figures bench_gomoku_engine(const AssetStack& /*assets*/, const std::vector<Game>& /*games*/) {
    const Cost nodes = cost_of("nodes", {}, search_nodes);
    return {{"engine-speed", nodes, cost_of("boards read afresh", {}, read_boards)},
            {"engine-renju", cost_of("renju nodes", {.rule = Rule::renju}, search_nodes), nodes}};
}

} // namespace fourcade
