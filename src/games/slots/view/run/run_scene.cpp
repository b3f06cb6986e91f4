// The face of a run: what the player's presses mean, what they aim at, and the picture.
#include "games/slots/view/run/run_scene.hpp"

#include "games/slots/view/odds/odds_screen.hpp"
#include "games/slots/view/run/run_show.hpp"
#include "games/slots/view/run/strips_screen.hpp"

namespace fourcade::slots {

namespace {

constexpr int after_nudge_ms = 1200;

class RunScene final : public RunShow {
public:
    using RunShow::RunShow;

    std::vector<MenuItem> extra_pause_items() override {
        return {{"strips", text("slots.run.strips"), "slots/run/strips", [this] { open_strips(); }},
                {"odds", text("slots.run.odds"), "ui/icon/chart", [this] { open_odds(); }},
                copy_item()};
    }

    void draw(Painter& painter) const override {
        const Aim aim = aimed();
        const Tip* const tip = is_covered() ? nullptr : tip_beside(aim);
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
        adviser_.bar.draw(painter);
        draw_widgets(painter);
        if (tip != nullptr) {
            draw_tip(painter, *tip, clock());
        }
        // Over the tip's ring, which would hide the figure that it speaks of.
        machine_.deck.draw_gains(painter, forecast());
        draw_layer(painter, RunMachine::front_layer);
        count_.draw(painter);
        banner_.draw(painter, clock());
        if (is_covered()) {
            return;
        }
        if (tip == nullptr && context_.device != Device::mouse) {
            draw_prompts(painter, prompts_for(machine_.shown, turn(), aim, context_.strings),
                         StatusBar::prompts_end);
        }
        draw_explanation(painter, machine_, aim, forecast().standing.total());
    }

private:
    Json view_state() const override {
        const Aim aim = aimed();
        const Tip* const tip = tip_beside(aim);
        return Json::object(
            {{"board", machine_.board.describe()},
             {"meters", machine_.meters.describe()},
             {"marked", Json::array_of(machine_.marked, [](const Match& match) { return match.credits; })},
             {"gainful", Json::array_of(gainful_ids(forecast()))},
             {"preview", aim.nudge != nullptr ? Json(aim.nudge->payout.total()) : Json()},
             {"card", aim.note ? card_for(*aim.note, machine_.shown, context_.strings).name : ""},
             {"heading", adviser_.bar.status().heading},
             {"status", adviser_.bar.status().text},
             {"tip", tip != nullptr ? tip->text() : ""},
             {"banner", banner_.heading()},
             {"spinning", turn() == Turn::turning},
             {"counting", count_.running()}});
    }

    Aim aimed() const {
        const Widget* widget = find_widget(widgets(), focused_id());
        if (context_.device == Device::mouse) {
            widget = context_.pointer ? widget_at(widgets(), *context_.pointer) : nullptr;
            if (widget == nullptr && context_.pointer && is_waiting()) {
                return {.symbol = machine_.symbol_under(*context_.pointer)};
            }
        }
        Aim aim = widget != nullptr && !is_covered() ? aim_at(*widget, machine_.shown, forecast()) : Aim{};
        if (aim.id == last_nudge_ && clock() < last_nudge_until_) {
            aim.nudge = nullptr;
        }
        return aim;
    }

    Credits promised(const Aim& aim) const {
        return (aim.nudge != nullptr ? aim.nudge->payout : forecast().standing).total();
    }

    /// A nudge's preview needs the status bar.
    const Tip* tip_beside(const Aim& aim) const { return aim.nudge == nullptr ? adviser_.tip() : nullptr; }

    Status remark(const Aim& aim) const {
        if (tip_beside(aim) != nullptr) {
            return {};
        }
        return turn() == Turn::watching
                   ? count_.remark()
                   : remark_for(machine_.shown, turn(), aim, forecast(), context_.device, context_.strings);
    }

