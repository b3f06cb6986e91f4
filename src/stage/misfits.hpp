// Finds the text in a picture that cannot be read whole, so that tests and translators need not look for it.
#pragma once

#include "stage/draw_list.hpp"
#include "stage/widget.hpp"

#include <span>

namespace fourcade {

struct Misfit {
    /// "cut", "too-tall", "off-screen", "clipped", "off-panel", "under-widget", "overlap" or "no-glyph".
    std::string_view fault;
    std::string text;
    Rect place;
};

/// What was drawn since a dialog last dimmed the screen.
std::span<const Draw> undimmed(const DrawList& list);
/// In that part. What is sliding in or out counts too, so ask when the picture is at rest.
std::vector<Misfit> misfits_in(const DrawList& list, const Widgets& widgets, TextMetrics& metrics);

} // namespace fourcade
