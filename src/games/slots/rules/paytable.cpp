#include "games/slots/rules/paytable.hpp"

#include <optional>

namespace fourcade::slots {

namespace {

std::optional<int> prize_for(const std::string& symbol, int length, const Paytable& paytable) {
    std::optional<int> longest;
    for (int row = 0; row < static_cast<int>(paytable.size()); ++row) {
        const Prize& prize = paytable[row];
        const bool reached = prize.symbol == symbol && prize.count <= length;
        if (reached && (!longest || prize.count > paytable[*longest].count)) {
            longest = row;
        }
    }
    return longest;
}

std::optional<int> first_prize(const std::string& symbol, const Paytable& paytable) {
    for (int length = 1; length <= reel_count; ++length) {
        if (const auto prize = prize_for(symbol, length, paytable)) {
            return prize;
        }
    }
    return std::nullopt;
}

int run_length(const Line& line, int first) {
    int length = 1;
    while (first + length < reel_count && line[first + length] == line[first]) {
        ++length;
    }
    return length;
}

} // namespace

std::vector<Win> wins_on(const Line& line, const Paytable& paytable) {
    std::vector<Win> wins;
    for (int first = 0; first < reel_count;) {
        const int length = run_length(line, first);
        if (const auto prize = prize_for(line[first], length, paytable)) {
            wins.push_back({*prize, first, length});
        }
        first += length;
    }
    return wins;
}

std::vector<int> prizes_missed(const Line& line, const Paytable& paytable) {
    std::vector<int> missed;
    for (int first = 0; first < reel_count;) {
        const int length = run_length(line, first);
        const std::optional<int> prize = first_prize(line[first], paytable);
        if (length > 1 && prize && paytable[*prize].count > length) {
            missed.push_back(*prize);
        }
        first += length;
    }
    return missed;
}

int total_pays(const std::vector<Win>& wins, const Paytable& paytable) {
    int total = 0;
    for (const Win& win : wins) {
        total += paytable[win.prize].pays;
    }
    return total;
}

} // namespace fourcade::slots
