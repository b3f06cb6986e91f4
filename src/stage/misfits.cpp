#include "stage/misfits.hpp"

#include "core/text.hpp"
#include "stage/characters.hpp"

#include <algorithm>

namespace fourcade {
namespace {

using Draws = std::span<const Draw>;

bool meet(Rect one, Rect other) {
    return !one.intersection(other).empty();
}

bool holds(Rect outer, Rect inner) {
    return outer.intersection(inner) == inner;
}

bool is_text(const Draw& draw) {
    return draw.kind == Draw::Kind::text;
}

bool has_wide(const Draw& text) {
    return std::ranges::any_of(code_points(text.text), is_wide);
}

/// Without accents and tails, which may touch a neighbour, or the gap after the last letter.
Rect ink_of(const Draw& text) {
    const Rect rows = inked_rows(text.style.font, has_wide(text));
    return {text.target.x, text.target.y + rows.y, text.target.w - 1, rows.h};
}

/// A whole panel, or else just this picture or fill.
Rect extent_of(const Draw& draw) {
    return draw.whole.empty() ? draw.target : draw.whole;
}

/// Whether the text runs off the last panel that was drawn beneath its middle. A sprite or a fill beneath it
/// may be what it is written on, and then nothing can be said.
bool is_off_panel(Rect ink, Draws before) {
    for (std::size_t index = before.size(); index-- > 0;) {
        const Draw& draw = before[index];
        if (!is_text(draw) && extent_of(draw).contains(ink.centre())) {
            return !draw.whole.empty() && !holds(draw.whole, ink);
        }
    }
    return false;
}

bool is_hidden(Rect part, Draws after) {
    return std::ranges::any_of(
        after, [part](const Draw& draw) { return !is_text(draw) && holds(extent_of(draw), part); });
}

/// Unless the widget's own dialog hides it first.
bool is_under_widget(Rect ink, Draws after, const Widgets& widgets) {
    return std::ranges::any_of(widgets, [&](const Widget& widget) {
        const auto face =
            meet(widget.rect, ink) ? std::ranges::find(after, widget.rect, &Draw::whole) : after.end();
        return face != after.end() && !is_text(*face) &&
               !is_hidden(ink.intersection(widget.rect), {after.begin(), face});
    });
}

/// A later text may lie over this one if it brings its own ground, as a card does.
bool is_overlapped(const Draw& text, Rect ink, Draws after) {
    for (std::size_t index = 0; index < after.size(); ++index) {
        const Draw& other = after[index];
        if (!is_text(other) || other.text == text.text || !meet(other.target, text.target)) {
            continue;
        }
        // Two lines of wide characters run together unless a row parts them.
        const Rect shared = has_wide(text) && has_wide(other) ? ink.grown(1).intersection(ink_of(other))
                                                              : ink.intersection(ink_of(other));
        if (!shared.empty() && !is_hidden(shared, after.first(index))) {
            return true;
        }
    }
    return false;
}

/// Empty if there is none.
std::string_view fault_of(const Draw& text, Draws before, Draws after, const Widgets& widgets) {
    const Rect ink = ink_of(text);
    if (text.cut) {
        return "cut";
    }
    // A box of one line only says where a paragraph starts.
    if (text.whole.h >= 2 * text.target.h && ink.bottom() > text.whole.bottom()) {
        return "too-tall";
    }
    if (!holds(text.clip, ink)) {
        return text.clip == screen ? "off-screen" : "clipped";
    }
    if (is_off_panel(ink, before)) {
        return "off-panel";
    }
    if (is_under_widget(ink, after, widgets)) {
        return "under-widget";
    }
    return is_overlapped(text, ink, after) ? "overlap" : "";
}

} // namespace

Draws undimmed(const DrawList& list) {
    std::size_t first = 0;
    for (std::size_t index = 0; index < list.size(); ++index) {
        first = list[index].kind == Draw::Kind::fill && holds(list[index].target, screen) ? index : first;
    }
    return Draws(list).subspan(first);
}

std::vector<Misfit> misfits_in(const DrawList& list, const Widgets& widgets, TextMetrics& metrics) {
    const Draws draws = undimmed(list);
    std::vector<Misfit> misfits;
    for (std::size_t index = 0; index < draws.size(); ++index) {
        const Draw& draw = draws[index];
        if (!is_text(draw)) {
            continue;
        }
        const std::string_view fault =
            metrics.can_show(draw.text)
                ? fault_of(draw, draws.first(index), draws.subspan(index + 1), widgets)
                : "no-glyph";
        if (!fault.empty()) {
            misfits.push_back({fault, draw.text, draw.target});
        }
    }
    return misfits;
}

} // namespace fourcade
