#include "launcher/hall_cat.hpp"

#include "stage/particles.hpp"

namespace fourcade {

HallCat::HallCat(Context& context, Point seat)
    : Vignette(context), seat_(seat), cat_(timeline_.add({.sprite = "hall/cat/idle", .position = seat})) {}

Rect HallCat::rect() const {
    return {seat_.x - 13, seat_.y - 30, 28, 34};
}

void HallCat::stroke() {
    play("hall/cat");
    timeline_.stop(cat_);
    timeline_.run(cat_, seq({frames("hall/cat/stroked", 700), show("hall/cat/idle")}));
    const Point above{context_.random.below(13) - 6, -36};
    float_up(timeline_, {.sprite = "hall/heart", .position = seat_ + above});
}

void HallCat::draw(Painter& painter) const {
    painter.sprite("hall/stool", seat_);
    draw_layer(painter, 0);
}

} // namespace fourcade
