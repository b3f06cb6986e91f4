// Each press is played whole in the rules and saved, and the machine then acts it out. A spin's reels set off
// only once it is on disk.
#include "games/slots/view/run_scene.hpp"

#include "games/slots/view/banner.hpp"
#include "games/slots/view/count_out.hpp"
#include "games/slots/view/odds_screen.hpp"
#include "games/slots/view/run_controls.hpp"
#include "games/slots/view/run_host.hpp"
#include "games/slots/view/run_machine.hpp"
#include "games/slots/view/run_tips.hpp"
#include "games/slots/view/run_words.hpp"
#include "games/slots/view/strips_screen.hpp"
#include "stage/widget_look.hpp"

namespace fourcade::slots {

namespace {

constexpr Rect pause_place{608, 338, 28, 22};

constexpr int round_banner_ms = 1300;
constexpr int twist_banner_ms = 3000;
constexpr int quota_banner_ms = 1300;
constexpr int collect_delay_ms = 750;
constexpr int results_delay_ms = 900;
constexpr int after_nudge_ms = 1200;
constexpr int notice_ms = 2200;
constexpr int lull_ms = 200;
constexpr int warning_lull_ms = 700;

enum class Beat : std::uint8_t {
    /// For the player, before a spin or after one.
    waiting,
    saving,
    turning,
    counting,
    /// The round is over, and its last picture stays for a moment.
    lingering,
    /// Another screen has the run.
    away,
};
enum class Moment : std::uint8_t { collect, move_on };

class RunScene : public RunHost {
public:
    RunScene(Arcade& arcade, const Sitting& sitting)
        : RunHost(arcade, sitting), machine_(context_, timeline_, arcade.settings, now()),
          count_(context_, timeline_, machine_), banner_(timeline_), tips_(arcade.store), bar_(timeline_, {}),
          director_(timeline_.add({.layer = Actor::unseen_layer})),
          lull_(timeline_.add({.layer = Actor::unseen_layer})) {
        if (now().phase == Phase::over) {
            linger(results_delay_ms);
        } else {
            move_on();
        }
    }

    bool busy() const override {
        return beat_ == Beat::saving || beat_ == Beat::turning || count_.running() || RunHost::busy();
    }

    std::vector<MenuItem> extra_pause_items() override {
        return {{"strips", text("slots.run.strips"), "slots/run/strips", [this] { open_strips(); }},
                {"odds", text("slots.run.odds"), "ui/icon/chart", [this] { open_odds(); }},
                copy_item()};
    }

    void draw(Painter& painter) const override {
        const Aim aim = aimed();
        painter.sprite("slots/room", {});
        draw_layer(painter, RunMachine::wall_layer);
        machine_.lights.draw_searchlights(painter);
        machine_.board.draw(painter, promised(aim), clock());
        {
            const Painter::Scope jumped = painter.shift(machine_.lights.jump(painter));
            machine_.draw_cabinet(painter, aim.nudge != nullptr ? &aim.nudge->payout : nullptr, clock());
            draw_controls(
                painter, machine_, turn(), aim, [this](std::string_view id) { return is_pressed(id); },
                clock());
            if (turn() == Turn::nudging) {
                RunDeck::draw_gains(painter, forecast_);
            }
        }
        bar_.draw(painter);
        draw_widgets(painter);
        draw_layer(painter, RunMachine::front_layer);
        count_.draw(painter);
        banner_.draw(painter, clock());
        if (is_covered()) {
            return;
        }

        if (shows_tip(aim)) {
            draw_tip(painter, *tip_, clock());
            // The tip's ring would hide the figure that it speaks of.
            if (turn() == Turn::nudging) {
                RunDeck::draw_gains(painter, forecast_);
            }
        } else if (context_.device != Device::mouse) {
            draw_prompts(painter, prompts_for(machine_.shown, turn(), aim, context_.strings),
                         {pause_place.x - 8, StatusBar::area.centre().y + 1});
        }
        draw_explanation(painter, machine_, aim, forecast_.standing.total());
    }

private:
    bool keeps_suspense() const override { return count_.running(); }

