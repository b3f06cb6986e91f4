#include "games/gomoku/engine/evaluator.hpp"

#include "games/gomoku/engine/search.hpp"
#include "games/gomoku/engine_games.hpp"
#include "support/errors.hpp"

#include <doctest/doctest.h>

#include <map>

namespace fourcade::gomoku::engine {
namespace {

struct Opinion {
    int score = 0;
    std::map<Cell, int> ratings;

    friend bool operator==(const Opinion&, const Opinion&) = default;
};

Opinion opinion_of(Evaluator& evaluator, const Position& position) {
    const Appraisal appraisal = evaluator.appraise(position.mover());
    Opinion opinion{.score = appraisal.score};
    Ratings ratings;
    evaluator.rate(appraisal, position.empty(), ratings);
    for (int place = 0; place < ratings.count; ++place) {
        opinion.ratings[ratings.cells[place]] = ratings.values[place];
    }
    return opinion;
}

Opinion opinion_of(const Situation& situation) {
    const Position position(situation);
    Evaluator evaluator(Network::shipped(situation.rule), position);
    return opinion_of(evaluator, position);
}

/// Weights up to the limit, so that sums wrap and clip as no trained ones do.
Network wild_network(Rule rule, Random& random, int reach) {
    std::vector<Network::Weights> sides(2);
    for (Network::Weights& side : sides) {
        for (std::int16_t& weight : side) {
            weight = static_cast<std::int16_t>(random.between(-reach, reach));
        }
    }
    return {rule, sides[0], sides[1]};
}

/// Plays and takes back at random, and now and then compares with the portable kernels reading afresh.
void check_against_afresh(const Network& network, Setup setup, const Kernels& kernels, Random& random) {
    Position position(scattered(setup, 4, random));
    Evaluator evaluator(network, position, kernels);
    int played = 0;
    for (int step = 0; step < 150; ++step) {
        if (position.empty_count() == 1 || (played > 0 && random.chance(30))) {
            position.undo();
            evaluator.undo();
            --played;
        } else {
            std::vector<Cell> empty;
            position.empty().for_each([&](Cell cell) { empty.push_back(cell); });
            const Cell cell = random.pick(empty);
            evaluator.play(cell, position.mover());
            position.play(cell);
            ++played;
        }
        if (random.chance(25)) {
            Evaluator afresh(network, position, portable_kernels());
            REQUIRE_MESSAGE(opinion_of(evaluator, position) == opinion_of(afresh, position), kernels.name,
                            ", ", name_of(setup.rule), ", size ", setup.size, ", step ", step);
        }
    }
}

TEST_CASE("the network kept up through moves and undos, by any kernels, equals the network read afresh") {
    Random random(1);
    for (const Kernels* const kernels : {&portable_kernels(), &fastest_kernels()}) {
        for (const Rule rule : all_rules) {
            for (const int size : {Board::smallest, 15, largest_board}) {
                check_against_afresh(Network::shipped(rule), {size, rule}, *kernels, random);
            }
            for (const int reach : {100, largest_factor}) {
                check_against_afresh(wild_network(rule, random, reach), {15, rule}, *kernels, random);
            }
        }
    }
}

TEST_CASE("a search is the same by any kernels, and on every platform") {
    // Run the matches in docs/gomoku-tournaments.md before accepting a change to these.
    const std::array<std::string_view, 3> expected{"i8 -34 at depth 9", "i8 44 at depth 9",
                                                   "i8 158 at depth 9"};
    for (const Rule rule : all_rules) {
        for (const Kernels* const kernels : {&portable_kernels(), &fastest_kernels()}) {
            const Choice choice =
                search(replay("h8h9k11", {.rule = rule}), {.nodes = 8000}, {.kernels = kernels});
            CHECK(point_name(spot_of(choice.move), 15) + " " + std::to_string(choice.score) + " at depth " +
                      std::to_string(choice.depth) ==
                  expected[static_cast<int>(rule)]);
        }
    }
}

TEST_CASE(
    "a board that is turned or mirrored is judged the same, and so are changed colours but under renju") {
    Random random(2);
    for (const Rule rule : all_rules) {
        const Match match = scattered({15, rule}, 30, random);
        const Opinion plain = opinion_of(match);
        for (int way = 1; way < (rule == Rule::renju ? 8 : 16); ++way) {
            const auto turned = [&](Spot point) {
                point = {(way & 1) != 0 ? 14 - point.column : point.column,
                         (way & 2) != 0 ? 14 - point.row : point.row};
                return (way & 4) != 0 ? Spot{point.row, point.column} : point;
            };
            const auto dyed = [&](Side side) { return way >= 8 ? opponent(side) : side; };
            Situation other(Board(15), rule, dyed(match.to_move()));
            for (const Move stone : match.stones()) {
                other.board.put(turned(stone.point), dyed(stone.side));
            }
            Opinion expected{.score = plain.score};
            for (const auto& [cell, rating] : plain.ratings) {
                expected.ratings[cell_of(turned(spot_of(cell)))] = rating;
            }
            CHECK_MESSAGE(opinion_of(other) == expected, name_of(rule), ", way ", way);
        }
    }
}

TEST_CASE("with no search, each network knows who leads, and that a three must be blocked") {
    for (const Rule rule : all_rules) {
        CHECK(opinion_of(with_stones(rule, "h8i8h9", "a1o1a15", Side::black)).score > 2 * score_scale);
        CHECK(opinion_of(with_stones(rule, "a1o1a15", "h8i8h9", Side::black)).score < -score_scale);
        const std::map<Cell, int> ratings =
            opinion_of(with_stones(rule, "g8h8i8", "h9c3", Side::white)).ratings;
        const auto by_rating = [](auto one, auto other) { return one.second < other.second; };
        const Spot best = spot_of(std::max_element(ratings.begin(), ratings.end(), by_rating)->first);
        CHECK((best == point("f8") || best == point("j8")));
    }
}

TEST_CASE("stones far from every edge are judged alike on any board") {
    const auto score_on = [](int size) { return opinion_of(replay("j10k10k11j12", {.size = size})).score; };
    CHECK(score_on(20) == score_on(largest_board));
}

TEST_CASE("a network's file gives the same network back, and all three are under 2 MB") {
    std::size_t total = 0;
    for (const Rule rule : all_rules) {
        const Network& shipped = Network::shipped(rule);
        const Network again = Network::read(rule, shipped.bytes());
        CHECK((again.weights(Side::black) == shipped.weights(Side::black) &&
               again.weights(Side::white) == shipped.weights(Side::white)));
        total += shipped.bytes().size();
    }
    CHECK(total < 2'000'000);
}

TEST_CASE("a wrong network file is refused with its cause") {
    const auto error_for = [](const std::string& bytes) {
        return test::error_of([&] { Network::read(Rule::freestyle, bytes); });
    };
    const std::string good = Network::shipped(Rule::freestyle).bytes();
    CHECK(test::mentions(error_for(""), "not a Fourcade network"));
    CHECK(test::mentions(error_for(good.substr(0, 1000)), "cut short"));
    CHECK(test::mentions(error_for(Network::shipped(Rule::renju).bytes() + "\n"), "past its last weight"));
    CHECK(test::mentions(error_for("Fourcade network 1\n\x80\x01\x10"), "4097, and the limit is 4095"));
}

} // namespace
} // namespace fourcade::gomoku::engine
