#include "games/slots/view/meters.hpp"

#include "core/json.hpp"
#include "stage/painter.hpp"

#include <algorithm>
#include <cmath>

namespace fourcade::slots {

namespace {

/// Capitals alone, so two lines fit a read-out.
constexpr int caption_pitch = 9;
constexpr Point plate_place{592, 0};
constexpr Rect peak_caption{558, 30, 68, 12};
constexpr Rect peak_number{558, 40, 68, 20};

struct Stack {
    Point base;
    /// Its part of every `shares` coins.
    int share = 0;
};

/// From the back.
constexpr std::array stacks{Stack{{596, 314}, 8}, Stack{{574, 319}, 5}, Stack{{616, 322}, 6},
                            Stack{{594, 328}, 3}, Stack{{558, 330}, 2}};
constexpr int shares = 24;
constexpr int most_coins = 4 * shares;
constexpr int coin_thickness = 4;
constexpr float coin_drop = 14;

/// In the large font for as long as it fits.
void draw_number(Painter& painter, const Counter& counter, Rect box, TextStyle style) {
    const std::string digits = painter.context().strings.number(counter.shown());
    style.font = painter.width(digits, Font::display) <= box.w ? Font::display : Font::bold;
    painter.label(digits, box.moved(counter.hop()), style);
}

void draw_reading(Painter& painter, Rect box, std::string_view key, const Counter& counter, Color upper,
                  Color lower) {
    const Context& context = painter.context();
    const std::vector<std::string> lines =
        wrap_text(context.metrics, context.strings(key), Font::bold, box.w);
    Point at{box.x + 8, box.y + 7 - caption_pitch * static_cast<int>(lines.size() - 1) / 2};
    int caption = 0;
    for (const std::string& line : lines) {
        caption = std::max(caption, painter.text(line, at, {.font = Font::bold, .shadow = palette::night0}));
        at.y += caption_pitch;
    }
    draw_number(painter, counter, {box.x + caption + 9, box.y, box.w - caption - 16, box.h},
                {.color = upper, .align = Align::right, .lower = lower});
}

} // namespace

Meters::Meters(Timeline& timeline, const Classic& game)
    : timeline_(timeline), starting_credits_(game.tables.starting_credits), credits_(timeline, game.credits),
      bet_(timeline, game.bet), win_(timeline, game.last_win), peak_(timeline, game.peak),
      stacks_(timeline.add(
          {.value = static_cast<double>(coins_for(game.credits)), .layer = Actor::unseen_layer})) {}

int Meters::coins_for(int credits) const {
    return std::min(nearest(shares * std::sqrt(static_cast<float>(credits) / starting_credits_)), most_coins);
}

void Meters::show_credits(int credits, int ms) {
    credits_.count_to(credits, ms);
    timeline_.run(stacks_, value_to(coins_for(credits), ms));
}

void Meters::show_win(int win, int ms) {
    win_held_ = false;
    win_.count_to(0, 0);
    win_.count_to(win, ms);
}

void Meters::hold_win() {
    win_held_ = win_.target() > 0;
    win_.count_to(win_.target(), 0);
}

Json Meters::describe() const {
    return Json::object({{"credits", credits_.shown()},
                         {"bet", bet_.shown()},
                         {"win", win_.shown()},
                         {"peak", peak_.shown()}});
}

void Meters::draw_readouts(Painter& painter, float win_glow) const {
    for (const Rect box : {credits_box, bet_box, win_box}) {
        painter.panel("slots/readout", box);
    }
    painter.panel("slots/readout-lit", win_box, {.opacity = win_glow});
    const bool won = win_.shown() > 0;
    draw_reading(painter, credits_box, "slots.meter.credits", credits_, palette::gold4, palette::gold3);
    draw_reading(painter, bet_box, "slots.meter.bet", bet_, palette::blue4, palette::blue3);
    draw_reading(painter, win_box, win_held_ ? "slots.meter.last-win" : "slots.meter.win", win_,
                 won ? palette::stone5 : palette::night4, won ? palette::gold4 : palette::night4);
}

void Meters::draw_surroundings(Painter& painter) const {
    draw_peak(painter);
    draw_stacks(painter);
}

void Meters::draw_peak(Painter& painter) const {
    painter.sprite("slots/record-plate", plate_place);
    painter.label(painter.context().strings("slots.meter.peak"), peak_caption,
                  {.font = Font::bold, .color = palette::stone4, .align = Align::centre});
    draw_number(painter, peak_, peak_number,
                {.color = palette::green5, .align = Align::centre, .lower = palette::green4});
}

void Meters::draw_stacks(Painter& painter) const {
    const auto coins = static_cast<float>(timeline_.between(stacks_, painter.blend()).value);
    for (const Stack& stack : stacks) {
        for (int level = 0; level * shares < coins * stack.share; ++level) {
            // A coin is still on its way while the count is passing the number that it waits for.
            const int waits_for = level * shares / stack.share;
            const float landed = std::min(coins - waits_for, 1.0F);
            const int lean = (level * level + stack.share) % 3 - 1;
            const Vec at = Vec(stack.base) + Vec(lean, -level * coin_thickness - (1 - landed) * coin_drop);
            painter.sprite("slots/coin-flat", at, {.opacity = landed});
        }
    }
}

} // namespace fourcade::slots
