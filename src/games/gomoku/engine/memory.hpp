// What searches have found out, by position. Each key has one slot, a single word, so threads share the table
// without locks. Searches with the same rule, board size and manner may share one.
#pragma once

#include "games/gomoku/engine/cells.hpp"

#include <algorithm>

namespace fourcade::gomoku::engine {

struct Finding {
    enum class Bound : std::uint8_t { exact, at_least, at_most };

    int score = 0;
    Cell move = no_cell;
    /// From 0 to Memory::deepest.
    int depth = 0;
    Bound bound = Bound::exact;

    friend bool operator==(Finding, Finding) = default;
};

class Memory {
public:
    static constexpr int deepest = 1023;
    static constexpr std::int64_t default_most_bytes = 8 << 20;

    /// Large enough for a search of so many nodes, if that fits in `most_bytes`.
    explicit Memory(std::int64_t nodes, std::int64_t most_bytes = default_most_bytes)
        : slots_(std::bit_floor(static_cast<std::uint64_t>(
              std::max(fewest_slots, std::min(nodes, most_bytes / std::int64_t{sizeof(Slot)}))))) {}

    std::int64_t bytes() const { return std::ssize(slots_) * std::int64_t{sizeof(Slot)}; }

    std::optional<Finding> find(std::uint64_t key) const {
        const std::uint64_t word = slot(key).load(std::memory_order_relaxed);
        if (word == 0 || (word ^ key) >> check_shift != 0) {
            return std::nullopt;
        }
        return Finding{static_cast<std::int16_t>(word), static_cast<Cell>(word >> move_shift & 511U) - 1,
                       static_cast<int>(word >> depth_shift & deepest),
                       static_cast<Finding::Bound>(word >> bound_shift & 3U)};
    }

    void keep(std::uint64_t key, Finding finding) {
        const auto field = [](auto value, int shift) { return static_cast<std::uint64_t>(value) << shift; };
        slots_[key & (slots_.size() - 1)].store(
            static_cast<std::uint16_t>(finding.score) | field(finding.move + 1, move_shift) |
                field(finding.depth, depth_shift) | field(finding.bound, bound_shift) |
                field(key >> check_shift, check_shift),
            std::memory_order_relaxed);
    }

    /// Starts fetching a slot that will soon be read.
    void expect([[maybe_unused]] std::uint64_t key) const {
#ifdef __GNUC__
        __builtin_prefetch(&slot(key));
#endif
    }

private:
    using Slot = std::atomic<std::uint64_t>;

    static constexpr std::int64_t fewest_slots = 256;
    static constexpr int move_shift = 16;
    static constexpr int depth_shift = 25;
    static constexpr int bound_shift = 35;
    /// The key's highest bits tell apart the positions that its lowest send to one slot. They mistake one
    /// for another at most once in 130 million looks, so only the solver's wins are called certain.
    static constexpr int check_shift = 37;

    const Slot& slot(std::uint64_t key) const {
        return slots_[key & (slots_.size() - 1)];
    }

    std::vector<Slot> slots_;
};

} // namespace fourcade::gomoku::engine
