#include "games/fruit/view/signs/star_meter.hpp"

#include <algorithm>

namespace fourcade::fruit {
namespace {

/// The stars stand evenly along the tube whatever their scores, so that they never crowd each other.
constexpr std::array<double, 3> star_levels{0.25, 0.6, 0.95};

Point star_place(std::size_t star) {
    return {Tube::place.x + static_cast<int>(star_levels[star] * Tube::place.w), Tube::place.centre().y};
}

} // namespace

StarMeter::StarMeter(Timeline& timeline, const Thresholds& thresholds, Points score)
    : timeline_(timeline), thresholds_(thresholds), score_(timeline, score), tube_(timeline),
      sign_(timeline.add({}, tug(8))) {
    for (std::size_t star = 0; star < stars_.size(); ++star) {
        lit_[star] = is_earned(star);
        stars_[star] = timeline.add({.sprite = lit_[star] ? "fruit/star" : "fruit/star-empty",
                                     .position = star_place(star),
                                     .layer = Actor::unseen_layer});
    }
    tube_.pour(level_of(score));
}

void StarMeter::show(Points score) {
    if (score == score_.target()) {
        return;
    }
    score_.count_to(score, Tube::pour_ms);
    tube_.pour(level_of(score));
    promise(promised_);
    for (std::size_t star = 0; star < stars_.size(); ++star) {
        if (is_earned(star)) {
            light(star);
        }
    }
}

void StarMeter::promise(Points points) {
    promised_ = points;
    tube_.promise(level_of(score_.target() + points));
}

void StarMeter::grant(int stars) {
    for (int star = 0; star < stars; ++star) {
        light(star);
    }
}

int StarMeter::stars_lit() const {
    return static_cast<int>(std::count(lit_.begin(), lit_.end(), true));
}

bool StarMeter::is_earned(std::size_t star) const {
    return thresholds_[star] > 0 && score_.target() >= thresholds_[star];
}

void StarMeter::light(std::size_t star) {
    if (std::exchange(lit_[star], true)) {
        return;
    }
    timeline_.run(stars_[star],
                  seq({wait(Tube::pour_ms / 2), fourcade::show("fruit/star"), scale_to(2),
                       sound("fruit/star", 4 * static_cast<int>(star)), scale_to(1, 260, Ease::out_back)}));
    timeline_.run(sign_, seq({wait(Tube::pour_ms / 2), tug(3)}));
}

double StarMeter::level_of(Points score) const {
    Points floor = 0;
    double level = 0;
    for (std::size_t star = 0; star < thresholds_.size(); ++star) {
        if (score < thresholds_[star]) {
            const double share =
                static_cast<double>(score - floor) / static_cast<double>(thresholds_[star] - floor);
            return level + share * (star_levels[star] - level);
        }
        if (thresholds_[star] > 0) {
            floor = thresholds_[star];
            level = star_levels[star];
        }
    }
    return 1;
}

std::string StarMeter::outlook(const Strings& strings) const {
    for (std::size_t star = 0; star < thresholds_.size(); ++star) {
        if (shown() < thresholds_[star]) {
            return strings("fruit.stars.next", {{"count", star + 1}, {"points", thresholds_[star]}});
        }
    }
    return strings("fruit.stars.all");
}

void StarMeter::draw(Painter& painter) const {
    const Strings& strings = painter.context().strings;
    const Painter::Scope swung = painter.shift(timeline_.between(sign_, painter.blend()).offset);
    hang(painter, "fruit/sign/target", tube_sign);
    painter.label(strings("fruit.hud.score"), line_of(tube_sign, 10), sign_caption);
    painter.label(strings.number(shown()), line_of(tube_sign, 10).moved(score_.hop()), sign_amount);
    tube_.draw(painter);
    for (const ActorId star : stars_) {
        painter.actor(timeline_.between(star, painter.blend()));
    }
    painter.label(outlook(strings), line_of(tube_sign, 50),
                  {.color = palette::wood5, .align = Align::centre});
}

} // namespace fourcade::fruit
