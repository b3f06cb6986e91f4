// Each press is played whole in the rules and saved, and the machine then acts it out. A spin's reels set off
// only once it is on disk.
#include "games/slots/view/run_scene.hpp"

#include "games/slots/rules/run_feats.hpp"
#include "games/slots/rules/run_save.hpp"
#include "games/slots/view/banner.hpp"
#include "games/slots/view/count_out.hpp"
#include "games/slots/view/crown_screen.hpp"
#include "games/slots/view/odds_screen.hpp"
#include "games/slots/view/run_controls.hpp"
#include "games/slots/view/run_machine.hpp"
#include "games/slots/view/run_results.hpp"
#include "games/slots/view/run_tips.hpp"
#include "games/slots/view/run_words.hpp"
#include "games/slots/view/shop_screen.hpp"
#include "games/slots/view/strips_screen.hpp"
#include "games/slots/view/tier_progress.hpp"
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

Run run_for(const Sitting& sitting, const AssetStack& assets) {
    if (sitting.saved) {
        return load_run(*sitting.saved);
    }
    SharedTables tables = read_run_tables(assets);
    const int tier = read_row(Field::of(sitting.level, "--level"), tables->tiers);
    return start_run(std::move(tables), tier, sitting.seed);
}

class RunScene : public GameScene {
public:
    RunScene(Arcade& arcade, const Sitting& sitting)
        : GameScene(arcade, sitting), run_(run_for(sitting, context_.assets)),
          progress_(arcade.store, *now_.tables), counts_(progress_.is_open(now_.tier)),
          machine_(context_, timeline_, arcade.settings, now_), count_(context_, timeline_, machine_),
          banner_(timeline_), tips_(arcade.store), bar_(timeline_, {}),
          director_(timeline_.add({.layer = Actor::unseen_layer})),
          lull_(timeline_.add({.layer = Actor::unseen_layer})) {
        if (now_.phase == Phase::over) {
            linger(results_delay_ms);
        } else {
            move_on();
        }
    }

    std::string music() const override { return "slots-run"; }
    bool busy() const override {
        return beat_ == Beat::saving || beat_ == Beat::turning || count_.running() || GameScene::busy();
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
        }
        bar_.draw(painter);
        draw_widgets(painter);
        draw_layer(painter, RunMachine::front_layer);
        count_.draw(painter);
        banner_.draw(painter, arcade_.settings.flashes ? clock() : 0);
        if (is_covered()) {
            return;
        }

        if (shows_tip(aim)) {
            draw_tip(painter, *tip_, clock());
        } else if (context_.device != Device::mouse) {
            draw_prompts(painter, prompts_for(machine_.shown, turn(), aim, context_.strings),
                         {pause_place.x - 8, StatusBar::area.centre().y + 1});
        }
        draw_explanation(painter, machine_, aim, forecast_.standing.total());
    }

