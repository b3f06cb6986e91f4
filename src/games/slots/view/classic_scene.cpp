// A press plays the whole spin in the rules and saves it. The reels set off once it is on disk, and until
// they rest nothing on screen may depend on the rules' state, which already knows the result.
#include "games/slots/view/classic_scene.hpp"

#include "games/slots/rules/feats.hpp"
#include "games/slots/rules/save.hpp"
#include "games/slots/view/big_win.hpp"
#include "games/slots/view/celebration.hpp"
#include "games/slots/view/machine_case.hpp"
#include "games/slots/view/meters.hpp"
#include "games/slots/view/paytable_board.hpp"
#include "games/slots/view/remarks.hpp"
#include "games/slots/view/scenery.hpp"
#include "stage/widget_look.hpp"

#include <algorithm>

namespace fourcade::slots {

namespace {

constexpr Rect bet_row{184, 303, 216, 27};
constexpr Rect spin_button{408, 303, 112, 27};
constexpr Rect pause_place{608, 338, 28, 22};
constexpr int charge_ms = 150;
constexpr int results_delay_ms = 900;

enum Layers : std::uint8_t { wall_layer, front_layer };
enum class Phase : std::uint8_t { resting, saving, turning };
enum class Moment : std::uint8_t { coins_land, calm, results };

std::string bet_id(int bet) {
    return "bet/" + std::to_string(bet);
}

class ClassicScene : public GameScene {
public:
    ClassicScene(Arcade& arcade, const Sitting& sitting)
        : GameScene(arcade, sitting),
          game_(sitting.saved ? load_classic(*sitting.saved)
                              : start_classic(read_tables(context_.assets), sitting.seed)),
          chosen_bet_(game_.bet), reels_(timeline_, large_reels, game_.tables.strips, game_.stops),
          case_(timeline_), board_(timeline_, game_.tables.paytable, game_.bet), meters_(timeline_, game_),
          celebration_(context_, timeline_, BigWin::sign_place, front_layer),
          big_win_(timeline_, arcade.settings), bar_(timeline_, {.text = text("slots.status.rule")}),
          director_(timeline_.add({.layer = Actor::unseen_layer})) {
        add_twinkles(timeline_, context_.random, {530, 90, 70, 200}, 8, wall_layer);
        add_twinkles(timeline_, context_.random, {166, 100, 14, 200}, 4, wall_layer);
        if (game_.last_win > 0) {
            light(wins_on(line_at(game_.tables.strips, game_.stops, middle_row), game_.tables.paytable));
        }
        if (!sitting.saved) {
            timeline_.run(director_, sound("slots/refill"));
        }
        end_if_out_of_credits();
    }

    bool busy() const override { return phase_ != Phase::resting || GameScene::busy(); }

    void draw(Painter& painter) const override {
        const float glow = reels_.glow(painter);
        painter.sprite("slots/room", {});
        draw_layer(painter, wall_layer);
        big_win_.draw_searchlights(painter);
        board_.draw(painter, lit_, glow);
        meters_.draw_surroundings(painter);
        {
            const Painter::Scope jumped = painter.shift(big_win_.jump(painter));
            case_.draw(painter, reels_, lit_, clock(), big_win_.flash(painter));
            meters_.draw_readouts(painter, glow);
            draw_buttons(painter);
        }
        draw_layer(painter, front_layer);
        big_win_.draw_sign(painter);
        bar_.draw(painter);
        if (context_.device != Device::mouse) {
            draw_prompts(painter,
                         {{Control::left, text("slots.prompt.bet")},
                          {Control::confirm, text(resting() ? "slots.prompt.spin" : "slots.prompt.hurry")}},
                         {pause_place.x - 8, StatusBar::area.centre().y + 1});
        }
        draw_widgets(painter);
    }

private:
    Json snapshot() const override { return slots::save(game_); }
    bool has_begun() const override { return game_.spins > 0; }
    bool keeps_suspense() const override { return !resting(); }
    bool resting() const { return phase_ == Phase::resting; }

    Json describe() const override { return slots::describe(game_); }

