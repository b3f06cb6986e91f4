#include "games/slots/view/shop/shop_slate.hpp"

#include "games/slots/rules/run_shop.hpp"
#include "games/slots/view/run/run_words.hpp"
#include "games/slots/view/shop/shop_bill.hpp"
#include "games/slots/view/shop/shop_booth.hpp"
#include "stage/passage.hpp"

namespace fourcade::slots {
namespace {

using Kind = Spot::Kind;

constexpr int margin = 5;
constexpr int line = line_height(Font::regular);

PieceCard plain_card(const std::string& name, const std::string& sprite, const Strings& strings) {
    const std::string key = "slots.shop.cards." + name;
    return {.sprite = sprite,
            .name = strings(key + ".name"),
            .kind = strings(key + ".kind"),
            .text = strings(key + ".text", {{"shortest", shortest_strip}})};
}

PieceCard round_card(const Situation& now, const Strings& strings) {
    const Terms terms = terms_of(now);
    return {.sprite = "slots/shop/bill-icon",
            .name = round_heading(now, strings),
            .kind =
                strings("slots.shop.tier", {{"tier", words_for(now.tables->tiers[now.tier], strings).name}}),
            .text = strings("slots.shop.terms", {{"quota", short_number(terms.quota, strings)},
                                                 {"spins", terms.spins},
                                                 {"holds", terms.holds},
                                                 {"nudges", terms.nudges},
                                                 {"lines", terms.lines}}),
            .facts = {strings("slots.shop.spare-spins", {{"most", now.tables->spare_spins_paid}})}};
}

PieceCard card_for(Spot spot, const Hand& hand, const Situation& now, const Strings& strings) {
    const auto sold_out = [&](const std::string& name) {
        return plain_card(name, "slots/shop/sold", strings);
    };
    switch (spot.kind) {
    case Kind::charm: {
        const std::optional<int> charm = now.shop.charms[spot.index];
        return charm ? offered_charm_card(now, *charm, strings) : sold_out("no-charm");
    }
    case Kind::line:
        return now.lines < std::ssize(now.tables->lines) ? line_card(now, now.lines, strings)
                                                         : sold_out("no-line");
    case Kind::symbol: return symbol_card(now, now.shop.symbols[spot.index].symbol, strings);
    case Kind::shears: return plain_card("shears", "slots/shop/shears-icon", strings);
    case Kind::restock: return plain_card("restock", "slots/shop/bell", strings);
    case Kind::owned_charm: return owned_charm_card(now, spot.index, strings);
    case Kind::earned_line: return line_card(now, spot.index, strings);
    case Kind::round: return round_card(now, strings);
    case Kind::twist: return twist_card(now, now.twist.value_or(0), strings);
    case Kind::cell:
    case Kind::seam:
        return symbol_card(now,
                           holds(hand, Kind::symbol) ? now.shop.symbols[hand->index].symbol
                                                     : now.strips[spot.reel][spot.index],
                           strings);
    case Kind::purse: break;
    }
    return {};
}

/// The symbol's share of its strip, before and after a legal edit.
std::string share_change(const Command& edit, const Situation& now, const Strings& strings) {
    Situation then = now;
    trade(then, edit);
    const RunStrip& before = now.strips[edit.reel];
    const RunStrip& after = then.strips[edit.reel];
    const SymbolId symbol = edit.verb == Verb::remove_symbol ? before[edit.place] : after[edit.place];
    return strings("slots.shop.notes.share", {{"had", std::count(before.begin(), before.end(), symbol)},
                                              {"of", before.size()},
                                              {"has", std::count(after.begin(), after.end(), symbol)},
                                              {"in", after.size()}});
}

std::string edit_note(const Command& edit, const Situation& now, const Strings& strings) {
    std::string note = share_change(edit, now, strings);
    if (edit.verb != Verb::swap_symbol) {
        return note;
    }
    const RunStrip& strip = now.strips[edit.reel];
    const std::string old = words_for(now.tables->symbols[strip[edit.place]], strings).name;
    note.append("\n").append(strings("slots.shop.notes.replaces", {{"name", old}}));
    if (std::ssize(strip) == longest_strip) {
        note.append("\n").append(strings("slots.shop.notes.full"));
    }
    return note;
}

std::string action_name(Spot spot, const Hand& hand, Verb verb) {
    switch (verb) {
    case Verb::sell_charm: return hand == spot ? "confirm-sale" : "sell";
    case Verb::add_symbol: return spot.is_on_rack() ? "add-here" : "add";
    case Verb::swap_symbol: return spot.is_on_rack() ? "swap-here" : "swap";
    case Verb::remove_symbol:
        return spot.is_on_rack() && holds(hand, Kind::shears) ? "remove-here" : "remove";
    case Verb::restock: return "restock";
    default: return "buy";
    }
}

std::string note_on(const Command& command, Spot spot, const Hand& hand, const Situation& now,
                    const Strings& strings) {
    if (spot.is_on_rack()) {
        return edit_note(command, now, strings);
    }
    if (spot.kind == Kind::symbol && command.verb == Verb::add_symbol) {
        return strings("slots.shop.notes.or-swap",
                       {{"price", price_of(now, {.verb = Verb::swap_symbol, .item = command.item})}});
    }
    return spot.kind == Kind::owned_charm && hand == spot ? strings("slots.shop.notes.press-again") : "";
}

std::string outlook_change(const Prospect& prospect, Credits present, const Situation& now,
                           const Strings& strings) {
    std::string change =
        strings(prospect.credits == present ? "slots.shop.outlook.same" : "slots.shop.outlook.change",
                {{"now", short_number(present, strings)}, {"then", short_number(prospect.credits, strings)}});
    if (!prospect.sold) {
        return change;
    }
    const std::string name = words_for(now.tables->charms[now.charms[*prospect.sold].charm], 0, strings).name;
    return strings("slots.shop.outlook.instead", {{"name", name}}) + '\n' + change;
}

/// What stands under the deal's name, as one text.
std::string small_print(const SlateFoot& deal) {
    return deal.note + (deal.note.empty() || deal.outlook.empty() ? "" : "\n") + deal.outlook;
}

void add_best_use(SlateFoot& deal, Spot ware, ShopOutlook& outlook, const Strings& strings) {
    const std::optional<Command> use = outlook.best_use(ware.item());
    const std::optional<Prospect> prospect = use ? outlook.after(*use) : std::nullopt;
    deal.improves = prospect.has_value();
    deal.outlook =
        prospect ? strings("slots.shop.outlook.at-best", {{"now", short_number(outlook.credits(), strings)},
                                                          {"then", short_number(prospect->credits, strings)}})
                 : strings("slots.shop.outlook.no-place");
}

std::optional<SlateFoot> deal_for(Spot spot, const Hand& hand, const Situation& now, ShopOutlook* outlook,
                                  const Strings& strings) {
    const std::optional<Command> command = command_at(spot, hand, now);
    if (!command) {
        return std::nullopt;
    }
    const Refusal refusal = refusal_of(now, *command);
    if (refusal == Refusal::sold_out && spot.kind != Kind::symbol) {
        return std::nullopt;
    }
    const bool refused = refusal != Refusal::none;
    SlateFoot deal{
        .action = strings("slots.shop.deals." + action_name(spot, hand, command->verb),
                          {{"reel", command->reel + 1}}),
        .price = refusal == Refusal::sold_out ? std::nullopt : std::optional(price_of(now, *command)),
        .note = refused ? refusal_text(refusal, strings) : note_on(*command, spot, hand, now, strings),
        .refused = refused};
    if (outlook == nullptr || spot.kind == Kind::restock) {
        return deal;
    }
    // On its shelf, a symbol or the shears have no place on a strip yet.
    if (spot.kind == Kind::symbol || spot.kind == Kind::shears) {
        if (!refused) {
            add_best_use(deal, spot, *outlook, strings);
        }
    } else if (const std::optional<Prospect> prospect = outlook->after(*command)) {
        deal.outlook = outlook_change(*prospect, outlook->credits(), now, strings);
        deal.improves = prospect->credits > outlook->credits();
    }
    return deal;
}

/// Returns its height.
int draw_deal(Painter& painter, const SlateFoot& deal, Rect face) {
    const Rect box = deal_box(deal, face, painter.context());
    painter.panel(deal.refused ? "slots/shop/deal-refused" : "slots/shop/deal", box);
    const Rect first{box.x + margin, box.y + 3, box.w - 2 * margin, line};
    painter.label(deal.action, first, {.font = Font::bold, .shadow = palette::night0});
    if (deal.price) {
        draw_price(painter, *deal.price, {first.right(), first.centre().y}, Align::right, palette::gold4);
    }
    Rect rest = first.moved({0, line_pitch(deal.action, Font::bold)});
    if (!deal.note.empty()) {
        rest.y +=
            draw_passage(painter, deal.note, rest, {.color = deal.refused ? palette::red4 : palette::green5});
    }
    if (!deal.outlook.empty()) {
        draw_passage(painter, deal.outlook, rest,
                     {.color = deal.improves ? palette::gold4 : palette::stone4});
    }
    return box.h;
}

} // namespace

Slate slate_for(Spot spot, const Hand& hand, const Situation& now, ShopOutlook* outlook,
                const Strings& strings) {
    return {card_for(spot, hand, now, strings), deal_for(spot, hand, now, outlook, strings)};
}

Rect deal_box(const SlateFoot& deal, Rect face, const Context& context) {
    const int height =
        line_pitch(deal.action, Font::bold) +
        paragraph_height(context.metrics, small_print(deal), Font::regular, face.w - 2 * margin) + 6;
    return {face.x, face.bottom() - height, face.w, height};
}

void draw_slate(Painter& painter, const Slate& slate, Rect face, Vec slide) {
    face.h -= slate.deal ? draw_deal(painter, *slate.deal, face) + 1 : 0;
    const Painter::Scope inside = painter.clip(face);
    const Painter::Scope sliding = painter.shift(slide);
    draw_card(painter, slate.card, {face.x + 1, face.y, face.w - 2, face.h});
}

} // namespace fourcade::slots
