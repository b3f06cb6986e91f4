#include "games/slots/view/shop_screen.hpp"

#include "games/slots/view/odds_screen.hpp"
#include "games/slots/view/run_words.hpp"
#include "games/slots/view/scenery.hpp"
#include "games/slots/view/shop_bill.hpp"
#include "games/slots/view/shop_booth.hpp"
#include "games/slots/view/shop_flights.hpp"
#include "games/slots/view/shop_keeper.hpp"
#include "games/slots/view/shop_layout.hpp"
#include "games/slots/view/shop_receipt.hpp"
#include "games/slots/view/shop_slate.hpp"
#include "games/slots/view/status_bar.hpp"
#include "shell/arcade.hpp"
#include "stage/counter.hpp"
#include "stage/scene.hpp"
#include "stage/widget_look.hpp"

namespace fourcade::slots {
namespace {

using Kind = Spot::Kind;
using Mood = ShopKeeper::Mood;

constexpr int receipt_item_ms = 420;
constexpr int stocking_ms = 600;
constexpr int sayings_of_a_kind = 3;

/// The sound of a deal, and the kind of thing that the keeper says.
std::string deal_name(Verb verb) {
    switch (verb) {
    case Verb::sell_charm: return "sell";
    case Verb::add_symbol:
    case Verb::swap_symbol: return "strip-add";
    case Verb::remove_symbol: return "strip-remove";
    case Verb::buy_line: return "new-line";
    case Verb::restock: return "restock";
    default: return "buy";
    }
}

class ShopScreen final : public Scene {
public:
    ShopScreen(Arcade& arcade, ShopVisit visit)
        : Scene(arcade.context, "shop"), arcade_(arcade), visit_(std::move(visit)), now_(visit_.now),
          rack_(shop_layout::rack, now_), receipt_(now_, context_.strings), keeper_(timeline_),
          flights_(timeline_, context_), status_(timeline_, hint()),
          purse_(timeline_, visit_.pays_reward ? tokens_counted() : now_.tokens),
          stocking_(timeline_.add({.layer = Actor::unseen_layer}, value_to(1, stocking_ms))) {
        if (!visit_.pays_reward) {
            receipt_.print_all();
        }
        add_twinkles(timeline_, context_.random, {112, 60, 214, 130}, 7, shop_layout::scenery_layer);
        remark(now_.twist ? "twist-ahead" : "hello", Mood::calm);
    }

    std::string music() const override { return "slots-shop"; }
    bool busy() const override { return Scene::busy() || !receipt_.is_printed(); }

    Json view_state() const override {
        const Slate slate = slate_for(subject(), hand_, now_, context_.strings);
        const Deal deal = slate.deal.value_or(Deal{});
        return Json::object({{"hand", hand_ ? Json(hand_->id()) : Json()},
                             {"card", slate.card.name},
                             {"facts", Json::array_of(slate.card.facts)},
                             {"deal", deal.action},
                             {"price", deal.price ? Json(*deal.price) : Json()},
                             {"note", deal.note},
                             {"keeper", keeper_.words()},
                             {"tokens", purse_.shown()}});
    }

    void draw(Painter& painter) const override {
        painter.sprite("slots/shop/booth", {});
        painter.sprite("slots/shop/lights", {}, {.age = clock()});
        painter.sprite("slots/shop/curios", {}, {.age = clock()});
        draw_layer(painter, shop_layout::scenery_layer);
        keeper_.draw(painter);
        draw_booth(painter, now_, booth_mood(painter));
        draw_round_bill(painter, now_);
        const Slate slate = slate_for(subject(), hand_, now_, context_.strings);
        if (subject().kind == Kind::purse) {
            receipt_.draw(painter, shop_layout::slate_face);
        } else {
            draw_slate(painter, slate, shop_layout::slate_face);
        }
        rack_.draw(painter, {.lit = slate.card.about, .gaps = holds(hand_, Kind::symbol), .age = clock()});
        status_.draw(painter);
        draw_widgets(painter);
        if (!is_covered()) {
            draw_controls(painter);
        }
        flights_.draw(painter);
    }

private:
    bool is_editing() const { return holds(hand_, Kind::symbol) || holds(hand_, Kind::shears); }
    int tokens_counted() const { return std::max(0, now_.tokens - receipt_.tokens_to_come()); }

    std::optional<Spot> focused_spot() const {
        const std::vector<Spot> spots = spots_of(now_, hand_);
        const auto found =
            std::find_if(spots.begin(), spots.end(), [this](Spot spot) { return is_focused(spot.id()); });
        return found == spots.end() ? std::nullopt : std::optional(*found);
    }

    std::optional<Spot> aimed_spot() const {
        return is_aimed_at(focused_id()) ? focused_spot() : std::nullopt;
    }

    /// What the slate is about.
    Spot subject() const {
        if (hand_) {
            return aimed_spot().value_or(*hand_);
        }
        return focused_spot().value_or(Spot{Kind::round});
    }

