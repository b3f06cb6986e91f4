// The ring of choices round a plot: what can be built there, or all that can be done with its tower.
#pragma once

#include "games/defense/rules/commands.hpp"
#include "games/defense/view/panels/cards.hpp"

namespace fourcade::defense {

struct RingChoice {
    /// Its widget's: `build/FAMILY`, `upgrade/KIND`, `ability/NAME`, `targeting`, `rally` or `sell`.
    std::string id;
    Command command;
    std::string icon;
    /// On the tag beneath it: a price, or a word.
    std::string tag;
    bool enabled = true;
    bool too_dear = false;
    /// Of an ability: the ranks bought, and how many it has.
    int rank = 0;
    int ranks = 0;
    Point at;

    bool is(Command::Verb verb) const { return command.verb == verb; }
    Rect rect() const { return Rect::around(at + Point{0, 3}, {30, 36}); }
};

/// It keeps its choices until it is refreshed, so that it can close unchanged after a purchase.
class RingMenu {
public:
    /// Its cards keep off `avoided`.
    RingMenu(const Context& context, const Battle& battle, int plot, const Room& room, Rect avoided);

    void refresh();
    int plot() const { return plot_; }
    /// Clockwise.
    const std::vector<RingChoice>& choices() const { return choices_; }
    const RingChoice* find(std::string_view id) const;

    /// A sale takes two presses, and the first arms it.
    bool sale_armed = false;

    /// `aim` is the id of the choice in question, if any; `openness` runs from 0 to 1.
    void draw_ranges(Painter& painter, std::string_view aim, float openness, std::int64_t age) const;
    void draw(Painter& painter, std::string_view aim, float openness) const;
    void draw_card(Painter& painter, std::string_view aim) const;

private:
    void add(RingChoice choice, float turn);
    void add_purchase(RingChoice choice, std::optional<int> price, float turn);
    void add_towers();
    void add_orders(const Tower& tower);
    bool is_offered(int kind) const;
    std::optional<Card> card_for(const RingChoice* choice) const;
    Card tower_card(int kind, Ranks ranks = {}) const;
    Card ability_card(const Tower& tower, int ability) const;

    const Context& context_;
    const Battle& battle_;
    int plot_;
    Point centre_;
    std::vector<RingChoice> choices_;
    /// One for all its cards, so that they do not jump about.
    Berth berth_;
};

/// That of a plot's widget.
inline std::string plot_id(int plot) {
    return "plot/" + std::to_string(plot);
}

/// A tower's range, and the flag that its soldiers rally to.
void draw_reach(Painter& painter, const Battle& battle, int plot, float openness, std::int64_t age);

} // namespace fourcade::defense
