#include "games/defense/view/battle/cursor.hpp"

#include "games/defense/view/field/range.hpp"
#include "games/defense/view/panels/ring_menu.hpp"
#include "stage/widget_look.hpp"

#include <algorithm>

namespace fourcade::defense {
namespace {

constexpr int shortest_stride = 10;
constexpr int longest_stride = 28;
constexpr int stride_gain = 3;
/// Pushes this close together come from a held direction, which no thumb can match.
constexpr int held_ms = 100;

} // namespace

void Cursor::move_to(Point point) {
    command_.at = {std::clamp(point.x, 0, field_size.w - 1), std::clamp(point.y, 0, field_size.h - 1)};
}

void Cursor::push(Point direction, std::int64_t now_ms) {
    const bool held = stride_ > 0 && now_ms - pushed_at_ <= held_ms;
    stride_ = held ? std::min(stride_ + stride_gain, longest_stride) : shortest_stride;
    pushed_at_ = now_ms;
    move_to(command_.at + direction * stride_);
}

void Cursor::draw_ground(Painter& painter, std::int64_t age) const {
    if (command_.verb == Command::Verb::rally) {
        draw_reach(painter, battle_, command_.plot, 1, age);
    } else if (command_.verb == Command::Verb::cast) {
        if (const std::optional<Shot>& shot = battle_.level->spells[command_.kind].shot) {
            draw_range(painter, destination(battle_, command_), shot->area, RangeLook::offered, age);
        }
    }
}

void Cursor::draw(Painter& painter, std::int64_t age) const {
    constexpr int dot_pitch = 7;
    const Point to = destination(battle_, command_);
    const Point way = command_.at - to;
    // Fighters keep to the road, so dots lead from the cursor to where they would stand.
    const int dots = std::max(std::abs(way.x), std::abs(way.y)) / dot_pitch;
    for (int dot = 1; dot <= dots; ++dot) {
        painter.sprite("defense/range/dot", mix(Vec(to), Vec(command_.at), static_cast<float>(dot) / dots));
    }
    painter.sprite(allowed(battle_, command_) ? sign() : "defense/aim/refused", to, {.age = age});
    if (painter.context().touch && command_.verb == Command::Verb::cast) {
        painter.panel("ui/focus", fingertip(), {.age = age});
        draw_tap_again(painter, fingertip());
    } else if (painter.context().device != Device::mouse) {
        painter.panel("ui/focus", Rect::around(command_.at, {18, 18}), {.age = age});
    }
}

std::string Cursor::sign() const {
    if (command_.verb == Command::Verb::cast) {
        return battle_.level->spells[command_.kind].shot ? "defense/aim/meteor" : "defense/aim/militia";
    }
    return command_.verb == Command::Verb::rally ? "defense/aim/rally" : "defense/aim/hero";
}

} // namespace fourcade::defense
