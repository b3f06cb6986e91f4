#include "games/slots/view/run/win_meters.hpp"

#include "core/json.hpp"
#include "games/slots/view/machine/readout.hpp"
#include "games/slots/view/run/run_words.hpp"
#include "stage/painter.hpp"

namespace fourcade::slots {

namespace {

constexpr float brightest_flash = 0.6F;

void draw_sign_between(Painter& painter, std::string_view sign, Rect left, Rect right) {
    painter.text(sign, {(left.right() + right.x) / 2, left.y + 3},
                 {.font = Font::display, .align = Align::centre, .outline = palette::red0});
}

} // namespace

WinMeters::WinMeters(Context& context, Timeline& timeline)
    : context_(context), timeline_(timeline), credits_{credits_box, {timeline, 0}},
      mult_{mult_box, {timeline, 1}}, win_{win_box, {timeline, 0}} {
    for (Meter* meter : {&credits_, &mult_, &win_}) {
        meter->lamp = timeline.add({.layer = Actor::unseen_layer, .ambient = true});
    }
}

void WinMeters::clear() {
    show_factors(0, 1, 0);
    show_win(0, 0);
}

void WinMeters::show(Meter& meter, Credits amount, int ms) {
    if (ms > 0 && amount != meter.counter.target() && context_.may_flash(meter.box)) {
        timeline_.run(meter.lamp, seq({value_to(1, 30), value_to(0, 260, Ease::out_quad)}));
    }
    meter.counter.count_to(amount, ms);
}

void WinMeters::show_factors(Credits credits, Credits mult, int ms) {
    show(credits_, credits, ms);
    show(mult_, mult, ms);
}

void WinMeters::show_win(Credits win, int ms) {
    show(win_, win, ms);
}

Json WinMeters::describe() const {
    return Json::object({{"credits", credits_.counter.shown()},
                         {"mult", mult_.counter.shown()},
                         {"win", win_.counter.shown()}});
}

void WinMeters::draw(Painter& painter, const Payout* preview) const {
    const Strings& strings = painter.context().strings;
    const auto draw_meter = [&](const Meter& meter, std::string_view glass, std::string_view caption,
                                Credits previewed, Color lower) {
        const Rect box = meter.box;
        painter.panel(glass, box);
        painter.panel(
            glass, box,
            {.opacity = brightest_flash * static_cast<float>(timeline_[meter.lamp].value), .additive = true});
        const Credits amount = preview != nullptr ? previewed : meter.counter.shown();
        Reading reading{strings(caption), short_number(amount, strings), meter.counter.hop(), palette::stone5,
                        lower};
        if (preview != nullptr && previewed != meter.counter.target()) {
            reading.upper = reading.lower =
                previewed > meter.counter.target() ? palette::green5 : palette::red4;
        }
        draw_reading(painter, box, reading);
    };
    const Payout other = preview != nullptr ? *preview : Payout{};
    draw_meter(credits_, "slots/run/credits", "slots.meter.credits", other.credits, palette::blue4);
    draw_meter(mult_, "slots/run/mult", "slots.run.mult", other.mult, palette::red4);
    draw_meter(win_, win_.counter.target() > 0 ? "slots/readout-lit" : "slots/readout", "slots.meter.win",
               other.total(), palette::gold4);
    draw_sign_between(painter, "×", credits_box, mult_box);
    draw_sign_between(painter, "=", mult_box, win_box);
}

} // namespace fourcade::slots
