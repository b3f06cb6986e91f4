#include "games/fruit/view/orchard/orchard_board.hpp"

#include "games/fruit/rules/orchard_run.hpp"
#include "games/fruit/view/layout.hpp"
#include "stage/flash_limiter.hpp"

#include <algorithm>
#include <cmath>
#include <doctest/doctest.h>
#include <set>

namespace fourcade::fruit::orchard {
namespace {

constexpr int step_ms = 16;

Run run_on(std::initializer_list<const char*> rows, std::uint64_t seed = 1, int moves = 30,
           int wanted = 999) {
    std::string board;
    for (const char* row : rows) {
        board += (board.empty() ? "\"" : ", \"") + std::string(row) + "\"";
    }
    const auto baskets = std::count(board.begin(), board.end(), 'U');
    const Field file =
        Field::parse(R"({"season": "spring", "kinds": ["pear", "orange", "grapes", "melon"],
        "stars": {"two": 1, "three": 2}, "moves": )" +
                         std::to_string(moves) + R"(, "goals": {"pear": )" + std::to_string(wanted) +
                         (baskets > 0 ? R"(, "baskets": )" + std::to_string(baskets) : "") +
                         R"(}, "board": [)" + board + "]}",
                     "test");
    return start_run(Stage::load(file, "test"), seed);
}

/// A board view as a scene keeps it.
struct Screen {
    explicit Screen(Run start)
        : run(std::move(start)), board(timeline, random, limiter, run.grid, run.stage->kinds) {}

    void click(Point cell) {
        const Events events = choose(run, cell);
        told.insert(told.end(), events.begin(), events.end());
        board.act_out(events);
    }

    void play(Point cell) {
        settle();
        click(cell);
        click(cell);
    }

    Events step(int ms = step_ms) {
        limiter.pass(ms);
        for (const Cue& cue : timeline.advance(ms)) {
            heard.insert(cue.sound);
        }
        Events now = board.step(ms);
        shown.insert(shown.end(), now.begin(), now.end());
        return now;
    }

    /// Returns the time that it took.
    int settle(int stride = step_ms) {
        int ms = 0;
        for (; timeline.busy() || board.is_playing(); ms += stride) {
            step(stride);
        }
        step(0);
        return ms;
    }

    template <class Wanted>
    void step_until() {
        while (find_event<Wanted>(step()) == nullptr) {
            REQUIRE(board.is_playing());
        }
    }

    /// Where the actors are whose sprites begin so.
    std::vector<Vec> places_of(std::string_view sprite) const {
        std::vector<Vec> places;
        for (const int on : {0, layer::popping, layer::juice}) {
            for (const ActorId id : timeline.on_layer(on)) {
                if (timeline[id].sprite.starts_with(sprite) && !timeline[id].ambient) {
                    places.push_back(timeline[id].position);
                }
            }
        }
        return places;
    }

    bool shows_at_rest(Point cell) const {
        const Actor& piece = board.piece_at(cell);
        return piece.sprite == sprite_of(run.grid.at(cell), run.stage->kinds) &&
               piece.position == board.rect_of(cell).centre() && piece.offset == Vec{} &&
               piece.scale == Vec(1, 1) && piece.rotation == 0 && piece.opacity == 1;
    }

