// What a stone would make on an empty point, as table look-ups: a line's shape gives its
// pattern, and the four lines' patterns give the point's prospect. The tables are built on first use.
#pragma once

#include "games/gomoku/engine/shapes.hpp"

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
using Patterns = std::array<Pattern, direction_count>;
/// The same, a byte each, the first direction's in the lowest.
using PackedPatterns = std::uint32_t;

constexpr PackedPatterns packed(Pattern pattern, int direction) {
    return static_cast<PackedPatterns>(pattern) << (8 * direction);
}

constexpr Patterns unpacked(PackedPatterns lines) {
    const auto line = [&](int direction) { return static_cast<Pattern>(lines >> (8 * direction) & 0xFFU); };
    return {line(0), line(1), line(2), line(3)};
}

/// What a stone forces, weakest first.
enum class Force : std::uint8_t {
    none,
    forbidden,
    three,
    double_three,
    four,
    four_three,
    /// Also two fours at once.
    open_four,
    five,
};
constexpr int force_count = 8;

struct Prospect {
    Force force = Force::none;
    /// Two open threes for Black under renju: forbidden if both are real.
    bool suspect = false;

    friend bool operator==(Prospect, Prospect) = default;
};

class PatternBook {
public:
    static const PatternBook& of(Rule rule, Side side);

    Pattern pattern(Shape shape) const { return patterns_[shape]; }
    Prospect prospect(PackedPatterns lines) const { return prospects_[index_of(lines)]; }

    /// Its pattern if that bears on a prospect, and otherwise `dead`.
    Pattern threat(Shape shape) const { return threats_[shape]; }
    /// The neighbours whose threats may change when a stone is put in the middle of the shape: a bit for each
    /// point of the window.
    unsigned touched(Shape shape, bool by_own_stone) const { return touched_[shape][by_own_stone ? 1 : 0]; }

private:
    PatternBook(Rule rule, Side side);
    template <Rule rule, Side side>
    static const PatternBook& built();

    /// The four bytes as the digits of one number.
    static unsigned index_of(PackedPatterns lines) {
        const std::uint32_t pairs = (lines & 0x00FF'00FFU) + (lines >> 8U & 0x00FF'00FFU) * pattern_count;
        return (pairs & 0xFFFFU) + (pairs >> 16U) * pattern_count * pattern_count;
    }

    std::array<Pattern, shape_count> patterns_{};
    std::array<Pattern, shape_count> threats_{};
    std::array<std::array<std::uint16_t, 2>, shape_count> touched_{};
    std::vector<Prospect> prospects_;
};

} // namespace fourcade::gomoku::engine
