#include "core/signature.hpp"
#include "games/fruit/boards.hpp"
#include "games/fruit/rules/clear_advice.hpp"
#include "games/fruit/rules/clear_bots.hpp"
#include "games/fruit/rules/clear_save.hpp"
#include "support/errors.hpp"

#include <doctest/doctest.h>

#include <algorithm>

namespace fourcade::fruit {
namespace {

const ClearSize& small = clear_sizes[0];
const ClearSize& medium = clear_sizes[1];
const ClearSize& large = clear_sizes[2];

Puzzle typed_puzzle(const std::vector<std::string_view>& rows, Route solution = {}) {
    Puzzle puzzle = start_puzzle(small, 0);
    puzzle.dealt = typed_board(rows);
    puzzle.board = puzzle.dealt;
    puzzle.solution = std::move(solution);
    return puzzle;
}

/// By the player's rules, which share no code with the dealer's or the search's.
bool clears(Puzzle puzzle, const Route& route) {
    for (const Point cell : route) {
        if (puzzle.board.has_fruit(cell) && find_event<Popped>(pop(puzzle, cell).events)->group.size() > 1) {
            continue;
        }
        return false;
    }
    return puzzle.board == Board(puzzle.board.size());
}

void pop_any(Puzzle& puzzle, Random& hand) {
    pop(puzzle, pick_cell(Bot::random, puzzle.board, hand));
}

bool can_be_cleared(const Puzzle& puzzle) {
    return puzzle.cleared() || std::ranges::any_of(poppable_groups(puzzle.board), [&](const Group& group) {
               Puzzle next = puzzle;
               pop(next, group.front());
               return can_be_cleared(next);
           });
}

Advice advice_for(const Puzzle& puzzle) {
    Adviser adviser(puzzle);
    while (!adviser.think(500)) {
    }
    return adviser.advice();
}

std::string complaint_with(std::string_view key, const Json& value) {
    return test::error_of(
        [&] { load_puzzle(Field::of(save_puzzle(start_puzzle(small, 1)).set(key, value), "save")); });
}

TEST_CASE("a thousand boards are full, and are cleared by their known solutions") {
    for (int seed = 0; seed < 1000; ++seed) {
        const Puzzle puzzle = start_puzzle(seed % 10 == 0 ? large : (seed % 10 < 4 ? medium : small), seed);
        CAPTURE(seed);
        REQUIRE(std::ranges::all_of(puzzle.board.cells(),
                                    [&](Point cell) { return puzzle.board.has_fruit(cell); }));
        REQUIRE(clears(puzzle, puzzle.solution));
    }
}

TEST_CASE("what a number deals never changes") {
    const auto dealt = [](const ClearSize& size) {
        std::string boards;
        for (const int number : {0, 1, 123'456, 999'999}) {
            boards += save_puzzle(start_puzzle(size, number)).dump();
        }
        return signature_of(boards);
    };
    CHECK(dealt(small) == "1712dd1cd6779438");
    CHECK(dealt(medium) == "adcad1d7bcd3d92b");
    CHECK(dealt(large) == "42e959e9ef9bfd64");
}

TEST_CASE("a board goes by the last six digits of its seed") {
    CHECK(start_puzzle(small, UINT64_MAX) == start_puzzle(small, 551'615));
    CHECK(start_puzzle(small, 1).dealt != start_puzzle(small, 2).dealt);
}

TEST_CASE("neighbours are alike about as often as among random fruit, in each direction") {
    constexpr int boards = 20;
    Point alike;
    for (int seed = 0; seed < boards; ++seed) {
        const Board board = start_puzzle(medium, seed).board;
        for (const Point cell : board.cells()) {
            alike = alike + Point{int{board.at(cell) == board.at(cell + Point{1, 0})},
                                  int{board.at(cell) == board.at(cell + Point{0, 1})}};
        }
    }
    const int by_chance = boards * medium.side * (medium.side - 1) / 4;
    CHECK(std::abs(alike.x - by_chance) < by_chance / 4);
    CHECK(std::abs(alike.y - by_chance) < by_chance / 4);
}

TEST_CASE("clearing takes planning") {
    const auto wins = [](Bot bot) {
        int cleared = 0;
        for (int seed = 0; seed < 12; ++seed) {
            cleared += int{play_puzzle(bot, small, seed).cleared()};
        }
        return cleared;
    };
    CHECK(wins(Bot::random) <= 3);
    CHECK(wins(Bot::greedy) <= 3);
    CHECK(wins(Bot::planner) >= 10);
}

TEST_CASE("a pop takes two choices, brings no new fruit, and closes an emptied column") {
    Puzzle puzzle = typed_puzzle({"1023", //
                                  "2003", //
                                  "1021"});
    CHECK(find_event<Wiggled>(choose(puzzle, {0, 0}).events) != nullptr);
    CHECK(find_event<Highlighted>(choose(puzzle, {1, 0}).events)->worth == 80);
    CHECK(puzzle.score == 0);
    const PuzzleTurn turn = choose(puzzle, {2, 1});
    CHECK(puzzle.board == typed_board({"1.3.", //
                                       "223.", //
                                       "121."}));
    CHECK(puzzle.score == 80);
    CHECK(turn.slid.size() == 5);
    CHECK(choose(puzzle, {3, 2}).events.empty());
}

TEST_CASE("the bonus is for the empty board alone") {
    Puzzle won = typed_puzzle({"00", "11"});
    pop(won, {0, 1});
    CHECK(won.score == 20);
    pop(won, {0, 1});
    CHECK(won.cleared());
    CHECK_FALSE(won.stuck());
    CHECK(won.score == 40 + small.bonus);

    Puzzle lost = typed_puzzle({"00", "12"});
    pop(lost, {0, 0});
    CHECK(lost.stuck());
    CHECK(lost.score == 20);
}

TEST_CASE("undo restores each position, and its moves say how") {
    Puzzle puzzle = start_puzzle(medium, 3);
    std::vector<Puzzle> earlier;
    for (const Point cell : Route(puzzle.solution)) {
        earlier.push_back(puzzle);
        pop(puzzle, cell);
    }
    for (; !earlier.empty(); earlier.pop_back()) {
        Board acted = puzzle.board;
        const TakenBack taken = undo(puzzle).value();
        for (const Move& move : taken.moves) {
            REQUIRE(acted.at(move.from) == move.kind);
            acted.put(move.from, vacant);
        }
        for (const Move& move : taken.moves) {
            acted.put(move.to, move.kind);
        }
        for (const Point cell : taken.group) {
            acted.put(cell, taken.kind);
        }
        earlier.back().undos = puzzle.undos;
        REQUIRE(puzzle == earlier.back());
        REQUIRE(acted == puzzle.board);
    }
    CHECK_FALSE(undo(puzzle).has_value());
}

TEST_CASE("advice is true: its way clears the board, and what it calls hopeless is so") {
    std::array<int, 3> given{};
    for (int seed = 0; seed < 8; ++seed) {
        Puzzle puzzle = start_puzzle(small, seed);
        Random hand(seed);
        for (int pops = 0; pops < 2 + seed && has_move(puzzle.board); ++pops) {
            pop_any(puzzle, hand);
        }
        const Advice advice = advice_for(puzzle);
        ++given[static_cast<int>(advice.prospect)];
        REQUIRE(clears(start_puzzle(small, seed), advice.solution));
        REQUIRE(std::equal(puzzle.moves.begin(), puzzle.moves.begin() + advice.sound_pops,
                           advice.solution.begin()));
        CHECK((advice.sound_pops == puzzle.moves.size()) == (advice.prospect == Prospect::clearable));
        CHECK_FALSE((advice.prospect == Prospect::hopeless && can_be_cleared(puzzle)));
    }
    CHECK(given[static_cast<int>(Prospect::clearable)] > 0);
    CHECK(given[static_cast<int>(Prospect::hopeless)] > 0);
}

TEST_CASE("advice finds the very pop that lost the game") {
    Puzzle puzzle = typed_puzzle({"220011033"}, {{4, 0}, {0, 0}, {0, 0}, {0, 0}});
    // The second pop strands the last 0.
    for (const Point cell : {Point{0, 0}, Point{0, 0}, Point{3, 0}}) {
        pop(puzzle, cell);
    }
    const Advice advice = advice_for(puzzle);
    CHECK(advice.prospect == Prospect::hopeless);
    CHECK(advice.sound_pops == 1);
}

TEST_CASE("a search that left positions untried does not call the board hopeless") {
    int gave_up = 0;
    for (int seed = 0; seed < 10; ++seed) {
        Search search(start_puzzle(medium, seed).board, 1);
        search.think(1'000'000);
        CHECK(search.prospect() != Prospect::hopeless);
        gave_up += int{search.prospect() == Prospect::unknown};
    }
    CHECK(gave_up > 0);
}

TEST_CASE("a game of Clear that is saved and loaded at many points goes as the uninterrupted one does") {
    Puzzle whole = start_puzzle(small, 5);
    Puzzle broken = whole;
    Random hand(5);
    Point cell;
    for (int click = 0; click < 300 && !whole.cleared(); ++click) {
        if (hand.chance(15)) {
            broken = load_puzzle(Field::parse(save_puzzle(broken).dump(), "save"));
        }
        if (hand.chance(8)) {
            undo(whole);
            undo(broken);
        }
        cell = hand.chance(50) ? hand.pick(whole.board.cells()) : cell;
        choose(whole, cell);
        choose(broken, cell);
        REQUIRE(broken == whole);
    }
    CHECK(whole.undos > 0);
}

TEST_CASE("a save of Clear that play could not go on from is refused") {
    const Json corner = Json::object({{"x", 0}, {"y", 0}});
    const Json solution = Field::of(save_puzzle(start_puzzle(small, 1)), "save")["solution"].copy();
    CHECK(complaint_with("solution", Json::array()).ends_with("it does not clear the board"));
    CHECK(complaint_with("moves", solution).ends_with("the game is over"));
    CHECK(complaint_with("moves", Json(solution).push(corner)).ends_with("there is no group to pop here"));
    CHECK(complaint_with("width", 13).find("width") != std::string::npos);
}

} // namespace
} // namespace fourcade::fruit