    Json view_state() const override {
        Json shown = meters_.describe();
        shown.set("status", bar_.status().text)
            .set("chosen_bet", chosen_bet_)
            .set("big_win", big_win_.amount_shown());
        shown.set(
            "lit", Json::array_of(resting() ? lit_ : std::vector<Win>{}, [](const Win& win) {
                return Json::object({{"prize", win.prize}, {"reel", win.first_reel}, {"length", win.length}});
            }));
        return shown.set("spinning", !resting());
    }

    void lay_out(Widgets& widgets) override {
        const std::vector<int>& bets = game_.tables.bets;
        const int width = bet_row.w / static_cast<int>(bets.size());
        Rect place{bet_row.x, bet_row.y, width - 1, bet_row.h};
        for (const int bet : bets) {
            widgets.push_back({.id = bet_id(bet),
                               .rect = place,
                               .text = context_.strings.number(bet),
                               .look = Look::custom,
                               .focusable = false,
                               .value = bet,
                               .on_press = [this, bet] { choose_bet(bet); }});
            place.x += width;
        }
        widgets.push_back({.id = "lever",
                           .rect = MachineCase::lever_area,
                           .look = Look::custom,
                           .focusable = false,
                           .on_press = [this] { pull(); }});
        widgets.push_back({.id = "spin",
                           .rect = spin_button,
                           .text = text(resting() ? "slots.button.spin" : "slots.button.hurry"),
                           .look = Look::custom,
                           .on_press = [this] { pull(); }});
        widgets.push_back(pause_button(pause_place));
    }

    bool intercept(const Input& input) override {
        const Point arrow = input.direction();
        const int step = arrow.x - arrow.y + input.paging();
        if (step == 0) {
            return GameScene::intercept(input);
        }
        choose_bet(bet_beside(game_.tables, chosen_bet_, step));
        return true;
    }

    /// While the reels turn, a win that they have yet to show does not count.
    bool can_afford(int bet) const { return bet <= game_.credits - (resting() ? 0 : spin_.payout); }

