#include "games/slots/view/shop/shop_flights.hpp"

#include "games/slots/view/run/line_diagram.hpp"
#include "games/slots/view/run/run_words.hpp"

#include "games/slots/view/shop/shop_layout.hpp"
#include "stage/particles.hpp"

namespace fourcade::slots {
namespace {

using Kind = Spot::Kind;
using shop_layout::flying_layer;

constexpr int flight_ms = 380;
constexpr int stocking_ms = 600;
constexpr int most_flying_tokens = 8;
constexpr Point till = shop_layout::keeper_foot + Point{0, -14};

} // namespace

ShopFlights::ShopFlights(Timeline& timeline, Context& context)
    : timeline_(timeline), context_(context),
      stocking_(timeline.add({.layer = Actor::unseen_layer}, value_to(1, stocking_ms))),
      closing_(timeline.add({.layer = Actor::unseen_layer})) {}

void ShopFlights::act_out(const Command& command, const Situation& before, const StripRack& rack) {
    timeline_.remove(courier_);
    const RunTables& tables = *before.tables;
    const auto charm_sprite = [&](int charm) {
        return words_for(tables.charms[charm], 0, context_.strings).sprite;
    };
    const Point cell = rack.cell(command.reel, command.place).centre();
    switch (command.verb) {
    case Verb::buy_charm:
        deliver(charm_sprite(before.shop.charms[command.item].value_or(0)),
                ware_centre({Kind::charm, command.item}),
                {Kind::owned_charm, static_cast<int>(before.charms.size())});
        break;
    case Verb::sell_charm:
        sold_place_ = command.item;
        timeline_[closing_].value = shop_layout::tray(0).w;
        timeline_.run(closing_, value_to(0, 260, Ease::in_out_quad));
        timeline_.spawn({.sprite = charm_sprite(before.charms[command.item].charm),
                         .position = ware_centre({Kind::owned_charm, command.item}),
                         .layer = flying_layer},
                        seq({jump_to(till, 44, flight_ms), scale_to(0, 120, Ease::in_back)}));
        break;
    case Verb::buy_line: send_line(before, before.lines, ware_centre({Kind::line})); break;
    case Verb::add_symbol: sparkle(rack.seam(command.reel, command.place).centre()); break;
    case Verb::swap_symbol:
    case Verb::remove_symbol:
        sparkle(cell);
        drop(words_for(tables.symbols[before.strips[command.reel][command.place]], context_.strings).sprite,
             cell);
        break;
    case Verb::restock:
        timeline_[stocking_].value = 0;
        timeline_.run(stocking_, value_to(1, stocking_ms));
        break;
    default: break;
    }
    const int price = price_of(before, command);
    const Point purse = ware_centre({Kind::purse});
    send_tokens(price, purse, till);
    send_tokens(-price, till, purse);
}

void ShopFlights::send_tokens(int count, Point from, Point to) {
    for (int token = 0; token < std::min(count, most_flying_tokens); ++token) {
        timeline_.spawn(
            {.sprite = "slots/stock/token", .position = from, .opacity = 0, .layer = flying_layer},
            seq({wait(35 * token), fade_to(1), swoop(from, to, context_.random, flight_ms),
                 token % 2 == 0 ? sound("slots/token", token) : Action()}));
    }
}

void ShopFlights::send_line(const Situation& now, int line, Point from) {
    line_ = now.tables->lines[line].rows;
    deliver("", from, {Kind::earned_line, line});
}

void ShopFlights::deliver(std::string sprite, Point from, Spot to) {
    timeline_.remove(courier_);
    destination_ = to;
    const Point end = ware_centre(to);
    courier_ = timeline_.spawn(
        {.sprite = std::move(sprite), .position = from, .layer = flying_layer},
        seq({jump_to(end, 50, flight_ms), scale_to({1.25F, 0.75F}, 50), scale_to(1, 110, Ease::out_back)}));
    for (const Point corner : {Point{-15, -10}, Point{16, -3}, Point{-6, 13}}) {
        timeline_.spawn({.position = end + corner, .layer = flying_layer},
                        seq({wait(flight_ms + corner.y + 10), frames("ui/sparkle", 300)}));
    }
}

void ShopFlights::drop(std::string sprite, Point from) {
    constexpr int fall_ms = 620;
    timeline_.spawn(
        {.sprite = std::move(sprite), .position = from, .layer = flying_layer},
        par({jump_to(Vec(from.x - 46, screen.h + 12), static_cast<float>(screen.h - from.y) / 2, fall_ms),
             rotate_by(-300, fall_ms)}));
}

void ShopFlights::sparkle(Point at) {
    burst(timeline_, context_.random,
          {.sprites = {"ui/sparkle"},
           .from = at,
           .count = 7,
           .spread = {22, 12},
           .fall = 4,
           .lift = 12,
           .ms = 420,
           .layer = flying_layer});
}

std::optional<Spot> ShopFlights::awaited() const {
    return timeline_.has(courier_) ? std::optional(destination_) : std::nullopt;
}

float ShopFlights::stocked(float blend) const {
    return static_cast<float>(timeline_.between(stocking_, blend).value);
}

ClosingUp ShopFlights::closing_up(float blend) const {
    return {sold_place_, nearest(static_cast<float>(timeline_.between(closing_, blend).value))};
}

void ShopFlights::draw(Painter& painter) const {
    for (const ActorId id : timeline_.on_layer(flying_layer)) {
        const Actor actor = timeline_.between(id, painter.blend());
        painter.actor(actor);
        if (id == courier_ && destination_.kind == Kind::earned_line) {
            draw_line_diagram(painter, line_, actor.position.rounded(), DiagramSize::small);
        }
    }
}

} // namespace fourcade::slots
