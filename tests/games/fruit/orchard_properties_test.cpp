// What must hold for every move of every stage, tried on made-up stages by a player who picks at random.
#include "core/signature.hpp"
#include "games/fruit/orchards.hpp"
#include "games/fruit/rules/orchard_save.hpp"

#include <algorithm>
#include <doctest/doctest.h>
#include <set>

namespace fourcade::fruit::orchard {
namespace {

struct Played {
    Run before;
    Point cell;
    Events events;
    Run after = before;
};

/// Shared by the tests, since playing takes longer than checking.
const std::vector<Played>& many_moves() {
    static const std::vector<Played> moves = [] {
        std::vector<Played> played;
        for (int seed = 0; seed < 200; ++seed) {
            Run run = start_run(made_up_stage(seed), seed);
            Random hand(seed);
            while (!run.is_over()) {
                REQUIRE(has_move(run.grid));
                Played move{.before = run, .cell = any_move(run, hand)};
                move.events = play_at(run, move.cell);
                move.after = run;
                played.push_back(std::move(move));
            }
        }
        return played;
    }();
    return moves;
}

/// Follows events as a view does, knowing no rules, and objects to any that does not fit what it shows.
struct Spectator {
    Run shown;
    int beat = 0;
    std::optional<Point> meeting;

    void keep_time(int next) {
        REQUIRE(next >= beat);
        beat = next;
    }

    void replace(Point cell, Piece before, Piece after) {
        REQUIRE(shown.grid.at(cell) == before);
        shown.grid.put(cell, after);
    }

    void count(const std::optional<Progress>& progress, int change) {
        if (progress) {
            shown.left.at(progress->goal) += change;
            REQUIRE(shown.left.at(progress->goal) == progress->left);
        }
    }

    void spend(Point cell) {
        REQUIRE(shown.grid.at(cell).is_special());
        shown.grid.put(cell, gap);
    }

    void operator()(const Popped& popped) {
        for (const Point cell : popped.group) {
            REQUIRE(shown.grid.at(cell) == Piece::of(Thing::fruit, popped.kind));
        }
    }

    void operator()(const Combined& combined) {
        for (const Point cell : combined.group) {
            spend(cell);
        }
        meeting = combined.group.front();
    }

    void operator()(const Fired& fired) {
        keep_time(fired.beat);
        if (meeting) {
            REQUIRE(fired.cell == *meeting);
            meeting.reset();
        } else {
            spend(fired.cell);
        }
    }

    void operator()(const Hit& hit) {
        keep_time(hit.beat);
        REQUIRE((hit.before.is_fruit() || hit.before.is_fixed()));
        replace(hit.cell, hit.before, hit.after);
        shown.score += hit.points;
        count(hit.progress, -1);
    }

    void operator()(const Lit& lit) {
        keep_time(lit.beat);
        REQUIRE(shown.grid.at(lit.cell).is_special());
    }

    void operator()(const Made& made) {
        keep_time(made.beat);
        replace(made.cell, gap, made.piece);
    }

    void operator()(const Fell& fell) {
        beat = 0;
        for (const Shift& shift : fell.shifts) {
            REQUIRE((shift.piece.falls() && shift.from.x == shift.to.x && shift.from.y < shift.to.y));
            if (shift.from.y >= 0) {
                replace(shift.from, shift.piece, gap);
            }
            replace(shift.to, gap, shift.piece);
        }
        REQUIRE(shown.grid.count(Thing::gap) == 0);
    }

    void operator()(const Collected& collected) {
        REQUIRE(shown.grid.is_exit(collected.cell));
        replace(collected.cell, {Thing::basket}, gap);
        shown.score += collected.points;
        count(collected.progress, -1);
    }

    void operator()(const VineGrew& grew) {
        REQUIRE((shown.grid.at(grew.from).thing == Thing::vine && grew.before.is_fruit()));
        REQUIRE(std::count(sides.begin(), sides.end(), grew.to - grew.from) == 1);
        replace(grew.to, grew.before, {Thing::vine});
        count(grew.progress, 1);
    }

    void operator()(const Reshuffled& reshuffled) {
        REQUIRE_FALSE(has_move(shown.grid));
        for (const Shift& shift : reshuffled.shifts) {
            replace(shift.from, shift.piece, gap);
        }
        for (const Shift& shift : reshuffled.shifts) {
            replace(shift.to, gap, shift.piece);
        }
    }

    void operator()(const Gifted& gifted) {
        REQUIRE_FALSE(has_move(shown.grid));
        plant(gifted.cell, gifted.piece);
    }

    void operator()(const FinaleBegan& finale) {
        REQUIRE((shown.goals_met() && finale.spare_moves == shown.moves_left));
    }

    void operator()(const SpareMove& spare) {
        keep_time(spare.beat);
        plant(spare.cell, spare.piece);
        shown.score += spare.points;
        REQUIRE(--shown.moves_left == spare.moves_left);
    }

    void operator()(const Won& won) {
        REQUIRE(won.score == shown.score);
        shown.outcome = Outcome::won;
    }

    void operator()(const Lost&) { shown.outcome = Outcome::lost; }
    void operator()(const Selected&) { FAIL("a move selects nothing"); }
    void operator()(const Refused&) { FAIL("a move is not refused"); }