    /// While the reels turn it is for the next spin, and the meter and the board wait for them.
    void choose_bet(int bet) {
        if (bet == chosen_bet_) {
            play("ui/tick");
        } else if (can_afford(bet) && set_bet(game_, bet)) {
            save();
            chosen_bet_ = bet;
            spin_.bet_lowered = false;
            if (resting()) {
                show_bet();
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

    void show_bet() {
        chosen_bet_ = game_.bet;
        meters_.show_bet(game_.bet);
        board_.show_bet(game_.bet);
    }

    void pull() {
        if (!resting()) {
            hurry();
            return;
        }
        const int peak_before = game_.peak;
        const int win_before = game_.last_win;
        std::optional<Spin> result = spin(game_);
        if (!result) {
            play("ui/refuse");
            return;
        }
        spin_ = std::move(*result);
        keep_spin();
        phase_ = Phase::saving;
        hurried_ = false;

        play("slots/lever");
        case_.pull_lever();
        case_.excite(arcade_.settings.flashes);
        timeline_.stop(director_);
        celebration_.cut_short();
        big_win_.cut_short();
        reels_.dim();
        meters_.show_credits(game_.credits - spin_.payout, charge_ms);
        meters_.show_peak(peak_before, 0);
        meters_.hold_win();
        bar_.say(remark_on_start(spin_.bet, win_before, context_.strings));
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

    void hurry() { play(std::exchange(hurried_, true) ? "ui/tick" : "slots/hurry"); }

    void update(int /*ms*/) override {
        if (phase_ == Phase::saving && !arcade_.store.saving()) {
            phase_ = Phase::turning;
            reels_.start(spin_motions(game_.tables.strips, spin_.from, spin_.to));
        }
        if (phase_ != Phase::turning) {
            return;
        }
        if (hurried_) {
            reels_.hurry();
        }
        const ReelBank::News news = reels_.news();
        if (news.ticked) {
            play("slots/tick");
        }
        for (const int reel : news.arrived) {
            play("slots/stop", reel);
            case_.jolt();
        }
        if (news.all_rested) {
            reveal();
        }
    }

    void light(std::vector<Win> wins) {
        lit_ = std::move(wins);
        reels_.light(lit_, middle_row, total_pays(lit_, game_.tables.paytable) > 1);
    }

    void reveal() {
        phase_ = Phase::resting;
        light(spin_.wins);
        show_bet();
        bar_.say(remark_on(spin_, game_, context_.strings));
        if (spin_.bet_lowered) {
            play("slots/bet", -3);
        }
        if (spin_.cheer == Cheer::none) {
            case_.excite(false);
            meters_.show_win(spin_.payout, charge_ms);
            meters_.show_credits(game_.credits, charge_ms);
        } else {
            celebrate();
        }
        end_if_out_of_credits();
    }

    void celebrate() {
        std::vector<Rect> cells;
        for (const Win& win : spin_.wins) {
            for (int reel = win.first_reel; win.covers(reel); ++reel) {
                cells.push_back(reels_.cell(reel, 0));
            }
        }
        const Point counter{Meters::credits_box.centre().x, Meters::credits_box.y};
        const int landing_ms = celebration_.start(spin_, cells, counter);
        meters_.show_win(spin_.payout, landing_ms);
        timeline_.run(director_, seq({wait(Celebration::flight_ms), cue(Moment::coins_land, landing_ms),
                                      wait(landing_ms), cue(Moment::calm)}));
        if (spin_.cheer != Cheer::small) {
            big_win_.start(spin_, landing_ms);
            shake_screen(spin_.cheer == Cheer::jackpot ? 4 : 2, 400);
        }
    }

    void end_if_out_of_credits() {
        if (game_.out_of_credits()) {
            timeline_.run(director_, seq({wait(results_delay_ms), cue(Moment::results)}));
        }
    }

    void on_cue(const Cue& cue) override {
        if (cue.is(Moment::coins_land)) {
            meters_.show_credits(game_.credits, cue.detail);
            meters_.show_peak(game_.peak, cue.detail);
        } else if (cue.is(Moment::calm)) {
            case_.excite(false);
        } else if (cue.is(Moment::results)) {
            finish();
            show_results(tally_outcome(game_, context_.strings));
        }
    }

    bool is_hovered(Rect area) const {
        return !is_covered() && context_.device == Device::mouse && context_.pointer &&
               area.contains(*context_.pointer);
    }

    ButtonState bet_state(const Widget& button) const {
        if (button.value == chosen_bet_) {
            return ButtonState::down;
        }
        if (!can_afford(button.value)) {
            return ButtonState::off;
        }
        return is_hovered(button.rect) ? ButtonState::hovered : ButtonState::up;
    }

    ButtonState spin_state() const {
        if (resting() && game_.out_of_credits()) {
            return ButtonState::off;
        }
        if (is_pressed("spin") || is_pressed("lever")) {
            return ButtonState::down;
        }
        return is_hovered(spin_button) ? ButtonState::hovered : ButtonState::up;
    }

    void draw_buttons(Painter& painter) const {
        for (const Widget& widget : widgets()) {
            if (widget.id == "spin") {
                draw_spin_button(painter, widget.rect, widget.text, spin_state());
            } else if (widget.id == bet_id(widget.value)) {
                draw_bet_button(painter, widget.rect, widget.text, bet_state(widget));
            }
        }
        if (resting() && !is_covered() && !game_.out_of_credits()) {
            painter.panel("ui/focus", spin_button.grown(4), {.age = clock()});
        }
    }

    Classic game_;
    /// The bet whose button is down. The rules may already have lowered theirs, for a result yet unseen.
    int chosen_bet_;
    Spin spin_;
    Phase phase_ = Phase::resting;
    bool hurried_ = false;
    /// Kept while their light fades.
    std::vector<Win> lit_;

    ReelBank reels_;
    MachineCase case_;
    PaytableBoard board_;
    Meters meters_;
    Celebration celebration_;
    BigWin big_win_;
    StatusBar bar_;
    /// Carries the cues of what follows a spin.
    ActorId director_;
};

} // namespace

std::unique_ptr<GameScene> open_classic(Arcade& arcade, const Sitting& sitting) {
    return std::make_unique<ClassicScene>(arcade, sitting);
}

} // namespace fourcade::slots
