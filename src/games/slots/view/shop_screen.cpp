#include "games/slots/view/shop_screen.hpp"

#include "games/slots/view/odds_screen.hpp"
#include "games/slots/view/run_words.hpp"
#include "games/slots/view/scenery.hpp"
#include "games/slots/view/shop_bill.hpp"
#include "games/slots/view/shop_booth.hpp"
#include "games/slots/view/shop_customer.hpp"
#include "games/slots/view/shop_flights.hpp"
#include "games/slots/view/shop_keeper.hpp"
#include "games/slots/view/shop_layout.hpp"
#include "games/slots/view/shop_receipt.hpp"
#include "games/slots/view/shop_slate.hpp"
#include "games/slots/view/status_bar.hpp"
#include "shell/arcade.hpp"
#include "stage/counter.hpp"
#include "stage/lost_pad.hpp"
#include "stage/scene.hpp"
#include "stage/widget_look.hpp"

namespace fourcade::slots {
namespace {

using Kind = Spot::Kind;
using Mood = ShopKeeper::Mood;

constexpr int receipt_item_ms = 420;

constexpr int sayings_of_a_kind = 3;
constexpr int hammering_ms = 500;

bool is_on_next_round(std::optional<Point> pointer) {
    return pointer && shop_layout::next_round.grown(24).contains(*pointer);
}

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
          slate_slide_(timeline_.add({.layer = Actor::unseen_layer})) {
        if (!visit_.pays_reward) {
            receipt_.print_all();
        }
        // It lies where the machine has its big button.
        if (visit_.pays_reward && context_.device == Device::mouse && is_on_next_round(context_.pointer)) {
            hammered_until_ = hammering_ms;
        }
        add_twinkles(timeline_, context_.random, {112, 60, 214, 130}, 7, shop_layout::scenery_layer);
        remark(now_.twist ? "twist-ahead" : "hello", Mood::calm);
    }

    std::string music() const override { return "slots-shop"; }
    bool busy() const override { return Scene::busy() || !receipt_.is_printed(); }

