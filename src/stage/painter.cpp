#include "stage/painter.hpp"

#include "anim/actor.hpp"
#include "content/lights.hpp"
#include "content/map.hpp"

#include <algorithm>
#include <array>

namespace fourcade {
namespace {

/// A stretch of one axis of a sprite's box, and where it is drawn.
struct Band {
    int from = 0;
    int length = 0;
    int target = 0;
    int target_length = 0;

    int map(int position) const { return target + (position - from) * target_length / length; }
};

std::array<Band, 3> nine_slice_bands(int box, int stretch_from, int stretch, int target, int target_length) {
    if (target_length == box) {
        return {{{0, box, target, box}}};
    }
    const int last = box - stretch_from - stretch;
    // In less room than the corners need, each gives up its inner part.
    const int borders = std::max(stretch_from + last, 1);
    const int head = std::min(stretch_from, target_length * stretch_from / borders);
    const int tail = std::min(last, target_length - head);
    return {{{0, head, target, head},
             {stretch_from, stretch, target + head, target_length - head - tail},
             {box - tail, tail, target + target_length - tail, tail}}};
}

Draw image_draw(const SpriteFrame& frame, const SpriteStyle& style) {
    return {.kind = Draw::Kind::image,
            .color = style.tint.faded(style.opacity),
            .image = frame.image,
            .source = frame.area,
            .additive = style.additive};
}

/// Where a line of text is placed so as to lie in a box.
Point anchor_in(Rect box, const TextStyle& style) {
    const int x =
        style.align == Align::left ? box.x : (style.align == Align::centre ? box.centre().x : box.right());
    // Capitals sit low in their line, under the room kept for accents.
    return {x, box.y + (box.h - line_height(style.font) - 1) / 2};
}

} // namespace

Painter::Scope Painter::clip(Rect area) {
    return {state_, {state_.clip.intersection(area.moved(state_.shift)), state_.shift, state_.opacity}};
}

Painter::Scope Painter::shift(Vec by) {
    return {state_, {state_.clip, state_.shift + by.rounded(), state_.opacity}};
}

Painter::Scope Painter::fade(float opacity) {
    return {state_, {state_.clip, state_.shift, state_.opacity * opacity}};
}

Painter::Scope Painter::slide(Vec away, float presence) {
    return comfort().reduced_motion ? fade(std::clamp(presence, 0.0F, 1.0F)) : shift(away * (1 - presence));
}

SpriteStyle Painter::growing(float presence, SpriteStyle style) const {
    if (comfort().reduced_motion) {
        style.opacity *= std::clamp(presence, 0.0F, 1.0F);
    } else {
        style.scale = style.scale * presence;
    }
    return style;
}

void Painter::add(Draw draw) {
    draw.clip = state_.clip;
    draw.target = draw.target.moved(state_.shift);
    draw.whole = draw.whole.moved(state_.shift);
    draw.color = draw.color.faded(state_.opacity);
    // Outlines reach past the target, and a turned sprite sweeps a circle.
    const int overhang = draw.degrees == 0 ? 2 : 2 * (draw.target.w + draw.target.h);
    if (draw.color.a > 0 && !draw.target.empty() &&
        !draw.target.grown(overhang).intersection(draw.clip).empty()) {
        list_.push_back(std::move(draw));
    }
}

void Painter::fill(Rect area, Color color) {
    add({.kind = Draw::Kind::fill, .target = area, .color = color});
}

void Painter::placeholder(Rect area) {
    fill(area, palette::pink2);
    fill({area.x, area.y, area.w / 2, area.h / 2}, palette::night0);
    fill({area.centre().x, area.centre().y, area.w - area.w / 2, area.h - area.h / 2}, palette::night0);
}

const SpriteFrame* Painter::frame_of(std::string_view name, const SpriteStyle& style) const {
    const Sprite* const sprite = context_.sprites.find(name);
    if (sprite == nullptr) {
        return nullptr;
    }
    const std::int64_t age = style.essential ? style.age : comfort().motion(style.age);
    const SpriteFrame& frame = style.phase >= 0 ? sprite->at_phase(style.phase) : sprite->at_time(age);
    return comfort().flashes ? &frame : context_.sprites.lights().without_flash(name, *sprite, &frame);
}

void Painter::sprite(std::string_view name, Vec at, const SpriteStyle& style) {
    const SpriteFrame* const frame = frame_of(name, style);
    if (frame == nullptr) {
        placeholder(Rect::around(at.rounded(), SpriteBook::placeholder_size));
        return;
    }
    const auto scaled = [&](Point point) {
        return Vec(point.x * style.scale.x, point.y * style.scale.y).rounded();
    };
    Point corner = frame->trim - frame->pivot;
    corner.x = style.flipped ? -corner.x - frame->area.w : corner.x;
    const Point first = scaled(corner);
    const Point last = scaled(corner + Point{frame->area.w, frame->area.h});

    Draw draw = image_draw(*frame, style);
    draw.target = Rect{first.x, first.y, last.x - first.x, last.y - first.y}.moved(at.rounded());
    draw.degrees = style.rotation;
    draw.turn_about = first * -1;
    draw.flipped = style.flipped;
    add(std::move(draw));
}

void Painter::panel(std::string_view name, Rect area, const SpriteStyle& style) {
    const SpriteFrame* const frame = frame_of(name, style);
    if (frame == nullptr) {
        placeholder(area);
        return;
    }
    const Rect stored{frame->trim.x, frame->trim.y, frame->area.w, frame->area.h};
    for (const Band& row :
         nine_slice_bands(frame->box.h, frame->stretch.y, frame->stretch.h, area.y, area.h)) {
        for (const Band& column :
             nine_slice_bands(frame->box.w, frame->stretch.x, frame->stretch.w, area.x, area.w)) {
            const Rect part = stored.intersection({column.from, row.from, column.length, row.length});
            if (part.empty()) {
                continue;
            }
            Draw draw = image_draw(*frame, style);
            draw.whole = area;
            draw.source = part.moved(frame->area.origin() - frame->trim);
            draw.target = {column.map(part.x), row.map(part.y), column.map(part.right()) - column.map(part.x),
                           row.map(part.bottom()) - row.map(part.y)};
            add(std::move(draw));
        }
    }
}

void Painter::picture(const AssetFile& file, Size size, const std::vector<Patch>& patches,
                      std::optional<Color> transparent) {
    const SharedImage image = context_.sprites.loose_image(file, size, transparent);
    for (const Patch& patch : patches) {
        add({.kind = Draw::Kind::image,
             .target = patch.target,
             .color = patch.tint,
             .image = image,
             .source = patch.source,
             .degrees = patch.degrees,
             .turn_about = patch.pivot(),
             .flipped = patch.flipped});
    }
}

void Painter::actor(const Actor& actor) {
    const Vec at = actor.position + actor.offset;
    if (!actor.sprite.empty()) {
        sprite(actor.sprite, at,
               {.age = actor.age,
                .phase = actor.phase,
                .scale = actor.scale,
                .rotation = actor.rotation,
                .opacity = actor.opacity,
                .tint = actor.tint,
                .flipped = actor.flipped,
                .essential = actor.essential});
    }
    if (!actor.text.empty()) {
        const Font font = actor.large_text ? Font::display : Font::bold;
        const Scope faded = fade(actor.opacity);
        text(actor.text, at.rounded() - Point{0, line_height(font) / 2},
             {.font = font, .color = actor.tint, .align = Align::centre, .outline = palette::night0});
    }
}

int Painter::width(std::string_view text, Font font) const {
    return context_.metrics.width(text, font);
}

Draw Painter::text_draw(std::string text, Point at, const TextStyle& style) const {
    const int length = width(text, style.font);
    // The last glyph's width includes the gap after it, which must not count toward alignment.
    const int inked = length - 1;
    at.x -= style.align == Align::left ? 0 : (style.align == Align::centre ? inked / 2 : inked);
    return {.kind = Draw::Kind::text,
            .target = {at.x, at.y, length, line_height(style.font)},
            .text = std::move(text),
            .style = style};
}

int Painter::text(std::string_view text, Point at, const TextStyle& style) {
    Draw draw = text_draw(std::string(text), at, style);
    const int length = draw.target.w;
    add(std::move(draw));
    return length;
}

void Painter::label(std::string_view text, Rect box, const TextStyle& style) {
    Draw draw =
        text_draw(fit_text(context_.metrics, text, style.font, box.w + 1), anchor_in(box, style), style);
    draw.cut = draw.text != text;
    add(std::move(draw));
}

int Painter::paragraph(std::string_view text, Rect box, const TextStyle& style) {
    std::vector<std::string> lines = wrap_text(context_.metrics, text, style.font, box.w);
    const int height = line_height(style.font);
    const int gaps = static_cast<int>(lines.size()) - 1;
    const int pitch =
        gaps > 0 ? std::clamp((box.h - height) / gaps, height, line_pitch(text, style.font)) : height;
    Rect line{box.x, box.y, box.w, height};
    for (std::string& words : lines) {
        Draw draw = text_draw(std::move(words), anchor_in(line, style), style);
        draw.whole = box;
        add(std::move(draw));
        line.y += pitch;
    }
    return gaps * pitch + height;
}

} // namespace fourcade
