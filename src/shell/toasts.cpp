#include "shell/toasts.hpp"

#include "shell/screens/panel_screen.hpp"
#include "stage/particles.hpp"

#include <algorithm>
#include <utility>

namespace fourcade {
namespace {

constexpr int widest_text = 330;
constexpr int padding = 8;
constexpr int warning_height = 14;
constexpr int confetti_layer = 1;

enum class Moment { landed = 1, gone };

/// News that is no longer true withdraws itself by having no words.
bool has_lapsed(const Toast& toast) {
    return toast.heading.empty() && toast.text.empty();
}

} // namespace

Toasts::Toasts(Context& context) : Vignette(context), slider_(timeline_.add({})) {}

void Toasts::post(Toast toast) {
    queue_.push_back(std::move(toast));
    if (queue_.size() == 1) {
        show_first();
    }
}

void Toasts::keep_low(bool low) {
    if (std::exchange(low_, low) != low && !queue_.empty()) {
        timeline_.stop(slider_);
        slide_in();
    }
}

void Toasts::show_first() {
    play(queue_.front().sound);
    slide_in();
}

void Toasts::slide_in() {
    const Toast& toast = queue_.front();
    const int reading_ms =
        std::clamp(static_cast<int>(toast.text().size()) * 55, toast.grand ? 3400 : 2600, 9000);
    timeline_.run(slider_, seq({value_to(0, 0), value_to(1, 260, Ease::out_back), cue(Moment::landed),
                                wait(reading_ms), value_to(0, 180, Ease::in_quad), cue(Moment::gone)}));
}

void Toasts::on_cue(const Cue& cue) {
    if (cue.is(Moment::landed)) {
        if (queue_.front().grand) {
            throw_confetti();
        }
        return;
    }
    queue_.pop_front();
    std::erase_if(queue_, has_lapsed);
    if (!queue_.empty()) {
        show_first();
    }
}

void Toasts::throw_confetti() {
    for (const int side : {-1, 1}) {
        burst(timeline_, context_.random,
              {.sprites = {"ui/confetti/gold", "ui/confetti/pink", "ui/confetti/blue", "ui/sparkle"},
               .from = Point{screen.centre().x + side * 110, low_ ? screen.h - 36 : 36},
               .count = 18,
               .spread = {80, 24},
               .fall = 36,
               .lift = 34,
               .ms = 1000,
               .layer = confetti_layer,
               .ambient = true});
    }
}

std::vector<std::string> Toasts::texts() const {
    std::vector<std::string> texts;
    if (!warning_.empty()) {
        texts.push_back(warning_);
    }
    for (const Toast& toast : queue_) {
        if (!has_lapsed(toast)) {
            texts.push_back(toast.heading() + ": " + toast.text());
        }
    }
    return texts;
}

void Toasts::draw(Painter& painter) const {
    draw_layer(painter, confetti_layer);
    if (!queue_.empty() && !has_lapsed(queue_.front())) {
        draw_toast(painter, queue_.front(), warning_.empty() ? 4 : warning_height + 2);
    }
    if (!warning_.empty()) {
        const int width = std::min(painter.width(warning_) + 28, screen.w);
        const Rect strip{(screen.w - width) / 2, 0, width, warning_height};
        painter.fill(strip.grown(1), palette::night0);
        painter.fill(strip, palette::red1);
        painter.sprite("ui/icon/warning", Point{strip.x + 10, strip.centre().y});
        painter.label(warning_, {strip.x + 20, strip.y, strip.w - 24, strip.h});
    }
}

void Toasts::draw_toast(Painter& painter, const Toast& toast, int top) const {
    const TextStyle heading_look =
        toast.grand ? heading_style : TextStyle{.font = Font::bold, .color = palette::gold3};
    const int margin = toast.grand ? 2 * padding : padding;
    const int text_width =
        std::min(std::max(painter.width(toast.heading(), heading_look.font), painter.width(toast.text())),
                 widest_text);
    const auto lines =
        static_cast<int>(wrap_text(context_.metrics, toast.text(), Font::regular, text_width).size());
    const int icon_room = context_.sprites.size(toast.icon).w + margin;
    const int heading_height = line_height(heading_look.font);
    const Size size{text_width + icon_room + 2 * margin + 4,
                    heading_height + lines * line_height(Font::regular) + padding + margin};
    const Rect box{(screen.w - size.w) / 2, low_ ? screen.h - size.h - 1 : top, size.w, size.h};
    const Point icon{box.x + margin + (icon_room - margin) / 2 + 2, box.centre().y - 1};

    const int way_out = low_ ? screen.h - box.y : -box.bottom();
    const Painter::Scope sliding =
        painter.slide({0, way_out}, static_cast<float>(shown(painter, slider_).value));
    painter.panel(toast.grand ? "ui/grand-toast" : "ui/toast", box, {.age = clock()});
    if (toast.grand) {
        const Painter::Scope inside = painter.clip(box.grown(-6));
        painter.sprite("ui/rays", icon + Point{0, 5}, {.age = clock()});
    }
    painter.sprite(toast.icon, icon, {.age = clock()});
    const Rect heading{box.x + margin + icon_room, box.y + (padding + margin) / 2 - 2, text_width,
                       heading_height};
    painter.label(toast.heading(), heading, heading_look);
    painter.paragraph(toast.text(), heading.moved({0, heading.h + 1}), {.align = heading_look.align});
}

} // namespace fourcade
