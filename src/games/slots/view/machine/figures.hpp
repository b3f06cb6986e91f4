// Chances and amounts, as the odds page and the statistics write and draw them.
#pragma once

#include "stage/painter.hpp"

namespace fourcade::slots {

/// To two decimals, without them if it is whole.
std::string decimal_text(double value, const Strings& strings);
/// As a percentage. What is possible never reads 0%, nor what is short of the whole 100%.
std::string percent_text(std::int64_t part, std::int64_t whole, const Strings& strings);

struct Figure {
    std::string label;
    std::string value;
};

/// A figure with a bar under it.
struct Gauge {
    Figure figure;
    double amount = 0;
};

inline constexpr int figure_height = 13;
inline constexpr int gauge_height = 24;

/// Each draws from the top of `box` and returns the height used.
int draw_figures(Painter& painter, const std::vector<Figure>& figures, Rect box);
/// A yardstick, and below it what is measured against it, on one scale. `grown` runs from 0 to 1.
int draw_gauges(Painter& painter, const Gauge& yardstick, const Gauge& measured, Rect box, float grown);
/// What the figures come to, on a plate.
void draw_verdict(Painter& painter, std::string_view words, Rect plate);
/// Any share above zero shows.
void draw_bar(Painter& painter, std::string_view sprite, Rect track, double share);

} // namespace fourcade::slots
