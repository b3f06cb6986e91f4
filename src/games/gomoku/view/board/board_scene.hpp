// What every mode does at the board: aiming and placing with the player's aids, refusing a point with its
// reason, the rule and the last move, and the way from a finished game to its results.
#pragma once

#include "games/gomoku/engine/advice.hpp"
#include "games/gomoku/view/board/board_view.hpp"
#include "games/gomoku/view/board/messages.hpp"
#include "games/gomoku/view/board/seats.hpp"
#include "games/gomoku/view/club/club.hpp"
#include "games/gomoku/view/thinker.hpp"
#include "shell/game_scene.hpp"

namespace fourcade::gomoku {

/// The buttons beside the board.
namespace button {
constexpr Rect undo{6, 332, 64, 22};
constexpr Rect redo{74, 332, 64, 22};
constexpr Rect hint{502, 332, 52, 22};
/// Resign, or the list of puzzles.
constexpr Rect way_out{556, 332, 26, 22};
constexpr Rect aids{584, 332, 26, 22};
constexpr Rect pause{612, 332, 26, 22};
} // namespace button

class BoardScene : public GameScene {
public:
    bool busy() const override;
    Json view_state() const override;
    void draw(Painter& painter) const final;

protected:
    struct Banner {
        std::string words;
        bool alarming = false;
    };

    /// A subclass calls show_position at the end of its constructor.
    BoardScene(Arcade& arcade, const Sitting& sitting, int size);

    virtual const Match& match() const = 0;
    /// Whether a person may place a stone now.
    virtual bool takes_stone() const = 0;
    /// The point is legal.
    virtual void place(Spot spot) = 0;
    /// A point was pressed while no stone is taken, in a game that goes on.
    virtual void press_out_of_turn(Spot spot) = 0;
    /// True while other widgets should have the focus.
    virtual bool awaits_button() const = 0;
    virtual void lay_out_controls(Widgets& widgets) = 0;
    virtual Occupant occupant(Side side) const = 0;
    virtual Banner banner() const = 0;
    /// Shown after the rule.
    virtual std::string stakes() const = 0;
    virtual Outcome outcome() = 0;
    virtual std::vector<RatingChange> rating_changes() const { return {}; }
    virtual void draw_over_stones(Painter& /*painter*/, const BoardView& /*board*/) const {}
    /// The subclass's part of each step.
    virtual void pass_time(int /*ms*/) {}

    /// After any change to the match. It withdraws the open question to the engine, and any hint.
    void show_position();
    /// Lets the last stone land and the line light up, then opens the results.
    void begin_finale();
    void cancel_finale();
    void refuse(Spot spot, std::string words);
    void notify(std::string words);
    /// Marks the point that `find` gives on the worker.
    void think_of_hint(std::function<Spot(const engine::StopFlag*)> find);
    void focus_point(Spot spot) { focus(id_of(spot)); }
    /// The last move, or the middle of an empty board.
    Spot centre_of_play() const;

    /// A button that is reached by its shortcut, under the text gomoku.ID.
    Widget side_button(std::string id, Rect rect, std::string icon, Control shortcut, bool enabled,
                       std::function<void()> action) const;
    /// A record may have a wider board than the engine can see.
    bool engine_can_help() const { return board_.grid().size <= engine::largest_board; }

    /// An override ends by calling this one.
    void on_new_texts() override;

    Thinker thinker_;

private:
    void lay_out(Widgets& widgets) final;
    void update(int ms) final;
    void on_cue(const Cue& cue) final;
    void on_reveal() final;
    void on_back() override;
    bool keeps_suspense() const final { return timeline_.busy(director_); }

    std::string id_of(Spot spot) const;
    bool wants(const Option& aid) const { return aid.index_in(aids_) != 0; }
    void press_point(Spot spot);
    void apply_aids();
    void refresh_words();
    Banner urgent_banner() const;
    void celebrate();
    void open_results();

    std::optional<Spot> aimed_spot() const;
    /// Of a button that has only an icon, while the pointer is on it.
    std::string pointed_name() const;
    void draw_marks(Painter& painter, std::optional<Spot> aim) const;
    std::string caption() const;

    BoardView board_;
    Seats seats_;
    Messages messages_;
    Options aids_;
    /// Times the end of a game. Its value dims the room.
    ActorId director_;
    int settling_ms_ = 0;
    bool in_finale_ = false;
    bool results_shown_ = false;
    /// Pressed once, when placing takes two presses.
    std::optional<Spot> pending_;
    std::optional<Spot> hint_;
    /// Ringed for as long as its notice shows.
    std::optional<Spot> refused_;
    std::vector<engine::Warning> warnings_;
    /// A row too long to win, made in the last turn.
    Line overline_;
};

} // namespace fourcade::gomoku
