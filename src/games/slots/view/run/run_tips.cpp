#include "games/slots/view/run/run_tips.hpp"

#include "games/slots/view/run/run_deck.hpp"
#include "games/slots/view/run/run_words.hpp"
#include "games/slots/view/run/win_meters.hpp"
#include "stage/painter.hpp"

namespace fourcade::slots {

namespace {

constexpr std::array<std::string_view, 4> lesson_names{"goal", "nudge", "hold", "mult"};
constexpr int showings = 2;
constexpr int bubble_top = 339;
constexpr int bubble_height = 20;
/// It leaves the pause button in sight.
constexpr Rect bubble_room{4, 0, 602, 0};
constexpr int bob_ms = 400;

std::string_view name_of(Lesson lesson) {
    return lesson_names[static_cast<int>(lesson)];
}

/// From the first of these reels to the last.
Rect hold_buttons(const std::vector<int>& reels) {
    Rect buttons = RunDeck::hold_button(reels.front());
    buttons.w = RunDeck::hold_button(reels.back()).right() - buttons.x;
    return buttons;
}

} // namespace

bool RunTips::take(Lesson lesson) {
    const int shown = notes_.recall(name_of(lesson));
    return shown < showings && notes_.advance(name_of(lesson), shown + 1) > 0;
}

void RunTips::learn(Lesson lesson) {
    notes_.advance(name_of(lesson), showings);
}

std::optional<Tip> RunTips::offer(const Situation& now, const Forecast& forecast, const Strings& strings) {
    if (!now.has_spun) {
        return now.round == 1 && take(Lesson::goal)
                   ? std::optional(Tip{strings.live("slots.run.tips.goal"), RunDeck::big_button})
                   : std::nullopt;
    }
    if (landing_of(now).last_spin) {
        // The status bar has a warning to give.
        return std::nullopt;
    }
    if (now.phase == Phase::landed) {
        if (const Nudge* best = forecast.best();
            best != nullptr && !is_slight(now, forecast) && take(Lesson::nudge)) {
            return Tip{
                strings.live("slots.run.tips.nudge",
                             {{"win", short_number(best->payout.total(), strings)}, {"count", now.nudges}}),
                RunDeck::nudge_button(best->reel, best->step)};
        }
    } else if (const std::vector<int> reels = forecast.gainful_holds();
               !reels.empty() && take(Lesson::hold)) {
        return Tip{strings.live("slots.run.tips.hold", {{"count", now.holds}}), hold_buttons(reels)};
    }
    // After a spin the status bar has the nudges to explain.
    if (now.phase == Phase::ready && now.last_win > 0 && take(Lesson::mult)) {
        // There is nothing to do about it, so once is enough.
        learn(Lesson::mult);
        return Tip{strings.live("slots.run.tips.mult"), WinMeters::mult_box};
    }
    return std::nullopt;
}

void draw_tip(Painter& painter, const Tip& tip, std::int64_t age) {
    const int width = std::min(painter.width(tip.text(), Font::bold) + 16, bubble_room.w);
    const int x = tip.subject.centre().x;
    const Rect bubble{std::clamp(x - width / 2, bubble_room.x, bubble_room.right() - width), bubble_top,
                      width, bubble_height};
    const int bob = static_cast<int>(painter.comfort().motion(age) / bob_ms % 2);
    painter.panel("slots/win-frame", tip.subject.grown(5 + bob));
    painter.panel("slots/run/tip", bubble);
    painter.sprite("slots/run/tip-tail", Point{x, bubble.y});
    painter.label(tip.text(), bubble.moved({0, -1}),
                  {.font = Font::bold, .color = palette::night1, .align = Align::centre});
}

} // namespace fourcade::slots
