#include "games/slots/view/shop/shop_booth.hpp"

#include "anim/easing.hpp"
#include "games/slots/view/run/line_diagram.hpp"
#include "games/slots/view/run/run_words.hpp"
#include "games/slots/view/shop/shop_layout.hpp"

#include <cmath>

namespace fourcade::slots {
namespace {

using Kind = Spot::Kind;

constexpr Size tag_size{36, 15};
constexpr int token_room = 13;
constexpr TextStyle caption_style{.font = Font::bold, .color = palette::wood5, .shadow = palette::night0};

class Booth {
public:
    Booth(Painter& painter, const Situation& now, const BoothMood& mood)
        : painter_(painter), strings_(painter.context().strings), now_(now), mood_(mood) {}

    void draw() {
        draw_captions();
        for (const Spot spot : spots_of(now_, std::nullopt)) {
            if (spot != mood_.awaited) {
                draw(spot);
            }
        }
    }

private:
    void draw(Spot spot) {
        switch (spot.kind) {
        case Kind::charm:
        case Kind::line:
        case Kind::symbol:
        case Kind::shears:
        case Kind::restock: draw_ware(spot); break;
        case Kind::purse: draw_purse(); break;
        case Kind::owned_charm: draw_owned_charm(spot); break;
        case Kind::earned_line: draw_earned_line(painter_, now_, spot.index, ware_centre(spot)); break;
        default: break;
        }
    }

    void draw_captions() {
        using namespace shop_layout;
        const auto caption = [&](const std::string& text, Rect over) {
            painter_.text(text, over.origin() + Point{2, -15}, caption_style);
        };
        caption(strings_("slots.shop.tokens"), purse);
        caption(strings_("slots.shop.charms", {{"have", now_.charms.size()}, {"most", max_charms}}), tray(0));
        caption(strings_("slots.shop.lines", {{"have", now_.lines}, {"most", now_.tables->lines.size()}}),
                earned_line(0));
    }

    Point place_of(Spot spot) const {
        const bool aimed = spot == mood_.aimed;
        const float bob =
            std::sin(static_cast<float>(painter_.comfort().motion(mood_.age) % 1200) * 6.2832F / 1200);
        return ware_centre(spot) - Point{0, aimed ? nearest(2 + 1.4F * bob) : 0};
    }

    /// Each column lands a little after the one before.
    float arrival_of(Spot spot) const {
        if (spot.kind != Kind::charm && spot.kind != Kind::symbol) {
            return 1;
        }
        const int turn = 2 * spot.index + (spot.kind == Kind::symbol ? 1 : 0);
        return std::clamp(2 * mood_.stocked - static_cast<float>(turn) / 5, 0.0F, 1.0F);
    }

    void draw_ware(Spot spot) {
        const Command command = command_at(spot, std::nullopt, now_).value_or(Command{});
        const Refusal refusal = refusal_of(now_, command);
        if (refusal == Refusal::sold_out) {
            draw_sold_out(spot);
            return;
        }
        if (spot == mood_.aimed && spot.kind != Kind::restock) {
            painter_.sprite("slots/shop/halo", ware_centre(spot), {.age = mood_.age});
        }
        {
            const float arrival = arrival_of(spot);
            const Painter::Scope dropping = painter_.slide({0, -18}, eased(Ease::out_bounce, arrival));
            const Painter::Scope faint =
                painter_.fade(spot == mood_.hand ? 0.35F : std::min(4 * arrival, 1.0F));
            draw_goods(spot, place_of(spot));
        }
        draw_tag(spot, price_of(now_, command));
    }

    void draw_goods(Spot spot, Point at) {
        const RunTables& tables = *now_.tables;
        if (spot.kind == Kind::charm) {
            const Charm& charm = tables.charms[now_.shop.charms[spot.index].value_or(0)];
            draw_charm(charm, at);
        } else if (spot.kind == Kind::symbol) {
            const SymbolOffer& offer = now_.shop.symbols[spot.index];
            painter_.sprite("slots/symbol/" + tables.symbols[offer.symbol].id, at);
            painter_.text(strings_("slots.shop.copies", {{"count", offer.copies}}),
                          ware_centre(spot) + Point{24, 12},
                          {.font = Font::bold, .align = Align::right, .outline = palette::night0});
        } else if (spot.kind == Kind::line) {
            painter_.sprite("slots/shop/easel", at);
            draw_line_diagram(painter_, tables.lines[now_.lines].rows, at, DiagramSize::large);
        } else if (spot.kind == Kind::shears) {
            painter_.sprite("slots/shop/shears", at, {.age = spot == mood_.aimed ? mood_.age : 0});
        } else {
            painter_.sprite("slots/shop/bell", at,
                            {.rotation = (painter_.comfort().shakes() ? 14.0F : 0.0F) * (1 - mood_.stocked) *
                                         std::sin(30 * mood_.stocked)});
        }
    }

