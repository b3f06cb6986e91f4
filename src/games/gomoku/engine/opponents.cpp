#include "games/gomoku/engine/opponents.hpp"

#include "content/asset_stack.hpp"
#include "core/random.hpp"
#include "games/gomoku/engine/advice.hpp"
#include "games/gomoku/engine/search.hpp"

#include <algorithm>
#include <cstdlib>

namespace fourcade::gomoku::engine {

namespace {

constexpr int most_opponents = 8;
constexpr int most_nodes = 10'000'000;
constexpr int most_whim = 1000;
/// With so few stones down, even the strongest has a choice of good moves.
constexpr int opening_stones = 6;
/// With more oversight than this, it hardly looks at its rival's stones.
constexpr int heedless = 50;

Opponent read_opponent(const Field& entry) {
    entry.allow_only({"id", "style", "rating", "nodes", "depth", "breadth", "uses_network", "follows_threats",
                      "oversight", "aggression", "whim", "opening_whim"});
    return {.id = entry["id"].text(),
            .style = entry["style"].text(),
            .rating = entry["rating"].integer(100, 4000),
            .nodes = entry["nodes"].integer(1, most_nodes),
            .depth = entry["depth"].integer(1, deepest),
            .breadth = entry["breadth"].integer(1, cell_count),
            .uses_network = entry["uses_network"].boolean(),
            .follows_threats = entry["follows_threats"].boolean(),
            .oversight = entry["oversight"].integer(0, 100),
            .aggression = entry["aggression"].integer(10, 400),
            .whim = entry["whim"].integer(0, most_whim),
            .opening_whim = entry["opening_whim"].integer(0, most_whim)};
}

/// People miss a diagonal more than a row, a line with a gap more than a solid one, and a four seldom.
/// Four side by side escape only the heedless: from anyone else, that would look like a thrown game.
int chance_to_overlook(const Warning& warning, int oversight) {
    const Spot first = warning.stones.front();
    const bool diagonal = first.column != warning.point.column && first.row != warning.point.row;
    const auto touches = [&](Spot stone) {
        return std::abs(stone.column - warning.point.column) <= 1 &&
               std::abs(stone.row - warning.point.row) <= 1;
    };
    const bool gapped = std::count_if(warning.stones.begin(), warning.stones.end(), touches) > 1;
    const int chance = oversight * (2 + (diagonal ? 1 : 0) + (gapped ? 1 : 0)) / 2;
    if (warning.danger == Danger::three) {
        return chance;
    }
    return gapped || oversight > heedless ? chance / 3 : 0;
}

/// One stone of each threat that goes unnoticed. Thinking without them, it plays as if there were no threat.
CellSet overlooked_stones(const Opponent& opponent, const Situation& situation, Random& random) {
    CellSet overlooked;
    CellSet considered;
    for (const Warning& warning : warnings(situation)) {
        // An open three is warned of at both ends, but is noticed or missed as one.
        const bool is_new = std::any_of(warning.stones.begin(), warning.stones.end(),
                                        [&](Spot stone) { return !considered.has(cell_of(stone)); });
        if (is_new && random.chance(chance_to_overlook(warning, opponent.oversight))) {
            overlooked.add(cell_of(random.pick(warning.stones)));
        }
        for (const Spot stone : warning.stones) {
            considered.add(cell_of(stone));
        }
    }
    return overlooked;
}

} // namespace

std::vector<Opponent> load_opponents(const AssetStack& assets) {
    return read_opponents(assets.read_json("rules/gomoku/opponents.json"));
}

std::vector<Opponent> read_opponents(const Field& table) {
    table.allow_only({"opponents"});
    std::vector<Opponent> opponents;
    for (const Field& entry : table["opponents"].items(1, most_opponents)) {
        const Opponent next = read_opponent(entry);
        if (std::any_of(opponents.begin(), opponents.end(),
                        [&](const Opponent& other) { return other.id == next.id; })) {
            entry["id"].fail("is used twice");
        }
        opponents.push_back(next);
    }
    return opponents;
}

Spot think(const Opponent& opponent, const Situation& situation, std::uint64_t seed, const StopFlag* stop) {
    Random random(seed ^ Position(situation).key());
    Position position(situation, overlooked_stones(opponent, situation, random));
    const bool opening = situation.board.area() - position.empty_count() < opening_stones;
    const Manner manner{.depth = opponent.depth,
                        .breadth = opponent.breadth,
                        .uses_network = opponent.uses_network,
                        .follows_threats = opponent.follows_threats,
                        .aggression = opponent.aggression,
                        .whim = opening ? opponent.opening_whim : opponent.whim,
                        .seed = random.next(),
                        .needs_score = false};
    Memory memory(opponent.nodes);
    return spot_of(search(position, memory, {.nodes = opponent.nodes, .stop = stop}, manner).move);
}

} // namespace fourcade::gomoku::engine
