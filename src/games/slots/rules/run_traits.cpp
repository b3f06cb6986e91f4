#include "games/slots/rules/run_traits.hpp"

#include "core/json.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace fourcade::slots {

namespace {

constexpr std::array<std::string_view, 16> counter_names{
    "spin",      "last-spin", "win",       "win-credit", "miss",  "showing", "kind-showing", "on-strips",
    "held-reel", "nudge",     "hold-left", "nudge-left", "token", "growth",  "neighbour",    "middle-row"};

constexpr int max_amount = 9'999;
constexpr int max_effects = 4;
constexpr std::size_t max_id_length = 40;

SymbolSet read_symbol_set(const Field& field, const SymbolNames& names) {
    std::vector<std::string> known;
    known.reserve(names.size());
    for (const auto& [name, members] : names) {
        known.push_back(name);
    }
    return names.at(known[field.choice(known)]);
}

int optional_integer(const Field& row, std::string_view key, int fallback, int low, int high) {
    const std::optional<Field> field = row.find(key);
    return field ? field->integer(low, high) : fallback;
}

void read_gain(const Field& row, Effect& effect) {
    int gains = 0;
    for (std::size_t gain = 0; gain < gain_names.size(); ++gain) {
        if (const std::optional<Field> amount = row.find(gain_names[gain])) {
            effect.gain = static_cast<Gain>(gain);
            const int least = effect.gain == Gain::credits ? -max_amount : effect.gain == Gain::times ? 2 : 1;
            effect.amount = amount->integer(least, max_amount);
            ++gains;
        }
    }
    if (gains != 1) {
        row.fail("an effect needs exactly one of credits, mult, times, holds, nudges, tokens and growth");
    }
}

Effect read_effect(const Field& row, Bearer bearer, const SymbolNames& names) {
    row.allow_only({"each", "of", "length", "per", "most", "credits", "mult", "times", "holds", "nudges",
                    "tokens", "growth"});
    Effect effect{.each = static_cast<Counter>(row["each"].choice(counter_names))};
    const bool counts_wins = effect.each == Counter::win || effect.each == Counter::win_credit;
    const bool counts_symbols = effect.each == Counter::showing || effect.each == Counter::kind_showing ||
                                effect.each == Counter::on_strips || effect.each == Counter::neighbour;
    for (const auto& [key, applies] :
         {std::pair("of", counts_wins || counts_symbols), std::pair("length", counts_wins)}) {
        if (!applies && row.find(key)) {
            row[key].fail(fmt::format(R"("{}" means nothing when counting "{}")", key, row["each"].text()));
        }
    }
    if (const std::optional<Field> of = row.find("of")) {
        effect.of = read_symbol_set(*of, names);
    }
    effect.length = optional_integer(row, "length", 2, 2, 4);
    effect.per = optional_integer(row, "per", 1, 1, max_amount);
    effect.most = optional_integer(row, "most", 0, 1, max_amount);
    read_gain(row, effect);

    if ((effect.each == Counter::growth || effect.gain == Gain::growth) && bearer != Bearer::charm) {
        row.fail("only a charm can have growth");
    }
    if ((effect.each == Counter::neighbour || effect.each == Counter::middle_row) &&
        bearer != Bearer::symbol) {
        row["each"].fail(fmt::format("only a symbol can count \"{}\"", row["each"].text()));
    }
    return effect;
}

Perks read_perks(const Field& field, Bearer bearer, const SymbolNames& names) {
    field.allow_only({"spins", "holds", "nudges", "tokens", "quota-percent", "prices", "match-length",
                      "dark-lines", "sleeping-charms", "alike", "wild"});
    Perks perks{.spins = optional_integer(field, "spins", 0, -99, 99),
                .holds = optional_integer(field, "holds", 0, -99, 99),
                .nudges = optional_integer(field, "nudges", 0, -99, 99),
                .tokens = optional_integer(field, "tokens", 0, -99, 99),
                .quota_percent = optional_integer(field, "quota-percent", 0, -90, 900),
                .prices = optional_integer(field, "prices", 0, -99, 99),
                .match_length = optional_integer(field, "match-length", 0, 0, 2),
                .dark_lines = optional_integer(field, "dark-lines", 0, 0, 99),
                .sleeping_charms = optional_integer(field, "sleeping-charms", 0, 0, 99)};
    if (perks.sleeping_charms > 0 && bearer == Bearer::charm) {
        field["sleeping-charms"].fail("a charm cannot put charms to sleep");
    }
    if (const std::optional<Field> alike = field.find("alike")) {
        perks.alike = read_symbol_set(*alike, names);
    }
    if (const std::optional<Field> wild = field.find("wild")) {
        perks.wild = read_symbol_set(*wild, names);
    }
    return perks;
}

} // namespace

Perks& Perks::operator+=(const Perks& more) {
    spins += more.spins;
    holds += more.holds;
    nudges += more.nudges;
    tokens += more.tokens;
    quota_percent += more.quota_percent;
    prices += more.prices;
    match_length += more.match_length;
    dark_lines += more.dark_lines;
    sleeping_charms += more.sleeping_charms;
    alike.bits |= more.alike.bits;
    wild.bits |= more.wild.bits;
    return *this;
}

std::string read_id(const Field& field) {
    std::string id = field.text();
    const auto allowed = [](char letter) {
        return (letter >= 'a' && letter <= 'z') || (letter >= '0' && letter <= '9') || letter == '-';
    };
    if (id.empty() || id.size() > max_id_length || !std::all_of(id.begin(), id.end(), allowed)) {
        field.fail(fmt::format("a name is 1 to {} lower-case letters, digits and hyphens", max_id_length));
    }
    return id;
}

Trait read_trait(const Field& row, Bearer bearer, const SymbolNames& names) {
    Trait trait{.id = read_id(row["id"])};
    if (const std::optional<Field> effects = row.find("effects")) {
        for (const Field& effect : effects->items(0, max_effects)) {
            trait.effects.push_back(read_effect(effect, bearer, names));
        }
    }
    if (const std::optional<Field> perks = row.find("perks")) {
        trait.perks = read_perks(*perks, bearer, names);
    }
    return trait;
}

} // namespace fourcade::slots