    Run run;
    Comfort comfort;
    Timeline timeline{comfort};
    Random random;
    FlashLimiter limiter;
    OrchardBoard board;
    Events told;
    Events shown;
    std::multiset<std::string> heard;
};

/// The types of the events in order, but for Lit, of which the view adds its own.
std::vector<std::size_t> outline_of(const Events& events) {
    std::vector<std::size_t> types;
    for (const Event& event : events) {
        if (!std::holds_alternative<Lit>(event)) {
            types.push_back(event.index());
        }
    }
    return types;
}

Run crowded_run(int seed) {
    if (seed % 4 == 3) {
        return run_on({"a#b", "c#d", "bvc"}, seed, 12);
    }
    // Three baskets seldom all come down in time, and some runs must be won.
    const char* const top = seed % 4 == 2 ? "#......#" : "#.U..U.#";
    return run_on({top, "A-..*|..", "..i..I.B", "1.#**#.A", "aaa-..v.", "aaU3.2..", "#...-|-#"}, seed,
                  seed % 4 == 0 ? 4 : 9, seed % 4 == 0 ? 999 : 30);
}

TEST_CASE(
    "however fast the clicks come, Orchard's board ends as the rules' board, and reports every event once") {
    std::set<std::size_t> types_seen;
    for (int seed = 0; seed < 32; ++seed) {
        CAPTURE(seed);
        Screen screen(crowded_run(seed));
        Random hand(seed);
        while (!screen.run.is_over()) {
            const Grid before = screen.run.grid;
            const Point any = hand.pick(before.cells());
            const Point move = hand.pick(hand.pick(playable_groups(before)));
            screen.click(hand.chance(20) ? any : screen.run.selected.value_or(move));
            REQUIRE((screen.board.is_playing() || screen.board.grid() == screen.run.grid));
            const int patience = hand.pick(std::array{0, 1, 3, 12, 40});
            for (int steps = hand.below(patience + 1); steps > 0; --steps) {
                screen.step(2 * step_ms);
            }
        }
        if (seed % 3 == 0) {
            screen.board.act_out({});
        }
        screen.settle(4 * step_ms);

        const std::vector<Point> cells = screen.run.grid.cells();
        REQUIRE(screen.board.grid() == screen.run.grid);
        REQUIRE(
            std::all_of(cells.begin(), cells.end(), [&](Point cell) { return screen.shows_at_rest(cell); }));
        REQUIRE(screen.places_of("fruit/").size() == cells.size());
        REQUIRE(outline_of(screen.shown) == outline_of(screen.told));
        for (const Event& event : screen.shown) {
            types_seen.insert(event.index());
        }
    }
    CHECK(types_seen.size() == std::variant_size_v<Event>);
}

TEST_CASE("a click in the middle of a long chain finds the board in place within a tenth of a second") {
    Screen screen(run_on({"A*aaa", "aabab", "babaa", "aabab"}));
    screen.play({0, 0});
    screen.step(100);
    REQUIRE(screen.board.is_playing());
    screen.board.act_out({});
    screen.step(100);
    for (const Point cell : screen.run.grid.cells()) {
        CHECK(screen.shows_at_rest(cell));
    }
    CHECK(screen.heard.count("fruit/bomb") == 0);
}

TEST_CASE("a rocket pops each fruit as it passes") {
    Screen screen(run_on({"abababab", "-bcdabcd", "abababab"}));
    screen.play({0, 1});
    int hits = 0;
    while (screen.board.is_playing()) {
        for (const Event& event : screen.step()) {
            if (const auto* hit = std::get_if<Hit>(&event)) {
                const std::vector<Vec> heads = screen.places_of("fruit/effect/rocket-head-row");
                REQUIRE(heads.size() == 1);
                CHECK(std::abs(heads[0].x - screen.board.rect_of(hit->cell).centre().x) < cell_size / 2);
                ++hits;
            }
        }
    }
    CHECK(hits == 7);
}

TEST_CASE("a bomb swells before it goes off") {
    Screen screen(run_on({"abc", "d*a", "bcd"}));
    screen.play({1, 1});
    float largest = 0;
    while (screen.board.grid().at({1, 1}).thing == Thing::bomb) {
        largest = screen.board.piece_at({1, 1}).scale.x;
        CHECK(screen.heard.count("fruit/bomb") == 0);
        screen.step();
    }
    CHECK(largest > 1.5F);
    screen.settle();
    CHECK(screen.heard.count("fruit/bomb") == 1);
}

TEST_CASE("a chain of bombs flashes no more than three times a second, and never without flashes") {
    for (const bool allowed : {true, false}) {
        Screen screen(run_on({"********", "abcdabcd", "*b*d*b*d"}));
        screen.comfort.flashes = allowed;
        screen.play({0, 2});
        std::vector<int> flashes;
        for (int ms = 0; screen.board.is_playing(); ms += step_ms) {
            screen.step();
            for (const ActorId id : screen.timeline.on_layer(layer::juice)) {
                // The frame of the bang begins at 100 ms.
                if (screen.timeline[id].sprite == "fruit/effect/blast" && screen.timeline[id].age == 100) {
                    flashes.push_back(ms);
                }
            }
        }
        CHECK(screen.heard.count("fruit/bomb") == 12);
        CHECK(flashes.empty() != allowed);
        CHECK(std::adjacent_find(flashes.begin(), flashes.end(), [](int a, int b) { return b - a < 333; }) ==
              flashes.end());
    }
}

TEST_CASE("a large group shows its reward and its targets, and gathers in the chosen cell") {
    Screen screen(run_on({"bcbcb", "aaaaa", "1cbc2"}));
    screen.settle();
    screen.click({0, 1});
    CHECK(screen.places_of("fruit/mark/rocket-row").size() == 1);
    CHECK(screen.places_of("fruit/target").size() == 2);

    screen.click({4, 1});
    float gap_left = 0;
    while (screen.board.grid().at({0, 1}).is_fruit()) {
        gap_left = screen.board.rect_of({4, 1}).centre().x - screen.board.piece_at({0, 1}).position.x;
        screen.step(4);
    }
    CHECK(gap_left < cell_size / 2);
    CHECK(screen.board.piece_at({4, 1}).sprite == "fruit/special/rocket-row");
    screen.settle();
    CHECK(screen.heard.count("fruit/crate-break") == 1);
    CHECK(screen.heard.count("fruit/crate-hit") == 1);
    CHECK(screen.places_of("fruit/mark/").empty());
}

TEST_CASE("the finale leaves time for its banner, and the win comes when all is still") {
    Screen screen(run_on({"aab", "bcd", "cdb"}, 1, 4, 2));
    screen.play({0, 0});
    screen.step_until<FinaleBegan>();
    CHECK(screen.step(finale_pause_ms - 2 * step_ms).empty());
    screen.step_until<Won>();
    for (const Point cell : screen.run.grid.cells()) {
        CHECK(screen.shows_at_rest(cell));
    }
}

} // namespace
} // namespace fourcade::fruit::orchard
