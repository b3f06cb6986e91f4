#include "games/slots/rules/run_shop.hpp"

#include "core/random.hpp"

#include <numeric>

namespace fourcade::slots {

namespace {

template <class Row>
std::vector<int> weights_of(const std::vector<Row>& rows) {
    std::vector<int> weights;
    weights.reserve(rows.size());
    for (const Row& row : rows) {
        weights.push_back(row.weight);
    }
    return weights;
}

/// Adds different rows until there are `count`, each as likely as its weight.
std::vector<int> draw_offers(std::vector<int> drawn, std::size_t count, std::vector<int> weights,
                             Random& random) {
    for (const int row : drawn) {
        weights[row] = 0;
    }
    int total = std::accumulate(weights.begin(), weights.end(), 0);
    while (drawn.size() < count && total > 0) {
        int row = 0;
        for (int ticket = random.below(total); ticket >= weights[row]; ++row) {
            ticket -= weights[row];
        }
        drawn.push_back(row);
        total -= std::exchange(weights[row], 0);
    }
    return drawn;
}

SymbolId take_symbol(Shop& shop, int item) {
    --shop.symbols[item].copies;
    return shop.symbols[item].symbol;
}

} // namespace

SymbolSet symbols_called_for(const Charm& charm) {
    SymbolSet named{charm.perks.alike.bits | charm.perks.wild.bits};
    for (const Effect& effect : charm.effects) {
        named.bits |= effect.of.bits == SymbolSet::all().bits ? 0 : effect.of.bits;
    }
    return named;
}

void stock_shop(Situation& now, Random& random) {
    const RunTables& tables = *now.tables;
    std::vector<int> charm_weights = weights_of(tables.charms);
    SymbolSet called_for;
    for (const OwnedCharm& owned : now.charms) {
        charm_weights[owned.charm] = 0;
        called_for.bits |= symbols_called_for(tables.charms[owned.charm]).bits;
    }
    const std::vector<int> charms = draw_offers({}, max_offers, std::move(charm_weights), random);
    now.shop.charms.assign(charms.begin(), charms.end());

    std::vector<int> favoured = weights_of(tables.symbols);
    for (SymbolId symbol = 0; symbol < static_cast<int>(favoured.size()); ++symbol) {
        favoured[symbol] = called_for.has(symbol) ? favoured[symbol] : 0;
    }
    std::vector<int> first = draw_offers({}, 1, std::move(favoured), random);
    now.shop.symbols.clear();
    for (const SymbolId symbol :
         draw_offers(std::move(first), max_offers, weights_of(tables.symbols), random)) {
        now.shop.symbols.push_back({symbol, tables.shop.copies});
    }
}

void trade(Situation& now, const Command& command) {
    now.tokens = std::min(now.tokens - price_of(now, command), most_stock);
    RunStrip& strip = now.strips[command.reel];
    switch (command.verb) {
    case Verb::buy_charm:
        now.charms.push_back({*std::exchange(now.shop.charms[command.item], std::nullopt)});
        break;
    case Verb::sell_charm: now.charms.erase(now.charms.begin() + command.item); break;
    case Verb::add_symbol:
        strip.insert(strip.begin() + command.place, take_symbol(now.shop, command.item));
        break;
    case Verb::swap_symbol: strip[command.place] = take_symbol(now.shop, command.item); break;
    case Verb::remove_symbol:
        strip.erase(strip.begin() + command.place);
        now.stops[command.reel] %= static_cast<int>(strip.size());
        ++now.shop.removals;
        break;
    case Verb::buy_line: ++now.lines; break;
    case Verb::restock: ++now.shop.restocks; break;
    default: break;
    }
}

} // namespace fourcade::slots
