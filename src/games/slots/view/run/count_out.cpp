#include "games/slots/view/run/count_out.hpp"

#include "games/slots/rules/run_feats.hpp"
#include "games/slots/view/run/run_machine.hpp"
#include "games/slots/view/run/run_remarks.hpp"
#include "stage/painter.hpp"
#include "stage/particles.hpp"
#include "store/settings.hpp"

namespace fourcade::slots {

namespace {

using Source = PayStep::Source;

constexpr int first_gap_ms = 330;
constexpr int shortest_gap_ms = 50;
/// However many there are, the steps together take about this long at most.
constexpr int longest_count_ms = 3600;
constexpr int quick_factor = 3;
constexpr int line_drawn_ms = 110;
constexpr int miss_ms = 240;
constexpr int total_ms = 720;
constexpr int bar_fills_ms = 300;
/// Up a major scale, and then it stays at the top.
constexpr std::array semitones{0, 2, 4, 5, 7, 9, 11, 12};
constexpr int coins_for_a_quota = 24;
constexpr int lights_ms = 900;

std::string sound_of(const PayStep& step) {
    if (step.amount < 0) {
        return "slots/count-loss";
    }
    if (step.gain == Gain::mult || step.gain == Gain::times) {
        return step.gain == Gain::mult ? "slots/count-mult" : "slots/count-times";
    }
    constexpr std::array by_source{"slots/count-line", "slots/count-symbol", "slots/count-charm",
                                   "slots/count-charm"};
    return by_source[static_cast<int>(step.source)];
}

std::string plate_of(const PayStep& step) {
    switch (step.gain) {
    case Gain::credits: return step.amount < 0 ? "slots/readout" : "slots/run/credits";
    case Gain::mult:
    case Gain::times: return "slots/run/mult";
    default: return "slots/run/gift";
    }
}

} // namespace

int step_gap_ms(int index, int count, bool quick) {
    const int gap = std::min(first_gap_ms * 10 / (10 + index), longest_count_ms / count);
    return std::max(gap, shortest_gap_ms) / (quick ? quick_factor : 1);
}

CountOut::CountOut(Context& context, Timeline& timeline, RunMachine& machine)
    : context_(context), timeline_(timeline), machine_(machine), chips_(timeline) {}

void CountOut::start(Collected collected, const Settings& settings) {
    collected_ = std::move(collected);
    quick_ = settings.quick_spin;
    lit_ = {};
    beat_ = Beat::steps;
    steps_played_ = elapsed_ms_ = due_ms_ = 0;
    machine_.meters.clear();
    machine_.unmark();
    update(0);
}

std::optional<Cheer> CountOut::update(int ms) {
    elapsed_ms_ += ms;
    if (!running() || elapsed_ms_ < due_ms_) {
        return std::nullopt;
    }
    elapsed_ms_ = 0;
    if (beat_ == Beat::flight) {
        bank();
    } else if (steps_played_ < std::ssize(collected_.steps)) {
        play_step();
    } else {
        return play_total();
    }
    return std::nullopt;
}

/// The lines come first, in the order of the matches.
const Match* CountOut::match_of(int step) const {
    return collected_.steps[step].source == Source::line ? collected_.payout.matches.begin() + step : nullptr;
}

void CountOut::play_step() {
    const int index = steps_played_++;
    const PayStep& step = collected_.steps[index];
    const Match* const match = match_of(index);
    due_ms_ = step_gap_ms(index, static_cast<int>(collected_.steps.size()), quick_);
    // The charms are what the player built, and they come last, when the count is at its fastest.
    due_ms_ += step.source == Source::charm ? due_ms_ * 2 / 3 : 0;
    remark_ = [this, step, matched = match != nullptr ? std::optional(*match) : std::nullopt] {
        return remark_on_step(machine_.shown, step, matched ? &*matched : nullptr, context_.strings);
    };
    context_.sounds.push_back(
        {sound_of(step), semitones[std::min<std::size_t>(index, semitones.size() - 1)]});
    // Cells that went dark again at a fast pace would flicker, so then they stay lit.
    lit_.bits = step.cells.bits | (context_.may_flash(large_reels.window) ? 0 : lit_.bits);
    machine_.reels.mark(lit_);
    machine_.reels.hop(step.cells);
    machine_.meters.show_factors(step.credits, step.mult, std::min(due_ms_, line_drawn_ms));
    take_gain(step);
    switch (step.source) {
    case Source::line: pop_up(step, machine_.lines.label_place(*match) - Point{0, 22}); break;
    case Source::symbol: pop_up(step, machine_.cell_rect(step.index).centre() - Point{0, 26}); break;
    case Source::twist:
        machine_.board.jolt_twist();
        pop_up(step, RunBoard::twist_tile(false).centre() + Point{44, 4});
        break;
    case Source::charm:
        machine_.charms.jump(step.index);
        pop_up(step, CharmRack::socket(step.index).centre() + Point{0, 36});
        break;
    }
}

void CountOut::take_gain(const PayStep& step) {
    Situation& shown = machine_.shown;
    const auto top_up = [&](int& stock) {
        stock = static_cast<int>(std::min<Credits>(stock + step.amount, most_stock));
    };
    switch (step.gain) {
    case Gain::holds: top_up(shown.holds); break;
    case Gain::nudges: top_up(shown.nudges); break;
    case Gain::tokens: top_up(shown.tokens); break;
    default: return;
    }
    machine_.board.follow(bar_fills_ms);
}

void CountOut::pop_up(const PayStep& step, Point at) {
    chips_.pop(gain_text(step, context_.strings), plate_of(step), at);
}

Cheer CountOut::play_total() {
    const Credits total = collected_.payout.total();
    const Credits quota = terms_of(machine_.shown).quota;
    const Cheer cheer = cheer_for(total, quota);
    beat_ = Beat::flight;
    due_ms_ = (total > 0 ? total_ms : miss_ms) / (quick_ ? 2 : 1);
    remark_on_payout();
    machine_.unmark();
    if (total == 0) {
        return cheer;
    }
    context_.sounds.push_back({"slots/count-total"});
    machine_.meters.show_win(total, due_ms_ / 4);
    const Vec over = large_reels.window.centre();
    const Vec bar = RunBoard::quota_bar.centre();
    chips_.send(signed_number(total, context_.strings), "slots/readout-lit", WinMeters::win_box.centre(),
                seq({move_to(over, due_ms_ / 2, Ease::out_cubic), wait(due_ms_ / 8),
                     jump_to(bar, 40, due_ms_ * 3 / 8, Ease::in_sine)}));
    const auto coins = static_cast<int>(std::min(total, quota) * coins_for_a_quota / quota);
    // The quota's own fanfare follows a jackpot, so it takes a big win's sound.
    machine_.celebration.start(std::min(cheer, Cheer::big), coins, {WinMeters::win_box},
                               RunBoard::quota_bar.centre());
    if (cheer >= Cheer::big) {
        machine_.lights.light_up(cheer, lights_ms);
    }
    return cheer;
}

void CountOut::bank() {
    const Credits total = collected_.payout.total();
    beat_ = Beat::done;
    chips_.clear();
    machine_.shown.banked = capped_sum(machine_.shown.banked, total);
    machine_.shown.score = capped_sum(machine_.shown.score, total);
    machine_.board.follow(bar_fills_ms);
    if (total > 0) {
        context_.sounds.push_back({"slots/coin"});
        burst(timeline_, context_.random,
              {.sprites = {"ui/sparkle"},
               .from = RunBoard::quota_bar.centre(),
               .count = 6,
               .spread = {56, 10},
               .fall = 0,
               .lift = 8,
               .ms = 400,
               .layer = RunMachine::front_layer,
               .ambient = true});
    }
}

void CountOut::remark_on_payout() {
    remark_ = [this, payout = collected_.payout] { return remark_on_total(payout, context_.strings); };
}

void CountOut::cut_short() {
    if (!running()) {
        return;
    }
    const Payout& payout = collected_.payout;
    for (; steps_played_ < std::ssize(collected_.steps); ++steps_played_) {
        take_gain(collected_.steps[steps_played_]);
    }
    remark_on_payout();
    machine_.unmark();
    machine_.celebration.cut_short();
    machine_.meters.show_factors(payout.credits, payout.mult, line_drawn_ms);
    machine_.meters.show_win(payout.total(), line_drawn_ms);
    bank();
}

void CountOut::draw(Painter& painter) const {
    if (beat_ == Beat::steps && steps_played_ > 0) {
        if (const Match* const match = match_of(steps_played_ - 1)) {
            machine_.lines.draw_match(painter, *match,
                                      2.0F * static_cast<float>(elapsed_ms_ + 1) /
                                          std::min(due_ms_, 2 * line_drawn_ms));
        }
    }
    chips_.draw(painter);
}

} // namespace fourcade::slots
