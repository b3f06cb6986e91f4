#include "shell/screens/outcome_screen.hpp"

#include "stage/particles.hpp"

namespace fourcade {
namespace {

constexpr int lull_ms = 400;
/// Layer 0 is a subclass's own.
constexpr int confetti_layer = 1;

} // namespace

OutcomeScreen::OutcomeScreen(Arcade& arcade, GameScene& game, Outcome outcome, Size contents, Align side)
    : PanelScreen(arcade, "results", outcome.heading, contents, side), game_(game),
      outcome_(std::move(outcome)), tally_(timeline_.add({.value = 1, .layer = Actor::unseen_layer})),
      lull_(timeline_.add({.layer = Actor::unseen_layer})) {}

int OutcomeScreen::button_count(const Outcome& outcome) {
    return (outcome.onward ? 2 : 1) + static_cast<int>(outcome.extra_items.size()) + ways_out;
}

void OutcomeScreen::announce(bool record) {
    constexpr std::array jingles{"jingle/win", "jingle/loss", "jingle/draw"};
    play(record ? "jingle/record" : jingles.at(static_cast<std::size_t>(outcome_.mood)));
    if (record || outcome_.mood == Outcome::Mood::win) {
        confetti(timeline_, context_.random, screen, record ? 140 : 70, confetti_layer);
    }
    timeline_.run(lull_, wait(lull_ms));
}

void OutcomeScreen::count_up(const Action& then) {
    const Action ticking = repeat(8, seq({sound("ui/count"), wait(60)}));
    timeline_[tally_].value = 0;
    timeline_.run(tally_, seq({wait(slide_ms), par({value_to(1, 600, Ease::out_quad), ticking}), then}));
}

Widget OutcomeScreen::button_for(const MenuItem& item) {
    return {.id = item.id,
            .text = item.text,
            .icon = item.icon,
            .shortcut = item.shortcut,
            .on_press = [this, &item] {
                if (!item.keeps_results) {
                    close();
                }
                item.action();
            }};
}

Widgets OutcomeScreen::buttons() {
    Widgets all;
    if (outcome_.onward) {
        all.push_back(button_for(*outcome_.onward));
    }
    all.push_back({.id = "again",
                   .text = outcome_.again_text.empty() ? text("shell.results.again") : outcome_.again_text,
                   .icon = "ui/icon/restart",
                   .on_press = [this] { game_.restart(); }});
    for (const MenuItem& item : outcome_.extra_items) {
        all.push_back(button_for(item));
    }
    all.push_back({.id = "title",
                   .text = text("shell.to-title"),
                   .icon = "ui/icon/back",
                   .shortcut = Control::back,
                   .on_press = [this] { game_.leave_for_title(); }});
    all.push_back({.id = "hall", .text = text("shell.to-hall"), .icon = "ui/icon/home", .on_press = [this] {
                       game_.leave_for_hall();
                   }});
    all.front().look = Look::primary;
    return all;
}

bool OutcomeScreen::intercept(const Input& input) {
    const bool hasty = input.is(Control::confirm) && timeline_.busy(lull_);
    if (hasty) {
        timeline_.run(lull_, wait(lull_ms));
    }
    return hasty;
}

void OutcomeScreen::draw_figure(Painter& painter, const std::string& label, std::int64_t value,
                                Rect row) const {
    painter.label(label, row, {.color = palette::stone3});
    painter.label(context_.strings.number(value), row,
                  {.font = Font::bold, .color = palette::gold3, .align = Align::right});
}

void OutcomeScreen::draw_front(Painter& painter) const {
    draw_layer(painter, confetti_layer);
}

} // namespace fourcade
