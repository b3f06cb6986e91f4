#include "games/gomoku/engine/patterns.hpp"

#include <algorithm>
#include <bit>

namespace fourcade::gomoku::engine {

namespace {

int run_of(Arm arm) {
    return std::min(std::countr_one(arm), length_of(arm));
}

/// How many of a line's empty points lead to each pattern.
using Tally = std::array<int, pattern_count>;

Pattern one_stone_short_of(const Tally& tally) {
    const auto ways = [&](Pattern pattern) { return tally[static_cast<int>(pattern)]; };
    if (ways(Pattern::five) > 0) {
        return ways(Pattern::five) > 1 ? Pattern::open_four : Pattern::four;
    }
    if (ways(Pattern::open_four) > 0) {
        return Pattern::open_three;
    }
    if (ways(Pattern::four) > 0) {
        return Pattern::three;
    }
    if (ways(Pattern::open_three) > 0) {
        return ways(Pattern::open_three) > 2 ? Pattern::wide_two : Pattern::open_two;
    }
    if (ways(Pattern::three) > 0) {
        return Pattern::two;
    }
    return ways(Pattern::two) + ways(Pattern::open_two) + ways(Pattern::wide_two) > 0 ? Pattern::one
                                                                                      : Pattern::dead;
}

/// `known` must already hold every line that has one more stone.
template <class Table>
Pattern pattern_of(Arm before, Arm after, const Table& known, bool exact, bool restricted) {
    const int run = run_of(before) + 1 + run_of(after);
    if (run > winning_length && exact) {
        return restricted ? Pattern::foul : Pattern::dead;
    }
    if (run >= winning_length) {
        return Pattern::five;
    }
    Tally tally{};
    for (int place = 0; place < window_reach; ++place) {
        const Arm stone = 1U << place;
        if (place < length_of(before) && (before & stone) == 0) {
            ++tally[static_cast<int>(known[shape_of(before | stone, after)])];
        }
        if (place < length_of(after) && (after & stone) == 0) {
            ++tally[static_cast<int>(known[shape_of(before, after | stone)])];
        }
    }
    const Pattern pattern = one_stone_short_of(tally);
    const bool two_fours = pattern == Pattern::open_four && run != winning_length - 1;
    return two_fours && restricted ? Pattern::foul : pattern;
}

Force force_of(Patterns lines, bool restricted) {
    const auto count = [&](Pattern pattern) { return std::count(lines.begin(), lines.end(), pattern); };
    const auto fours = count(Pattern::four) + count(Pattern::open_four);
    const auto threes = count(Pattern::open_three);
    if (count(Pattern::five) > 0) {
        return Force::five;
    }
    if (restricted && (fours > 1 || count(Pattern::foul) > 0)) {
        return Force::forbidden;
    }
    if (fours > 1 || count(Pattern::open_four) > 0) {
        return Force::open_four;
    }
    if (fours > 0) {
        return threes > 0 ? Force::four_three : Force::four;
    }
    if (threes > 0) {
        return threes > 1 ? Force::double_three : Force::three;
    }
    return Force::none;
}

Prospect prospect_of(Patterns lines, bool restricted) {
    const Force force = force_of(lines, restricted);
    const bool suspect =
        restricted && force != Force::five && std::count(lines.begin(), lines.end(), Pattern::open_three) > 1;
    return {force, suspect};
}

/// Every threat rests on runs of five usable points that hold two own stones or more. So a stone matters only
/// to the points of such a run that it lies in, or that it would make into six.
std::uint16_t touched_by(Arm before, Arm after, bool own, bool exact) {
    unsigned usable = 1U << window_reach;
    unsigned stones = own ? usable : 0;
    for (const auto& [arm, way] : {std::pair{before, -1}, std::pair{after, 1}}) {
        for (int place = 0; place < length_of(arm); ++place) {
            const unsigned point = 1U << (window_reach + way * (place + 1));
            usable |= point;
            stones |= (arm >> place & 1U) != 0 ? point : 0;
        }
    }
    const int margin = own && exact ? 0 : 1;
    unsigned touched = 0;
    for (int start = margin; start <= window_reach + 1 - margin; ++start) {
        const unsigned run = ((1U << winning_length) - 1) << start;
        touched |= (usable & run) == run && std::popcount(stones & run) >= 2 ? run : 0;
    }
    return touched & ~stones & ~(1U << window_reach);
}

} // namespace

PatternBook::PatternBook(Rule rule, Side side)
    : prospects_(pattern_count * pattern_count * pattern_count * pattern_count) {
    const bool restricted = rule == Rule::renju && side == Side::black;
    const bool exact = needs_exactly_five(rule, side);
    for (Arm before = arm_count - 1; before > 0; --before) {
        for (Arm after = arm_count - 1; after > 0; --after) {
            const Shape shape = shape_of(before, after);
            const Pattern pattern = pattern_of(before, after, patterns_, exact, restricted);
            patterns_[shape] = pattern;
            threats_[shape] =
                pattern >= Pattern::open_three || pattern == Pattern::foul ? pattern : Pattern::dead;
            touched_[shape] = {touched_by(before, after, false, exact),
                               touched_by(before, after, true, exact)};
        }
    }
    for (int code = 0; code < static_cast<int>(prospects_.size()); ++code) {
        Patterns lines{};
        int digits = code;
        for (Pattern& line : lines) {
            line = static_cast<Pattern>(digits % pattern_count);
            digits /= pattern_count;
        }
        prospects_[code] = prospect_of(lines, restricted);
    }
}

template <Rule rule, Side side>
const PatternBook& PatternBook::built() {
    static const PatternBook book(rule, side);
    return book;
}

const PatternBook& PatternBook::of(Rule rule, Side side) {
    if (side == Side::white) {
        return rule == Rule::standard ? built<Rule::standard, Side::white>()
                                      : built<Rule::freestyle, Side::white>();
    }
    if (rule == Rule::renju) {
        return built<Rule::renju, Side::black>();
    }
    return rule == Rule::standard ? built<Rule::standard, Side::black>()
                                  : built<Rule::freestyle, Side::black>();
}

} // namespace fourcade::gomoku::engine
