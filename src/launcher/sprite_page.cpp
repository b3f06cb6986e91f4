#include "launcher/sprite_page.hpp"

#include <algorithm>
#include <cmath>

namespace fourcade {
namespace {

constexpr int preview_height = 114;
constexpr int preview_zoom = 4;

/// What any of its frames covers, from the pivot.
Rect ink_of(const Sprite& sprite) {
    Point first = sprite.frames.front().trim - sprite.frames.front().pivot;
    Point end = first + Point{1, 1};
    for (const SpriteFrame& frame : sprite.frames) {
        const Point corner = frame.trim - frame.pivot;
        first = {std::min(first.x, corner.x), std::min(first.y, corner.y)};
        end = {std::max(end.x, corner.x + frame.area.w), std::max(end.y, corner.y + frame.area.h)};
    }
    return {first.x, first.y, end.x - first.x, end.y - first.y};
}

/// Centres `part`, which is from the pivot, in `room`: enlarged by a whole number up to `most`, or shrunk to
/// fit. Returns where that part is.
Rect draw_fitted(Painter& painter, const std::string& name, Rect part, Rect room, int most,
                 std::int64_t age) {
    const float fit = std::min(static_cast<float>(room.w) / part.w, static_cast<float>(room.h) / part.h);
    const float scale = fit < 1 ? fit : std::min(std::floor(fit), static_cast<float>(most));
    const Point size = (Vec(part.w, part.h) * scale).rounded();
    const Rect place = Rect::around(room.centre(), {size.x, size.y});
    painter.sprite(name, Vec(place.origin()) - Vec(part.origin()) * scale,
                   {.age = age, .scale = {scale, scale}, .essential = true});
    return place;
}

void draw_outline(Painter& painter, Rect box, Color color) {
    painter.fill({box.x, box.y, box.w, 1}, color);
    painter.fill({box.x, box.bottom() - 1, box.w, 1}, color);
    painter.fill({box.x, box.y + 1, 1, box.h - 2}, color);
    painter.fill({box.right() - 1, box.y + 1, 1, box.h - 2}, color);
}

void draw_preview(Painter& painter, const std::string& name, const SpriteFrame& first, Rect ground,
                  std::int64_t age) {
    constexpr int square = 8;
    const Painter::Scope inside = painter.clip(ground);
    painter.fill(ground, palette::night2);
    for (int y = 0; y < ground.h; y += square) {
        for (int x = y / square % 2 * square; x < ground.w; x += 2 * square) {
            painter.fill({ground.x + x, ground.y + y, square, square}, palette::night3.faded(0.5F));
        }
    }
    const Rect box{-first.pivot.x, -first.pivot.y, first.box.w, first.box.h};
    draw_outline(painter, draw_fitted(painter, name, box, ground.grown(-3), preview_zoom, age).grown(1),
                 palette::night5);
}

} // namespace

void draw_thumbnail(Painter& painter, const std::string& name, Rect room, std::int64_t age) {
    if (const SpriteBook& book = painter.context().sprites; book.has(name)) {
        const Painter::Scope inside = painter.clip(room);
        draw_fitted(painter, name, ink_of(*book.find(name)), room, 1, age);
    }
}

std::vector<std::string> facts_of(const Context& context, const IndexedSprite& sprite) {
    const Strings& strings = context.strings;
    const Size size = context.sprites.size(sprite.name);
    const Sprite* const art = context.sprites.find(sprite.name);
    const std::size_t frames = art != nullptr ? art->frames.size() : 1;
    return {strings(frames > 1 ? "sprites.animation" : "sprites.still",
                    {{"frames", frames},
                     {"width", size.w},
                     {"height", size.h},
                     {"ms", context.sprites.duration(sprite.name)}}),
            sprite.mods.empty() ? strings("sprites.built-in")
                                : strings("sprites.from", {{"mod", strings.list(sprite.mods)}})};
}

void draw_sprite_page(Painter& painter, const IndexedSprite& sprite, Rect page, std::int64_t age,
                      bool copied) {
    const Context& context = painter.context();
    const Sprite* const art = context.sprites.find(sprite.name);
    const Rect well{page.x, page.y, page.w, preview_height};
    painter.panel("ui/well", well);
    if (art != nullptr) {
        draw_preview(painter, sprite.name, art->frames.front(), well.grown(-3), age);
    }
    Rect line{page.x + 2, well.bottom() + 4, page.w - 2, line_height(Font::regular)};
    const auto say = [&](const std::string& words, const TextStyle& style) {
        painter.label(words, line, style);
        line.y += line.h;
    };
    say(sprite.name, {.font = Font::bold, .color = palette::gold4, .shadow = palette::night0});
    const std::vector<std::string> facts = facts_of(context, sprite);
    say(facts[0], {});
    say(facts[1], {.color = sprite.mods.empty() ? palette::stone5 : palette::green5});
    line.y += 5;
    say(context.strings(copied ? "sprites.copied" : "sprites.replace"),
        {.color = copied ? palette::gold4 : palette::stone3});
    line.y += painter.paragraph(path_of_sprite(sprite.name), line, {.color = palette::blue4});
    if (art != nullptr && art->frames.size() > 1) {
        const std::string_view last = std::string_view(sprite.name).substr(sprite.name.rfind('/') + 1);
        say(context.strings("sprites.one-frame", {{"name", last}}), {.color = palette::stone4});
        say(context.strings("sprites.series", {{"name", last}}), {.color = palette::stone4});
    }
}

} // namespace fourcade
