// The engine's names for points, and sets of them. Every board size shares one numbering.
#pragma once

#include "games/gomoku/engine/question.hpp"

#include <bit>

namespace fourcade::gomoku::engine {

using Cell = int;
constexpr Cell no_cell = -1;
constexpr int cell_count = largest_board * largest_board;

constexpr Cell cell_of(Spot point) {
    return point.row * largest_board + point.column;
}

constexpr Spot spot_of(Cell cell) {
    return {cell % largest_board, cell / largest_board};
}

class CellSet {
public:
    class Iterator {
    public:
        explicit Iterator(const CellSet& set) : set_(&set), bits_(set.words_[0]) { settle(); }

        Cell operator*() const { return word_ * word_bits + std::countr_zero(bits_); }
        bool operator!=(std::nullptr_t) const { return bits_ != 0; }
        void operator++() {
            bits_ &= bits_ - 1;
            settle();
        }

    private:
        void settle() {
            while (bits_ == 0 && ++word_ < word_count) {
                bits_ = set_->words_[word_];
            }
        }

        const CellSet* set_;
        std::uint64_t bits_;
        int word_ = 0;
    };

    Iterator begin() const { return Iterator(*this); }
    static std::nullptr_t end() { return nullptr; }
    Cell first() const { return begin() != end() ? *begin() : no_cell; }

    bool has(Cell cell) const { return (words_[word_of(cell)] & bit_of(cell)) != 0; }
    void add(Cell cell) { words_[word_of(cell)] |= bit_of(cell); }
    void remove(Cell cell) { words_[word_of(cell)] &= ~bit_of(cell); }
    void toggle(Cell cell) { words_[word_of(cell)] ^= bit_of(cell); }

    /// In order, and quicker than an iterator.
    template <class Visit>
    void for_each(Visit visit) const {
        for (int word = 0; word < word_count; ++word) {
            for (std::uint64_t bits = words_[word]; bits != 0; bits &= bits - 1) {
                visit(word * word_bits + std::countr_zero(bits));
            }
        }
    }

    CellSet& operator|=(const CellSet& other) {
        for (int word = 0; word < word_count; ++word) {
            words_[word] |= other.words_[word];
        }
        return *this;
    }

    CellSet& operator&=(const CellSet& other) {
        for (int word = 0; word < word_count; ++word) {
            words_[word] &= other.words_[word];
        }
        return *this;
    }

    friend bool operator==(const CellSet&, const CellSet&) = default;
    friend CellSet operator|(CellSet one, const CellSet& other) { return one |= other; }
    friend CellSet operator&(CellSet one, const CellSet& other) { return one &= other; }

private:
    static constexpr int word_bits = 64;
    static constexpr int word_count = (cell_count + word_bits - 1) / word_bits;

    static unsigned word_of(Cell cell) { return static_cast<unsigned>(cell) / word_bits; }
    static std::uint64_t bit_of(Cell cell) {
        return std::uint64_t{1} << (static_cast<unsigned>(cell) % word_bits);
    }

    std::array<std::uint64_t, word_count> words_{};
};

inline CellSet cells_of_board(int size) {
    CellSet cells;
    for (int row = 0; row < size; ++row) {
        for (int column = 0; column < size; ++column) {
            cells.add(cell_of({column, row}));
        }
    }
    return cells;
}

} // namespace fourcade::gomoku::engine