    Json view_state() const override {
        const Deal deal = slate_.deal.value_or(Deal{});
        return Json::object({{"hand", hand() ? Json(hand()->id()) : Json()},
                             {"card", slate_.card.name},
                             {"facts", Json::array_of(slate_.card.facts)},
                             {"deal", deal.action},
                             {"price", deal.price ? Json(*deal.price) : Json()},
                             {"note", deal.note},
                             {"outlook", outlook_.credits()},
                             {"change", deal.outlook},
                             {"status", status_.status().text},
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
        if (arcade_.settings.hints) {
            outlook_.draw(painter, shop_layout::outlook);
        }
        draw_slate_face(painter);
        rack_.draw(painter, {.lit = slate_.card.about,
                             .gaps = holds(hand(), Kind::symbol),
                             .cursor = cursor(true),
                             .age = clock()});
        status_.draw(painter);
        draw_widgets(painter);
        if (!is_covered()) {
            draw_pointing(painter);
        }
        if (context_.device != Device::mouse) {
            draw_prompts(painter, prompts(), {shop_layout::pause.x - 8, StatusBar::area.centre().y});
        }
        flights_.draw(painter);
    }

private:
    const Hand& hand() const { return customer_.hand(); }
    int tokens_counted() const { return std::max(0, now_.tokens - receipt_.tokens_to_come()); }

    std::optional<Spot> focused_spot() const {
        const std::vector<Spot> spots = spots_of(now_, hand());
        const auto found =
            std::find_if(spots.begin(), spots.end(), [this](Spot spot) { return is_focused(spot.id()); });
        return found == spots.end() ? std::nullopt : std::optional(*found);
    }

    std::optional<Spot> aimed_spot() const {
        return is_aimed_at(focused_id()) ? focused_spot() : std::nullopt;
    }

    /// What the slate is about.
    Spot subject() const {
        if (hand()) {
            return customer_.is_editing() ? aimed_spot().value_or(*hand()) : *hand();
        }
        return focused_spot().value_or(Spot{browsed_ ? Kind::round : Kind::purse});
    }

    void lay_out(Widgets& widgets) override {
        for (const Spot spot : spots_of(now_, hand())) {
            widgets.push_back({.id = spot.id(),
                               .rect = rect_of(spot, hand(), now_, rack_),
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
        widgets.push_back({.id = "pause",
                           .rect = shop_layout::pause,
                           .icon = "ui/icon/pause",
                           .focusable = false,
                           .shortcut = Control::pause,
                           .on_press = visit_.pause});
        // The slate's foot looks like a button, so it is one.
        if (const Spot spot = subject(); slate_.deal && !spot.is_on_rack() && !customer_.is_editing()) {
            widgets.push_back({.id = "deal",
                               .rect = deal_box(*slate_.deal, shop_layout::slate_face, context_),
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
        const Spot from = focused_spot().value_or(Spot{});
        // Left alone, the focus would skip a short strip for a longer one beyond it.
        if (const int reel = from.reel + input.direction().x;
            from.is_on_rack() && reel != from.reel && reel >= 0 && reel < reel_count) {
            return within_strip({from.kind, from.index, reel}, now_).id();
        }
        if (customer_.is_editing()) {
            return std::nullopt;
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
            play("ui/refuse");
            keeper_.say(LiveText::of([this, refusal = answer.refusal] {
                            return refusal_text(refusal, context_.strings);
                        }),
                        Mood::sorry);
        } else if (answer.deal && visit_.act(*answer.deal)) {
            act_out(*answer.deal);
            focus(customer_.finish(spot).id());
        } else if (answer.handled) {
            play("ui/press");
            keeper_.hush();
            carried_ = ware_centre(hand().value_or(spot));
        }
    }

    void act_out(const Command& deal) {
        const Situation before = std::exchange(now_, visit_.now);
        just_emptied_ =
            deal.verb == Verb::buy_charm ? std::optional(Spot{Kind::charm, deal.item}) : std::nullopt;
        outlook_.follow();
        receipt_.print_all();
        purse_.count_to(now_.tokens);
        rack_.follow(deal);
        flights_.act_out(deal, before, rack_);
        play("slots/" + deal_name(deal.verb));
        remark(deal_name(deal.verb), Mood::pleased);
    }

    void leave() {
        // Asked for first, so that whatever the run's scene opens in answer is not closed with the shop.
        close({Transition::Kind::backward});
        visit_.act({Verb::start_round});
    }

    void remark(const std::string& kind, Mood mood) {
        const std::string turn = std::to_string((now_.round + remarks_++) % sayings_of_a_kind + 1);
        keeper_.say(live_text("slots.shop.keeper." + kind + "." + turn), mood);
    }

    Status hint() const {
        if (arcade_.settings.hints && !hand() && (browsed_ || is_focused("next-round"))) {
            return outlook_.remark(context_.strings);
        }
        std::string name = hand() ? "sell" : "browse";
        if (customer_.is_editing()) {
            name = holds(hand(), Kind::symbol) ? "place" : "cut";
        }
        return {text("slots.shop.hints." + name + ".heading"), text("slots.shop.hints." + name + ".text")};
    }

    void update(int ms) override {
        if (hand() && !customer_.is_editing() && focused_spot() != hand()) {
            customer_.put_back();
        }
        const std::optional<Spot> aimed = aimed_spot();
        const std::optional<Command> edit =
            aimed && customer_.is_editing() ? command_at(*aimed, hand(), now_) : std::nullopt;
        rack_.preview(edit && is_legal(now_, *edit) ? edit : std::nullopt);
        rack_.update(ms);
        carried_ = mix(carried_, carrying_point(), 0.3F);
        status_.say(hint());
        rewrite_slate();
        if (!receipt_.is_printed() && clock() >= std::int64_t{receipt_item_ms} * (receipt_.printed() + 1)) {
            count_in_reward();
        }
    }

    void on_new_texts() override {
        status_.reword(hint());
        rewrite_slate();
    }

    void rewrite_slate() {
        const Spot spot = subject();
        browsed_ = browsed_ || spot.kind != Kind::purse;
        if (spot != just_emptied_) {
            just_emptied_.reset();
        }
        Slate fresh =
            just_emptied_
                ? Slate{owned_charm_card(now_, static_cast<int>(now_.charms.size()) - 1, context_.strings)}
                : slate_for(spot, hand(), now_, arcade_.settings.hints ? &outlook_ : nullptr,
                            context_.strings);
        if (fresh.card.name != slate_.card.name) {
            timeline_.run(slate_slide_, seq({offset_to({0, 4}), offset_to({}, 110, Ease::out_quad)}));
        }
        slate_ = std::move(fresh);
    }

    void count_in_reward() {
        const Point from = Receipt::edge_of(receipt_.printed(), shop_layout::slate_face);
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

    Vec carrying_point() const {
        if (const std::optional<Spot> aimed = aimed_spot()) {
            return rect_of(*aimed, hand(), now_, rack_).centre();
        }
        return context_.pointer ? Vec(*context_.pointer + Point{10, 12}) : carried_;
    }

    BoothMood booth_mood(const Painter& painter) const {
        const std::optional<int> line = receipt_.line_to_come();
        return {.aimed = aimed_spot(),
                .hand = hand(),
                .awaited = line ? Spot{Kind::earned_line, *line} : flights_.awaited(),
                .stocked = flights_.stocked(painter.blend()),
                .closing_up = flights_.closing_up(painter.blend()),
                .tokens = purse_.shown(),
                .purse_hop = purse_.hop(),
                .age = clock()};
    }

    void draw_slate_face(Painter& painter) const {
        if (slate_.card.name.empty()) {
            receipt_.draw(painter, shop_layout::slate_face);
        } else {
            draw_slate(painter, slate_, shop_layout::slate_face, shown(painter, slate_slide_).offset);
        }
    }

    /// What the cursor is round, if that is on the rack or off it as asked.
    std::optional<Rect> cursor(bool on_rack) const {
        const std::optional<Spot> spot = customer_.is_editing() ? aimed_spot() : focused_spot();
        if (!spot || spot->is_on_rack() != on_rack || is_covered()) {
            return std::nullopt;
        }
        return rect_of(*spot, hand(), now_, rack_);
    }

    void draw_pointing(Painter& painter) const {
        if (const std::optional<Rect> rect = cursor(false)) {
            painter.panel("slots/shop/cursor", rect->grown(3), {.age = clock()});
        }
        // On the rack, the preview stands in for a symbol that has arrived.
        const bool arrived = aimed_spot() && carried_.rounded() == carrying_point().rounded();
        if (holds(hand(), Kind::shears)) {
            painter.sprite("slots/shop/snips", carried_ - Vec(aimed_spot() ? 24 : 0, 0), {.age = clock()});
        } else if (customer_.is_editing() && !arrived) {
            painter.sprite(slate_.card.sprite, carried_);
        }
    }

    std::vector<Prompt> prompts() const {
        const auto prompt = [this](Control control, const std::string& name) {
            return Prompt{control, text("slots.shop.prompts." + name)};
        };
        if (hand()) {
            return {prompt(Control::confirm, "confirm"), {Control::back, text("slots.shop.cancel")}};
        }
        return {prompt(Control::confirm, "choose"),
                prompt(Control::previous, subject().is_on_rack() ? "shelves" : "strips"),
                {Control::next, text("slots.shop.odds")},
                prompt(Control::action, "done")};
    }

    Arcade& arcade_;
    ShopVisit visit_;
    /// A copy, so that the shelves are still full in the picture that fades out as the round starts.
    Situation now_;
    Customer customer_{now_};
    ShopOutlook outlook_{now_};
    Slate slate_;
    /// Until then the slate keeps the receipt.
    bool browsed_ = false;
    /// The slate goes on showing the charm that was bought here, until the focus moves.
    std::optional<Spot> just_emptied_;
    /// A click on Next round before this time is one of a series that began at the machine.
    std::int64_t hammered_until_ = 0;
    /// Where what is in hand is drawn.
    Vec carried_;
    /// Of the input in hand.
    bool doubled_ = false;
    int remarks_ = 0;
    StripRack rack_;
    Receipt receipt_;
    ShopKeeper keeper_;
    ShopFlights flights_;
    StatusBar status_;
    Counter purse_;
    ActorId slate_slide_;
};

} // namespace

std::unique_ptr<Scene> make_shop_screen(Arcade& arcade, ShopVisit visit) {
    return std::make_unique<ShopScreen>(arcade, std::move(visit));
}

} // namespace fourcade::slots
