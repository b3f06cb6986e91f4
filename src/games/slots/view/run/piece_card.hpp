// The card that explains a piece of a run, with what bears on it in the present situation.
#pragma once

#include "core/geometry.hpp"
#include "games/slots/rules/run_situation.hpp"

namespace fourcade {
class Painter;
class Strings;
} // namespace fourcade

namespace fourcade::slots {

struct CardFigure {
    /// A sprite of up to 17 pixels, or else a word.
    std::string icon;
    std::string label;
    std::string value;
};

/// From the top down. Whatever is empty is left out.
struct PieceCard {
    /// Up to 32 pixels square. A pay line has its diagram instead.
    std::string sprite;
    std::optional<PayLine> line;
    std::string name;
    /// Its way or its family.
    std::string kind_icon;
    std::string kind;
    std::vector<CardFigure> prizes;
    std::string text;
    std::vector<std::string> facts;
    /// The symbols that it is or that it counts, and how many of each the strips hold.
    SymbolSet about;
    std::vector<CardFigure> census;
};

int count_on_strips(const RunStrips& strips, SymbolId symbol);

PieceCard symbol_card(const Situation& now, SymbolId symbol, const Strings& strings);
/// `charm` is a row of the table.
PieceCard offered_charm_card(const Situation& now, int charm, const Strings& strings);
/// `place` is among the player's.
PieceCard owned_charm_card(const Situation& now, int place, const Strings& strings);
PieceCard twist_card(const Situation& now, int twist, const Strings& strings);
PieceCard line_card(const Situation& now, int line, const Strings& strings);

/// Without a frame, from the top of `box`, for a dark ground. Returns the height used.
int draw_card(Painter& painter, const PieceCard& card, Rect box);
/// Framed, and on the screen: under `subject` if there is room, and otherwise over it.
void draw_tooltip(Painter& painter, const PieceCard& card, Rect subject);

} // namespace fourcade::slots
