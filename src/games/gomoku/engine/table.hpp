// A hash table of positions that forgets: each key has one slot, and the newest entry takes it.
#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <optional>
#include <vector>

namespace fourcade::gomoku::engine {

template <class Entry>
class Table {
public:
    /// Large enough for a search of so many nodes.
    explicit Table(std::int64_t nodes)
        : slots_(std::bit_floor(static_cast<std::uint64_t>(std::max(fewest_slots, nodes)))) {}

    std::optional<Entry> find(std::uint64_t key) const {
        const Slot& slot = slots_[key & (slots_.size() - 1)];
        return slot.check == check_of(key) ? std::optional(slot.entry) : std::nullopt;
    }

    void keep(std::uint64_t key, Entry entry) { slots_[key & (slots_.size() - 1)] = {check_of(key), entry}; }

private:
    static constexpr std::int64_t fewest_slots = 256;

    struct Slot {
        std::uint64_t check = 0;
        Entry entry{};
    };

    /// Never 0, which marks an unused slot. The lowest bit has already chosen the slot.
    static std::uint64_t check_of(std::uint64_t key) { return key | 1U; }

    std::vector<Slot> slots_;
};

} // namespace fourcade::gomoku::engine
