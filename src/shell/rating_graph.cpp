#include "shell/rating_graph.hpp"

#include "stage/palette.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>

namespace fourcade {
namespace {

constexpr int numbers_width = 26;
constexpr int names_width = 62;
constexpr int label_height = 11;
/// A first few games stay short steps, and leave room for those to come.
constexpr int fewest_steps = 10;

struct Scale {
    Rect plot;
    int low = 0;
    int high = 0;
    /// Between the ruled lines.
    int interval = 0;

    int y_of(int rating) const { return plot.bottom() - 1 - (rating - low) * (plot.h - 1) / (high - low); }
};

/// Round numbers that hold every one of `ratings`, with a little to spare.
Scale scale_for(Rect plot, const std::vector<int>& ratings) {
    constexpr int spare = 10;
    constexpr int most_intervals = 6;
    const auto [least, most] = std::ranges::minmax(ratings);
    Scale scale{plot};
    for (const int interval : {50, 100, 200, 500, 1000, 2500}) {
        scale.interval = interval;
        scale.low = std::max(least - spare, 0) / interval * interval;
        scale.high = (most + spare + interval - 1) / interval * interval;
        if (scale.high - scale.low <= most_intervals * interval) {
            break;
        }
    }
    return scale;
}

/// The ratings along the line, and the next landmark above its end: something to aim for.
std::vector<int> ratings_to_show(std::vector<int> course, const std::vector<Landmark>& landmarks) {
    std::optional<int> next;
    for (const Landmark& landmark : landmarks) {
        if (landmark.rating > course.back()) {
            next = std::min(next.value_or(landmark.rating), landmark.rating);
        }
    }
    course.push_back(next.value_or(course.back()));
    return course;
}

void draw_rules(Painter& painter, const Scale& scale) {
    const Rect plot = scale.plot;
    for (int rating = scale.low; rating <= scale.high; rating += scale.interval) {
        const int y = scale.y_of(rating);
        painter.fill({plot.x, y, plot.w, 1}, rating == scale.low ? palette::night4 : palette::night2);
        painter.label(std::to_string(rating),
                      {plot.x - numbers_width, y - label_height / 2, numbers_width - 4, label_height},
                      {.color = palette::stone3, .align = Align::right});
    }
}

/// A name that would touch the one before it is left out.
void draw_landmarks(Painter& painter, const Scale& scale, const std::vector<Landmark>& landmarks) {
    constexpr int dash = 3;
    const Rect plot = scale.plot;
    std::optional<int> last_named;
    for (const Landmark& landmark : landmarks) {
        const int y = scale.y_of(landmark.rating);
        if (landmark.rating < scale.low || landmark.rating > scale.high ||
            (last_named && std::abs(*last_named - y) < label_height - 2)) {
            continue;
        }
        for (int x = plot.x; x < plot.right(); x += 2 * dash) {
            painter.fill({x, y, dash, 1}, palette::night4);
        }
        painter.label(landmark.name, {plot.right() + 4, y - label_height / 2, names_width - 4, label_height},
                      {.color = palette::night5});
        last_named = y;
    }
}

/// Two pixels thick, over a wash that reaches the floor.
void draw_stretch(Painter& painter, Point from, Point to, int floor) {
    const auto y_at = [&](int x) {
        return nearest(mix<float>(from.y, to.y, static_cast<float>(x - from.x) / (to.x - from.x)));
    };
    for (int x = from.x; x < to.x; ++x) {
        const int top = std::min(y_at(x), y_at(x + 1));
        const int bottom = std::max(y_at(x), y_at(x + 1));
        painter.fill({x, bottom, 1, floor - bottom}, palette::blue1.faded(0.3F));
        painter.fill({x, top, 1, std::max(bottom - top + 1, 2)}, palette::blue3);
    }
}

void draw_dot(Painter& painter, Point at, int radius, Color color) {
    for (int row = -radius; row <= radius; ++row) {
        const int reach = std::min(radius, radius * 3 / 2 - std::abs(row));
        painter.fill({at.x - reach, at.y + row, 2 * reach + 1, 1}, color);
    }
}

} // namespace

Color color_of(Verdict verdict) {
    constexpr std::array colors{palette::red3, palette::stone4, palette::green5};
    return colors.at(static_cast<std::size_t>(verdict));
}

void draw_rating_graph(Painter& painter, Rect area, const std::vector<RatedResult>& results,
                       const std::vector<Landmark>& landmarks, float drawn) {
    const int right_margin = landmarks.empty() ? 6 : names_width;
    const Rect plot{area.x + numbers_width, area.y + label_height / 2, area.w - numbers_width - right_margin,
                    area.h - label_height};
    std::vector<int> course{results.front().before};
    for (const RatedResult& result : results) {
        course.push_back(result.after);
    }
    const Scale scale = scale_for(plot, ratings_to_show(course, landmarks));
    draw_rules(painter, scale);
    draw_landmarks(painter, scale, landmarks);

    const auto games = static_cast<int>(results.size());
    const auto point = [&](int game) {
        return Point{plot.x + game * (plot.w - 6) / std::max(games, fewest_steps), scale.y_of(course[game])};
    };
    const int reached = nearest(mix<float>(plot.x, point(games).x + 8, drawn));
    const Painter::Scope grown = painter.clip({area.x, area.y, reached - area.x, area.h});
    for (int game = 0; game < games; ++game) {
        draw_stretch(painter, point(game), point(game + 1), plot.bottom() - 1);
    }
    draw_dot(painter, point(games), 6, palette::stone5);
    draw_dot(painter, point(games), 5, palette::night0);
    for (int game = 0; game < games; ++game) {
        constexpr std::array marks{"ui/verdict/loss", "ui/verdict/draw", "ui/verdict/win"};
        painter.sprite(marks.at(static_cast<std::size_t>(results[game].verdict)), point(game + 1));
    }
}

} // namespace fourcade
