// The scene in which a game is played. It gives every game its pause menu, saving, ranking, goals and
// results.
#pragma once

#include "shell/arcade.hpp"
#include "shell/sitting.hpp"
#include "stage/scene.hpp"

namespace fourcade {

/// A line of a menu. The menu closes before its action runs.
struct MenuItem {
    std::string id;
    std::string text;
    std::string icon;
    std::function<void()> action;
    Control shortcut = Control::none;
    /// It leads nowhere, so the results stay open behind it.
    bool keeps_results = false;
};

struct Outcome {
    /// Chooses the jingle, and whether there is confetti.
    enum class Mood { win, loss, draw };

    Mood mood = Mood::win;
    std::string heading;
    std::string text;
    std::optional<int> stars;
    /// Labels, and numbers that count up.
    std::vector<std::pair<std::string, std::int64_t>> figures;
    /// In place of "Play again".
    std::string again_text;
    std::vector<MenuItem> extra_items;
    /// The obvious next step, such as the next level. It comes before "Play again".
    std::optional<MenuItem> onward;
    /// Why there is no ranking to show, if there is none.
    std::string unranked;
    /// Fills a column of results_aside_width beside the figures, given the milliseconds since they came up.
    std::function<void(Painter&, Rect, std::int64_t)> aside;
    /// What the aside says, as the `view` of a script's dump.
    Json view = Json::object();
};

inline constexpr int results_aside_width = 270;

class GameScene : public Scene {
public:
    GameScene(Arcade& arcade, const Sitting& sitting);

    const Sitting& sitting() const { return sitting_; }
    std::string music() const override { return music_; }
    std::optional<Json> game_state() const final { return describe(); }

    /// Shows the first-run card on entering, unless this profile has seen it.
    void introduce() { introducing_ = true; }
    /// Whether starting again would lose something.
    bool in_progress() const { return !over_ && has_begun(); }
    virtual std::vector<MenuItem> extra_pause_items() { return {}; }
    void restart();
    /// Another game of this mode, such as the next level.
    void start_instead(const Choice& choice);
    void leave_for_title();
    /// For a mode that has one.
    void leave_for_lobby();
    void leave_for_hall();

protected:
    /// The rules' whole state, which comes back as Sitting::saved.
    virtual Json snapshot() const = 0;
    /// The `game` of a script's dump.
    virtual Json describe() const { return snapshot(); }
    /// False until the player has done something.
    virtual bool has_begun() const = 0;
    /// Such a game is also saved on pause and on leaving, resumes paused, and pauses when the player is gone.
    virtual bool runs_by_itself() const { return false; }
    /// While true, a goal's toast waits, so as not to give a result away.
    virtual bool keeps_suspense() const { return false; }

    /// Call it after each move. All that one step saves, records and counts reaches the disk together.
    void save();
    /// The game is over, so there is nothing to continue. A later save takes that back.
    void finish();
    /// Enters this sitting in the ranking, in place of its earlier score.
    void record(std::int64_t score);
    /// This profile's best on this sitting's board.
    std::optional<std::int64_t> best_score() const;

    /// Statistics belong to the profile and earn its goals. They stand still under changed rules.
    std::int64_t stat(std::string_view name) const;
    void add_stat(std::string_view name, std::int64_t amount = 1);
    void raise_stat(std::string_view name, std::int64_t at_least);

    void pause();
    /// The `pause` widget. Back and pause work without it.
    Widget pause_button(Rect rect);
    /// Slides in over a quarter second, with the ranking, Play again and the ways out. This scene goes
    /// on stepping beneath it.
    void show_results(Outcome outcome);

    /// An override passes on what it does not take.
    bool intercept(const Input& input) override;
    void on_back() override;

    Arcade& arcade_;

private:
    void on_enter() final;
    void on_leave() final;
    void after_update() final;
    void award_goals();
    std::optional<std::int64_t> stored_score() const;
    /// If another copy of the program has played this game on, its score stands and this one gets its own.
    void part_from_other_copies();

    Sitting sitting_;
    std::string music_;
    std::optional<std::int64_t> recorded_;
    bool introducing_ = false;
    bool over_ = false;
    std::vector<Toast> news_;
};

/// A Game's `open`, where one scene plays every mode.
template <class Play>
std::unique_ptr<GameScene> open_scene(Arcade& arcade, const Sitting& sitting) {
    return std::make_unique<Play>(arcade, sitting);
}

} // namespace fourcade
