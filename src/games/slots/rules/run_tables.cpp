#include "games/slots/rules/run_tables.hpp"

#include "content/asset_stack.hpp"
#include "core/signature.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace fourcade::slots {

namespace {

constexpr int max_price = 99;
constexpr int max_weight = 1'000;
constexpr int max_pays = 99'999;
constexpr int max_rounds = 12;
constexpr int max_quota = 999'999'999;
constexpr std::size_t max_rows = 500;
constexpr std::string_view standard_signature = "273c08617f29347c";

template <class Row, class Read>
std::vector<Row> read_rows(const Field& list, std::size_t most, Read read) {
    std::vector<Row> rows;
    for (const Field& item : list.items(1, most)) {
        Row row = read(item);
        if (std::any_of(rows.begin(), rows.end(), [&](const Row& other) { return other.id == row.id; })) {
            item["id"].fail(fmt::format("\"{}\" is listed twice", row.id));
        }
        rows.push_back(std::move(row));
    }
    return rows;
}

std::string optional_id(const Field& row, std::string_view key) {
    const std::optional<Field> field = row.find(key);
    return field ? read_id(*field) : std::string();
}

/// Read ahead, since a symbol's effects may name a later symbol.
SymbolNames read_names(const Field& symbols) {
    SymbolNames names;
    const std::vector<Field> rows = symbols.items(1, max_symbols);
    for (SymbolId symbol = 0; symbol < static_cast<int>(rows.size()); ++symbol) {
        for (const std::string& name : {read_id(rows[symbol]["id"]), optional_id(rows[symbol], "family")}) {
            if (!name.empty()) {
                names[name].bits |= SymbolSet::only(symbol).bits;
            }
        }
    }
    for (const Field& row : rows) {
        const std::string family = optional_id(row, "family");
        if (std::any_of(rows.begin(), rows.end(),
                        [&](const Field& other) { return other["id"].text() == family; })) {
            row["family"].fail(fmt::format("\"{}\" is a symbol's name, so it cannot be a family's", family));
        }
    }
    return names;
}

Symbol read_symbol(const Field& row, const SymbolNames& names) {
    row.allow_only({"id", "family", "pays", "wild", "effects", "price", "weight"});
    Symbol symbol{read_trait(row, Bearer::symbol, names), optional_id(row, "family")};
    if (const std::optional<Field> pays = row.find("pays")) {
        int length = 2;
        for (const Field& prize : pays->items(reel_count - 1, reel_count - 1)) {
            symbol.pays[length] = prize.integer(symbol.pays[length - 1], max_pays);
            ++length;
        }
    }
    const std::optional<Field> wild = row.find("wild");
    symbol.wild = wild && wild->boolean();
    symbol.price = row["price"].integer(0, max_price);
    symbol.weight = row["weight"].integer(0, max_weight);
    return symbol;
}

Charm read_charm(const Field& row, const SymbolNames& names) {
    row.allow_only({"id", "way", "effects", "perks", "price", "weight"});
    return {read_trait(row, Bearer::charm, names), optional_id(row, "way"),
            row["price"].integer(0, max_price), row["weight"].integer(0, max_weight)};
}

Trait read_twist(const Field& row, const SymbolNames& names) {
    row.allow_only({"id", "effects", "perks"});
    return read_trait(row, Bearer::twist, names);
}

std::vector<int> read_quotas(const Field& list, std::size_t fewest, std::size_t most) {
    std::vector<int> quotas;
    for (const Field& quota : list.items(fewest, most)) {
        quotas.push_back(quota.integer(quotas.empty() ? 1 : quotas.back(), max_quota));
    }
    return quotas;
}

Tier read_tier(const Field& row, const Field& run, const RunTables& tables, const SymbolNames& names) {
    row.allow_only({"id", "perks", "quotas", "twisted-rounds", "strips"});
    Tier tier{read_trait(row, Bearer::tier, names)};
    tier.quotas = read_quotas(run["quotas"], 1, max_rounds);
    const std::size_t rounds = tier.quotas.size();
    if (const std::optional<Field> own = row.find("quotas")) {
        tier.quotas = read_quotas(*own, rounds, rounds);
    }
    for (const Field& round : row["twisted-rounds"].items(0, max_rounds)) {
        // The first round has none before it in which to be announced.
        const int number = round.integer(2, max_rounds);
        if (number > std::ssize(tier.quotas)) {
            round.fail(fmt::format("the quotas end at round {}", rounds));
        }
        if (!tier.twisted_rounds.empty() && number <= tier.twisted_rounds.back()) {
            round.fail("each round must be later than the one before");
        }
        tier.twisted_rounds.push_back(number);
    }
    tier.strips = read_run_strips(row.find("strips").value_or(run["strips"]), tables);
    return tier;
}

NamedLine read_line(const Field& row) {
    constexpr std::array<std::string_view, 3> row_names{"top", "middle", "bottom"};
    row.allow_only({"id", "rows"});
    NamedLine line{read_id(row["id"])};
    const std::vector<Field> rows = row["rows"].items(reel_count, reel_count);
    for (int reel = 0; reel < reel_count; ++reel) {
        line.rows[reel] = rows[reel].choice(row_names) - 1;
    }
    return line;
}

ShopTable read_shop(const Field& shop) {
    shop.allow_only({"copies", "swap-fee", "remove-price", "remove-step", "restock-price", "restock-step",
                     "line-price", "line-step"});
    return {.copies = shop["copies"].integer(1, 9),
            .swap_fee = shop["swap-fee"].integer(0, max_price),
            .remove_price = shop["remove-price"].integer(0, max_price),
            .remove_step = shop["remove-step"].integer(0, max_price),
            .restock_price = shop["restock-price"].integer(1, max_price),
            .restock_step = shop["restock-step"].integer(0, max_price),
            .line_price = shop["line-price"].integer(0, max_price),
            .line_step = shop["line-step"].integer(0, max_price)};
}

void read_terms(const Field& run, const SymbolNames& names, RunTables& tables) {
    run.allow_only({"quotas", "endless-percent", "spins", "holds", "nudges", "wage", "spare-spins-paid",
                    "starting-tokens", "strips", "lines", "starting-lines", "shop", "tiers"});
    tables.endless_percent = run["endless-percent"].integer(110, 1'000);
    tables.spins = run["spins"].integer(1, 99);
    tables.holds = run["holds"].integer(0, 99);
    tables.nudges = run["nudges"].integer(0, 99);
    tables.wage = run["wage"].integer(0, 99);
    tables.spare_spins_paid = run["spare-spins-paid"].integer(0, 99);
    tables.starting_tokens = run["starting-tokens"].integer(0, 99);
    tables.lines = read_rows<NamedLine>(run["lines"], max_lines, read_line);
    tables.starting_lines = run["starting-lines"].integer(1, static_cast<int>(tables.lines.size()));
    tables.shop = read_shop(run["shop"]);
    tables.tiers = read_rows<Tier>(run["tiers"], max_tiers,
                                   [&](const Field& row) { return read_tier(row, run, tables, names); });
}

SharedTables read_parts(const Field& run, const Field& symbols, const Field& charms, const Field& twists) {
    const SymbolNames names = read_names(symbols);
    auto tables = std::make_shared<RunTables>();
    tables->symbols =
        read_rows<Symbol>(symbols, max_symbols, [&](const Field& row) { return read_symbol(row, names); });
    tables->charms =
        read_rows<Charm>(charms, max_rows, [&](const Field& row) { return read_charm(row, names); });
    tables->twists =
        read_rows<Trait>(twists, max_rows, [&](const Field& row) { return read_twist(row, names); });
    read_terms(run, names, *tables);
    tables->source = Json::object({{"run", run.copy()},
                                   {"symbols", symbols.copy()},
                                   {"charms", charms.copy()},
                                   {"twists", twists.copy()}});
    return tables;
}

} // namespace

SharedTables read_run_tables(const AssetStack& assets) {
    const Field run = assets.read_json("rules/slots/run.json");
    const Field symbols = assets.read_json("rules/slots/symbols.json");
    const Field charms = assets.read_json("rules/slots/charms.json");
    return read_parts(run, symbols, charms, assets.read_json("rules/slots/twists.json"));
}

SharedTables read_run_tables(const Field& source) {
    return read_parts(source["run"], source["symbols"], source["charms"], source["twists"]);
}

bool are_standard(const RunTables& tables) {
    return signature_of(tables.source.dump()) == standard_signature;
}

RunStrips read_run_strips(const Field& field, const RunTables& tables) {
    RunStrips strips;
    const std::vector<Field> reels = field.items(reel_count, reel_count);
    for (int reel = 0; reel < reel_count; ++reel) {
        for (const Field& symbol : reels[reel].items(shortest_strip, longest_strip)) {
            strips[reel].push_back(read_row(symbol, tables.symbols));
        }
    }
    return strips;
}

Strips named(const RunStrips& strips, const RunTables& tables) {
    Strips names;
    for (int reel = 0; reel < reel_count; ++reel) {
        for (const SymbolId symbol : strips[reel]) {
            names[reel].push_back(tables.symbols[symbol].id);
        }
    }
    return names;
}

} // namespace fourcade::slots
