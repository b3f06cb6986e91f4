// What the screens around the battle draw alike: ink on parchment, framed pictures and small stars.
#pragma once

#include "games/defense/rules/campaign.hpp"
#include "stage/painter.hpp"

#include <functional>

namespace fourcade::defense {

namespace ink {
inline constexpr TextStyle heading{.font = Font::bold, .color = palette::red1};
inline constexpr TextStyle body{.color = palette::wood0};
inline constexpr TextStyle advice{.color = palette::blue0};
inline constexpr TextStyle faint{.color = palette::gold0};
} // namespace ink

constexpr TextStyle centred(TextStyle style) {
    style.align = Align::centre;
    return style;
}

constexpr std::string_view challenge_badge(bool won) {
    return won ? "defense/world/challenge" : "defense/world/challenge-empty";
}

inline constexpr Size stage_size{160, 100};

/// A framed meadow, on whose road `draw_on_floor` stands its figures.
void draw_stage(Painter& painter, Rect stage, const std::function<void(Point)>& draw_on_floor);
/// Along the top of `row`.
void draw_rule(Painter& painter, Rect row);
/// A sprite in the middle of a frame. One that is too big shows its top right, where its head is.
void draw_tile(Painter& painter, Rect tile, const std::string& sprite, const SpriteStyle& style,
               bool chosen = false);
/// A level of the campaign's region and number, in words.
std::string place_of(const Strings& strings, const Campaign& campaign, const std::string& level);
/// Three small stars, of which `earned` shine.
void draw_stars(Painter& painter, Point centre, int earned);

} // namespace fourcade::defense