private:
    Json snapshot() const override { return slots::save(run_); }
    Json describe() const override { return slots::describe(run_); }
    bool has_begun() const override { return now_.spins_made > 0; }
    bool keeps_suspense() const override { return count_.running(); }

    Json view_state() const override {
        const Aim aim = aimed();
        return Json::object(
            {{"board", machine_.board.describe()},
             {"meters", machine_.meters.describe()},
             {"marked", Json::array_of(machine_.marked, [](const Match& match) { return match.credits; })},
             {"preview", aim.nudge != nullptr ? Json(aim.nudge->payout.total()) : Json()},
             {"card", aim.note ? card_for(*aim.note, machine_.shown, context_.strings).name : ""},
             {"heading", bar_.status().heading},
             {"status", bar_.status().text},
             {"tip", shows_tip(aim) ? tip_->text : ""},
             {"banner", banner_.heading()},
             {"spinning", beat_ == Beat::saving || beat_ == Beat::turning},
             {"counting", count_.running()}});
    }

    Turn turn() const {
        if (beat_ != Beat::waiting) {
            return beat_ == Beat::saving || beat_ == Beat::turning ? Turn::turning : Turn::watching;
        }
        return now_.phase == Phase::landed ? Turn::nudging : Turn::holding;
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
        } else if (input.is(Control::copy)) {
            copy_seed(arcade_, run_);
        } else if (const std::string next = along_the_deck(focused_id(), input.direction().x, turn());
                   !next.empty()) {
            focus(next);
            play("ui/move");
        } else if (input.kind == Input::Kind::click && beat_ != Beat::waiting && input.at &&
                   widget_at(widgets(), *input.at) == nullptr) {
            hurry();
        } else {
            return GameScene::intercept(input);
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
        } else if (now_.phase == Phase::ready) {
            spin();
        } else if (is_needless_loss(now_, forecast_) && !std::exchange(warned_, true)) {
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

    /// Plays and saves a command, or says why not.
    bool act(const Command& command, Collected* collected = nullptr) {
        if (const Refusal refusal = refusal_of(now_, command); refusal != Refusal::none) {
            refuse(refusal_text(refusal, context_.strings));
            return false;
        }
        apply(run_, command, collected);
        save();
        notice_until_ = 0;
        return true;
    }

    void hold(int reel) {
        if (act({Verb::hold, reel})) {
            play(now_.held[reel] ? "slots/hold" : "slots/release", 2 * now_.held_reels());
            tips_.learn(Lesson::hold);
            tip_.reset();
            machine_.show(now_);
            show_prospects();
        }
    }

    void spin() {
        act({Verb::spin});
        beat_ = Beat::saving;
        hurried_ = false;
        machine_.pull_lever(now_);
    }

    void nudge(int reel, int step) {
        if (act({Verb::nudge, reel, step})) {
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
        const Situation before = now_;
        Collected collected;
        timeline_.stop(director_);
        act({Verb::collect}, &collected);
        if (counts_) {
            keep_records(feats_of(before, collected.payout, now_));
        }
        beat_ = Beat::counting;
        forecast_ = {};
        count_.start(std::move(collected), arcade_.settings);
    }

    void keep_records(const RunFeats& feats) {
        progress_.advance(now_.tier, now_.rounds_won);
        if (now_.score > 0) {
            record(now_.score);
        }
        for (const std::string& name : feats.counts) {
            add_stat(name);
        }
        for (const auto& [name, value] : feats.records) {
            raise_stat(name, value);
        }
        raise_stat("ways-won", std::ranges::count_if(ways_in(*now_.tables), [this](const std::string& way) {
                       return stat(way_stat(way)) > 0;
                   }));
    }

    void finish_count() {
        machine_.shown.held = {};
        machine_.deck.follow();
        if (now_.phase == Phase::ready) {
            begin_turn();
        } else if (now_.rounds_won > machine_.shown.rounds_won) {
            machine_.shown.rounds_won = now_.rounds_won;
            banner_.show(announce_quota_met(machine_.shown, context_.strings), quota_banner_ms);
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
        const bool landed = now_.phase == Phase::landed;
        beat_ = Beat::waiting;
        forecast_ = landed ? forecast_of(now_) : Forecast{};
        machine_.show(now_);
        show_prospects();
        tip_.reset();
        warned_ = false;
        if (landed && now_.nudges == 0) {
            timeline_.run(director_, seq({wait(collect_delay_ms), cue(Moment::collect)}));
        } else {
            tip_ = tips_.offer(now_, forecast_, context_.strings);
        }
        if (!landed && is_last_spin(now_)) {
            timeline_.run(director_, sound("slots/last-spin"));
        }
    }

    void show_prospects() {
        if (turn() == Turn::holding) {
            machine_.mark(held_matches(now_));
        } else if (turn() == Turn::nudging) {
            machine_.show(forecast_);
        }
    }

    /// To wherever the run now stands.
    void move_on() {
        const bool just_won = beat_ != Beat::waiting;
        beat_ = Beat::away;
        switch (now_.phase) {
        case Phase::ready:
        case Phase::landed: resume_round(); break;
        case Phase::shop:
            open(make_shop_screen(arcade_, {.now = now_,
                                            .act =
                                                [this](const Command& command) {
                                                    return is_legal(now_, command) && act(command);
                                                },
                                            .pause = [this] { pause(); },
                                            .pays_reward = just_won}),
                 {just_won ? Transition::Kind::forward : Transition::Kind::cut});
            break;
        case Phase::crowned:
            banner_.dismiss();
            open(make_crown_screen(arcade_, {.now = now_,
                                             .next_tier = next_tier(),
                                             .choose = [this](Verb verb) { act({verb}); },
                                             .pause = [this] { pause(); }}));
            break;
        case Phase::over: end_run(); break;
        }
    }

    void resume_round() {
        machine_.reload(now_);
        timeline_.remove_layer(RunMachine::front_layer);
        begin_turn();
        if (!now_.has_spun) {
            banner_.show(announce_round(now_, context_.strings),
                         now_.twist ? twist_banner_ms : round_banner_ms);
            timeline_.run(director_, sound(now_.twist ? "slots/twist" : "slots/refill"));
        }
    }

    std::optional<int> next_tier() const {
        const int next = now_.tier + 1;
        return next < std::ssize(now_.tables->tiers) && progress_.is_open(next) ? std::optional(next)
                                                                                : std::nullopt;
    }

    void end_run() {
        finish();
        banner_.dismiss();
        Outcome outcome = run_outcome(run_, context_.strings);
        outcome.extra_items = {copy_item()};
        if (!counts_) {
            outcome.unranked = text("slots.run.results.locked");
        }
        if (const std::optional<int> next = next_tier(); next && now_.has_won()) {
            const Tier& tier = now_.tables->tiers[*next];
            outcome.onward = {
                "next-tier",
                text("slots.run.results.next", {{"tier", words_for(tier, context_.strings).name}}),
                "ui/icon/play", [this, id = tier.id] { start_instead({id}); }};
        }
        show_results(std::move(outcome));
    }

    MenuItem copy_item() {
        return {"copy", text("slots.run.copy"), "ui/icon/pencil", [this] { copy_seed(arcade_, run_); },
                Control::copy};
    }

    /// The machine's own situation, which does not know where turning reels will stop.
    const Situation& known() const { return beat_ == Beat::away ? now_ : machine_.shown; }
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
            machine_.set_reels_off(now_.stops);
            beat_ = Beat::turning;
        }
        follow_reels();
        if (const std::optional<Cheer> cheer = count_.update(ms); cheer >= Cheer::big) {
            shake_screen(cheer == Cheer::jackpot ? 4 : 2, 350);
        }
        if (beat_ == Beat::counting && !count_.running()) {
            finish_count();
            lull(lull_ms);
        }
        // Wherever the pointer rests, the space bar works the big button.
        if (context_.device == Device::mouse) {
            focus(big_button_id(turn()));
        }
        const Aim aim = aimed();
        for (int reel = 0; reel < reel_count; ++reel) {
            machine_.reels.lean(reel, aim.nudge != nullptr && aim.nudge->reel == reel ? aim.nudge->step : 0);
        }
        if (clock() >= notice_until_) {
            bar_.say(remark(aim));
        }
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
        if (now_.nudges > 0) {
            begin_turn();
            lull(hurried_ ? 0 : lull_ms);
        } else {
            machine_.show(now_);
            collect();
        }
    }

    Status remark(const Aim& aim) const {
        if (shows_tip(aim)) {
            return {};
        }
        return turn() == Turn::watching
                   ? count_.remark()
                   : remark_for(machine_.shown, turn(), aim, forecast_, context_.strings);
    }

    Run run_;
    const Situation& now_ = run_.now;
    TierProgress progress_;
    /// False on a tier that the command line opened while it was locked.
    bool counts_;
    Beat beat_ = Beat::waiting;
    bool hurried_ = false;
    /// Of a needless loss, on this turn.
    bool warned_ = false;
    Forecast forecast_;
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
