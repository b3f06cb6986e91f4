// Games for the tests of Lucky Four.
#pragma once

#include "games/slots/rules/classic.hpp"
#include "support/folders.hpp"

#include <stdexcept>

namespace fourcade::slots {

inline const Tables& shipped_tables() {
    static const Tables tables = read_tables(test::shipped_assets());
    return tables;
}

/// The shipped game, but with reels that can show only this line.
inline Classic always_showing(const Line& line) {
    Tables tables = shipped_tables();
    for (int reel = 0; reel < reel_count; ++reel) {
        tables.strips[reel].assign(classic_strip_length, line[reel]);
    }
    return start_classic(tables, 1);
}

inline Classic always_losing() {
    return always_showing({"cherry", "bell", "clover", "four"});
}

/// Throws if the spin is refused.
inline Spin spun(Classic& game) {
    std::optional<Spin> result = spin(game);
    if (!result) {
        throw std::logic_error("the spin was refused");
    }
    return *result;
}

} // namespace fourcade::slots
