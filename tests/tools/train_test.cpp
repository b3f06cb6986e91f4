#include "tools/train/fitting.hpp"

#include "games/gomoku/engine/evaluator.hpp"
#include "games/gomoku/engine_games.hpp"
#include "support/errors.hpp"

#include <doctest/doctest.h>

#include <cmath>

namespace fourcade::gomoku::train {
namespace {

using namespace engine;

constexpr int hasty = 150;

std::vector<Lesson> lessons_from(Rule rule, int first_seed, int games) {
    std::vector<Lesson> all;
    for (int seed = first_seed; seed < first_seed + games; ++seed) {
        const std::vector<Lesson> lessons =
            lessons_of(play_itself(rule, Network::shipped(rule), hasty, seed), rule);
        all.insert(all.end(), lessons.begin(), lessons.end());
    }
    return all;
}

TEST_CASE("a seed gives one game, and its text gives it back however it is saved") {
    const Network& network = Network::shipped(Rule::renju);
    const std::vector games{play_itself(Rule::renju, network, hasty, 1),
                            play_itself(Rule::renju, network, hasty, 2)};
    CHECK(games[0] == play_itself(Rule::renju, network, hasty, 1));
    CHECK(games[0] != games[1]);
    CHECK(read_games(write_games(games), Rule::renju) == games);
    CHECK(read_games("\xEF\xBB\xBFh8  i9,j9,-40 \r\n \r\n", Rule::renju) ==
          read_games("h8 i9,j9,-40", Rule::renju));
}

TEST_CASE("a wrong game is refused with its line") {
    const auto error_for = [](std::string_view text) {
        return test::error_of([&] { read_games(text, Rule::freestyle); });
    };
    CHECK(test::mentions(error_for("h8 i9,i9,0\nh8 i9,i9"), "line 2: expected a turn"));
    CHECK(test::mentions(error_for("h8 i9,h8,0"), "cannot be played"));
    CHECK(test::mentions(error_for("h8 z9,i9,0"), "cannot be played"));
}

TEST_CASE("a position's outlook borrows from the next turn's, unless its move was a stray one") {
    const auto first_outlook = [](std::string_view game) {
        return lessons_of(read_games(game, Rule::freestyle).front(), Rule::freestyle).front().outlook;
    };
    CHECK(first_outlook("h8 i9,i9,0 h9,h9,29990") < 0.25);
    CHECK(first_outlook("h8 a1,i9,0 h9,h9,29990") == doctest::Approx(0.5));
}

TEST_CASE("the trainer's model scores a position as the engine does") {
    for (const Rule rule : all_rules) {
        const Network& network = Network::shipped(rule);
        std::vector<Lesson> lessons = lessons_from(rule, 0, 2);
        for (Lesson& lesson : lessons) {
            Situation situation(Board(board_size), rule, lesson.mover);
            for (const Side side : {Side::black, Side::white}) {
                lesson.stones[static_cast<int>(side)].for_each(
                    [&](Cell cell) { situation.board.put(spot_of(cell), side); });
            }
            const Position position(situation);
            Evaluator evaluator(network, position);
            const Appraisal appraisal = evaluator.appraise(lesson.mover);
            Ratings ratings;
            evaluator.rate(appraisal, lesson.moves, ratings);
            const auto first = ratings.values.begin();
            lesson.outlook = 1 / (1 + std::exp(-static_cast<float>(appraisal.score) / score_scale));
            lesson.best = ratings.count > 0
                              ? ratings.cells[std::max_element(first, first + ratings.count) - first]
                              : no_cell;
        }
        const Loss loss = examine(rule, network, lessons);
        CHECK(loss.mean_outlook() < 0.0005);
        CHECK(loss.hit_rate() > 0.9);
    }
}

TEST_CASE("the gradient is the slope of the error, in every part of the network") {
    std::vector<Lesson> lessons = lessons_from(Rule::renju, 0, 1);
    lessons.resize(6);
    std::vector<const Lesson*> batch;
    batch.reserve(lessons.size());
    for (const Lesson& lesson : lessons) {
        batch.push_back(&lesson);
    }
    Numbers weights = numbers_of(Network::shipped(Rule::renju));
    Model model(Rule::renju, weights);
    Numbers gradient(number_count);
    model.study(batch, &gradient);
    const auto error_with = [&](int index, float change) {
        const float was = std::exchange(weights[index], weights[index] + change);
        const Loss loss = model.study(batch, nullptr);
        weights[index] = was;
        return loss.outlook + Model::move_weight * loss.move;
    };
    std::vector<int> bounds{0, kind_count * feature_count};
    for (const Layer layer : {first_layer, second_layer, query_layer, score_layer}) {
        bounds.insert(bounds.end(), {layer.start, layer.biases()});
    }
    bounds.push_back(weight_count);
    for (const int side : {0, side_stride}) {
        for (std::size_t part = 0; part + 1 < bounds.size(); ++part) {
            const auto steepest = std::max_element(
                gradient.begin() + side + bounds[part], gradient.begin() + side + bounds[part + 1],
                [](float one, float other) { return std::abs(one) < std::abs(other); });
            const int index = static_cast<int>(steepest - gradient.begin());
            constexpr float nudge = 0.0005F;
            const double slope = (error_with(index, nudge) - error_with(index, -nudge)) / (2 * nudge);
            CHECK_MESSAGE(std::abs(slope - *steepest) < 0.15 * std::abs(*steepest), "part ", part, ": ",
                          slope, " and ", *steepest);
        }
    }
}

TEST_CASE("fitting teaches a new network what holds in games it has not seen, and keeps the sides alike") {
    const std::vector<Lesson> unseen = lessons_from(Rule::freestyle, 100, 6);
    const Network start = untrained(Rule::freestyle, 1);
    const Network fitted =
        fit(Rule::freestyle, start, lessons_from(Rule::freestyle, 0, 30), {.studies = 20'000, .rate = 0.02F});
    CHECK(examine(Rule::freestyle, fitted, unseen).hit_rate() >
          examine(Rule::freestyle, start, unseen).hit_rate() + 0.1);
    int unlike = 0;
    for (int index = 0; index < weight_count; ++index) {
        unlike += fitted.weights(Side::black)[index] != fitted.weights(Side::white)[mirrored(index)] ? 1 : 0;
    }
    CHECK(unlike == 0);
}

} // namespace
} // namespace fourcade::gomoku::train
