#include "games/slots/view/run/piece_card.hpp"

#include "content/strings.hpp"
#include "games/slots/view/run/run_words.hpp"

namespace fourcade::slots {
namespace {

/// As many as a card has room for.
constexpr int most_in_census = 4;

/// Those that a trait singles out.
SymbolSet symbols_counted_by(const Trait& trait) {
    SymbolSet counted{trait.perks.alike.bits | trait.perks.wild.bits};
    for (const Effect& effect : trait.effects) {
        counted.bits |= effect.of.bits == SymbolSet::all().bits ? 0 : effect.of.bits;
    }
    return counted;
}

PieceCard card_about(SymbolSet about, const Wording& words, const Situation& now, const Strings& strings) {
    PieceCard card{.sprite = words.sprite, .name = words.name, .text = words.text, .about = about};
    for (SymbolId symbol = 0; symbol < std::ssize(now.tables->symbols); ++symbol) {
        if (about.has(symbol) && std::ssize(card.census) < most_in_census) {
            card.census.push_back({.icon = words_for(now.tables->symbols[symbol], strings).sprite,
                                   .value = strings.number(count_on_strips(now.strips, symbol))});
        }
    }
    return card;
}

PieceCard charm_card(const Situation& now, OwnedCharm held, const Strings& strings) {
    const Charm& charm = now.tables->charms[held.charm];
    PieceCard card =
        card_about(symbols_counted_by(charm), words_for(charm, held.growth, strings), now, strings);
    if (charm.way.empty()) {
        card.kind = strings("slots.card.any-way");
        return card;
    }
    card.kind_icon = "slots/way/" + charm.way;
    card.kind = way_name(charm.way, strings);
    return card;
}

} // namespace

int count_on_strips(const RunStrips& strips, SymbolId symbol) {
    std::ptrdiff_t count = 0;
    for (const RunStrip& strip : strips) {
        count += std::count(strip.begin(), strip.end(), symbol);
    }
    return static_cast<int>(count);
}

PieceCard symbol_card(const Situation& now, SymbolId symbol, const Strings& strings) {
    const Symbol& row = now.tables->symbols[symbol];
    const Terms terms = terms_of(now);
    const SymbolSet about{symbols_counted_by(row).bits | SymbolSet::only(symbol).bits};
    PieceCard card = card_about(about, words_for(row, strings), now, strings);
    card.kind = row.family.empty() ? strings("slots.card.symbol") : family_name(row.family, strings);
    for (int length = terms.shortest_match; length <= reel_count; ++length) {
        if (row.pays[length] > 0) {
            card.prizes.push_back({.label = strings("slots.card.match", {{"length", length}}),
                                   .value = strings.number(row.pays[length])});
        }
    }
    if (card.prizes.empty()) {
        card.facts.push_back(strings("slots.card.no-prizes"));
    }
    if (terms.perks.wild.has(symbol)) {
        card.facts.push_back(strings("slots.card.made-wild"));
    }
    const auto admirers = std::count_if(now.charms.begin(), now.charms.end(), [&](const OwnedCharm& owned) {
        return symbols_counted_by(now.tables->charms[owned.charm]).has(symbol);
    });
    if (admirers > 0) {
        card.facts.push_back(strings("slots.card.counted", {{"count", admirers}}));
    }
    return card;
}

PieceCard offered_charm_card(const Situation& now, int charm, const Strings& strings) {
    PieceCard card = charm_card(now, {charm}, strings);
    const std::string& way = now.tables->charms[charm].way;
    const auto kin = std::count_if(now.charms.begin(), now.charms.end(), [&](const OwnedCharm& owned) {
        return now.tables->charms[owned.charm].way == way;
    });
    if (kin > 0 && !way.empty()) {
        card.facts.push_back(strings("slots.card.kin", {{"count", kin}, {"way", card.kind}}));
    }
    if (terms_of(now).is_asleep(static_cast<int>(now.charms.size()))) {
        card.facts.push_back(strings("slots.card.would-sleep"));
    }
    return card;
}

PieceCard owned_charm_card(const Situation& now, int place, const Strings& strings) {
    PieceCard card = charm_card(now, now.charms[place], strings);
    if (terms_of(now).is_asleep(place)) {
        card.facts.push_back(strings("slots.card.asleep", {{"round", now.round}}));
    }
    return card;
}

PieceCard twist_card(const Situation& now, int twist, const Strings& strings) {
    const Trait& row = now.tables->twists[twist];
    PieceCard card = card_about(symbols_counted_by(row), words_for_twist(row, strings), now, strings);
    card.kind = strings("slots.card.twist");
    if (now.lines < std::ssize(now.tables->lines)) {
        card.facts.push_back(strings("slots.card.twist-prize"));
    }
    return card;
}

PieceCard line_card(const Situation& now, int line, const Strings& strings) {
    const NamedLine& row = now.tables->lines[line];
    PieceCard card{.line = row.rows,
                   .name = line_name(row, strings),
                   .kind = strings("slots.card.line"),
                   .text = strings("slots.card.line-text")};
    if (line >= now.lines) {
        card.facts.push_back(strings("slots.card.unearned"));
    } else if (line >= terms_of(now).lines) {
        card.facts.push_back(strings("slots.card.dark", {{"round", now.round}}));
    }
    return card;
}

} // namespace fourcade::slots