    Json view_state() const override {
        const Aim aim = aimed();
        return Json::object(
            {{"board", machine_.board.describe()},
             {"meters", machine_.meters.describe()},
             {"marked", Json::array_of(machine_.marked, [](const Match& match) { return match.credits; })},
             {"gainful",
              Json::array_of(forecast_.gainful(),
                             [](const Nudge* nudge) { return nudge_id(nudge->reel, nudge->step); })},
             {"preview", aim.nudge != nullptr ? Json(aim.nudge->payout.total()) : Json()},
             {"card", aim.note ? card_for(*aim.note, machine_.shown, context_.strings).name : ""},
             {"heading", bar_.status().heading},
             {"status", bar_.status().text},
             {"tip", shows_tip(aim) ? tip_->text() : ""},
             {"banner", banner_.heading()},
             {"spinning", beat_ == Beat::saving || beat_ == Beat::turning},
             {"counting", count_.running()}});
    }

    Turn turn() const {
        if (beat_ != Beat::waiting) {
            return beat_ == Beat::saving || beat_ == Beat::turning ? Turn::turning : Turn::watching;
        }
        return now().phase == Phase::landed ? Turn::nudging : Turn::holding;
    }

    Credits promised(const Aim& aim) const {
        return turn() == Turn::nudging
                   ? (aim.nudge != nullptr ? aim.nudge->payout : forecast_.standing).total()
                   : 0;
    }

    Aim aimed() const {
        const Widget* widget = find_widget(widgets(), focused_id());
        if (context_.device == Device::mouse) {
            widget = context_.pointer ? widget_at(widgets(), *context_.pointer) : nullptr;
            if (widget == nullptr && context_.pointer && beat_ == Beat::waiting) {
                return {.symbol = machine_.symbol_under(*context_.pointer)};
            }
        }
        Aim aim = widget != nullptr && !is_covered() ? aim_at(*widget, machine_.shown, forecast_) : Aim{};
        if (aim.id == last_nudge_ && clock() < last_nudge_until_) {
            aim.nudge = nullptr;
        }
        return aim;
    }

    bool shows_tip(const Aim& aim) const {
        return tip_ && beat_ == Beat::waiting && aim.nudge == nullptr && clock() >= notice_until_;
    }

    void lay_out(Widgets& widgets) override {
        lay_out_controls(widgets, machine_.shown, turn(), context_.strings,
                         {.big = [this] { press_big_button(); },
                          .hold = [this](int reel) { hold(reel); },
                          .nudge = [this](int reel, int step) { nudge(reel, step); },
                          .note = [this] { focus(big_button_id(turn())); },
                          .strips = [this] { open_strips(); },
                          .odds = [this] { open_odds(); },
                          .quick = [this] { toggle_quick_spin(); }});
        widgets.push_back(pause_button(pause_place));
    }

    bool intercept(const Input& input) override {
        if (input.is_deliberate() && beat_ == Beat::waiting) {
            banner_.dismiss();
        }
        if (const std::optional<int> reel = reel_keyed_by(input)) {
            press_reel_key(*reel);
        } else if (const std::string next = along_the_deck(focused_id(), input.direction().x, turn());
                   !next.empty()) {
            focus(next);
            play("ui/move");
        } else if (const Nudge* best = forecast_.best();
                   best != nullptr && forecast_.hinted && input.is(Control::down) && !aimed().note) {
            focus(nudge_id(best->reel, best->step));
            play("ui/move");
        } else if (input.kind == Input::Kind::click && beat_ != Beat::waiting && input.at &&
                   widget_at(widgets(), *input.at) == nullptr) {
            hurry();
        } else {
            return RunHost::intercept(input);
        }
        return true;
    }