    void lay_out(Widgets& widgets) override {
        lay_out_controls(widgets, machine_.shown, turn(), context_.strings,
                         {.big = [this] { press_big_button(); },
                          .hold = [this](int reel) { hold(reel); },
                          .nudge = [this](int reel, int step) { press_nudge(reel, step); },
                          .note = [this] { focus(big_button_id(turn())); },
                          .strips = [this] { open_strips(); },
                          .odds = [this] { open_odds(); },
                          .quick = [this] { toggle_quick_spin(); }});
        widgets.push_back(pause_button(StatusBar::pause_place));
    }

    bool intercept(const Input& input) override {
        if (input.is_deliberate() && is_waiting()) {
            banner_.dismiss();
        }
        if (const std::optional<int> reel = reel_keyed_by(input)) {
            press_reel_key(*reel);
        } else if (const std::string next = along_the_deck(focused_id(), input.direction().x, turn());
                   !next.empty()) {
            leap_to(next);
        } else if (input.is(Control::down) && forecast().has_hint() && !aimed().note) {
            // It turns holds on and off, so a held key must not do it again.
            if (!input.repeated) {
                take_hint();
            }
        } else if (input.kind == Input::Kind::click && !is_waiting() && input.at &&
                   widget_at(widgets(), *input.at) == nullptr) {
            hurry();
        } else {
            return RunShow::intercept(input);
        }
        return true;
    }

    void leap_to(const std::string& id) {
        focus(id);
        play("ui/move");
    }

    void press_big_button() {
        advance();
        focus(big_button_id(turn()));
    }

    void press_nudge(int reel, int step) {
        last_nudge_ = nudge_id(reel, step);
        last_nudge_until_ = clock() + after_nudge_ms;
        nudge(reel, step);
        // The next Confirm collects, as after any other spin, and does not undo the gain.
        focus(big_button_id(turn()));
    }

    void press_reel_key(int reel) {
        if (!is_waiting()) {
            hurry();
        }
        if (turn() == Turn::holding) {
            hold(reel);
        } else if (turn() == Turn::nudging) {
            leap_to(nudge_id(reel, is_focused(nudge_id(reel, 1)) ? -1 : 1));
        }
    }

    /// A nudge cannot be taken back, so it is only gone to. Reels can be let go, and a second press does.
    void take_hint() {
        if (const Nudge* const best = forecast().best()) {
            leap_to(nudge_id(best->reel, best->step));
            return;
        }
        const HeldReels marked = *forecast().worth_holding;
        for (const Command& command : holds_toward(now(), now().held == marked ? HeldReels{} : marked)) {
            hold(command.reel);
        }
        focus(big_button_id(turn()));
    }

    void open_strips() { open(make_strips_screen(arcade_, known())); }
    void open_odds() { open(make_run_odds_screen(arcade_, known())); }

    void toggle_quick_spin() {
        bool& quick = arcade_.settings.quick_spin;
        quick = !quick;
        play("ui/toggle");
        adviser_.give_notice({.text = text(quick ? "slots.status.quick-on" : "slots.status.quick-off")});
    }

    void update(int ms) override {
        RunShow::update(ms);
        // Wherever the pointer rests, the space bar works the big button.
        if (context_.device == Device::mouse) {
            focus(big_button_id(turn()));
        }
        const Aim aim = aimed();
        for (int reel = 0; reel < reel_count; ++reel) {
            machine_.reels.lean(reel, aim.nudge != nullptr && aim.nudge->reel == reel ? aim.nudge->step : 0);
        }
        adviser_.update(ms, remark(aim));
    }

    void on_new_texts() override {
        banner_.reword();
        adviser_.bar.reword(remark(aimed()));
    }

    /// For a moment a nudge's button previews nothing, so that what it has just done can be seen.
    std::string last_nudge_;
    std::int64_t last_nudge_until_ = 0;
};

} // namespace

std::unique_ptr<GameScene> open_run(Arcade& arcade, const Sitting& sitting) {
    return std::make_unique<RunScene>(arcade, sitting);
}

} // namespace fourcade::slots
