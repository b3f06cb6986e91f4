// The shop's controls: its widgets, where the focus goes, and what a press asks of the rules.
#include "games/slots/view/shop/shop_screen.hpp"

#include "games/slots/view/odds/odds_screen.hpp"
#include "games/slots/view/shop/shop_layout.hpp"
#include "games/slots/view/shop/shop_stage.hpp"
#include "shell/arcade.hpp"
#include "shell/common_buttons.hpp"
#include "stage/lost_pad.hpp"
#include "stage/scene.hpp"
#include "stage/widget_look.hpp"

namespace fourcade::slots {
namespace {

using Kind = Spot::Kind;

constexpr int hammering_ms = 500;

bool is_on_next_round(std::optional<Point> pointer) {
    return pointer && shop_layout::next_round.grown(24).contains(*pointer);
}

class ShopScreen final : public Scene {
public:
    ShopScreen(Arcade& arcade, ShopVisit visit)
        : Scene(arcade.context, "shop"), arcade_(arcade), visit_(std::move(visit)), now_(visit_.now),
          stage_(context_, timeline_, arcade.settings, now_, customer_, visit_.pays_reward) {
        // It lies where the machine has its big button.
        if (visit_.pays_reward && context_.device == Device::mouse && is_on_next_round(context_.pointer)) {
            hammered_until_ = hammering_ms;
        }
    }

    std::string music() const override { return "slots-shop"; }
    bool busy() const override { return Scene::busy() || stage_.busy(); }
    Json view_state() const override { return stage_.describe(); }

    void draw(Painter& painter) const override {
        const Gaze looking = gaze();
        ShopStage::draw_backdrop(painter, clock());
        draw_layer(painter, shop_layout::scenery_layer);
        stage_.draw(painter, looking, is_covered(), clock());
        draw_widgets(painter);
        if (!is_covered()) {
            stage_.draw_pointing(painter, looking, clock());
        }
        if (context_.device != Device::mouse) {
            draw_prompts(painter, prompts(looking), StatusBar::prompts_end);
        }
        stage_.draw_flights(painter);
    }

private:
    const Hand& hand() const { return customer_.hand(); }

    Gaze gaze() const {
        Gaze looking{.on_next_round = is_focused("next-round")};
        const std::vector<Spot> spots = spots_of(now_, hand());
        if (const auto found = std::ranges::find(spots, focused_id(), &Spot::id); found != spots.end()) {
            looking.focused = *found;
            looking.aimed = is_aimed_at(focused_id()) ? looking.focused : std::nullopt;
        }
        return looking;
    }

    void lay_out(Widgets& widgets) override {
        for (const Spot spot : spots_of(now_, hand())) {
            widgets.push_back({.id = spot.id(),
                               .rect = stage_.place_of(spot),
                               .look = Look::custom,
                               .focusable = spot.is_on_rack() || !customer_.is_editing(),
                               // A press left over from the machine must spend nothing.
                               .preferred = spot.kind == Kind::purse,
                               .previewed = customer_.deals_at_once(spot),
                               .on_press = [this, spot] { press(spot); }});
        }
        widgets.push_back({.id = "odds",
                           .rect = shop_layout::odds,
                           .text = text("slots.shop.odds"),
                           .icon = "ui/icon/chart",
                           .focusable = !customer_.is_editing(),
                           .shortcut = Control::next,
                           .on_press = [this] { open(make_run_odds_screen(arcade_, now_)); }});
        widgets.push_back({.id = "next-round",
                           .rect = shop_layout::next_round,
                           .text = text("slots.shop.next-round"),
                           .icon = "ui/icon/play",
                           .look = Look::primary,
                           .enabled = !customer_.is_editing(),
                           .focusable = !customer_.is_editing(),
                           .on_press = [this] { leave(); }});
        widgets.push_back(pause_widget(StatusBar::pause_place, visit_.pause));
        // The slate's foot looks like a button, so it is one.
        if (const Spot spot = stage_.subject(gaze());
            stage_.deal() && !spot.is_on_rack() && !customer_.is_editing()) {
            widgets.push_back({.id = "deal",
                               .rect = deal_box(*stage_.deal(), shop_layout::slate_face, context_),
                               .look = Look::custom,
                               .focusable = false,
                               .on_press = [this, spot] { press(spot); }});
        }
        if (hand() && context_.device == Device::mouse) {
            widgets.push_back({.id = "cancel",
                               .rect = shop_layout::cancel,
                               .text = text("slots.shop.cancel"),
                               .icon = "ui/icon/cross",
                               .focusable = false,
                               .shortcut = Control::back,
                               .on_press = [this] { focus(customer_.put_back().id()); }});
        }
    }

