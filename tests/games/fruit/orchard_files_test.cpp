// Stage files and saves: what is read, and what is refused.
#include "games/fruit/orchards.hpp"
#include "games/fruit/rules/orchard_save.hpp"
#include "support/errors.hpp"
#include "support/folders.hpp"

#include <algorithm>
#include <doctest/doctest.h>

namespace fourcade::fruit::orchard {
namespace {

Json busy_file() {
    return stage_file({"aaU.#", "....#", "2iv.#"}, R"({"baskets": 2, "crates": "all", "vines": "all"})");
}

Json parsed(std::string_view text) {
    return Field::parse(text, "test").copy();
}

Run reloaded(const Run& run) {
    return load_run(Field::parse(save_run(run).dump(), "save"));
}

struct Fault {
    std::string_view key;
    std::string_view value;
    /// Part of the message.
    std::string_view complaint;
};

template <class Load>
void check_refused(const Json& sound, const std::vector<Fault>& faults, Load load) {
    for (const Fault& fault : faults) {
        const Field file = Field::of(Json(sound).set(fault.key, parsed(fault.value)), "faulty.json");
        const std::string message = test::error_of([&] { load(file); });
        INFO(message);
        CHECK(test::mentions(message, "faulty.json"));
        CHECK(test::mentions(message, fault.complaint));
    }
}

TEST_CASE("the stage in the manual reads as the manual says") {
    const std::string manual = AssetStack({test::checkout_folder()}).read("docs/fruit-stages.md");
    const std::size_t start = manual.find('{');
    const std::string example = manual.substr(start, manual.find("```", start) - start);
    const Stage stage = Stage::load(Field::parse(example, "manual"), "example");
    CHECK(season_names.at(stage.season) == "summer");
    CHECK(stage.layout.size() == Size{7, 6});
    CHECK(stage.goals ==
          std::vector<Goal>{{Thing::fruit, 2, 20}, {Thing::crate, 0, 6}, {Thing::basket, 0, 3}});
    CHECK(stage.basket_columns == std::vector{2, 4});
    CHECK(stage.name_of(stage.layout.at({2, 2})) == "strawberry");
    CHECK(stage.name_of(stage.layout.at({0, 5})) == "crate/2");
}

TEST_CASE("any blanks may stand between a stage's cells") {
    CHECK(run_of(stage_file({" a\ta b ", "c d e", ".\xC2\xA0.."})) ==
          run_of(stage_file({"aab", "cde", "..."})));
}

TEST_CASE("a stage that could not be played is refused by file, place and cause") {
    check_refused(busy_file(),
                  {{"move", "3", "did you mean \"moves\""},
                   {"moves", "100", "from 1 to 99"},
                   {"season", R"("autum")", "did you mean \"autumn\""},
                   {"lesson", R"("crates")", "did you mean \"crate\""},
                   {"kinds", R"(["pear"])", "at least 2"},
                   {"kinds", R"(["pear", "bomb"])", "cannot be the name of a fruit"},
                   {"kinds", R"(["pear", "pear"])", "twice"},
                   {"stars", R"({"two": 500, "three": 500})", "stars.three"},
                   {"board", R"(["...", "..."])", "at least 3"},
                   {"board", R"([".........", "...", "..."])", "3 to 8 cells, found 9"},
                   {"board", R"(["...", "....", "..."])", "board[1]: has 4 cells"},
                   {"board", R"(["...", "...", ". \u00e9 ."])", "\"\xC3\xA9\" in column 2 is unknown"},
                   {"board", R"(["111", "111", "..."])", "at least 4 cells"},
                   {"board", R"(["...", ".U.", "1#v"])", "column 2 is at the bottom"},
                   {"board", R"(["...", "...", "..v"])", "goals.crates: the board has none"},
                   {"board", R"(["##.", "#..", "1.v"])", "no room for a basket"},
                   {"goals", "{}", "1 to 3 goals"},
                   {"goals", R"({"baskets": 1, "pear": 1, "ice": 1, "crates": 1})", "1 to 3 goals"},
                   {"goals", R"({"pare": 5})", "did you mean \"pear\""},
                   {"goals", R"({"pear": "all"})", "goals.pear"},
                   {"goals", R"({"crates": 2})", "from 1 to 1"},
                   {"goals", R"({"ice": "every"})", "\"all\" or a number"},
                   {"goals", R"({"vines": 1})", "must be \"all\""},
                   {"goals", R"({"pear": 5})", "needs \"baskets\""},
                   {"baskets", R"({"at-once": 0})", "baskets.at-once"},
                   {"baskets", R"({"columns": [0]})", "from 1 to 5"},
                   {"baskets", R"({"columns": [5]})", "all holes"},
                   {"baskets", R"({"columns": [2, 2]})", "twice"}},
                  [](const Field& file) { Stage::load(file, "faulty"); });
    check_refused(stage_file({"..C", "...", "..."}), {{"kinds", R"(["pear", "fig"])", "lists only 2"}},
                  [](const Field& file) { Stage::load(file, "faulty"); });
}

TEST_CASE("stages are read in the order of their list, which holds each file's name once") {
    const test::ScratchFolder folder;
    const AssetStack assets({folder.path()});
    const auto complaint_about = [&](const std::string& ids) {
        folder.write("levels/fruit/order.json", "{\"stages\": [" + ids + "]}");
        return test::error_of([&] { stage_ids(assets); });
    };
    CHECK(test::mentions(complaint_about(""), "at least 1"));
    CHECK(test::mentions(complaint_about(R"("a", "a")"), "twice"));
    CHECK(test::mentions(complaint_about(R"("a.json")"), "small letters"));
    CHECK(test::mentions(complaint_about(R"("order")"), "list of stages"));
    CHECK(complaint_about(R"("late-2", "early")") == "no error");
    CHECK(stage_ids(assets) == std::vector<std::string>{"late-2", "early"});

    folder.write("levels/fruit/early.json", busy_file().pretty());
    CHECK(read_stage(assets, "early").id == "early");
    CHECK(test::mentions(test::error_of([&] { read_stage(assets, "late-2"); }), "late-2.json"));
}

TEST_CASE("an Orchard run that is saved, loaded and continued ends exactly as the uninterrupted one") {
    for (int seed = 0; seed < 40; ++seed) {
        Run whole = start_run(made_up_stage(seed), seed);
        Run broken = whole;
        Random hand(seed);
        while (!whole.is_over()) {
            const Point cell = whole.selected && hand.chance(80) ? *whole.selected : any_move(whole, hand);
            choose(whole, cell);
            choose(broken, cell);
            if (whole.is_over() || hand.chance(15)) {
                broken = reloaded(broken);
            }
            REQUIRE(broken == whole);
        }
    }
}

TEST_CASE("a damaged Orchard save is refused by the place of the damage") {
    const auto with_cell = [](Point cell, Piece piece) {
        Run run = run_of(busy_file());
        run.grid.put(cell, piece);
        return test::error_of([&] { reloaded(run); });
    };
    CHECK(test::mentions(with_cell({0, 0}, gap), "board[0][0]"));
    CHECK(test::mentions(with_cell({0, 0}, {Thing::hole}), "cannot have \"hole\""));
    CHECK(test::mentions(with_cell({4, 0}, {Thing::bomb}), "cannot have \"bomb\""));
    CHECK(test::mentions(with_cell({0, 2}, Piece::of(Thing::crate, 0, 3)), "cannot have \"crate/3\""));
    CHECK(test::mentions(with_cell({0, 2}, {Thing::fruit}), "goals.crates"));
    CHECK(test::mentions(with_cell({0, 0}, {Thing::vine}), "goals.vines"));
    CHECK(test::mentions(with_cell({3, 2}, {Thing::basket}), "at the bottom"));
    CHECK(test::mentions(with_cell({0, 0}, {Thing::basket}), "more baskets"));

    check_refused(save_run(run_of(busy_file())),
                  {{"version", "2", "version"},
                   {"level", R"("Spring 1")", "level"},
                   {"stage", "{}", "stage"},
                   {"random", "7", "random"},
                   {"board", "[]", "board"},
                   {"selected", R"({"x": 5, "y": 0})", "selected.x"},
                   {"selected", R"({"x": 0, "y": 2})", "cannot be played"},
                   {"goals", R"({"baskets": 0, "crates": 1, "vines": 1})", "goals.baskets"},
                   {"score", "-1", "score"},
                   {"feats", R"({"moves": 21})", "feats.moves"}},
                  load_run);

    Run dead = typed_run({"aa.", "...", "..."});
    dead.grid.put({0, 0}, Piece::of(Thing::fruit, 1));
    CHECK(test::mentions(test::error_of([&] { reloaded(dead); }), "nothing can be played"));
}

TEST_CASE("a save with a mistyped character is refused, or else plays to its end") {
    const std::string sound = save_run(run_of(busy_file())).dump();
    Random hand(1);
    int accepted = 0;
    for (int attempt = 0; attempt < 200; ++attempt) {
        std::string text = sound;
        std::size_t place = hand.below(static_cast<int>(text.size()));
        place = std::min(text.find_first_of("0123456789.#", place), text.size() - 1);
        text[place] = hand.pick(std::string_view("01239#Uv-"));
        std::optional<Run> run;
        if (test::error_of([&] { run = load_run(Field::parse(text, "save")); }) == "no error") {
            accepted += 1;
            while (!run->is_over()) {
                REQUIRE(play(*run, any_move(*run, hand)));
            }
            REQUIRE(reloaded(*run) == *run);
        }
    }
    CHECK(accepted > 20);
    CHECK(accepted < 180);
}

TEST_CASE("an Orchard description gives the board, the selection and the goals by names") {
    Run run = typed_run({"aaaaa", "2....", "....."}, R"({"crates": "all"})");
    choose(run, {0, 0});
    const Field game = Field::of(describe(run), "dump");
    CHECK(game["board"].items()[1].items()[0].text() == "crate/2");
    CHECK(game["selected"].integer(0, 64) == 5);
    CHECK(game["targets"].integer(0, 64) == 1);
    CHECK(game["reward"].text() == "rocket-row");
    CHECK(game["goals"]["crates"].integer(0, 64) == 1);
    CHECK(game["moves_left"].integer(0, 99) == run.stage->moves);
    CHECK(game["outcome"].text() == "playing");
}

} // namespace
} // namespace fourcade::fruit::orchard
