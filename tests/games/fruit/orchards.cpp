#include "games/fruit/orchards.hpp"

#include <algorithm>
#include <utility>

namespace fourcade::fruit::orchard {
namespace {

constexpr std::array<std::string_view, most_kinds> kind_names{"pear",   "orange", "banana",
                                                              "grapes", "melon",  "coconut"};

int count_in(const Rows& rows, std::string_view characters) {
    int count = 0;
    for (const std::string& row : rows) {
        for (const char character : row) {
            count += characters.find(character) != std::string_view::npos ? 1 : 0;
        }
    }
    return count;
}

Rows made_up_rows(Random& random) {
    constexpr std::array<std::string_view, 7> palettes{"#",          "#123",          "iI", "v#", "U1#",
                                                       "-|*AB-|*1i", "#123iIvU-|*Aab"};
    const int width = random.between(3, longest_side);
    const int height = random.between(3, longest_side);
    const std::string_view palette = random.pick(palettes);
    const int clutter = random.between(10, 80);
    Rows rows(height, std::string(width, '.'));
    for (std::string& row : rows) {
        for (char& cell : row) {
            cell = random.chance(clutter) ? random.pick(palette) : '.';
        }
    }
    for (int spot = 0; count_in(rows, ".") <= fewest_loose; ++spot) {
        rows[spot % height][random.below(width)] = '.';
    }
    for (int x = 0; x < width; ++x) {
        int y = height - 1;
        while (y > 0 && rows[y][x] == '#') {
            --y;
        }
        rows[y][x] = rows[y][x] == 'U' ? '.' : rows[y][x];
    }
    return rows;
}

Json made_up_goals(const Rows& rows, Random& random) {
    Json goals = Json::object();
    int count = 0;
    const auto want = [&](bool wanted, std::string_view name, const Json& value) {
        if (wanted && count < most_goals) {
            goals.set(name, value);
            count += 1;
        }
    };
    const int baskets = count_in(rows, "U");
    const int more_baskets = random.between(1, 3);
    want(baskets > 0 || random.chance(20), "baskets", baskets + more_baskets);
    want(count_in(rows, "v") > 0 && random.chance(80), "vines", "all");
    want(count_in(rows, "123") > 0 && random.chance(80), "crates", "all");
    want(count_in(rows, "iI") > 0 && random.chance(80), "ice", (count_in(rows, "iI") + 1) / 2);
    const int pears = random.between(5, 30);
    want(count == 0 || random.chance(40), "pear", pears);
    return goals;
}

} // namespace

Json stage_file(const Rows& rows, std::string_view goals, int moves) {
    return Json::object({{"season", "spring"},
                         {"moves", moves},
                         {"kinds", Json::array_of(kind_names)},
                         {"goals", Field::parse(goals, "goals").copy()},
                         {"stars", Json::object({{"two", 1'000}, {"three", 5'000}})},
                         {"board", Json::array_of(rows)}});
}

Run run_of(const Json& file, std::uint64_t seed) {
    return start_run(Stage::load(Field::of(file, "trial.json"), "trial"), seed);
}

Run typed_run(Rows rows, std::string_view goals, int moves, std::uint64_t seed) {
    for (std::size_t y = 0; y < rows.size(); ++y) {
        for (std::size_t x = 0; x < rows[y].size(); ++x) {
            if (rows[y][x] == '.') {
                rows[y][x] = (x + y) % 2 == 0 ? 'e' : 'f';
            }
        }
    }
    return run_of(stage_file(rows, goals, moves), seed);
}

Stage made_up_stage(std::uint64_t seed) {
    Random random(seed);
    const Rows rows = made_up_rows(random);
    const Json goals = made_up_goals(rows, random);
    const int moves = random.between(3, 25);
    const std::vector<std::string_view> kinds(kind_names.begin(),
                                              kind_names.begin() + random.between(2, most_kinds));
    const Json file = stage_file(rows, goals.dump(), moves).set("kinds", Json::array_of(kinds));
    return Stage::load(Field::of(file, "made-up.json"), "made-up");
}

Events play_at(Run& run, Point cell) {
    clear_selection(run);
    choose(run, cell);
    return choose(run, cell);
}

Point any_move(const Run& run, Random& hand) {
    const std::vector<Group> groups = playable_groups(run.grid);
    const Group& group = hand.pick(groups);
    return hand.pick(group);
}

} // namespace fourcade::fruit::orchard
