// What a reader finds in a file, before the rules have judged it. Every format is read into one of these,
// so that all are replayed, and their faults told, in one way.
#pragma once

#include "games/gomoku/records/record.hpp"

namespace fourcade::gomoku {

struct Entry {
    enum class Kind : std::uint8_t { move, pass, set_up, clear, turn };

    Kind kind = Kind::move;
    Spot point;
    /// Nothing in a format whose colours simply alternate.
    std::optional<Side> side;
    int line = 0;
    /// The point as the file spells it.
    std::string spelling;
};

struct Transcript {
    int size = Setup().size;
    std::optional<Rule> rule;
    std::vector<Entry> entries;
    std::string black;
    std::string white;
    std::vector<int> times;
    /// For a game that did not end on the board.
    std::optional<Result> result;
    Ending ending = Ending::recorded;
    int games = 1;
    int opening_stones = 0;

    /// Refuses more than any game needs.
    void add(Entry entry);
};

/// These take decoded text, and throw an Error that starts with the line.
Transcript read_psq(std::string_view text);
Transcript read_rec(std::string_view text);
Transcript read_moves(std::string_view text);
/// This one takes the file's bytes, since an SGF file names its own encoding.
Transcript read_sgf(std::string_view bytes, int game);

Record replay(const Transcript& transcript, Rule rule);

struct TextLine {
    int number = 0;
    std::string_view text;
};

/// Trimmed, and without the empty ones. Refuses more than any game needs.
std::vector<TextLine> lines_of(std::string_view text);
[[noreturn]] void fail_at(int line, std::string_view cause);
/// `game` counts from 1.
void require_game(int game, int games);
/// A short piece of the file in quotation marks, safe to print.
std::string excerpt(std::string_view text);
/// On one line, with no control characters.
std::string plain_text(std::string_view text);
/// From "15x15" or "15". Throws unless the board is square and of a size that can be played.
int parse_size(std::string_view text, int line);
/// From a rule's or a league's name, or a Gomocup rule number.
std::optional<Rule> parse_rule(std::string_view text);
/// Throws unless the game is moves alone, Black's first.
void require_moves_only(const Match& match, std::string_view format);

} // namespace fourcade::gomoku
