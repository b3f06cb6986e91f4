// A press plays the whole spin in the rules and saves it. The reels set off once it is on disk, and until
// they rest nothing on screen may depend on the rules' state, which already knows the result.
#include "games/slots/view/classic/classic_scene.hpp"

#include "games/slots/rules/auto_spin.hpp"
#include "games/slots/rules/feats.hpp"
#include "games/slots/rules/save.hpp"
#include "games/slots/view/classic/auto_spin_screen.hpp"
#include "games/slots/view/classic/classic_buttons.hpp"
#include "games/slots/view/classic/classic_machine.hpp"
#include "games/slots/view/classic/remarks.hpp"
#include "games/slots/view/classic/statistics_screen.hpp"
#include "games/slots/view/odds/odds_screen.hpp"
#include "stage/widget_look.hpp"

#include <algorithm>

namespace fourcade::slots {

namespace {

constexpr int results_delay_ms = 900;
/// Between automatic spins, so that each result can be read.
constexpr int auto_gap_ms = 500;

enum class Beat : std::uint8_t { resting, saving, turning };
enum class Moment : std::uint8_t { auto_spin, results };

class ClassicScene : public GameScene {
public:
    ClassicScene(Arcade& arcade, const Sitting& sitting)
        : GameScene(arcade, sitting),
          game_(sitting.saved ? load_classic(*sitting.saved)
                              : start_classic(read_tables(context_.assets), sitting.seed)),
          before_spin_(game_), chosen_bet_(game_.bet),
          machine_(context_, arcade.settings, game_,
                   [this](Painter& painter) { draw_deck_buttons(painter, buttons(), widgets(), clock()); }),
          bar_(timeline_, {.text = text("slots.status.rule")}),
          director_(timeline_.add({.layer = Actor::unseen_layer})) {
        if (!sitting.saved) {
            timeline_.run(director_, sound("slots/refill"));
        }
        end_if_out_of_credits();
    }

    bool busy() const override { return !resting() || machine_.moving() || GameScene::busy(); }

    std::vector<MenuItem> extra_pause_items() override {
        return {{"odds", text("slots.odds.heading"), "ui/icon/chart", [this] { show_odds(); }},
                {"statistics", text("slots.statistics.heading"), "ui/icon/trophy",
                 [this] { show_statistics(); }}};
    }

    void draw(Painter& painter) const override {
        machine_.draw(painter);
        draw_side_buttons(painter, buttons(), widgets());
        bar_.draw(painter);
        if (context_.device != Device::mouse) {
            std::vector<Prompt> prompts{{Control::confirm, text("slots.prompt." + buttons().spin_word())}};
            if (!auto_.running()) {
                prompts.insert(prompts.begin(), {Control::left, text("slots.prompt.bet")});
            }
            draw_prompts(painter, prompts, StatusBar::prompts_end);
        }
        draw_widgets(painter);
    }

private:
    Json snapshot() const override { return slots::save(game_); }
    bool has_begun() const override { return game_.spins > 0; }
    bool keeps_suspense() const override { return !resting(); }
    bool resting() const { return beat_ == Beat::resting; }

    Json describe() const override { return slots::describe(game_); }

    Json view_state() const override {
        return machine_.describe()
            .set("status", bar_.status().text)
            .set("chosen_bet", chosen_bet_)
            .set("spinning", !resting())
            .set("quick", arcade_.settings.quick_spin)
            .set("auto", auto_.running() ? Json(auto_.left()) : Json());
    }

    ClassicButtons buttons() const {
        return {.bets = game_.tables.bets,
                .chosen_bet = chosen_bet_,
                .credits = known_credits(),
                .resting = resting(),
                .quick = arcade_.settings.quick_spin,
                .auto_left = auto_.running() ? std::optional(auto_.left()) : std::nullopt,
                .spin_pressed = is_pressed("spin") || is_pressed("lever"),
                .covered = is_covered()};
    }

    void on_new_texts() override { bar_.reword({.text = text("slots.status.rule")}); }

    void lay_out(Widgets& widgets) override {
        widgets = lay_out_buttons(buttons(),
                                  {.choose_bet = [this](int bet) { choose_bet(bet); },
                                   .pull = [this] { pull(); },
                                   .show_statistics = [this] { show_statistics(); },
                                   .show_odds = [this] { show_odds(); },
                                   .toggle_quick_spin = [this] { toggle_quick_spin(); },
                                   .offer_auto_spin = [this] { offer_auto_spin(); }},
                                  context_.strings);
        widgets.push_back(pause_button(StatusBar::pause_place));
    }

    bool intercept(const Input& input) override {
        if (auto_.running() && (input.is_deliberate() || input.kind == Input::Kind::right_click ||
                                input.kind == Input::Kind::interruption)) {
            stop_auto_spin();
            // The press does nothing else, unless it was for the pause menu.
            const bool on_pause =
                input.kind == Input::Kind::click && input.at && StatusBar::pause_place.contains(*input.at);
            if (!on_pause && !input.is(Control::pause) && !input.is(Control::back)) {
                return true;
            }
        }
        const Point arrow = input.direction();
        if (arrow == Point{}) {
            return GameScene::intercept(input);
        }
        choose_bet(bet_beside(game_.tables, chosen_bet_, arrow.x - arrow.y));
        return true;
    }

