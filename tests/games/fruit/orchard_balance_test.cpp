// The shipped stages and the bots that they are tuned with. docs/fruit-balance.md has the full figures.
#include "games/fruit/rules/orchard_bots.hpp"
#include "support/folders.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <set>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace fourcade::fruit::orchard {
namespace {

constexpr int stages_a_season = 12;
constexpr int stage_count = static_cast<int>(season_names.size()) * stages_a_season;

const std::vector<Stage>& shipped_stages() {
    static const std::vector<Stage> stages = [] {
        const AssetStack assets = test::shipped_assets();
        std::vector<Stage> all;
        for (const std::string& id : stage_ids(assets)) {
            all.push_back(read_stage(assets, id));
        }
        return all;
    }();
    return stages;
}

/// The games that earn `stars` or more, over `count` stages from the one at `first`.
int wins(Bot bot, int first, int count, int games_each, int stars = 1) {
    int won = 0;
    for (int index = first; index < first + count; ++index) {
        for (int seed = 1; seed <= games_each; ++seed) {
            won += play_trial(bot, shipped_stages().at(index), seed).stars() >= stars ? 1 : 0;
        }
    }
    return won;
}

std::string first_stage_with(Thing thing, int layers) {
    for (const Stage& stage : shipped_stages()) {
        for (const Point cell : stage.layout.cells()) {
            if (const Piece piece = stage.layout.at(cell); piece.thing == thing && piece.layers == layers) {
                return stage.id;
            }
        }
    }
    return {};
}

bool shows(const std::string& lesson, Run run, Point cell) {
    play(run, cell);
    const Feats& done = run.feats;
    const std::array<int, lesson_names.size()> by_lesson{
        done.fruit,  done.rockets_made, done.bombs_made, done.rainbows_made, done.combinations,
        done.crates, done.ice,          done.vines,      done.baskets};
    return by_lesson.at(std::ranges::find(lesson_names, lesson) - lesson_names.begin()) > 0;
}

TEST_CASE("there are twelve stages a season, each with its texts and a board of its own") {
    const std::vector<Stage>& stages = shipped_stages();
    const Field texts = test::shipped_assets().read_json("strings/en/fruit-stages.json")["fruit"]["stage"];
    REQUIRE(static_cast<int>(stages.size()) == stage_count);
    std::set<std::string> names;
    int place = 0;
    for (const Stage& stage : stages) {
        CAPTURE(stage.id);
        CHECK(stage.season == place++ / stages_a_season);
        CHECK(names.insert(texts[stage.id]["name"].text()).second);
        CHECK_FALSE(texts[stage.id]["text"].text().empty());
        CHECK(std::ranges::count(stages, stage.layout, &Stage::layout) == 1);
    }
}

TEST_CASE("every lesson has one stage, where it can happen on the first move whatever the seed") {
    for (const std::string_view lesson : lesson_names) {
        CAPTURE(lesson);
        REQUIRE(std::ranges::count(shipped_stages(), lesson, &Stage::lesson) == 1);
        const Stage& stage = *std::ranges::find(shipped_stages(), lesson, &Stage::lesson);
        for (int seed = 1; seed <= 10; ++seed) {
            const Run run = start_run(stage, seed);
            CHECK(std::ranges::any_of(playable_groups(run.grid), [&](const Group& group) {
                return shows(stage.lesson, run, group.front());
            }));
        }
    }
}

TEST_CASE("nothing stands on a board before the stage that teaches it") {
    constexpr std::array<std::pair<Thing, std::string_view>, 8> taught_by{{{Thing::rocket_row, "rocket"},
                                                                           {Thing::rocket_column, "rocket"},
                                                                           {Thing::bomb, "bomb"},
                                                                           {Thing::rainbow, "rainbow"},
                                                                           {Thing::basket, "basket"},
                                                                           {Thing::crate, "crate"},
                                                                           {Thing::ice, "ice"},
                                                                           {Thing::vine, "vine"}}};
    std::set<std::string_view> taught;
    for (const Stage& stage : shipped_stages()) {
        CAPTURE(stage.id);
        taught.insert(stage.lesson);
        for (const auto& [thing, lesson] : taught_by) {
            CHECK((stage.layout.count(thing) == 0 || taught.contains(lesson)));
        }
    }
}

TEST_CASE("thicker crates and ice first stand in the stages whose texts explain them") {
    CHECK(first_stage_with(Thing::crate, 2) == "spring-6");
    CHECK(first_stage_with(Thing::crate, 3) == "spring-12");
    CHECK(first_stage_with(Thing::ice, 2) == "winter-3");
}

TEST_CASE("the random bot plays every legal cell equally often, whatever the size of its group") {
    constexpr int picks_each = 400;
    const Run run = start_run(shipped_stages().front(), 1);
    const std::vector<Point> cells = run.grid.cells();
    const auto legal = std::ranges::count_if(cells, [&](Point cell) { return is_move(run.grid, cell); });
    std::array<int, most_cells> picks{};
    Random whim(1);
    for (int pick = 0; pick < legal * picks_each; ++pick) {
        picks.at(Grid::index_of(pick_cell(Bot::random, run, whim))) += 1;
    }
    for (const Point cell : cells) {
        const int expected = is_move(run.grid, cell) ? picks_each : 0;
        CHECK(std::abs(picks.at(Grid::index_of(cell)) - expected) <= expected / 5);
    }
}

TEST_CASE("no bot, and no hint, knows the fruit to come") {
    Run run = start_run(shipped_stages().back(), 1);
    for (int move = 0; move < 4; ++move) {
        Run other_future = run;
        other_future.random = Random(1000 + move);
        for (const Bot bot : {Bot::random, Bot::greedy, Bot::planner}) {
            Random whim(move);
            Random same_whim(move);
            CHECK(pick_cell(bot, run, whim) == pick_cell(bot, other_future, same_whim));
        }
        const Point hint = hint_move(run);
        CHECK(hint == hint_move(other_future));
        REQUIRE(play(run, hint));
    }
}

TEST_CASE("the hint takes a win when there is one") {
    Run run = start_run(shipped_stages().front(), 1);
    run.left[0] = 4;
    play(run, hint_move(run));
    CHECK(run.outcome == Outcome::won);
}

TEST_CASE("the planner wins the first five stages") {
    CHECK(wins(Bot::planner, 0, 5, 4) == 5 * 4);
}

TEST_CASE("the planner wins every stage within three tries, and three stars on a third of them or more") {
    int perfect = 0;
    for (const Stage& stage : shipped_stages()) {
        CAPTURE(stage.id);
        int stars = 0;
        for (int seed = 1; seed <= 3 && stars == 0; ++seed) {
            stars = play_trial(Bot::planner, stage, seed).stars();
        }
        CHECK(stars > 0);
        perfect += stars == 3 ? 1 : 0;
    }
    CHECK(perfect * 3 >= stage_count);
}

TEST_CASE("greedy play earns three stars in at most a fifth of its games") {
    constexpr int games = 5;
    CHECK(wins(Bot::greedy, 0, stage_count, games, 3) * 5 <= stage_count * games);
}

TEST_CASE("random play wins at most a tenth of autumn and winter") {
    constexpr int stages = 2 * stages_a_season;
    constexpr int games = 25;
    CHECK(wins(Bot::random, stages, stages, games) * 10 <= stages * games);
}

TEST_CASE("where baskets are the only goal, an unlucky game takes less than twice the moves of a lucky one") {
    constexpr int games = 30;
    int measured = 0;
    for (Stage stage : shipped_stages()) {
        if (stage.goals.size() > 1 || stage.goals.front().thing != Thing::basket) {
            continue;
        }
        CAPTURE(stage.id);
        stage.moves = 99;
        std::array<int, games> moves{};
        for (int game = 0; game < games; ++game) {
            moves.at(game) = play_trial(Bot::greedy, stage, game + 1).feats.moves;
        }
        std::ranges::sort(moves);
        CHECK(moves[games * 9 / 10] < 2 * moves[games / 10]);
        ++measured;
    }
    CHECK(measured == 4);
}

TEST_CASE("greedy play wins less in each third of a season, but still a quarter of the last") {
    constexpr int third = stages_a_season / 3;
    constexpr int games = 20;
    for (int first = 0; first < stage_count; first += stages_a_season) {
        CAPTURE(first);
        const int early = wins(Bot::greedy, first, third, games);
        const int middle = wins(Bot::greedy, first + third, third, games);
        const int late = wins(Bot::greedy, first + 2 * third, third, games);
        CHECK(early > middle);
        CHECK(middle > late);
        CHECK(late * 4 >= third * games);
    }
}

} // namespace
} // namespace fourcade::fruit::orchard
