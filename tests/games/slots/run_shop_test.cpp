#include "games/slots/rules/run_save.hpp"
#include "games/slots/run_machines.hpp"

#include <doctest/doctest.h>
#include <set>

namespace fourcade::slots {

namespace {

/// With 50 tokens, before shelves of the charms first, plus and idle, and the symbols c and a.
Run shopping(const Draft& draft = {}) {
    Run run = draft.started();
    meet_quota(run);
    run.now.tokens = 50;
    run.now.shop = {.charms = {0, 1, 3}, .symbols = {{symbol_of('c'), 2}, {symbol_of('a'), 2}}};
    return run;
}

/// Makes the purchase.
int cost_of(Run& run, const Command& command) {
    const int before = run.now.tokens;
    const int quoted = price_of(run.now, command);
    play(run, {command});
    CHECK(before - run.now.tokens == quoted);
    return quoted;
}

/// Tries it, and checks that nothing changed.
Refusal refused(Run& run, const Command& command) {
    const std::string before = save(run).dump();
    CHECK_FALSE(apply(run, command));
    CHECK(save(run).dump() == before);
    return refusal_of(run.now, command);
}

std::string letters(const Run& run, int reel) {
    std::string strip;
    for (const SymbolId symbol : run.now.strips[reel]) {
        strip += run.now.tables->symbols[symbol].id;
    }
    return strip;
}

} // namespace

TEST_CASE("a charm is bought once, and sells for half, rounded down") {
    Run run = shopping();
    CHECK(cost_of(run, {.verb = Verb::buy_charm, .item = 0}) == 5);
    CHECK(cost_of(run, {.verb = Verb::buy_charm, .item = 2}) == 7);
    CHECK(refused(run, {.verb = Verb::buy_charm, .item = 0}) == Refusal::sold_out);
    CHECK(refused(run, {.verb = Verb::buy_charm, .item = 3}) == Refusal::no_such);
    CHECK(refused(run, {.verb = Verb::sell_charm, .item = 2}) == Refusal::no_such);
    CHECK(cost_of(run, {.verb = Verb::sell_charm, .item = 0}) == -2);
    REQUIRE(run.now.charms.size() == 1);
    CHECK(run.now.charms[0].charm == 3);

    run.now.tokens = 3;
    CHECK(refused(run, {.verb = Verb::buy_charm, .item = 1}) == Refusal::too_dear);
    run.now.tokens = 4;
    CHECK(is_legal(run.now, {.verb = Verb::buy_charm, .item = 1}));
    run.now.charms.resize(max_charms);
    CHECK(refused(run, {.verb = Verb::buy_charm, .item = 1}) == Refusal::charms_full);
}

TEST_CASE("a symbol is added or swapped at the place chosen, while its copies last") {
    Run run = shopping();
    CHECK(cost_of(run, {.verb = Verb::add_symbol, .reel = 1, .item = 0, .place = 1}) == 3);
    CHECK(cost_of(run, {.verb = Verb::add_symbol, .reel = 1, .item = 1, .place = 7}) == 1);
    CHECK(letters(run, 1) == "acbcxxxa");
    CHECK(refused(run, {.verb = Verb::swap_symbol, .reel = 2, .item = 0, .place = 2}) ==
          Refusal::same_symbol);
    CHECK(cost_of(run, {.verb = Verb::swap_symbol, .reel = 2, .item = 0, .place = 5}) == 4);
    CHECK(letters(run, 2) == "abcxxc");

    CHECK(refused(run, {.verb = Verb::add_symbol, .item = 0}) == Refusal::sold_out);
    CHECK(refused(run, {.verb = Verb::add_symbol, .item = 2}) == Refusal::no_such);
    CHECK(refused(run, {.verb = Verb::add_symbol, .item = 1, .place = 7}) == Refusal::no_such);
    CHECK(refused(run, {.verb = Verb::swap_symbol, .item = 1, .place = 6}) == Refusal::no_such);
    CHECK(refused(run, {.verb = Verb::swap_symbol, .reel = -1, .item = 1}) == Refusal::no_such);
    run.now.strips[0].resize(longest_strip);
    CHECK(refused(run, {.verb = Verb::add_symbol, .item = 1}) == Refusal::strip_full);
}

TEST_CASE("removals cost more each time in one visit, and leave a strip and its stop in bounds") {
    Run run = shopping();
    run.now.stops[0] = 5;
    CHECK(cost_of(run, {.verb = Verb::remove_symbol, .reel = 0, .place = 1}) == 2);
    CHECK(letters(run, 0) == "acxxx");
    CHECK(run.now.stops[0] == 0);
    CHECK(refused(run, {.verb = Verb::remove_symbol, .reel = 0}) == Refusal::strip_short);
    CHECK(refused(run, {.verb = Verb::remove_symbol, .reel = 1, .place = 6}) == Refusal::no_such);
    CHECK(cost_of(run, {.verb = Verb::remove_symbol, .reel = 1}) == 3);

    play(run, {{Verb::start_round}});
    CHECK(refused(run, {.verb = Verb::remove_symbol, .reel = 2}) == Refusal::not_now);
    meet_quota(run);
    CHECK(cost_of(run, {.verb = Verb::remove_symbol, .reel = 2}) == 2);
}

TEST_CASE("lines and restocks rise in price, and lines run out") {
    Run run = shopping();
    CHECK(cost_of(run, {Verb::buy_line}) == 6);
    CHECK(cost_of(run, {Verb::buy_line}) == 9);
    CHECK(run.now.lines == 5);
    CHECK(refused(run, {Verb::buy_line}) == Refusal::sold_out);
    CHECK(cost_of(run, {Verb::restock}) == 1);
    CHECK(cost_of(run, {Verb::restock}) == 3);
    CHECK(run.now.shop.symbols.size() == max_offers);
}

TEST_CASE("a perk moves the prices of charms and lines, never below what a sale returns") {
    Run run = shopping({.charm = R"("perks": {"prices": -3})"});
    run.now.charms = {{0}};
    CHECK(price_of(run.now, {.verb = Verb::buy_charm, .item = 2}) == 4);
    CHECK(price_of(run.now, {.verb = Verb::buy_charm, .item = 1}) == 2);
    CHECK(price_of(run.now, {Verb::buy_line}) == 3);
    CHECK(price_of(run.now, {.verb = Verb::add_symbol, .item = 0}) == 3);
}

TEST_CASE(
    "the shelves hold different things: none owned or weightless, and first a symbol that a charm names") {
    Run run = shopping({.charm = R"("effects": [{"each": "showing", "of": "fruit", "mult": 1}])"});
    run.now.charms = {{0}, {1}};
    std::set<int> charms;
    std::set<int> symbols;
    std::set<int> first_symbols;
    for (int restock = 0; restock < 40; ++restock) {
        run.now.tokens = most_stock;
        play(run, {{Verb::restock}});
        std::set<int> charms_now;
        std::set<int> symbols_now;
        for (int item = 0; item < max_offers; ++item) {
            charms_now.insert(run.now.shop.charms.at(item).value_or(-1));
            symbols_now.insert(run.now.shop.symbols.at(item).symbol);
        }
        REQUIRE(charms_now.size() + symbols_now.size() == 2 * max_offers);
        charms.merge(charms_now);
        symbols.merge(symbols_now);
        first_symbols.insert(run.now.shop.symbols[0].symbol);
    }
    CHECK(charms == std::set{2, 3, 4, 5});
    CHECK(symbols == std::set{0, 1, 2, 3, 5});
    CHECK(first_symbols == std::set{symbol_of('a'), symbol_of('b')});

    run.now.charms = {{0}, {1}, {2}, {3}, {4}};
    run.now.tokens = most_stock;
    play(run, {{Verb::restock}});
    CHECK(run.now.shop.charms == std::vector<std::optional<int>>{5});
}

} // namespace fourcade::slots
