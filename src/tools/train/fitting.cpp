#include "tools/train/fitting.hpp"

#include "core/in_parallel.hpp"
#include "games/gomoku/engine/patterns.hpp"

#include <cmath>

namespace fourcade::gomoku::train {

namespace {

using namespace engine;

constexpr int batch_size = 512;
constexpr float momentum = 0.9F;
constexpr float steadiness = 0.995F;
/// Keeps a weight that few lessons touch from leaping at each.
constexpr float least_spread = 1e-5F;
constexpr float decay = 0.03F;
/// A shape learns less by itself than with its family, or it would learn the luck of single games.
constexpr float shapes_share = 0.25F;
constexpr float families_share = 0.5F;
/// Under renju the sides differ, but still have much to learn in common.
constexpr float renju_kinship = 0.3F;
constexpr std::int64_t warm_up_steps = 50;
/// Fewer would be lost in rounding the weights.
constexpr std::int64_t fewest_steps = 8;

/// Steps a list of numbers down their slopes, each by its own recent spread.
class Adam {
public:
    explicit Adam(std::size_t count) : means_(count), squares_(count) {}

    /// Turns slopes into the steps to take.
    void to_steps(Numbers& slopes, float rate) {
        unseen_ *= steadiness;
        const float size = rate * std::sqrt(1 - unseen_);
        for (std::size_t index = 0; index < slopes.size(); ++index) {
            // The constant keeps the sums from fading into denormal numbers, which are slow.
            const float slope = slopes[index] / batch_size + 1e-15F;
            means_[index] += (1 - momentum) * (slope - means_[index]);
            squares_[index] += (1 - steadiness) * (slope * slope - squares_[index]);
            slopes[index] = -size * means_[index] / (std::sqrt(squares_[index]) + least_spread);
        }
    }

private:
    Numbers means_;
    Numbers squares_;
    float unseen_ = 1;
};

/// Shapes with the same pattern also learn together, so that a rare one starts from what its like have
/// taught.
class Families {
public:
    explicit Families(Rule rule)
        : adam_(2 * pattern_count * feature_count), shared_(2 * pattern_count * feature_count) {
        for (const Side side : {Side::black, Side::white}) {
            std::array<int, kind_count> patterns{};
            for (Arm before = 1; before <= seen_arms; ++before) {
                for (Arm after = 1; after <= before; ++after) {
                    const Shape shape = shape_of(before, after);
                    patterns[kind_of(shape, false)] =
                        static_cast<int>(PatternBook::of(rule, side).pattern(shape));
                }
            }
            const int index = static_cast<int>(side);
            for (int kind = 0; kind < kind_count; ++kind) {
                if (kind != bare_kind) {
                    members_.push_back({index * side_stride + kind * feature_count,
                                        (index * pattern_count + patterns[kind]) * feature_count});
                }
            }
        }
    }

    void step(const Numbers& gradient, float rate, Numbers& weights) {
        std::fill(shared_.begin(), shared_.end(), 0.0F);
        for (const auto [row, family] : members_) {
            for (int index = 0; index < feature_count; ++index) {
                shared_[family + index] += gradient[row + index];
            }
        }
        adam_.to_steps(shared_, rate);
        for (const auto [row, family] : members_) {
            for (int index = 0; index < feature_count; ++index) {
                weights[row + index] += shared_[family + index];
            }
        }
    }

private:
    struct Member {
        int row = 0;
        int family = 0;
    };

    Adam adam_;
    Numbers shared_;
    std::vector<Member> members_;
};

/// Hands out batches, in a new order each time round.
class Deck {
public:
    Deck(const std::vector<Lesson>& lessons, std::uint64_t seed) : lessons_(lessons), random_(seed) {}

    /// It holds until the next is drawn.
    std::span<const Lesson* const> draw() {
        if (cards_.size() < drawn_ + batch_size) {
            cards_.clear();
            while (cards_.size() < batch_size) {
                for (const Lesson& lesson : lessons_) {
                    cards_.push_back(&lesson);
                }
            }
            random_.shuffle(cards_);
            drawn_ = 0;
        }
        return std::span(cards_).subspan(std::exchange(drawn_, drawn_ + batch_size), batch_size);
    }

private:
    const std::vector<Lesson>& lessons_;
    Random random_;
    std::vector<const Lesson*> cards_;
    std::size_t drawn_ = 0;
};

/// Studies a batch on two threads. It is always two, since the order of the sums shapes the result.
class StudyPair {
public:
    StudyPair(Rule rule, const Numbers& weights)
        : models_{Model(rule, weights), Model(rule, weights)}, gradients_{Numbers(number_count),
                                                                          Numbers(number_count)} {}

