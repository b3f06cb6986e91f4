#include "shell/toasts.hpp"

#include "shell/screens/panel_screen.hpp"
#include "stage/misfits.hpp"
#include "stage/particles.hpp"

#include <algorithm>
#include <climits>
#include <utility>

namespace fourcade {
namespace {

constexpr int widest_text = 330;
constexpr int narrow_text = 104;
constexpr int padding = 8;
constexpr int warning_height = 14;
constexpr int confetti_layer = 1;

enum class Moment { landed = 1, gone };

/// News that is no longer true withdraws itself by having no words.
bool has_lapsed(const Toast& toast) {
    return toast.heading.empty() && toast.text.empty();
}

TextStyle heading_look(const Toast& toast) {
    return toast.grand ? heading_style : TextStyle{.font = Font::bold, .color = palette::gold3};
}

int margin_of(const Toast& toast) {
    return toast.grand ? 2 * padding : padding;
}

/// What the rim and the icon add to the size of the words.
Size trim_of(const Context& context, const Toast& toast) {
    return {context.sprites.size(toast.icon).w + 3 * margin_of(toast) + 4, padding + margin_of(toast)};
}

Rect words_in(Rect box, const Context& context, const Toast& toast) {
    const Size trim = trim_of(context, toast);
    return {box.x + trim.w - margin_of(toast) - 4, box.y + trim.h / 2 - 2, box.w - trim.w, box.h - trim.h};
}

int shared_area(Rect one, Rect other) {
    const Rect shared = one.intersection(other);
    return shared.w * shared.h;
}

/// A line of text is lost if any of it is hidden, and costs far more than a button, which can still be
/// pressed.
int cost_of_hiding(Rect box, const Frame& frame, const Widgets& widgets) {
    constexpr int weight_of_text = 12;
    int cost = 0;
    for (const Layer& layer : frame) {
        for (const Draw& draw : undimmed(*layer.list)) {
            if (draw.kind == Draw::Kind::text && shared_area(box, draw.target) > 0) {
                cost += weight_of_text * draw.target.w * draw.target.h;
            }
        }
    }
    for (const Widget& widget : widgets) {
        cost += shared_area(box, widget.rect);
    }
    return cost;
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
    constexpr int worth_moving_ms = 500;
    if (std::exchange(low_, low) == low || queue_.empty()) {
        return;
    }
    if (reading_ms_left_ < worth_moving_ms) {
        show_next();
    } else {
        slide_in();
    }
}

void Toasts::keep_clear_of(const Frame& frame, const Widgets& widgets) {
    if (queue_.empty() || std::exchange(placed_, true)) {
        return;
    }
    int least = INT_MAX;
    // Of equal places it takes the first, so these run from the usual to the unusual.
    for (const bool narrow : {false, true}) {
        for (const bool low : {low_, !low_}) {
            for (const Align side : {Align::centre, Align::right, Align::left}) {
                const Place place{side, low, narrow};
                if (const int cost = cost_of_hiding(box_at(place), frame, widgets); cost < least) {
                    least = cost;
                    place_ = place;
                }
            }
        }
    }
}

void Toasts::show_next() {
    timeline_.stop(slider_);
    queue_.pop_front();
    std::erase_if(queue_, has_lapsed);
    if (!queue_.empty()) {
        show_first();
    }
}

void Toasts::show_first() {
    const Toast& toast = queue_.front();
    reading_ms_left_ =
        std::clamp(static_cast<int>(toast.text().size()) * 55, toast.grand ? 3400 : 2600, 9000);
    has_landed_ = false;
    play(toast.sound);
    slide_in();
}

void Toasts::slide_in() {
    place_ = {.low = low_};
    placed_ = false;
    timeline_.stop(slider_);
    timeline_[slider_].value = 0;
    timeline_.run(slider_, seq({value_to(1, 260, Ease::out_back), cue(Moment::landed), wait(reading_ms_left_),
                                value_to(0, 180, Ease::in_quad), cue(Moment::gone)}));
}

void Toasts::update(int ms) {
    if (has_landed_) {
        reading_ms_left_ = std::max(reading_ms_left_ - ms, 0);
    }
    if (!queue_.empty() && has_lapsed(queue_.front())) {
        show_next();
    }
}

void Toasts::on_cue(const Cue& cue) {
    if (cue.is(Moment::gone)) {
        show_next();
    } else if (!std::exchange(has_landed_, true) && queue_.front().grand) {
        throw_confetti();
    }
}

void Toasts::throw_confetti() {
    for (const int side : {-1, 1}) {
        burst(timeline_, context_.random,
              {.sprites = {"ui/confetti/gold", "ui/confetti/pink", "ui/confetti/blue", "ui/sparkle"},
               .from = box_at(place_).centre() + Point{side * 110, 0},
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
        draw_toast(painter);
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

Rect Toasts::box_at(Place place) const {
    constexpr int inset = 4;
    const Toast& toast = queue_.front();
    TextMetrics& metrics = context_.metrics;
    const Font font = heading_look(toast).font;
    const int width = std::min(
        std::max(metrics.width(toast.heading(), font), std::min(metrics.width(toast.text(), Font::regular),
                                                                place.narrow ? narrow_text : widest_text)),
        widest_text);
    const int height = line_height(font) + paragraph_height(metrics, toast.text(), Font::regular, width);
    const Size trim = trim_of(context_, toast);
    const Size size{width + trim.w, height + trim.h};
    const int spare = screen.w - size.w;
    const int top = warning_.empty() ? inset : warning_height + 2;
    return {place.side == Align::centre ? spare / 2 : (place.side == Align::left ? inset : spare - inset),
            place.low ? screen.h - size.h - 1 : top, size.w, size.h};
}

void Toasts::draw_toast(Painter& painter) const {
    const Toast& toast = queue_.front();
    const Rect box = box_at(place_);
    const Rect words = words_in(box, context_, toast);
    const Point icon{(box.x + words.x) / 2 + 2, box.centre().y - 1};

    const int way_out = place_.low ? screen.h - box.y : -box.bottom();
    const Painter::Scope sliding =
        painter.slide({0, way_out}, static_cast<float>(shown(painter, slider_).value));
    painter.panel(toast.grand ? "ui/grand-toast" : "ui/toast", box, {.age = clock()});
    if (toast.grand) {
        const Painter::Scope inside = painter.clip(box.grown(-6));
        painter.sprite("ui/rays", icon + Point{0, 5}, {.age = clock()});
    }
    painter.sprite(toast.icon, icon, {.age = clock()});
    const TextStyle look = heading_look(toast);
    const int heading_height = line_height(look.font);
    painter.label(toast.heading(), {words.x, words.y, words.w, heading_height}, look);
    painter.paragraph(toast.text(),
                      {words.x, words.y + heading_height + 1, words.w, words.h - heading_height},
                      {.align = look.align});
}

} // namespace fourcade
