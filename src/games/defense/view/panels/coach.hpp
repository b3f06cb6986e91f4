// What a player might do next. Before the first wave it leads through the opening. After that it mentions
// each kind of order, briefly and once a battle, until the profile has given one of that kind.
#pragma once

#include "games/defense/rules/commands.hpp"
#include "shell/progress_notes.hpp"

#include <set>

namespace fourcade::defense {

struct Tip {
    /// Its words are the text `defense.hints.NAME`.
    std::string name;
    /// The id of the widget that it points at, if any.
    std::string widget;
};

class Coach {
public:
    Coach(Store& store, const Battle& battle);

    void witness(const Event& event);
    /// Only while a tip could be read, so that none goes by unseen.
    void step(int ms);
    std::optional<Tip> tip() const;

private:
    Tip opening_tip() const;
    /// Those that could be followed now, the most useful first.
    std::vector<Tip> timely_lessons() const;
    /// The first plot that has a tower, or that has none, on which the gold would buy something; or `none`.
    int plot_to_spend_on(bool built) const;
    void note_learnt(const std::string& lesson);

    ProgressNotes learnt_;
    const Battle& battle_;
    /// The lessons that are not to be given again in this battle.
    std::set<std::string> done_;
    std::optional<Tip> lesson_;
    /// Until the lesson ends, or until the next may begin.
    int ms_left_ = 0;
};

} // namespace fourcade::defense
