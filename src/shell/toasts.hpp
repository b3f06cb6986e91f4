// Short news that drops in over whatever scene is showing, one item at a time, and never takes input.
#pragma once

#include "stage/vignette.hpp"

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
    /// Toasts come in at the top, or at the bottom while a dialog has its heading up there.
    void keep_low(bool low);
    /// Stays on screen until it is set to nothing.
    void set_warning(std::string text) { warning_ = std::move(text); }
    const std::string& warning() const { return warning_; }
    /// The warning, and every toast that has not yet left.
    std::vector<std::string> texts() const;

    void draw(Painter& painter) const override;

private:
    void on_cue(const Cue& cue) override;
    void show_first();
    void slide_in();
    void throw_confetti();
    void draw_toast(Painter& painter, const Toast& toast, int top) const;

    std::deque<Toast> queue_;
    std::string warning_;
    bool low_ = false;
    /// Its value runs from 0, out of sight, to 1.
    ActorId slider_;
};

} // namespace fourcade
