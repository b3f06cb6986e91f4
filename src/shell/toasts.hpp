// Short news that drops in over whatever scene is showing, one item at a time, and never takes input.
#pragma once

#include "stage/vignette.hpp"
#include "stage/widget.hpp"

#include <deque>

namespace fourcade {

struct Toast {
    std::string icon = "ui/icon/warning";
    LiveText heading;
    LiveText text;
    std::string sound = "ui/toast";
    /// With a gilt frame, large letters, rays and confetti: for a medal.
    bool grand = false;
};

class Toasts : public Vignette {
public:
    explicit Toasts(Context& context);

    void post(Toast toast);
    /// Toasts prefer the top, or the bottom while a dialog has its heading up there.
    void keep_low(bool low);
    /// Call it before drawing. A toast that is about to come in takes the place where it hides the least of
    /// the frame's text and of the widgets.
    void keep_clear_of(const Frame& frame, const Widgets& widgets);
    /// Stays on screen until it is set to nothing.
    void set_warning(std::string text) { warning_ = std::move(text); }
    const std::string& warning() const { return warning_; }
    /// The warning, and every toast that has not yet left.
    std::vector<std::string> texts() const;

    void draw(Painter& painter) const override;

private:
    /// Along the top or the bottom edge.
    struct Place {
        Align side = Align::centre;
        bool low = false;
        /// It wraps its text, to fit beside a board.
        bool narrow = false;
    };

    void update(int ms) override;
    void on_cue(const Cue& cue) override;
    void show_first();
    void show_next();
    void slide_in();
    void throw_confetti();
    /// Of the first in the queue.
    Rect box_at(Place place) const;
    void draw_toast(Painter& painter) const;

    std::deque<Toast> queue_;
    std::string warning_;
    bool low_ = false;
    Place place_;
    bool placed_ = false;
    /// Of the first in the queue. Neither starts afresh when it moves to the other edge.
    int reading_ms_left_ = 0;
    bool has_landed_ = false;
    /// Its value runs from 0, out of sight, to 1.
    ActorId slider_;
};

} // namespace fourcade
