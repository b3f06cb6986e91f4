#include "games/slots/view/run/run_words.hpp"

#include "content/strings.hpp"
#include "core/split.hpp"

#include <cstdlib>

namespace fourcade::slots {

namespace {

/// A mod's own row may have no text; its id then stands in.
std::string text_or(const std::string& key, const std::string& fallback, const Strings& strings) {
    return strings.has(key) ? strings(key) : fallback;
}

std::string filled(const std::string& key, const Trait& trait, int growth, const Strings& strings) {
    if (!strings.has(key)) {
        return {};
    }
    const Effect first = trait.effects.empty() ? Effect{} : trait.effects[0];
    const Effect second = trait.effects.size() < 2 ? Effect{} : trait.effects[1];
    const Perks& perks = trait.perks;
    return strings(key, {{"amount", std::abs(first.amount)},
                         {"per", first.per},
                         {"most", first.most * std::abs(first.amount)},
                         {"amount2", std::abs(second.amount)},
                         {"per2", second.per},
                         {"growth", growth / second.per * second.amount},
                         {"spins", std::abs(perks.spins)},
                         {"holds", std::abs(perks.holds)},
                         {"nudges", std::abs(perks.nudges)},
                         {"tokens", std::abs(perks.tokens)},
                         {"quota", std::abs(perks.quota_percent)},
                         {"prices", std::abs(perks.prices)}});
}

Wording wording(const std::string& kind, const Trait& trait, int growth, const Strings& strings) {
    const std::string key = "slots." + kind + "s." + trait.id;
    return {text_or(key + ".name", trait.id, strings), filled(key + ".text", trait, growth, strings),
            "slots/" + kind + "/" + trait.id};
}

} // namespace

Wording words_for(const Symbol& symbol, const Strings& strings) {
    return {text_or("slots.symbols." + symbol.id, symbol.id, strings),
            filled("slots.symbol-texts." + symbol.id, symbol, 0, strings), "slots/icon/" + symbol.id};
}

Wording words_for(const Charm& charm, int growth, const Strings& strings) {
    return wording("charm", charm, growth, strings);
}

Wording words_for_twist(const Trait& twist, const Strings& strings) {
    return wording("twist", twist, 0, strings);
}

Wording words_for(const Tier& tier, const Strings& strings) {
    Wording words = wording("tier", tier, 0, strings);
    words.text =
        strings("slots.tier-terms.last-quota", {{"quota", short_number(tier.quotas.back(), strings)}}) +
        '\n' + strings("slots.tier-terms.twists", {{"count", tier.twisted_rounds.size()}});
    const auto add = [&](const std::string& term, int amount) {
        if (amount != 0) {
            const std::string key = "slots.tier-terms." + term + (amount > 0 ? ".up" : ".down");
            words.text.append("\n").append(strings(key, {{"count", std::abs(amount)}}));
        }
    };
    add("quota", tier.perks.quota_percent);
    add("spins", tier.perks.spins);
    add("holds", tier.perks.holds);
    add("nudges", tier.perks.nudges);
    add("tokens", tier.perks.tokens);
    add("prices", tier.perks.prices);
    return words;
}

std::string family_name(const std::string& family, const Strings& strings) {
    return text_or("slots.families." + family, family, strings);
}

std::string way_name(const std::string& way, const Strings& strings) {
    return text_or("slots.ways." + way, way, strings);
}

std::string line_name(const NamedLine& line, const Strings& strings) {
    return text_or("slots.lines." + line.id, line.id, strings);
}

std::string refusal_text(Refusal refusal, const Strings& strings) {
    return strings(std::string("slots.refusals.").append(refusal_names[static_cast<int>(refusal)]),
                   {{"longest", longest_strip}, {"shortest", shortest_strip}});
}

std::string short_number(Credits amount, const Strings& strings) {
    if (std::abs(amount) < 1'000'000) {
        return strings.number(amount);
    }
    // English has a word for every third zero, and Chinese for every fourth.
    const Credits step = strings("slots.amounts.zeros") == "4" ? 10'000 : 1'000;
    const std::string listed = strings("slots.amounts.units");
    Credits unit = 1;
    std::string_view name;
    for (const std::string_view next : split_at(listed, ' ')) {
        if (std::abs(amount) / unit >= step) {
            unit *= step;
            name = next;
        }
    }
    const Credits whole = amount / unit;
    if (std::abs(whole) >= 1'000) {
        return strings("slots.amounts.round", {{"whole", whole}, {"unit", name}});
    }
    const std::string hundredths = std::to_string(100 + std::abs(amount) % unit / (unit / 100));
    const std::string fraction = hundredths.substr(1, std::abs(whole) < 10 ? 2 : 1);
    return strings("slots.amounts.exact", {{"whole", whole}, {"fraction", fraction}, {"unit", name}});
}

} // namespace fourcade::slots