    Numbers& gradient_on(std::span<const Lesson* const> batch) {
        in_parallel(2, [&](int half) {
            std::fill(gradients_[half].begin(), gradients_[half].end(), 0.0F);
            models_[half].study(batch.subspan(half * batch_size / 2, batch_size / 2), &gradients_[half]);
        });
        for (int index = 0; index < number_count; ++index) {
            gradients_[0][index] += gradients_[1][index];
        }
        return gradients_[0];
    }

private:
    std::array<Model, 2> models_;
    std::array<Numbers, 2> gradients_;
};

/// Gives each weight a share of the slope of its twin on the other side too.
void share_between_sides(Numbers& gradient, float share) {
    for (int index = 0; index < weight_count; ++index) {
        float& black = gradient[index];
        float& white = gradient[side_stride + mirrored(index)];
        const float blacks = black;
        black += share * white;
        white += share * blacks;
    }
}

} // namespace

Network untrained(Rule rule, std::uint64_t seed) {
    Random random(seed);
    Numbers weights(number_count);
    const auto scatter = [&](int from, int to, float reach) {
        for (int index = from; index < to; ++index) {
            weights[index] = reach * static_cast<float>(random.between(-1000, 1000)) / 1000;
        }
    };
    scatter(0, kind_count * feature_count, 0.1F);
    std::fill_n(&weights[bare_kind * feature_count], feature_count, 0.0F);
    for (const Layer layer : {first_layer, second_layer, query_layer, score_layer}) {
        scatter(layer.start, layer.biases(), std::sqrt(3.0F / static_cast<float>(layer.inputs)));
    }
    for (int index = 0; index < weight_count; ++index) {
        weights[side_stride + mirrored(index)] = weights[index];
    }
    return rounded(rule, weights);
}

Network fit(Rule rule, const Network& start, const std::vector<Lesson>& lessons, const Course& course) {
    Numbers weights = numbers_of(start);
    Numbers limits(number_count);
    for (int index = 0; index < number_count; ++index) {
        limits[index] = largest_factor / scale_of(index);
    }
    Deck deck(lessons, course.seed);
    StudyPair students(rule, weights);
    Adam adam(number_count);
    Families families(rule);
    const std::int64_t steps =
        lessons.empty() ? 0 : std::max<std::int64_t>(course.studies / batch_size, fewest_steps);
    const auto warm_up = static_cast<float>(std::min(warm_up_steps, steps / 4));
    for (std::int64_t step = 0; step < steps; ++step) {
        Numbers& gradient = students.gradient_on(deck.draw());
        share_between_sides(gradient, rule == Rule::renju ? renju_kinship : 1);
        const float rate = course.rate * std::min(1.0F, static_cast<float>(step + 1) / warm_up) *
                           static_cast<float>(steps - step) / static_cast<float>(steps);
        families.step(gradient, rate * families_share, weights);
        adam.to_steps(gradient, rate);
        for (const int side : {0, side_stride}) {
            for (float& shapes_step : std::span(gradient).subspan(side, row_count * feature_count)) {
                shapes_step *= shapes_share;
            }
        }
        for (int index = 0; index < number_count; ++index) {
            weights[index] = std::clamp(weights[index] * (1 - rate * decay) + gradient[index], -limits[index],
                                        limits[index]);
        }
    }
    return rounded(rule, weights);
}

Loss examine(Rule rule, const Network& network, const std::vector<Lesson>& lessons) {
    std::vector<const Lesson*> all;
    all.reserve(lessons.size());
    for (const Lesson& lesson : lessons) {
        all.push_back(&lesson);
    }
    const Numbers weights = numbers_of(network);
    return Model(rule, weights).study(all, nullptr);
}

} // namespace fourcade::gomoku::train