    bool intercept(const Input& input) override {
        // A finger needs its second tap, however quick.
        doubled_ = input.doubled && !input.touch;
        if (has_lost_pad(input, context_)) {
            visit_.pause();
        }
        if (input.kind == Input::Kind::click && clock() < hammered_until_ && is_on_next_round(input.at)) {
            hammered_until_ = clock() + hammering_ms;
            return true;
        }
        const std::optional<std::string> to = leap_for(input);
        if (to) {
            play("ui/move");
            focus(*to);
        }
        return to.has_value();
    }

    /// Where a control takes the focus, if that is not simply to a neighbour.
    std::optional<std::string> leap_for(const Input& input) const {
        const Spot from = gaze().focused.value_or(Spot{});
        // Left alone, the focus would skip a short strip for a longer one beyond it.
        if (const int reel = from.reel + input.direction().x;
            from.is_on_rack() && reel != from.reel && reel >= 0 && reel < reel_count) {
            return within_strip({from.kind, from.index, reel}, now_).id();
        }
        if (customer_.is_editing()) {
            return std::nullopt;
        }
        if (input.is(Control::down) && from.is_on_rack() &&
            from.index + 1 == std::ssize(now_.strips[from.reel])) {
            return "next-round";
        }
        if (input.is(Control::previous)) {
            return from.is_on_rack() ? spots_of(now_, hand()).front().id() : cell_id(0, 0);
        }
        // It is no shortcut, or whoever hammers it at the machine would skip the shop.
        return input.is(Control::action) ? std::optional("next-round") : std::nullopt;
    }

    void on_back() override {
        if (hand()) {
            play("ui/back");
            focus(customer_.put_back().id());
        } else if (context_.device != Device::mouse) {
            visit_.pause();
        }
    }

    void press(Spot spot) {
        // The second half of a double click must not start on whatever has slid under the pointer.
        if (doubled_ && !hand() && spot.kind != Kind::symbol) {
            return;
        }
        const Customer::Answer answer = customer_.press(spot);
        focus(answer.focus.id());
        if (answer.refusal != Refusal::none) {
            stage_.refuse(answer.refusal);
        } else if (answer.deal && visit_.act(*answer.deal)) {
            stage_.act_out(*answer.deal, std::exchange(now_, visit_.now));
            focus(customer_.finish(spot).id());
        } else if (answer.handled) {
            stage_.handle(spot);
            if (const std::optional<Spot> best = stage_.advised(); best && !spot.is_on_rack()) {
                focus(best->id());
            }
        }
    }

    void leave() {
        // Asked for first, so that whatever the run's scene opens in answer is not closed with the shop.
        close({Transition::Kind::backward});
        visit_.act({Verb::start_round});
    }

    void update(int ms) override {
        if (hand() && !customer_.is_editing() && gaze().focused != hand()) {
            customer_.put_back();
        }
        stage_.update(ms, gaze());
    }

    void on_new_texts() override { stage_.reword(gaze()); }

    std::vector<Prompt> prompts(const Gaze& looking) const {
        const auto prompt = [this](Control control, const std::string& name) {
            return Prompt{control, text("slots.shop.prompts." + name)};
        };
        if (hand()) {
            return {prompt(Control::confirm, "confirm"), {Control::back, text("slots.shop.cancel")}};
        }
        return {prompt(Control::confirm, "choose"),
                prompt(Control::previous, stage_.subject(looking).is_on_rack() ? "shelves" : "strips"),
                {Control::next, text("slots.shop.odds")},
                prompt(Control::action, "done")};
    }

    Arcade& arcade_;
    ShopVisit visit_;
    /// A copy, so that the shelves are still full in the picture that fades out as the round starts.
    Situation now_;
    Customer customer_{now_};
    ShopStage stage_;
    /// A click on Next round before this time is one of a series that began at the machine.
    std::int64_t hammered_until_ = 0;
    /// Of the input in hand.
    bool doubled_ = false;
};

} // namespace

std::unique_ptr<Scene> make_shop_screen(Arcade& arcade, ShopVisit visit) {
    return std::make_unique<ShopScreen>(arcade, std::move(visit));
}

} // namespace fourcade::slots
