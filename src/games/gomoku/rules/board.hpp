// A square board of stones. It knows nothing of turns or of who has won.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

namespace fourcade::gomoku {

constexpr int winning_length = 5;

enum class Side : std::uint8_t { black, white };

constexpr Side opponent(Side side) {
    return side == Side::black ? Side::white : Side::black;
}

/// A point of the board, counted from 0 at the top left as in the Gomocup protocol; or a step between two.
struct Spot {
    int column = 0;
    int row = 0;

    constexpr Spot along(Spot step, int steps) const {
        return {column + step.column * steps, row + step.row * steps};
    }

    friend bool operator==(Spot, Spot) = default;
};

/// One step along a row, a column and each diagonal.
constexpr std::array<Spot, 4> directions{{{1, 0}, {0, 1}, {1, 1}, {1, -1}}};

/// Neighbouring points on one straight line, in order.
using Line = std::vector<Spot>;

class Board {
public:
    static constexpr int smallest = 5;
    /// Columns are named by single letters.
    static constexpr int largest = 26;

    explicit Board(int size);

    int size() const { return size_; }
    int area() const { return size_ * size_; }
    Spot centre() const { return {size_ / 2, size_ / 2}; }

    bool contains(Spot point) const {
        return point.column >= 0 && point.column < size_ && point.row >= 0 && point.row < size_;
    }

    /// Nothing for an empty point, or one off the board.
    std::optional<Side> at(Spot point) const {
        return contains(point) ? stones_[index(point)] : std::nullopt;
    }

    void put(Spot point, Side side) { stones_[index(point)] = side; }
    void clear(Spot point) { stones_[index(point)].reset(); }

    /// Row by row from the top left.
    std::vector<Spot> empty_points() const;
    /// The unbroken run of one colour through the stone at `point`.
    Line run_through(Spot point, Spot step) const;

    friend bool operator==(const Board&, const Board&) = default;

private:
    int index(Spot point) const { return point.row * size_ + point.column; }

    int size_;
    std::vector<std::optional<Side>> stones_;
};

} // namespace fourcade::gomoku
