// What a script is told of the screen.
#pragma once

#include "core/json.hpp"
#include "stage/draw_list.hpp"
#include "stage/widget.hpp"

namespace fourcade {

class Scene;

Json describe_widgets(const Scene& scene);
/// Every line of text in a frame, and those that do not fit.
Json describe_texts(const Frame& frame, const Widgets& widgets, TextMetrics& metrics);

} // namespace fourcade
