// What a stone would make on an empty point, as table look-ups: the five neighbours on either hand give a
// line's pattern, and the four lines' patterns give the point's prospect. The tables are built on first use.
#pragma once

#include "games/gomoku/rules/match.hpp"

namespace fourcade::gomoku::engine {

/// A four has one point that makes five, and an open four has two. Each weaker pattern is one stone short of
/// its stronger namesake; a wide two has three or more ways to become an open three.
enum class Pattern : std::uint8_t {
    dead,
    /// For Black under renju: six or more, or two fours in one line.
    foul,
    one,
    two,
    open_two,
    wide_two,
    three,
    open_three,
    four,
    open_four,
    five,
};
constexpr int pattern_count = 11;
using Patterns = std::array<Pattern, directions.size()>;

/// What a stone forces, weakest first. A `build` forces nothing, but prepares a four or an open three.
enum class Force : std::uint8_t {
    none,
    forbidden,
    build,
    three,
    double_three,
    four,
    four_three,
    /// Also two fours at once.
    open_four,
    five,
};
constexpr int force_count = 9;

struct Prospect {
    /// The evaluation is the sum of these over the empty points. 0 only where no five can ever pass.
    std::int16_t value = 0;
    Force force = Force::none;
    /// Two open threes for Black under renju: forbidden if both are real.
    bool suspect = false;

    friend bool operator==(Prospect, Prospect) = default;
};

/// Eleven points of a line, two bits each, with the point in question in the middle.
using Window = std::uint64_t;
constexpr int window_reach = 5;
constexpr Window point_mask = 3;
/// Off the board, or of no use to either side.
constexpr Window wall_bits = 3;

constexpr Window stone_bits(Side side) {
    return side == Side::black ? 1 : 2;
}

class PatternBook {
public:
    static const PatternBook& of(Rule rule, Side side);

    Pattern pattern(Window window) const {
        return patterns_[before_[window % half_windows]][after_[(window >> after_shift) % half_windows]];
    }

    Prospect prospect(Patterns lines) const { return prospects_[index_of(lines)]; }

private:
    static constexpr int half_windows = 1 << (2 * window_reach);
    static constexpr int after_shift = 2 * (window_reach + 1);
    static constexpr int arm_count = 2 << window_reach;

    PatternBook(Rule rule, Side side);
    template <Rule rule, Side side>
    static const PatternBook& built();

    static int index_of(Patterns lines) {
        const auto pair = [](Pattern high, Pattern low) {
            return static_cast<int>(high) * pattern_count + static_cast<int>(low);
        };
        return pair(lines[0], lines[1]) * pattern_count * pattern_count + pair(lines[2], lines[3]);
    }

    /// Half a window as an arm, which leaves out all that lies past an obstacle and so keeps the tables
    /// small.
    std::array<std::uint8_t, half_windows> before_{};
    std::array<std::uint8_t, half_windows> after_{};
    std::array<std::array<Pattern, arm_count>, arm_count> patterns_{};
    std::vector<Prospect> prospects_;
};

} // namespace fourcade::gomoku::engine
