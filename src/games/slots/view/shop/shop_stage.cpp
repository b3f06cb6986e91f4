#include "games/slots/view/shop/shop_stage.hpp"

#include "games/slots/view/run/line_marks.hpp"
#include "games/slots/view/run/run_words.hpp"
#include "games/slots/view/scenery.hpp"
#include "games/slots/view/shop/shop_bill.hpp"
#include "games/slots/view/shop/shop_layout.hpp"
#include "store/settings.hpp"

namespace fourcade::slots {
namespace {

using Kind = Spot::Kind;
using Mood = ShopKeeper::Mood;

constexpr int receipt_item_ms = 420;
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

} // namespace

ShopStage::ShopStage(Context& context, Timeline& timeline, const Settings& settings, const Situation& now,
                     const Customer& customer, bool pays_reward)
    : context_(context), timeline_(timeline), settings_(settings), now_(now), customer_(customer),
      rack_(shop_layout::rack, now), receipt_(now, context.strings), keeper_(timeline),
      flights_(timeline, context), status_(timeline, hint({})),
      purse_(timeline, pays_reward ? tokens_counted() : now.tokens),
      slate_slide_(timeline.add({.layer = Actor::unseen_layer})) {
    if (!pays_reward) {
        receipt_.print_all();
    }
    add_twinkles(timeline, context.random, {112, 60, 214, 130}, 7, shop_layout::scenery_layer);
    remark(now.twist ? "twist-ahead" : "hello", Mood::calm);
}

void ShopStage::update(int ms, const Gaze& gaze) {
    const std::optional<Command> edit =
        gaze.aimed && customer_.is_editing() ? command_at(*gaze.aimed, customer_.hand(), now_) : std::nullopt;
    rack_.preview(edit && is_legal(now_, *edit) ? edit : std::nullopt);
    rack_.update(ms);
    carried_ = mix(carried_, carrying_point(gaze), 0.3F);
    status_.say(hint(gaze));
    rewrite_slate(gaze);
    if (busy()) {
        printing_ms_ += ms;
        if (printing_ms_ >= receipt_item_ms) {
            printing_ms_ = 0;
            count_in_reward();
        }
    }
}

void ShopStage::reword(const Gaze& gaze) {
    status_.reword(hint(gaze));
    rewrite_slate(gaze);
}

void ShopStage::act_out(const Command& deal, const Situation& before) {
    just_emptied_ = deal.verb == Verb::buy_charm ? std::optional(Spot{Kind::charm, deal.item}) : std::nullopt;
    outlook_.follow();
    receipt_.print_all();
    purse_.count_to(now_.tokens);
    rack_.follow(deal);
    flights_.act_out(deal, before, rack_);
    context_.sounds.push_back({"slots/" + deal_name(deal.verb)});
    remark(deal_name(deal.verb), Mood::pleased);
}

void ShopStage::refuse(Refusal refusal) {
    context_.sounds.push_back({"ui/refuse"});
    keeper_.say(LiveText::of([this, refusal] { return refusal_text(refusal, context_.strings); }),
                Mood::sorry);
}

void ShopStage::handle(Spot spot) {
    context_.sounds.push_back({"ui/press"});
    keeper_.hush();
    carried_ = ware_centre(customer_.hand().value_or(spot));
    const Hand& hand = customer_.hand();
    const std::optional<Command> use =
        hand && customer_.is_editing() && settings_.hints ? outlook_.best_use(hand->item()) : std::nullopt;
    advised_ = use ? std::optional(spot_of(*use)) : std::nullopt;
}

std::optional<Spot> ShopStage::advised() const {
    return customer_.is_editing() ? advised_ : std::nullopt;
}

Spot ShopStage::subject(const Gaze& gaze) const {
    if (const Hand& hand = customer_.hand()) {
        return customer_.is_editing() ? gaze.aimed.value_or(*hand) : *hand;
    }
    return gaze.focused.value_or(Spot{browsed_ ? Kind::round : Kind::purse});
}

Json ShopStage::describe() const {
    const SlateFoot deal = slate_.deal.value_or(SlateFoot{});
    const std::optional<Spot> best = advised();
    return Json::object({{"hand", customer_.hand() ? Json(customer_.hand()->id()) : Json()},
                         {"card", slate_.card.name},
                         {"facts", Json::array_of(slate_.card.facts)},
                         {"deal", deal.action},
                         {"price", deal.price ? Json(*deal.price) : Json()},
                         {"note", deal.note},
                         {"outlook", outlook_.credits()},
                         {"change", deal.outlook},
                         {"advised", best ? Json(best->id()) : Json()},
                         {"status", status_.status().text},
                         {"keeper", keeper_.words()},
                         {"tokens", purse_.shown()}});
}

void ShopStage::draw_backdrop(Painter& painter, std::int64_t age) {
    painter.sprite("slots/shop/booth", {});
    painter.sprite("slots/shop/lights", {}, {.age = age});
    painter.sprite("slots/shop/curios", {}, {.age = age});
}

void ShopStage::draw(Painter& painter, const Gaze& gaze, bool is_covered, std::int64_t age) const {
    keeper_.draw(painter);
    draw_booth(painter, now_, booth_mood(gaze, painter.blend(), age));
    draw_round_bill(painter, now_);
    if (settings_.hints) {
        outlook_.draw(painter, shop_layout::outlook);
    }
    if (slate_.card.name.empty()) {
        receipt_.draw(painter, shop_layout::slate_face);
    } else {
        draw_slate(painter, slate_, shop_layout::slate_face,
                   timeline_.between(slate_slide_, painter.blend()).offset);
    }
    rack_.draw(painter, {.lit = slate_.card.about,
                         .gaps = holds(customer_.hand(), Kind::symbol),
                         .cursor = is_covered ? std::nullopt : cursor(gaze, true),
                         .age = age});
    status_.draw(painter);
}

void ShopStage::draw_pointing(Painter& painter, const Gaze& gaze, std::int64_t age) const {
    if (const std::optional<Rect> rect = cursor(gaze, false)) {
        painter.panel("slots/shop/cursor", rect->grown(3), {.age = age});
    }
    if (const std::optional<Spot> best = advised()) {
        const Rect place = place_of(*best);
        draw_tags(painter, {Tag{context_.strings("slots.run.more"),
                                {place.right() + 2, place.centre().y},
                                palette::green5}});
    }
    // On the rack, the preview stands in for a symbol that has arrived.
    const bool arrived = gaze.aimed && carried_.rounded() == carrying_point(gaze).rounded();
    if (holds(customer_.hand(), Kind::shears)) {
        painter.sprite("slots/shop/snips", carried_ - Vec(gaze.aimed ? 24 : 0, 0), {.age = age});
    } else if (customer_.is_editing() && !arrived) {
        painter.sprite(slate_.card.sprite, carried_);
    }
}

int ShopStage::tokens_counted() const {
    return std::max(0, now_.tokens - receipt_.tokens_to_come());
}

void ShopStage::count_in_reward() {
    const Point from = Receipt::edge_of(receipt_.printed(), shop_layout::slate_face);
    const Receipt::Item& item = receipt_.print_next();
    if (item.line) {
        context_.sounds.push_back({"slots/new-line"});
        flights_.send_line(now_, *item.line, from);
        return;
    }
    context_.sounds.push_back({"ui/count", 2 * receipt_.printed()});
    flights_.send_tokens(item.tokens, from, ware_centre({Kind::purse}));
    purse_.count_to(tokens_counted(), 600);
}

void ShopStage::remark(const std::string& kind, Mood mood) {
    const std::string turn = std::to_string((now_.round + remarks_++) % sayings_of_a_kind + 1);
    keeper_.say(context_.strings.live("slots.shop.keeper." + kind + "." + turn), mood);
}

Status ShopStage::hint(const Gaze& gaze) const {
    const Strings& strings = context_.strings;
    const Hand& hand = customer_.hand();
    if (settings_.hints && !hand && (browsed_ || gaze.on_next_round)) {
        return outlook_.remark(strings);
    }
    std::string name = hand ? "sell" : "browse";
    if (customer_.is_editing()) {
        name = holds(hand, Kind::symbol) ? "place" : "cut";
    }
    return {strings("slots.shop.hints." + name + ".heading"), strings("slots.shop.hints." + name + ".text")};
}

void ShopStage::rewrite_slate(const Gaze& gaze) {
    const Spot spot = subject(gaze);
    browsed_ = browsed_ || spot.kind != Kind::purse;
    if (spot != just_emptied_) {
        just_emptied_.reset();
    }
    Slate fresh =
        just_emptied_
            ? Slate{owned_charm_card(now_, static_cast<int>(now_.charms.size()) - 1, context_.strings)}
            : slate_for(spot, customer_.hand(), now_, settings_.hints ? &outlook_ : nullptr,
                        context_.strings);
    if (fresh.card.name != slate_.card.name) {
        timeline_.run(slate_slide_, seq({offset_to({0, 4}), offset_to({}, 110, Ease::out_quad)}));
    }
    slate_ = std::move(fresh);
}

Vec ShopStage::carrying_point(const Gaze& gaze) const {
    if (gaze.aimed) {
        return place_of(*gaze.aimed).centre();
    }
    return context_.pointer ? Vec(*context_.pointer + Point{10, 12}) : carried_;
}

std::optional<Rect> ShopStage::cursor(const Gaze& gaze, bool on_rack) const {
    const std::optional<Spot>& spot = customer_.is_editing() ? gaze.aimed : gaze.focused;
    return spot && spot->is_on_rack() == on_rack ? std::optional(place_of(*spot)) : std::nullopt;
}

BoothMood ShopStage::booth_mood(const Gaze& gaze, float blend, std::int64_t age) const {
    const std::optional<int> line = receipt_.line_to_come();
    return {.aimed = gaze.aimed,
            .hand = customer_.hand(),
            .awaited = line ? Spot{Kind::earned_line, *line} : flights_.awaited(),
            .stocked = flights_.stocked(blend),
            .closing_up = flights_.closing_up(blend),
            .tokens = purse_.shown(),
            .purse_hop = purse_.hop(),
            .age = age};
}

} // namespace fourcade::slots
