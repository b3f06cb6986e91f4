// An order that still needs its point: a rally, a move of the hero, or a spell. The mouse carries the cursor;
// directions push it, faster the longer they are held.
#pragma once

#include "games/defense/rules/commands.hpp"
#include "stage/painter.hpp"

namespace fourcade::defense {

class Cursor {
public:
    /// `source` is the id of the widget that gave the order. The cursor starts at the command's point.
    Cursor(const Battle& battle, const Command& command, std::string source)
        : battle_(battle), command_(command), source_(std::move(source)) {}

    const Command& command() const { return command_; }
    const std::string& source() const { return source_; }

    /// A tap within this is on the cursor.
    Rect fingertip() const { return Rect::around(command_.at, {40, 40}); }
    void move_to(Point point);
    void push(Point direction, std::int64_t now_ms);

    /// The area that the order would cover, under the units.
    void draw_ground(Painter& painter, std::int64_t age) const;
    void draw(Painter& painter, std::int64_t age) const;

private:
    std::string sign() const;

    const Battle& battle_;
    Command command_;
    std::string source_;
    int stride_ = 0;
    std::int64_t pushed_at_ = 0;
};

} // namespace fourcade::defense
