// What the scenes of all FruitFest's modes share: the countryside, the stall and its keeper, the cells as
// widgets, the cursor, the worth of a highlight, and the wait for a hint. A mode adds its board and its
// signs. One that overrides update, lay_out, intercept or on_cue calls this class's too.
#pragma once

#include "games/fruit/rules/events.hpp"
#include "games/fruit/view/scenery/countryside.hpp"
#include "games/fruit/view/signs/price_tag.hpp"
#include "games/fruit/view/signs/worth_badge.hpp"
#include "games/fruit/view/stall/cursor.hpp"
#include "games/fruit/view/stall/keeper.hpp"
#include "shell/game_scene.hpp"

namespace fourcade::fruit {

class StallScene : public GameScene {
public:
    StallScene(Arcade& arcade, const Sitting& sitting, std::string cursor_sprite = "fruit/cursor");

    void draw(Painter& painter) const final;

protected:
    /// Those that can be chosen now. Each is the widget cell/X/Y.
    virtual std::vector<Point> cells() const = 0;
    virtual Rect rect_of(Point cell) const = 0;
    /// The cells that a second choice would pop.
    virtual const Group& highlight() const = 0;
    virtual void choose_cell(Point cell) = 0;
    /// For a right click: drops the highlight, and returns false if there was none.
    virtual bool let_go() = 0;
    /// Called again and again while the player chooses nothing, unless hints are turned off.
    virtual void give_hint() = 0;
    /// While false, there is no cursor and no hint.
    virtual bool awaits_move() const { return true; }
    /// What Confirm would do on the aimed cell.
    virtual std::string prompt() const;

    /// Behind the boughs.
    virtual void draw_signs(Painter& painter) const = 0;
    virtual void draw_board(Painter& painter) const = 0;
    /// Over the board and its juice, and under what flies to the signs.
    virtual void draw_banner(Painter& /*painter*/) const {}

    void update(int ms) override;
    void lay_out(Widgets& widgets) override;
    bool intercept(const Input& input) override;
    void on_cue(const Cue& cue) override;

    const std::optional<Point>& aimed_cell() const { return aimed_; }
    bool aims_at_highlight() const;
    void focus_cell(Point cell);
    /// How long a player may think before the first hint. It also starts the wait afresh.
    void set_hint_delay(int ms);

    /// Coins and the number fly from the group to `to`. Each coin cues Moment::points_arrived.
    void send_points(const Group& group, Points points, Point to);
    void send_number(Point from, Points points, Point to);
    /// The keeper applauds a pop, and a great one shakes the screen.
    void praise(std::size_t group_size);
    void remark_on_lone_fruit();
    void remark_on_reshuffle();

    Countryside countryside_;
    PriceTag price_tag_;
    WorthBadge badge_;
    Keeper keeper_;

private:
    void hint_when_due(int ms);
    std::optional<Point> find_aimed_cell() const;
    void glint();

    Cursor cursor_;
    std::optional<Point> aimed_;
    int hint_delay_ms_;
    int ms_to_hint_;
};

} // namespace fourcade::fruit