    void press_reel_key(int reel) {
        if (beat_ != Beat::waiting) {
            hurry();
        }
        if (turn() == Turn::holding) {
            hold(reel);
        } else if (turn() == Turn::nudging) {
            focus(nudge_id(reel, is_focused(nudge_id(reel, 1)) ? -1 : 1));
            play("ui/move");
        }
    }

    void press_big_button() {
        if (timeline_.busy(lull_)) {
            return;
        }
        if (beat_ != Beat::waiting) {
            hurry();
        } else if (now().phase == Phase::ready) {
            spin();
        } else if (is_needless_loss(now(), forecast_) && !std::exchange(warned_, true)) {
            refuse(text("slots.run.status.needless"));
            lull(warning_lull_ms);
        } else {
            collect();
        }
        focus(big_button_id(turn()));
    }

    void hurry() {
        if (beat_ == Beat::counting) {
            count_.cut_short();
            finish_count();
        } else if (beat_ == Beat::lingering) {
            timeline_.finish(director_);
        } else if (beat_ != Beat::away) {
            play(std::exchange(hurried_, true) ? "ui/tick" : "slots/hurry");
        }
    }

    /// A press that was meant to hurry what has just ended by itself must not skip a decision.
    void lull(int ms) { timeline_.run(lull_, wait(ms)); }

    void refuse(std::string reason) {
        play("ui/refuse");
        give_notice({.text = std::move(reason), .color = palette::red4});
    }

    void give_notice(Status notice) {
        bar_.say(std::move(notice));
        notice_until_ = clock() + notice_ms;
    }

    /// Plays a command, or says why not.
    bool attempt(const Command& command) {
        if (const Refusal refusal = refusal_of(now(), command); refusal != Refusal::none) {
            refuse(refusal_text(refusal, context_.strings));
            return false;
        }
        notice_until_ = 0;
        return act(command);
    }

    void hold(int reel) {
        if (attempt({Verb::hold, reel})) {
            play(now().held[reel] ? "slots/hold" : "slots/release", 2 * now().held_reels());
            tips_.learn(Lesson::hold);
            tip_.reset();
            machine_.show(now());
            show_prospects();
        }
    }

    void spin() {
        attempt({Verb::spin});
        beat_ = Beat::saving;
        hurried_ = false;
        machine_.pull_lever(now());
    }

    void nudge(int reel, int step) {
        if (attempt({Verb::nudge, reel, step})) {
            machine_.nudge(reel, step);
            tips_.learn(Lesson::nudge);
            last_nudge_ = nudge_id(reel, step);
            last_nudge_until_ = clock() + after_nudge_ms;
            begin_turn();
            // The marks come back when the reel has arrived.
            machine_.unmark();
        }
    }

    void collect() {
        timeline_.stop(director_);
        notice_until_ = 0;
        beat_ = Beat::counting;
        forecast_ = {};
        count_.start(collect_spin(), arcade_.settings);
    }

