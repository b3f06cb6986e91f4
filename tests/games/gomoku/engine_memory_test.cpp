#include "games/gomoku/engine/memory.hpp"

#include "games/gomoku/engine/search.hpp"

#include <doctest/doctest.h>

namespace fourcade::gomoku::engine {
namespace {

using Bound = Finding::Bound;

constexpr std::uint64_t key = 0x9e37'79b9'7f4a'7c15;

TEST_CASE("a finding comes back whole, at the ends of each field's range") {
    for (const Finding finding : {Finding{-won, no_cell, 0, Bound::at_most}, Finding{0, 0, 1, Bound::exact},
                                  Finding{won, cell_count - 1, Memory::deepest, Bound::at_least}}) {
        Memory memory(1000);
        CHECK_FALSE(memory.find(key));
        memory.keep(key, finding);
        CHECK(memory.find(key) == finding);
    }
}

TEST_CASE("another position in the same slot is not mistaken for the first, and takes its place") {
    constexpr std::uint64_t other = key ^ std::uint64_t{1} << 63U;
    Memory memory(1000);
    memory.keep(key, {10, 5, 100});
    CHECK_FALSE(memory.find(other));
    memory.keep(other, {20, no_cell, 0});
    CHECK_FALSE(memory.find(key));
    CHECK(memory.find(other) == Finding{20, no_cell, 0});
}

} // namespace
} // namespace fourcade::gomoku::engine
