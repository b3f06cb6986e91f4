#include "games/slots/rules/run_situation.hpp"

#include "core/geometry.hpp"

#include <cstdlib>

namespace fourcade::slots {

namespace {

Credits percent_of(Credits amount, int percent) {
    return capped_sum(capped_product(amount / 100, percent), amount % 100 * percent / 100);
}

/// To two significant digits, which are easy to keep in mind, and upward, so that it goes on rising.
Credits rounded(Credits amount) {
    Credits unit = 1;
    while (amount / unit >= 100) {
        unit *= 10;
    }
    return std::min((amount + unit - 1) / unit * unit, most_credits);
}

Credits quota_of(const Situation& now, int extra_percent) {
    const RunTables& tables = *now.tables;
    Credits quota = tables.tiers[now.tier].quotas[std::min(now.round, tables.rounds()) - 1];
    for (int past = tables.rounds(); past < now.round; ++past) {
        quota = std::max(percent_of(quota, tables.endless_percent), capped_sum(quota, 1));
    }
    return rounded(std::max<Credits>(1, percent_of(quota, std::max(10, 100 + extra_percent))));
}

} // namespace

Credits capped_sum(Credits a, Credits b) {
    return std::clamp(a + b, -most_credits, most_credits);
}

Credits capped_product(Credits a, Credits b) {
    constexpr Credits surely_fits = 10'000'000;
    const bool small = std::abs(a) < surely_fits && std::abs(b) < surely_fits;
    if (small || b == 0 || std::abs(a) <= most_credits / std::abs(b)) {
        return a * b;
    }
    return (a < 0) == (b < 0) ? most_credits : -most_credits;
}

int Situation::held_reels() const {
    return static_cast<int>(std::count(held.begin(), held.end(), true));
}

SymbolId Situation::symbol_at(int reel, int row) const {
    return strips[reel][wrap(stops[reel] + row, static_cast<int>(strips[reel].size()))];
}

Terms terms_of(const Situation& now) {
    const RunTables& tables = *now.tables;
    Perks perks = tables.tiers[now.tier].perks;
    if (now.twist) {
        perks += tables.twists[*now.twist].perks;
    }
    for (std::size_t place = perks.sleeping_charms; place < now.charms.size(); ++place) {
        perks += tables.charms[now.charms[place].charm].perks;
    }
    return {.quota = quota_of(now, perks.quota_percent),
            .spins = std::clamp(tables.spins + perks.spins, 1, most_stock),
            .holds = std::clamp(tables.holds + perks.holds, 0, most_stock),
            .nudges = std::clamp(tables.nudges + perks.nudges, 0, most_stock),
            .lines = std::max(1, now.lines - perks.dark_lines),
            .shortest_match = std::min(2 + perks.match_length, reel_count),
            .perks = perks};
}

std::string way_of(const Situation& now) {
    const auto way_at = [&](const OwnedCharm& owned) -> const std::string& {
        return now.tables->charms[owned.charm].way;
    };
    std::string best;
    // One charm alone is no way of playing.
    std::ptrdiff_t most = 1;
    for (const OwnedCharm& owned : now.charms) {
        const auto count = std::count_if(now.charms.begin(), now.charms.end(), [&](const OwnedCharm& other) {
            return way_at(other) == way_at(owned);
        });
        if (count > most && !way_at(owned).empty()) {
            best = way_at(owned);
            most = count;
        }
    }
    return best;
}

} // namespace fourcade::slots