    void show_odds() { open(make_classic_odds_screen(arcade_, game_.tables)); }
    void show_statistics() { open(make_statistics_screen(arcade_, resting() ? game_ : before_spin_)); }

    void toggle_quick_spin() {
        bool& quick = arcade_.settings.quick_spin;
        quick = !quick;
        play("ui/toggle");
        bar_.say({.text = text(quick ? "slots.status.quick-on" : "slots.status.quick-off")});
    }

    void offer_auto_spin() {
        if (resting() && game_.out_of_credits()) {
            play("ui/refuse");
            return;
        }
        open(make_auto_spin_screen(arcade_, chosen_bet_, [this](int spins) {
            auto_.start(spins);
            if (resting()) {
                pull();
            }
        }));
    }

    void stop_auto_spin() {
        auto_.stop();
        timeline_.stop(director_);
        play("ui/toggle");
        bar_.say({.text = text("slots.status.auto-stopped")});
    }

    /// While the reels turn, a win that they have yet to show does not count.
    int known_credits() const { return game_.credits - (resting() ? 0 : spin_.payout); }

    /// While the reels turn it is for the next spin, and the meter and the board wait for them.
    void choose_bet(int bet) {
        if (bet == chosen_bet_) {
            play("ui/tick");
        } else if (bet <= known_credits() && set_bet(game_, bet)) {
            save();
            chosen_bet_ = bet;
            spin_.bet_lowered = false;
            if (resting()) {
                machine_.show_bet(bet);
            }
            const std::vector<int>& bets = game_.tables.bets;
            play("slots/bet", 2 * static_cast<int>(std::find(bets.begin(), bets.end(), bet) - bets.begin()));
            bar_.say(
                {.text = text(resting() ? "slots.status.bet" : "slots.status.next-bet", {{"bet", bet}})});
        } else {
            play("ui/refuse");
            bar_.say({.text = text("slots.status.too-dear", {{"bet", bet}}), .color = palette::red4});
        }
    }

    void pull() {
        if (!resting()) {
            play(std::exchange(hurried_, true) ? "ui/tick" : "slots/hurry");
            return;
        }
        before_spin_ = game_;
        std::optional<Spin> result = spin(game_);
        if (!result) {
            play("ui/refuse");
            return;
        }
        spin_ = std::move(*result);
        keep_spin();
        auto_.count_spin();
        beat_ = Beat::saving;
        hurried_ = false;
        machine_.charge(before_spin_);
        bar_.say(remark_on_start(spin_.bet, before_spin_.last_win, context_.strings));
    }

    void keep_spin() {
        save();
        if (game_.has_beaten_start() && game_.credits == game_.peak) {
            record(game_.peak);
        }
        for (const std::string_view feat : feats_of(spin_, game_)) {
            add_stat(feat);
        }
        raise_stat("peak", game_.peak);
        raise_stat("best-win", game_.best_win);
    }

    void update(int ms) override {
        machine_.step(ms);
        if (beat_ == Beat::saving && !arcade_.store.saving()) {
            beat_ = Beat::turning;
            machine_.set_off(spin_.from, spin_.to);
        }
        if (beat_ == Beat::turning && machine_.turn(hurried_)) {
            reveal();
        }
    }

    void reveal() {
        beat_ = Beat::resting;
        chosen_bet_ = game_.bet;
        const int counting_ms = machine_.reveal(spin_, game_);
        if (spin_.cheer >= Cheer::big) {
            shake_screen(spin_.cheer == Cheer::jackpot ? 2 : 1.5F, 300);
        }
        if (spin_.bet_lowered) {
            play("slots/bet", -3);
        }
        Status remark = remark_on(spin_, game_, context_.strings);
        if (auto_.running()) {
            auto_.hear_of(spin_, game_);
            if (auto_.running()) {
                timeline_.run(director_,
                              seq({wait(std::max(counting_ms, auto_gap_ms)), cue(Moment::auto_spin)}));
            } else {
                remark.text = context_.strings.sentences({remark.text, text("slots.status.auto-stopped")});
            }
        }
        bar_.say(std::move(remark));
        end_if_out_of_credits();
    }

    void end_if_out_of_credits() {
        if (game_.out_of_credits()) {
            timeline_.run(director_, seq({wait(results_delay_ms), cue(Moment::results)}));
        }
    }

    void on_cue(const Cue& cue) override {
        if (cue.is(Moment::auto_spin)) {
            pull();
        } else if (cue.is(Moment::results)) {
            finish();
            show_results(tally_outcome(game_, context_.strings));
        }
    }

    Classic game_;
    Classic before_spin_;
    /// The bet whose button is down. The rules may already have lowered theirs, for a result yet unseen.
    int chosen_bet_;
    Spin spin_;
    Beat beat_ = Beat::resting;
    bool hurried_ = false;
    AutoSpin auto_;

    ClassicMachine machine_;
    StatusBar bar_;
    /// Carries the cues of what follows a spin.
    ActorId director_;
};

} // namespace

std::unique_ptr<GameScene> open_classic(Arcade& arcade, const Sitting& sitting) {
    return std::make_unique<ClassicScene>(arcade, sitting);
}

} // namespace fourcade::slots
