// What the library and a review call a game's players and its result.
#pragma once

#include "content/strings.hpp"
#include "games/gomoku/records/record.hpp"

namespace fourcade::gomoku {

/// "Black" or "White".
std::string side_words(const Strings& strings, Side side);
/// The side's name, if the record does not give the player's.
std::string player_words(const Strings& strings, const Record& record, Side side);
/// The side that this player had, if the record tells.
std::optional<Side> side_played_by(const Record& record, std::string_view name);
/// "Black won", "A draw" or "Unfinished".
std::string result_words(const Strings& strings, const Match& match);
/// How it ended, as a sentence.
std::string ending_words(const Strings& strings, const Match& match);
/// "Renju", with the board's size unless that is the usual one.
std::string setup_words(const Strings& strings, Setup setup);

} // namespace fourcade::gomoku