    void finish_count() {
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

    void linger(int ms) {
        beat_ = Beat::lingering;
        timeline_.run(director_, seq({wait(ms), cue(Moment::move_on)}));
    }

    void begin_turn() {
        const bool landed = now().phase == Phase::landed;
        beat_ = Beat::waiting;
        forecast_ = landed ? forecast_of(now()) : Forecast{};
        forecast_.hinted = arcade_.settings.hints;
        hold_means_ = {};
        machine_.show(now());
        show_prospects();
        tip_.reset();
        warned_ = false;
        if (landed && now().nudges == 0) {
            timeline_.run(director_, seq({wait(collect_delay_ms), cue(Moment::collect)}));
        } else {
            tip_ = tips_.offer(now(), forecast_, context_.strings);
        }
        if (!landed && is_last_spin(now())) {
            timeline_.run(director_, sound("slots/last-spin"));
        }
    }

    void show_prospects() {
        if (turn() == Turn::holding) {
            machine_.mark(held_matches(now()));
        } else if (turn() == Turn::nudging) {
            machine_.show(forecast_);
        }
    }

    /// To wherever the run now stands.
    void move_on() {
        if (now().phase == Phase::ready || now().phase == Phase::landed) {
            resume_round();
            return;
        }
        // Only a run that has just been loaded is still waiting.
        const bool just_won = std::exchange(beat_, Beat::away) != Beat::waiting;
        banner_.dismiss();
        hand_over(just_won);
    }

    void resume_round() {
        machine_.reload(now());
        timeline_.remove_layer(RunMachine::front_layer);
        begin_turn();
        if (!now().has_spun) {
            banner_.show([this, round = now()] { return announce_round(round, context_.strings); },
                         now().twist ? twist_banner_ms : round_banner_ms);
            timeline_.run(director_, sound(now().twist ? "slots/twist" : "slots/refill"));
        }
    }

    /// The machine's own situation, which does not know where turning reels will stop.
    const Situation& known() const { return beat_ == Beat::away ? now() : machine_.shown; }
    void open_strips() { open(make_strips_screen(arcade_, known())); }
    void open_odds() { open(make_run_odds_screen(arcade_, known())); }

    void toggle_quick_spin() {
        bool& quick = arcade_.settings.quick_spin;
        quick = !quick;
        play("ui/toggle");
        give_notice({.text = text(quick ? "slots.status.quick-on" : "slots.status.quick-off")});
    }

    void on_reveal() override {
        if (beat_ == Beat::away) {
            move_on();
        }
    }

    void on_cue(const Cue& cue) override {
        if (cue.is(Moment::collect)) {
            collect();
        } else if (cue.is(Moment::move_on)) {
            move_on();
        }
    }

    void update(int ms) override {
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
        // Wherever the pointer rests, the space bar works the big button.
        if (context_.device == Device::mouse) {
            focus(big_button_id(turn()));
        }
        forecast_.hinted = arcade_.settings.hints;
        const Aim aim = aimed();
        for (int reel = 0; reel < reel_count; ++reel) {
            machine_.reels.lean(reel, aim.nudge != nullptr && aim.nudge->reel == reel ? aim.nudge->step : 0);
        }
        if (clock() >= notice_until_) {
            bar_.say(remark(aim));
        }
    }

    void on_new_texts() override {
        banner_.reword();
        bar_.reword(remark(aimed()));
    }

    void follow_reels() {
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

    void land() {
        if (now().nudges > 0) {
            begin_turn();
            lull(hurried_ ? 0 : lull_ms);
        } else {
            machine_.show(now());
            collect();
        }
    }

    Status remark(const Aim& aim) {
        if (shows_tip(aim)) {
            return {};
        }
        return turn() == Turn::watching
                   ? count_.remark()
                   : remark_for(machine_.shown, turn(), aim, forecast_, hold_means_, context_.strings);
    }

    Beat beat_ = Beat::waiting;
    bool hurried_ = false;
    /// Of a needless loss, on this turn.
    bool warned_ = false;
    Forecast forecast_;
    HoldMeans hold_means_;
    std::optional<Tip> tip_;
    /// Until then the status bar keeps a notice.
    std::int64_t notice_until_ = 0;
    /// For a moment a nudge's button previews nothing, so that what it has just done can be seen.
    std::string last_nudge_;
    std::int64_t last_nudge_until_ = 0;

    RunMachine machine_;
    CountOut count_;
    Banner banner_;
    RunTips tips_;
    StatusBar bar_;
    /// Carries the cues of what follows by itself.
    ActorId director_;
    /// While it is busy, the big button does nothing.
    ActorId lull_;
};

} // namespace

std::unique_ptr<GameScene> open_run(Arcade& arcade, const Sitting& sitting) {
    return std::make_unique<RunScene>(arcade, sitting);
}

} // namespace fourcade::slots
