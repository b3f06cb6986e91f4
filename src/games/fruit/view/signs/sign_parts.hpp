// What the signs of every mode are made of.
#pragma once

#include "anim/timeline.hpp"
#include "stage/painter.hpp"

namespace fourcade::fruit {

/// The faces of the topmost sign on each side of the stall.
inline constexpr Rect name_plank{19, 45, 118, 26};
inline constexpr Rect tube_sign{496, 45, 132, 72};

inline constexpr TextStyle sign_caption{.font = Font::bold, .color = palette::green5};
inline constexpr TextStyle sign_amount{.font = Font::bold, .align = Align::right};

constexpr TextStyle golden(Align align, Color outline = palette::night0) {
    return {.font = Font::display,
            .color = palette::gold4,
            .align = align,
            .outline = outline,
            .lower = palette::gold3};
}

/// A sign's sprite hangs by the middle of its face's top edge.
void hang(Painter& painter, std::string_view sprite, Rect face);
/// A line of text on a sign, `top` pixels down.
Rect line_of(Rect face, int top, Font font = Font::bold);
/// For an actor by whose offset a sign swings.
Action tug(int pixels);
void draw_name_plank(Painter& painter, const std::string& words);
/// A few characters on a small label.
void draw_tag(Painter& painter, const std::string& words, Point centre);

/// The tube of juice on the right-hand sign. Levels are shares of it, from 0 to 1.
class Tube {
public:
    static constexpr Rect place{510, 72, 104, 16};
    static constexpr int pour_ms = 350;

    explicit Tube(Timeline& timeline);

    void pour(double level);
    /// Marks how far the highlight would fill it.
    void promise(double level);
    void empty();

    double level() const { return timeline_[juice_].value; }
    void draw(Painter& painter) const;

private:
    Timeline& timeline_;
    ActorId juice_;
    ActorId promise_;
};

} // namespace fourcade::fruit
