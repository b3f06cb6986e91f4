// A run's pay lines, drawn over the reels. Each has its own number, colour and lane, so that lines which
// share a row can be told apart.
#pragma once

#include "games/slots/rules/run_matches.hpp"
#include "games/slots/view/machine/reel_bank.hpp"

namespace fourcade::slots {

Color line_color(int line);

/// A few words on a dark label.
struct Tag {
    std::string text;
    Point centre;
    Color color;
};

/// Each moves down until it is clear of those before it.
void draw_tags(Painter& painter, const std::vector<Tag>& tags);

class LineMarks {
public:
    /// Both must outlive it.
    LineMarks(const ReelBank& reels, const RunTables& tables) : reels_(reels), tables_(tables) {}

    /// `reach`, from 0 to 1, is how far it has been drawn from the left.
    void draw_line(Painter& painter, int line, float reach = 1) const;
    void draw_match(Painter& painter, const Match& match, float reach = 1) const;
    /// Where its prize is written.
    Point label_place(const Match& match) const;
    /// A numbered lamp at both ends of each of the first `lines`.
    void draw_lamps(Painter& painter, int lines) const;

private:
    Point knot(int line, int reel) const;
    Point lamp_place(int line, bool right) const;

    const ReelBank& reels_;
    const RunTables& tables_;
};

} // namespace fourcade::slots
