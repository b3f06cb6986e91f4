// Boards typed as rows of text: a digit is a kind of fruit, "." is vacant and "#" is a hole.
#pragma once

#include "games/fruit/rules/run.hpp"
#include "support/folders.hpp"

#include <string_view>
#include <vector>

namespace fourcade::fruit {

inline Board typed_board(const std::vector<std::string_view>& rows) {
    Board board({static_cast<int>(rows.front().size()), static_cast<int>(rows.size())});
    for (const Point cell : board.cells()) {
        if (const char letter = rows[cell.y][cell.x]; letter != '.') {
            board.put(cell, letter == '#' ? hole : letter - '0');
        }
    }
    return board;
}

inline const Table& shipped_table() {
    static const Table table = classic_table(test::shipped_assets());
    return table;
}

/// A run whose only groups are five of kind 0 round (1, 6) and two of kind 1 at (6, 0).
inline Run prepared_run(std::uint64_t seed = 1) {
    Run run = start_run(shipped_table(), seed);
    run.board = typed_board({"23232311", //
                             "45454545", //
                             "23232323", //
                             "45454545", //
                             "23232323", //
                             "40454545", //
                             "00032323", //
                             "40454545"});
    return run;
}

inline constexpr Point in_five{1, 6};
inline constexpr Point in_pair{6, 0};
inline constexpr Point alone{4, 4};

inline Events pop_at(Run& run, Point cell) {
    choose(run, cell);
    return choose(run, cell);
}

} // namespace fourcade::fruit
