#include "games/slots/view/machine/figures.hpp"

#include "stage/passage.hpp"

#include <algorithm>
#include <cmath>

namespace fourcade::slots {

namespace {

void draw_figure(Painter& painter, const Figure& figure, Rect line) {
    painter.label(figure.value, line, {.font = Font::bold, .align = Align::right, .shadow = palette::night0});
    line.w -= painter.width(figure.value, Font::bold) + 4;
    painter.label(figure.label, line, {.color = palette::stone4});
}

} // namespace

std::string decimal_text(double value, const Strings& strings) {
    const std::int64_t hundredths = std::llround(value * 100);
    if (static_cast<double>(hundredths / 100) == value) {
        return strings.number(hundredths / 100);
    }
    const std::string fraction = std::to_string(100 + hundredths % 100).substr(1);
    return strings("slots.odds.decimal", {{"whole", hundredths / 100}, {"fraction", fraction}});
}

std::string percent_text(std::int64_t part, std::int64_t whole, const Strings& strings) {
    constexpr double least = 0.01;
    const double percent = 100 * static_cast<double>(part) / static_cast<double>(whole);
    if (part > 0 && percent < least) {
        return strings("slots.odds.under", {{"number", decimal_text(least, strings)}});
    }
    if (part < whole && percent > 100 - least) {
        return strings("slots.odds.over", {{"number", decimal_text(100 - least, strings)}});
    }
    return strings("slots.odds.percent", {{"number", decimal_text(percent, strings)}});
}

int draw_figures(Painter& painter, const std::vector<Figure>& figures, Rect box) {
    Rect line{box.x, box.y, box.w, figure_height};
    for (const Figure& figure : figures) {
        draw_figure(painter, figure, line);
        line.y += line.h;
    }
    return line.y - box.y;
}

int draw_gauges(Painter& painter, const Gauge& yardstick, const Gauge& measured, Rect box, float grown) {
    const double scale = std::max({yardstick.amount, measured.amount, 1.0});
    const auto draw = [&](const Gauge& gauge, std::string_view sprite, int top) {
        draw_figure(painter, gauge.figure, {box.x, top, box.w, figure_height});
        draw_bar(painter, sprite, {box.x, top + figure_height, box.w, 8}, gauge.amount / scale * grown);
    };
    draw(yardstick, "slots/odds/bar-blue", box.y);
    draw(measured, "slots/odds/bar-gold", box.y + gauge_height);
    return 2 * gauge_height;
}

void draw_verdict(Painter& painter, std::string_view words, Rect plate) {
    painter.panel("slots/plaque-lit", plate);
    draw_centred(painter, words, plate.grown(-5), {.align = Align::centre});
}

void draw_bar(Painter& painter, std::string_view sprite, Rect track, double share) {
    painter.panel("slots/odds/track", track);
    Rect bar = track.grown(-1);
    if (share > 0) {
        bar.w = std::max(1, nearest(static_cast<float>(bar.w * share)));
        painter.panel(sprite, bar);
    }
}

} // namespace fourcade::slots
