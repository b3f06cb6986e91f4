// What Classic, Clear and Daily share: a board of plain fruit, and an ending that leads to the results.
#pragma once

#include "games/fruit/view/signs/banner.hpp"
#include "games/fruit/view/stall/board_view.hpp"
#include "games/fruit/view/stall/stall_scene.hpp"

namespace fourcade::fruit {

class PlainScene : public StallScene {
public:
    PlainScene(Arcade& arcade, const Sitting& sitting, const BoardLook& look, const Board& board,
               const std::vector<std::string>& kinds);

    bool busy() const override { return ms_to_results_ > 0 || StallScene::busy(); }

protected:
    virtual Outcome outcome() = 0;

    Rect rect_of(Point cell) const final { return board_.rect_of(cell); }
    bool awaits_move() const override { return !ended_; }
    void draw_board(Painter& painter) const override { board_.draw(painter); }
    void draw_banner(Painter& painter) const override { banner_.draw(painter); }
    std::string prompt() const override { return ended_ ? text("fruit.hud.skip") : StallScene::prompt(); }
    void update(int ms) override;
    bool intercept(const Input& input) override;

    /// Shows the highlight that a saved game brings, and has the keeper say `greeting` or welcome the player
    /// back.
    void welcome(std::string_view greeting);
    /// Any group, not the best: finding that is the game, and a hint must gain nothing in a ranking.
    void hint_at_any_group(const Board& board);
    /// Counts down, and is true at the step that ends the wait.
    static bool runs_out(int& ms_left, int ms);
    /// Of the highlight, on the price tag and the badge.
    void show_worth(const Board& board, Points worth);
    /// To a choice that popped nothing.
    void answer_choice();
    /// The game is over. The results follow the banner, or come at once without one.
    void conclude(std::optional<Banner::Notice> notice);
    /// Takes the ending back.
    void play_on();
    bool ended() const { return ended_; }

    BoardView board_;

private:
    void present_results();

    std::vector<std::string> kinds_;
    Banner banner_;
    bool ended_ = false;
    int ms_to_results_ = 0;
};

} // namespace fourcade::fruit
