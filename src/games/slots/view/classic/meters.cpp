#include "games/slots/view/classic/meters.hpp"

#include "core/json.hpp"
#include "games/slots/view/machine/readout.hpp"
#include "stage/painter.hpp"

#include <algorithm>
#include <cmath>

namespace fourcade::slots {

namespace {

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

void draw_counter(Painter& painter, Rect box, std::string_view key, const Counter& counter, Color upper,
                  Color lower) {
    const Strings& strings = painter.context().strings;
    draw_reading(painter, box, {strings(key), strings.number(counter.shown()), counter.hop(), upper, lower});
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
    draw_counter(painter, credits_box, "slots.meter.credits", credits_, palette::gold4, palette::gold3);
    draw_counter(painter, bet_box, "slots.meter.bet", bet_, palette::blue4, palette::blue3);
    draw_counter(painter, win_box, win_held_ ? "slots.meter.last-win" : "slots.meter.win", win_,
                 won ? palette::stone5 : palette::night4, won ? palette::gold4 : palette::night4);
}

void Meters::draw_surroundings(Painter& painter) const {
    draw_peak(painter);
    draw_stacks(painter);
}

void Meters::draw_peak(Painter& painter) const {
    const Strings& strings = painter.context().strings;
    draw_plate(painter, strings("slots.meter.peak"), strings.number(peak_.shown()), peak_.hop());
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