    void draw_charm(const Charm& charm, Point at, float opacity = 1) {
        painter_.sprite(words_for(charm, 0, strings_).sprite, at, {.opacity = opacity});
        if (!charm.way.empty()) {
            const Point corner = at + Point{14, 13};
            painter_.sprite("slots/shop/way-seal", corner);
            painter_.sprite("slots/way/" + charm.way, corner);
        }
    }

    static Rect tag_of(Spot spot) {
        const Rect place = booth_rect(spot);
        if (spot.kind == Kind::restock) {
            return {place.x + 28, place.y + 6, place.w - 29, tag_size.h};
        }
        return {place.centre().x - tag_size.w / 2, place.bottom() - tag_size.h - 1, tag_size.w, tag_size.h};
    }

    /// One that cannot be afforded is dark, and has a cross.
    void draw_tag(Spot spot, int price) {
        const bool dear = price > now_.tokens;
        const Rect tag = tag_of(spot);
        const Color ink = dear ? palette::red4 : palette::wood0;
        painter_.panel(dear ? "slots/shop/tag-dear" : "slots/shop/tag", tag);
        if (spot.kind == Kind::restock) {
            painter_.label(strings_("slots.shop.deals.restock"), {tag.x + 5, tag.y, tag.w - 30, tag.h - 1},
                           {.color = ink});
            draw_price(painter_, price, {tag.right() - 4, tag.centre().y}, Align::right, ink);
        } else if (price == 0) {
            painter_.label(strings_("slots.shop.free"), {tag.x, tag.y, tag.w, tag.h - 1},
                           {.font = Font::bold, .color = ink, .align = Align::centre});
        } else {
            draw_price(painter_, price, tag.centre(), Align::centre, ink);
        }
        if (dear) {
            painter_.sprite("slots/shop/dear", Point{tag.right() - 1, tag.y + 1});
        }
    }

    void draw_sold_out(Spot spot) {
        const Rect tag = tag_of(spot);
        painter_.panel("slots/shop/tag-dear", tag);
        painter_.label(strings_("slots.shop.sold"), {tag.x, tag.y, tag.w, tag.h - 1},
                       {.color = palette::stone3, .align = Align::centre});
    }

    void draw_purse() {
        painter_.sprite("slots/shop/token-pile", ware_centre({Kind::purse}));
        painter_.text(strings_.number(mood_.tokens),
                      shop_layout::purse.centre() + Point{20, -11} + mood_.purse_hop,
                      {.font = Font::display,
                       .align = Align::centre,
                       .outline = palette::night0,
                       .lower = palette::gold4});
    }

    void draw_owned_charm(Spot spot) {
        const bool asleep = terms_of(now_).is_asleep(spot.index);
        const Point at =
            place_of(spot) + Point{spot.index >= mood_.closing_up.place ? mood_.closing_up.lag : 0, 0};
        draw_charm(now_.tables->charms[now_.charms[spot.index].charm], at, asleep ? 0.5F : 1);
        if (asleep) {
            painter_.sprite("slots/shop/asleep", at + Point{-10, -10}, {.age = mood_.age});
        }
        if (spot == mood_.hand) {
            const Rect tag = Rect::around(ware_centre(spot) + Point{0, 13}, tag_size);
            painter_.panel("slots/shop/tag", tag);
            painter_.label(strings_("slots.shop.sell-tag"), {tag.x, tag.y, tag.w, tag.h - 1},
                           {.font = Font::bold, .color = palette::red1, .align = Align::centre});
        }
    }

    Painter& painter_;
    const Strings& strings_;
    const Situation& now_;
    const BoothMood& mood_;
};

} // namespace

void draw_booth(Painter& painter, const Situation& now, const BoothMood& mood) {
    Booth(painter, now, mood).draw();
}

Point ware_centre(Spot spot) {
    const Rect place = booth_rect(spot);
    switch (spot.kind) {
    case Kind::charm:
    case Kind::line: return {place.centre().x, place.y + 22};
    case Kind::symbol:
    case Kind::shears: return {place.centre().x, place.y + 28};
    case Kind::restock: return {place.x + 14, place.centre().y};
    case Kind::purse: return {place.x + 26, place.centre().y};
    default: return place.centre();
    }
}

void draw_price(Painter& painter, int price, Point at, Align align, Color color) {
    const std::string number = (price < 0 ? "+" : "") + painter.context().strings.number(std::abs(price));
    const int width = token_room + painter.width(number, Font::bold) - 1;
    at.x -= align == Align::left ? 0 : (align == Align::centre ? width / 2 : width);
    painter.sprite("slots/stock/token", at + Point{5, 0});
    painter.text(number, at + Point{token_room, -6}, {.font = Font::bold, .color = color});
}

} // namespace fourcade::slots