    void plant(Point cell, Piece special) {
        REQUIRE((shown.grid.at(cell).is_fruit() && special.is_special()));
        shown.grid.put(cell, special);
    }
};

Events first_wave(const Events& events) {
    return {events.begin(), std::find_if(events.begin(), events.end(), [](const Event& event) {
                return std::holds_alternative<Fell>(event);
            })};
}

template <class Happening>
void add_cells(std::multiset<int>& cells, const Events& events) {
    for (const Happening& happening : all_of<Happening>(events)) {
        if (!cells.contains(Grid::index_of(happening.cell))) {
            cells.insert(Grid::index_of(happening.cell));
        }
    }
}

/// The richer of two moves picked at random.
Point eager_move(const Run& run, Random& hand) {
    const Point first = any_move(run, hand);
    const Point second = any_move(run, hand);
    return preview(run, first).value().worth >= preview(run, second).value().worth ? first : second;
}

TEST_CASE("the made-up stages bring about every event and every blast") {
    std::set<std::size_t> events;
    std::set<Blast> blasts;
    for (const Played& move : many_moves()) {
        for (const Event& event : move.events) {
            events.insert(event.index());
            if (const auto* fired = std::get_if<Fired>(&event)) {
                blasts.insert(fired->blast);
            }
        }
    }
    // All but Selected, Refused and Blast::pop.
    CHECK(events.size() == std::variant_size_v<Event> - 2);
    CHECK(blasts.size() == static_cast<std::size_t>(Blast::whole_board));
}

TEST_CASE("a move's events tell all that changed, so nothing is lost or doubled") {
    for (const Played& move : many_moves()) {
        Spectator spectator{move.before};
        spectator.shown.moves_left -= 1;
        for (const Event& event : move.events) {
            std::visit(spectator, event);
        }
        spectator.shown.random = move.after.random;
        spectator.shown.feats = move.after.feats;
        REQUIRE(spectator.shown == move.after);
    }
}

TEST_CASE("a preview is exactly what then happens, and knows nothing of the fruit to come") {
    for (const Played& move : many_moves()) {
        Run other_future = move.before;
        other_future.random.next();
        const Preview foreseen = preview(other_future, move.cell).value();
        const Events wave = first_wave(move.events);

        std::multiset<int> promised;
        for (const Group& cells : {foreseen.group, foreseen.targets}) {
            for (const Point cell : cells) {
                promised.insert(Grid::index_of(cell));
            }
        }
        std::multiset<int> touched;
        for (const Combined& combined : all_of<Combined>(wave)) {
            for (const Point cell : combined.group) {
                touched.insert(Grid::index_of(cell));
            }
        }
        add_cells<Hit>(touched, wave);
        add_cells<Fired>(touched, wave);
        REQUIRE(promised == touched);

        Points worth = 0;
        std::vector<int> gains(move.before.stage->goals.size());
        for (const Hit& hit : all_of<Hit>(wave)) {
            worth += hit.points;
            if (hit.progress) {
                gains.at(hit.progress->goal) += 1;
            }
        }
        REQUIRE(foreseen.worth == worth);
        REQUIRE(foreseen.gains == gains);
        const Made* made = find_event<Made>(wave);
        REQUIRE(foreseen.reward == (made != nullptr ? std::optional(made->piece) : std::nullopt));
    }
}

TEST_CASE("a bot's silent move does what the player's two choices do") {
    for (const Played& move : many_moves()) {
        Run run = move.before;
        REQUIRE(play(run, move.cell));
        REQUIRE(run == move.after);
    }
}

TEST_CASE("the board always holds what its goals still want, and enough to play with") {
    for (const Played& move : many_moves()) {
        const Run& run = move.after;
        REQUIRE(run.grid.count_loose() >= fewest_loose);
        REQUIRE(run.grid.count(Thing::basket) <= run.stage->baskets_at_once);
        int index = 0;
        for (const Goal goal : run.stage->goals) {
            const int left = run.left.at(index++);
            const int standing = run.grid.count(goal.thing);
            REQUIRE(left >= 0);
            if (goal.thing == Thing::basket) {
                REQUIRE(standing <= left);
            } else if (goal.thing == Thing::vine) {
                REQUIRE(standing == left);
            } else if (goal.thing != Thing::fruit) {
                REQUIRE(standing >= left);
            }
        }
    }
}

TEST_CASE("a stage with every element is always won, given moves enough") {
    const Json file = stage_file({"#U..U#", "......", ".i..I.", "......", "v.##.v", "23..32"},
                                 R"({"baskets": 5, "vines": "all", "crates": "all"})")
                          .set("kinds", Json::array({"pear", "orange", "banana", "grapes"}));
    for (int seed = 0; seed < 8; ++seed) {
        Run run = run_of(file, seed);
        Random hand(seed);
        while (!run.is_over() && run.feats.moves < 2'000) {
            run.moves_left = 2;
            play(run, eager_move(run, hand));
        }
        CHECK(run.outcome == Outcome::won);
        CHECK(run.feats.baskets == 5);
    }
}

TEST_CASE("the same seeds and moves end alike on every platform") {
    std::string endings;
    for (const Played& move : many_moves()) {
        if (move.after.is_over()) {
            endings += move.after.random.save().dump() + std::to_string(move.after.score);
        }
    }
    CHECK(signature_of(endings) == "8d2394fe3e0e87a8");
}

} // namespace
} // namespace fourcade::fruit::orchard