    void lay_out(Widgets& widgets) override {
        for (const Spot spot : spots_of(now_, hand_)) {
            widgets.push_back({.id = spot.id(),
                               .rect = rect_of(spot, hand_, rack_),
                               .look = Look::custom,
                               .focusable = spot.is_on_rack() || !is_editing(),
                               // A press left over from the machine must spend nothing.
                               .preferred = spot.kind == Kind::purse,
                               .on_press = [this, spot] { press(spot); }});
        }
        widgets.push_back({.id = "odds",
                           .rect = shop_layout::odds,
                           .text = text("slots.shop.odds"),
                           .icon = "ui/icon/chart",
                           .focusable = !is_editing(),
                           .on_press = [this] { open(make_run_odds_screen(arcade_, now_)); }});
        widgets.push_back({.id = "next-round",
                           .rect = shop_layout::next_round,
                           .text = text("slots.shop.next-round"),
                           .icon = "ui/icon/play",
                           .look = Look::primary,
                           .enabled = !is_editing(),
                           .focusable = !is_editing(),
                           .on_press = [this] { leave(); }});
        widgets.push_back({.id = "pause",
                           .rect = shop_layout::pause,
                           .icon = "ui/icon/pause",
                           .focusable = false,
                           .shortcut = Control::pause,
                           .on_press = visit_.pause});
        if (hand_) {
            widgets.push_back({.id = "cancel",
                               .rect = shop_layout::cancel,
                               .text = text("slots.shop.cancel"),
                               .icon = "ui/icon/cross",
                               .focusable = false,
                               .shortcut = Control::back,
                               .on_press = [this] { put_back(); }});
        }
    }

    bool intercept(const Input& input) override {
        doubled_ = input.doubled;
        const std::optional<Spot> from = focused_spot();
        std::optional<std::string> to;
        if (const int step = input.direction().x; step != 0 && from && from->is_on_rack()) {
            // Left alone, the focus would skip a short strip for a longer one beyond it.
            if (const int reel = from->reel + step; reel >= 0 && reel < reel_count) {
                to = within_strip({from->kind, from->index, reel}, now_).id();
            }
        } else if (input.is(Control::next) && !is_editing()) {
            to = "next-round";
        } else if (input.is(Control::previous) && !is_editing()) {
            to = spots_of(now_, hand_).front().id();
        }
        if (to) {
            play("ui/move");
            focus(*to);
        }
        return to.has_value();
    }

    void on_back() override {
        if (hand_) {
            play("ui/back");
            put_back();
        } else if (context_.device != Device::mouse) {
            visit_.pause();
        }
    }

    void press(Spot spot) {
        if (spot == hand_ && is_editing()) {
            on_back();
            return;
        }
        if (!spot.is_on_rack() && spot != hand_) {
            hand_.reset();
            focus(spot.id());
        }
        const std::optional<Command> command = command_at(spot, hand_, now_);
        // The second half of a double click must not start on whatever has slid under the pointer.
        if (!command || (doubled_ && !hand_)) {
            return;
        }
        if (const Refusal refusal = refusal_of(now_, *command); refusal != Refusal::none) {
            play("ui/refuse");
            keeper_.say(refusal_text(refusal, context_.strings), Mood::sorry);
        } else if (spot.kind == Kind::symbol || spot.kind == Kind::shears) {
            pick_up(spot, spot);
            focus(first_place().id());
        } else if (spot.kind == Kind::cell && !is_editing()) {
            pick_up({Kind::shears}, spot);
        } else if (spot.kind == Kind::owned_charm && !hand_) {
            pick_up(spot, spot);
        } else {
            make_deal(*command, spot);
        }
    }

    void pick_up(Spot thing, Spot from) {
        play("ui/press");
        hand_ = thing;
        taken_at_ = from;
        carried_ = ware_centre(thing);
    }

    void put_back() {
        hand_.reset();
        focus(taken_at_.id());
    }

    /// Where the last edit was made, since the next is often beside it.
    Spot first_place() const {
        const bool has_room = std::ssize(now_.strips[last_edit_.reel]) < longest_strip;
        const Kind kind = holds(hand_, Kind::symbol) && has_room ? Kind::seam : Kind::cell;
        return within_strip({kind, last_edit_.index, last_edit_.reel}, now_);
    }

    void make_deal(const Command& command, Spot spot) {
        if (!visit_.act(command)) {
            return;
        }
        const Situation before = std::exchange(now_, visit_.now);
        receipt_.print_all();
        purse_.count_to(now_.tokens);
        rack_.follow(command);
        flights_.act_out(command, before, rack_);
        play("slots/" + deal_name(command.verb));
        remark(deal_name(command.verb), Mood::pleased);
        if (command.verb == Verb::restock) {
            timeline_.run(stocking_, seq({value_to(0), value_to(1, stocking_ms)}));
        }
        hand_.reset();
        if (spot.is_on_rack()) {
            last_edit_ = spot;
            focus((taken_at_.is_on_rack() ? within_strip(spot, now_) : taken_at_).id());
        }
    }

