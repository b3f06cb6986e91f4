#include "games/slots/view/run/run_show.hpp"

namespace fourcade::slots {

namespace {

constexpr int round_banner_ms = 1300;
constexpr int twist_banner_ms = 3000;
constexpr int quota_banner_ms = 1300;
constexpr int collect_delay_ms = 750;
constexpr int results_delay_ms = 900;
constexpr int lull_ms = 200;
constexpr int warning_lull_ms = 700;

enum class Moment : std::uint8_t { collect, move_on };

} // namespace

RunShow::RunShow(Arcade& arcade, const Sitting& sitting)
    : RunHost(arcade, sitting), machine_(context_, timeline_, arcade.settings, now()),
      count_(context_, timeline_, machine_), banner_(timeline_), adviser_(timeline_, arcade.store),
      director_(timeline_.add({.layer = Actor::unseen_layer})),
      lull_(timeline_.add({.layer = Actor::unseen_layer})) {
    if (now().phase == Phase::over) {
        linger(results_delay_ms);
    } else {
        move_on();
    }
}

bool RunShow::busy() const {
    return turn() == Turn::turning || count_.running() || RunHost::busy();
}

Turn RunShow::turn() const {
    if (!is_waiting()) {
        return beat_ == Beat::saving || beat_ == Beat::turning ? Turn::turning : Turn::watching;
    }
    return now().phase == Phase::landed ? Turn::nudging : Turn::holding;
}

void RunShow::advance() {
    if (timeline_.busy(lull_)) {
        return;
    }
    if (!is_waiting()) {
        hurry();
    } else if (now().phase == Phase::ready) {
        spin();
    } else if (is_needless_loss(now(), forecast_) && !std::exchange(warned_, true)) {
        refuse(text("slots.run.status.needless"));
        lull(warning_lull_ms);
    } else {
        collect();
    }
}

void RunShow::hurry() {
    if (beat_ == Beat::counting) {
        count_.cut_short();
        finish_count();
    } else if (beat_ == Beat::lingering) {
        timeline_.finish(director_);
    } else if (beat_ != Beat::away) {
        play(std::exchange(hurried_, true) ? "ui/tick" : "slots/hurry");
    }
}

void RunShow::hold(int reel) {
    if (attempt({Verb::hold, reel})) {
        play(now().held[reel] ? "slots/hold" : "slots/release", 2 * now().held_reels());
        adviser_.learn(Lesson::hold);
        machine_.show(now());
        show_prospects();
    }
}

void RunShow::nudge(int reel, int step) {
    if (attempt({Verb::nudge, reel, step})) {
        machine_.nudge(reel, step);
        adviser_.learn(Lesson::nudge);
        begin_turn();
        // The marks come back when the reel has arrived.
        machine_.unmark();
    }
}

void RunShow::update(int ms) {
    if (beat_ == Beat::saving && !arcade_.store.saving()) {
        machine_.set_reels_off(now().stops);
        beat_ = Beat::turning;
    }
    follow_reels();
    if (const std::optional<Cheer> cheer = count_.update(ms); cheer >= Cheer::big) {
        shake_screen(cheer == Cheer::jackpot ? 2 : 1.5F, 250);
    }
    if (beat_ == Beat::counting && !count_.running()) {
        finish_count();
        lull(lull_ms);
    }
    forecast_.hinted = arcade_.settings.hints;
}

void RunShow::on_reveal() {
    if (beat_ == Beat::away) {
        move_on();
    }
}

void RunShow::on_cue(const Cue& cue) {
    if (cue.is(Moment::collect)) {
        collect();
    } else if (cue.is(Moment::move_on)) {
        move_on();
    }
}

bool RunShow::attempt(const Command& command) {
    if (const Refusal refusal = refusal_of(now(), command); refusal != Refusal::none) {
        refuse(refusal_text(refusal, context_.strings));
        return false;
    }
    adviser_.drop_notice();
    return act(command);
}

void RunShow::refuse(std::string reason) {
    play("ui/refuse");
    adviser_.give_notice({.text = std::move(reason), .color = palette::red4});
}

/// A press that was meant to hurry what has just ended by itself must not skip a decision.
void RunShow::lull(int ms) {
    timeline_.run(lull_, wait(ms));
}

void RunShow::linger(int ms) {
    beat_ = Beat::lingering;
    timeline_.run(director_, seq({wait(ms), cue(Moment::move_on)}));
}

/// To wherever the run now stands.
void RunShow::move_on() {
    if (now().phase == Phase::ready || now().phase == Phase::landed) {
        resume_round();
        return;
    }
    // Only a run that has just been loaded is still waiting.
    const bool just_won = std::exchange(beat_, Beat::away) != Beat::waiting;
    banner_.dismiss();
    hand_over(just_won);
}

void RunShow::resume_round() {
    machine_.reload(now());
    timeline_.remove_layer(RunMachine::front_layer);
    begin_turn();
    if (!now().has_spun) {
        banner_.show([this, round = now()] { return announce_round(round, context_.strings); },
                     now().twist ? twist_banner_ms : round_banner_ms);
        timeline_.run(director_, sound(now().twist ? "slots/twist" : "slots/refill"));
    }
}

void RunShow::begin_turn() {
    const bool landed = now().phase == Phase::landed;
    beat_ = Beat::waiting;
    warned_ = false;
    forecast_ = forecast_of(now());
    forecast_.hinted = arcade_.settings.hints;
    machine_.show(now());
    show_prospects();
    if (landed && now().nudges == 0) {
        timeline_.run(director_, seq({wait(collect_delay_ms), cue(Moment::collect)}));
    } else {
        adviser_.offer_tip(now(), forecast_, context_.strings);
    }
    if (!landed && is_last_spin(now())) {
        timeline_.run(director_, sound("slots/last-spin"));
    }
}

void RunShow::show_prospects() {
    if (turn() == Turn::holding) {
        machine_.mark(held_matches(now()));
    } else if (turn() == Turn::nudging) {
        machine_.show(forecast_);
    }
}

void RunShow::spin() {
    adviser_.drop_notice();
    act({Verb::spin});
    beat_ = Beat::saving;
    hurried_ = false;
    forecast_ = {};
    adviser_.drop_tip();
    machine_.pull_lever(now());
}

void RunShow::follow_reels() {
    if (beat_ == Beat::turning && hurried_) {
        machine_.reels.hurry();
    }
    const ReelBank::News news = machine_.reels.news();
    if (beat_ == Beat::turning) {
        machine_.sound_reels(news);
        if (news.all_rested) {
            land();
        }
    } else if (!news.arrived.empty()) {
        show_prospects();
    }
}

void RunShow::land() {
    if (now().nudges > 0) {
        begin_turn();
        lull(hurried_ ? 0 : lull_ms);
    } else {
        machine_.show(now());
        collect();
    }
}

void RunShow::collect() {
    timeline_.stop(director_);
    beat_ = Beat::counting;
    forecast_ = {};
    adviser_.drop_notice();
    adviser_.drop_tip();
    count_.start(collect_spin(), arcade_.settings);
}

void RunShow::finish_count() {
    machine_.shown.held = {};
    machine_.deck.follow();
    if (now().phase == Phase::ready) {
        begin_turn();
    } else if (now().rounds_won > machine_.shown.rounds_won) {
        machine_.shown.rounds_won = now().rounds_won;
        banner_.show([this, won = machine_.shown] { return announce_quota_met(won, context_.strings); },
                     quota_banner_ms);
        play("slots/quota-met");
        linger(arcade_.settings.quick_spin ? quota_banner_ms * 2 / 3 : quota_banner_ms);
    } else {
        linger(results_delay_ms);
    }
}

} // namespace fourcade::slots
