// Tips for a profile's first round. Each comes when it can be acted on, and stops once it has been, or has
// come a few times.
#pragma once

#include "content/strings.hpp"
#include "core/geometry.hpp"
#include "games/slots/view/run/forecast.hpp"
#include "shell/progress_notes.hpp"

namespace fourcade {
class Painter;
} // namespace fourcade

namespace fourcade::slots {

enum class Lesson : std::uint8_t { goal, nudge, hold, mult };

struct Tip {
    LiveText text;
    /// What it is about.
    Rect subject;
};

class RunTips {
public:
    explicit RunTips(Store& store) : notes_(store, "slots.tip.") {}

    /// For a turn that is beginning.
    std::optional<Tip> offer(const Situation& now, const Forecast& forecast, const Strings& strings);
    void learn(Lesson lesson);

private:
    /// Counts a showing, if the lesson has one left.
    bool take(Lesson lesson);

    ProgressNotes notes_;
};

/// Over the status bar.
void draw_tip(Painter& painter, const Tip& tip, std::int64_t age);

} // namespace fourcade::slots
