#include "games/slots/rules/tables.hpp"

#include "content/asset_stack.hpp"
#include "core/json.hpp"
#include "core/signature.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace fourcade::slots {

namespace {

constexpr int max_pays = 9'999;
constexpr int max_bet = 9'999;
constexpr std::size_t max_bets = 6;
constexpr std::string_view standard_signature = "add902cb4da84862";

Strips read_strips(const Field& field) {
    Strips strips;
    const std::vector<Field> reels = field.items(reel_count, reel_count);
    for (int reel = 0; reel < reel_count; ++reel) {
        for (const Field& symbol : reels[reel].items(classic_strip_length, classic_strip_length)) {
            strips[reel].push_back(symbol.text());
        }
    }
    return strips;
}

Paytable read_paytable(const Field& field, const Strips& strips) {
    std::vector<std::string> symbols;
    for (const Strip& strip : strips) {
        symbols.insert(symbols.end(), strip.begin(), strip.end());
    }
    Paytable paytable;
    for (const Field& row : field.items(1, max_prizes)) {
        row.allow_only({"symbol", "count", "pays"});
        const Prize prize{symbols[row["symbol"].choice(symbols)], row["count"].integer(1, reel_count),
                          row["pays"].integer(1, max_pays)};
        for (const Prize& earlier : paytable) {
            if (earlier.symbol == prize.symbol && earlier.count == prize.count) {
                row.fail(fmt::format("{} of \"{}\" already has a prize", prize.count, prize.symbol));
            }
        }
        paytable.push_back(prize);
    }
    return paytable;
}

int multiple_of(int smallest_bet, const Field& field, int amount) {
    if (amount % smallest_bet != 0) {
        field.fail(fmt::format("{} is not a multiple of the smallest bet, {}", amount, smallest_bet));
    }
    return amount;
}

std::vector<int> read_bets(const Field& field) {
    std::vector<int> bets;
    for (const Field& item : field.items(1, max_bets)) {
        const int bet = item.integer(1, max_bet);
        if (!bets.empty() && bet <= bets.back()) {
            item.fail("each bet must be larger than the one before");
        }
        bets.push_back(bets.empty() ? bet : multiple_of(bets.front(), item, bet));
    }
    return bets;
}

} // namespace

int read_bet(const Field& field, const Tables& tables) {
    const int bet = field.integer(1, max_bet);
    if (!std::binary_search(tables.bets.begin(), tables.bets.end(), bet)) {
        field.fail(fmt::format("{} is not one of the bets", bet));
    }
    return bet;
}

int read_credits(const Field& field, const Tables& tables, int fewest) {
    return multiple_of(tables.bets.front(), field, field.integer(fewest, max_credits));
}

Tables read_tables(const Field& file) {
    file.allow_only({"strips", "paytable", "bets", "starting-bet", "starting-credits"});
    Tables tables;
    tables.strips = read_strips(file["strips"]);
    tables.paytable = read_paytable(file["paytable"], tables.strips);
    tables.bets = read_bets(file["bets"]);
    tables.starting_bet = read_bet(file["starting-bet"], tables);
    tables.starting_credits = read_credits(file["starting-credits"], tables, tables.starting_bet);
    return tables;
}

Tables read_tables(const AssetStack& assets) {
    return read_tables(assets.read_json("rules/slots/classic.json"));
}

Json to_json(const Tables& tables) {
    const auto prize_json = [](const Prize& prize) {
        return Json::object({{"symbol", prize.symbol}, {"count", prize.count}, {"pays", prize.pays}});
    };
    return Json::object({{"strips", to_json(tables.strips)},
                         {"paytable", Json::array_of(tables.paytable, prize_json)},
                         {"bets", Json::array_of(tables.bets)},
                         {"starting-bet", tables.starting_bet},
                         {"starting-credits", tables.starting_credits}});
}

bool are_standard(const Tables& tables) {
    return signature_of(to_json(tables).dump()) == standard_signature;
}

} // namespace fourcade::slots
