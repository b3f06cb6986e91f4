// Reads and writes records: Piskvork's .psq, SGF and move strings (see docs/gomoku-records.md).
// Reading replays the game under the rules, and a fault is an Error with the source, the line and the cause.
#pragma once

#include "games/gomoku/records/record.hpp"

namespace fourcade::gomoku {

inline constexpr std::size_t max_record_bytes = std::size_t{16} << 20U;
inline constexpr int max_sgf_depth = 1000;
/// Moves and set-up stones in a game, and lines in any format but SGF.
inline constexpr std::size_t max_record_entries = 2000;

/// Finds the format from the bytes, or failing that from the name in `source`. A `rule` overrides the
/// record's own; if neither gives one, it is freestyle, or standard where six in a row did not win.
/// `game` picks one of an SGF file's games, counting from 1.
Record read_record(std::string_view bytes, std::string_view source, std::optional<Rule> rule = {},
                   int game = 1);
Record read_record_file(std::string_view path, std::optional<Rule> rule = {}, int game = 1);
/// A file's path, or a move string, which may be empty.
Record open_record(std::string_view file_or_moves, std::optional<Rule> rule = {}, int game = 1);

std::string write_sgf(const Record& record);
/// These two throw Error for a position whose set-up stones cannot be told as moves.
std::string write_psq(const Record& record);
/// An empty board, or any but 15x15, is named first: "20x20 k10j9".
std::string write_moves(const Record& record);
/// The move string, or SGF where that cannot tell the game.
std::string write_for_clipboard(const Record& record);
/// In the format that the path's ending names.
void write_record_file(std::string_view path, const Record& record);

} // namespace fourcade::gomoku
