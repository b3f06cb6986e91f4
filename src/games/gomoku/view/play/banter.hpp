// What a computer opponent says at the table. Its lines are gomoku.opponents.ID.OCCASION, and it keeps quiet
// where it has none.
#pragma once

#include "content/strings.hpp"
#include "games/gomoku/view/club/table.hpp"

#include <set>

namespace fourcade::gomoku {

class Banter {
public:
    /// The computer's turn has led from one position to the other.
    void note_turn(const Match& before, const Match& after);
    /// For the bubble over its seat.
    std::string saying(const Strings& strings, const Table& table) const;

private:
    std::set<std::string_view> remarked_on_;
    /// The latest remark, and the moves that it followed.
    std::string_view occasion_;
    std::vector<Spot> moves_;
};

/// After a game that it has lost or drawn, when the results cover its seat.
std::string parting_words(const Strings& strings, const Table& table);

} // namespace fourcade::gomoku
