// What explains itself when the pointer or the focus comes to it: charms, twists, pay lines and stocks.
#pragma once

#include "games/slots/view/run/piece_card.hpp"

namespace fourcade::slots {

struct Note {
    enum class Kind : std::uint8_t { charm, twist, line, stock };

    Kind kind = Kind::charm;
    /// The charm's place, the twist's row, the line or the Stock.
    int index = 0;
    /// Its widget's.
    std::string id;
    Rect rect;
};

std::vector<Note> notes_on(const Situation& now);
PieceCard card_for(const Note& note, const Situation& now, const Strings& strings);

} // namespace fourcade::slots