    void leave() {
        // Asked for first, so that whatever the run's scene opens in answer is not closed with the shop.
        close({Transition::Kind::backward});
        visit_.act({Verb::start_round});
    }

    void remark(const std::string& kind, Mood mood) {
        const std::string turn = std::to_string((now_.round + remarks_++) % sayings_of_a_kind + 1);
        keeper_.say(text("slots.shop.keeper." + kind + "." + turn), mood);
    }

    Status hint() const {
        const std::string name =
            !hand_ ? "browse" : (holds(hand_, Kind::symbol) ? "place" : (is_editing() ? "cut" : "sell"));
        return {text("slots.shop.hints." + name + ".heading"), text("slots.shop.hints." + name + ".text")};
    }

    void update(int ms) override {
        if (holds(hand_, Kind::owned_charm) && !is_focused(hand_->id())) {
            hand_.reset();
        }
        const std::optional<Spot> aimed = aimed_spot();
        const std::optional<Command> edit =
            aimed && is_editing() ? command_at(*aimed, hand_, now_) : std::nullopt;
        previewing_ = edit && is_legal(now_, *edit);
        rack_.preview(previewing_ ? edit : std::nullopt);
        rack_.update(ms);
        carried_ = mix(carried_, carrying_point(), 0.35F);
        status_.say(hint());
        if (!receipt_.is_printed() && clock() >= receipt_item_ms * (receipt_.printed() + 1)) {
            count_in_reward();
        }
    }

    void count_in_reward() {
        const Point from = Receipt::amount_at(receipt_.printed(), shop_layout::slate_face);
        const Receipt::Item& item = receipt_.print_next();
        if (item.line) {
            play("slots/new-line");
            flights_.send_line(now_, *item.line, from);
            return;
        }
        play("ui/count", 2 * receipt_.printed());
        flights_.send_tokens(item.tokens, from, ware_centre({Kind::purse}));
        purse_.count_to(tokens_counted(), 600);
    }

    /// Beside the pointer, or beside the rack at the height of the focus.
    Vec carrying_point() const {
        if (context_.device == Device::mouse && context_.pointer &&
            !rack_.area().contains(*context_.pointer)) {
            return *context_.pointer + Point{10, 12};
        }
        const Widget* const focused = find_widget(widgets(), focused_id());
        return focused == nullptr ? carried_ : Vec(focused->rect.x - 10, focused->rect.centre().y);
    }

    BoothMood booth_mood(const Painter& painter) const {
        const std::optional<int> line = receipt_.line_to_come();
        return {.aimed = aimed_spot(),
                .hand = hand_,
                .awaited = line ? Spot{Kind::earned_line, *line} : flights_.awaited(),
                .stocked = static_cast<float>(shown(painter, stocking_).value),
                .tokens = purse_.shown(),
                .purse_hop = purse_.hop(),
                .age = clock()};
    }

    void draw_controls(Painter& painter) const {
        if (const std::optional<Spot> spot = is_editing() ? aimed_spot() : focused_spot()) {
            const Rect rect = rect_of(*spot, hand_, rack_);
            painter.panel("ui/focus",
                          spot->is_on_rack() ? Rect::around(rect.centre(), {34, 28}) : rect.grown(2),
                          {.age = clock()});
        }
        if (holds(hand_, Kind::shears)) {
            painter.sprite("slots/shop/snips", carried_, {.age = clock()});
        } else if (is_editing() && !previewing_) {
            painter.sprite(slate_for(*hand_, hand_, now_, context_.strings).card.sprite, carried_);
        }
        if (context_.device == Device::mouse) {
            return;
        }
        std::vector<Prompt> prompts{{Control::confirm, text("slots.shop.prompts.choose")}};
        if (hand_) {
            draw_control(painter, Control::back, shop_layout::cancel.origin() + Point{-4, -1});
        } else {
            prompts.push_back({Control::previous, text("slots.shop.prompts.shelves")});
            prompts.push_back({Control::next, text("slots.shop.next-round")});
        }
        const Rect beside = hand_ ? shop_layout::cancel : shop_layout::pause;
        draw_prompts(painter, prompts, {beside.x - 10, beside.centre().y});
    }

    Arcade& arcade_;
    ShopVisit visit_;
    /// A copy, so that the shelves are still full in the picture that fades out as the round starts.
    Situation now_;
    Hand hand_;
    /// Where the focus goes back to when the hand is empty again.
    Spot taken_at_;
    Spot last_edit_{Kind::cell};
    Vec carried_;
    bool previewing_ = false;
    /// Of the input in hand.
    bool doubled_ = false;
    int remarks_ = 0;
    StripRack rack_;
    Receipt receipt_;
    ShopKeeper keeper_;
    ShopFlights flights_;
    StatusBar status_;
    fourcade::Counter purse_;
    ActorId stocking_;
};

} // namespace

std::unique_ptr<Scene> make_shop_screen(Arcade& arcade, ShopVisit visit) {
    return std::make_unique<ShopScreen>(arcade, std::move(visit));
}

} // namespace fourcade::slots
