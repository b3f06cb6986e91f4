#include "games/gomoku/view/puzzles/puzzle_scene.hpp"

#include "games/gomoku/rules/notation.hpp"
#include "games/gomoku/rules/save.hpp"
#include "games/gomoku/view/board/board_scene.hpp"
#include "games/gomoku/view/puzzles/attempt.hpp"
#include "games/gomoku/view/puzzles/puzzle_book.hpp"
#include "games/gomoku/view/review/record_words.hpp"
#include "shell/screens/question_screen.hpp"

#include <algorithm>

namespace fourcade::gomoku {
namespace {

/// Long enough to see one's own stone land before the answer comes.
constexpr int reply_ms = 380;
constexpr Rect retry_button{button::undo.x, button::undo.y, button::redo.right() - button::undo.x,
                            button::undo.h};

class PuzzleScene final : public BoardScene {
public:
    PuzzleScene(Arcade& arcade, const Sitting& sitting, PuzzleBook book, Attempt attempt)
        : BoardScene(arcade, sitting, attempt.position().setup().size), book_(std::move(book)),
          attempt_(std::move(attempt)), defender_(engine::load_opponents(context_.assets).back().id) {
        show_attempt();
    }

    std::string music() const override { return "gomoku-study"; }

    std::vector<MenuItem> extra_pause_items() override { return {list_item()}; }

private:
    enum class Stage : std::uint8_t { solving, judging, refuted, solved };

    Json snapshot() const override { return attempt_.save(); }
    bool has_begun() const override { return attempt_.turns() > 0; }

    Json describe() const override {
        constexpr std::array stage_names{"solving", "judging", "refuted", "solved"};
        Json state = gomoku::describe(shown_);
        state.set("puzzle", attempt_.puzzle().id)
            .set("stage", stage_names.at(static_cast<std::size_t>(stage_)))
            .set("needed", attempt_.needed())
            .set("slips", attempt_.slips())
            .set("stars", attempt_.stars());
        return state;
    }

    const Match& match() const override { return shown_; }
    bool takes_stone() const override { return stage_ == Stage::solving; }
    bool awaits_button() const override { return stage_ == Stage::refuted; }
    Side defending_side() const { return opponent(attempt_.solver()); }
    std::string printed(Spot spot) const { return printed_name(spot, shown_.setup().size); }

    void show_attempt() {
        shown_ = attempt_.position();
        stage_ = attempt_.solved() ? Stage::solved : Stage::solving;
        show_position();
    }

    void place(Spot spot) override {
        tried_ = spot;
        shown_.play(spot);
        if (shown_.winner() == attempt_.solver()) {
            hear({.wins = true});
            return;
        }
        stage_ = Stage::judging;
        show_position();
        thinker_.ask(
            [this, attempt = attempt_, spot](const engine::StopFlag* stop) -> Worker::Result {
                return [this, verdict = attempt.judge(spot, stop)] { hear(verdict); };
            },
            reply_ms);
    }

    void hear(const engine::Verdict& verdict) {
        slower_ = verdict.wins && verdict.moves_left >= attempt_.needed();
        attempt_.enter(tried_, verdict);
        if (attempt_.solved()) {
            show_attempt();
            enter_solution();
            begin_finale();
            return;
        }
        save();
        if (verdict.wins) {
            play("gomoku/right", std::min(attempt_.turns() - 1, 7));
            show_attempt();
            return;
        }
        play("gomoku/wrong");
        if (verdict.reply) {
            shown_.play_as_recorded(*verdict.reply);
        }
        stage_ = Stage::refuted;
        show_position();
    }

    /// A profile has one entry in the ranking, with all its stars.
    void enter_solution() {
        finish();
        book_.award(attempt_.puzzle(), attempt_.stars());
        raise_stat("puzzles-solved", book_.solved());

        const std::optional<BestRun> entry = arcade_.store.best_run(sitting().board());
        if (!entry || entry->score < book_.total_stars()) {
            arcade_.store.record_score(sitting().board(), entry ? entry->run : sitting().run,
                                       book_.total_stars());
        }
    }

    void press_out_of_turn(Spot /*spot*/) override {
        if (stage_ == Stage::refuted) {
            take_back();
        }
    }

    void take_back() {
        if (stage_ == Stage::solving) {
            attempt_.undo();
            save();
        }
        slower_ = false;
        play("gomoku/undo");
        const bool was_wrong = stage_ == Stage::refuted;
        show_attempt();
        if (was_wrong) {
            focus_point(tried_);
        }
    }

    void ask_for_hint() {
        if (attempt_.hinted()) {
            give_hint();
            return;
        }
        open(make_question_screen(arcade_, {text("gomoku.puzzle.hint.heading"),
                                            text("gomoku.puzzle.hint.text"), text("gomoku.puzzle.hint.yes"),
                                            text("gomoku.puzzle.hint.no"), [this] { give_hint(); }}));
    }

    void give_hint() {
        attempt_.count_hint();
        save();
        think_of_hint([attempt = attempt_](const engine::StopFlag* stop) { return attempt.hint(stop); });
    }

    MenuItem list_item() {
        return {"puzzles", text("gomoku.puzzles"), "gomoku/icon/puzzles", [this] { leave_for_lobby(); }};
    }

    void lay_out_controls(Widgets& widgets) override {
        if (stage_ == Stage::refuted) {
            widgets.push_back({.id = "retry",
                               .rect = retry_button,
                               .text = text("gomoku.puzzle.retry"),
                               .icon = "ui/icon/restart",
                               .look = Look::primary,
                               .preferred = true,
                               .shortcut = Control::action,
                               .on_press = [this] { take_back(); }});
        } else {
            const bool can_undo = stage_ == Stage::judging || (takes_stone() && has_begun());
            widgets.push_back(side_button("undo", button::undo, "ui/icon/undo", Control::action, can_undo,
                                          [this] { take_back(); }));
        }
        widgets.push_back(side_button("hint", button::hint, "gomoku/icon/hint", Control::extra, takes_stone(),
                                      [this] { ask_for_hint(); }));
        const MenuItem list = list_item();
        widgets.push_back(
            side_button(list.id, button::way_out, list.icon, Control::cycle, true, list.action));
    }

    Occupant occupant(Side side) const override {
        const bool solves = side == attempt_.solver();
        const Bearing bearing =
            bearing_of(shown_, side, stage_ == (solves ? Stage::solving : Stage::judging));
        if (solves) {
            return {.name = arcade_.store.profile().name,
                    .detail = text("gomoku.puzzle.grade",
                                   {{"count", attempt_.solved() ? attempt_.turns() : attempt_.needed()}}),
                    .likeness = "avatar/" + arcade_.store.profile().avatar,
                    .bearing = bearing};
        }
        return {.name = opponent_name(context_.strings, defender_),
                .detail = text("gomoku.puzzle.defends"),
                .computer = defender_,
                .bearing = bearing};
    }

    Banner banner() const override {
        if (stage_ == Stage::refuted) {
            return {text(shown_.result() ? "gomoku.puzzle.loses" : "gomoku.puzzle.fails",
                         {{"point", printed(tried_)},
                          {"side", side_words(context_.strings, defending_side())},
                          {"reply", printed(shown_.moves().back())}}),
                    true};
        }
        if (stage_ != Stage::solving) {
            return {};
        }
        const char* const progress = slower_ ? "gomoku.puzzle.slower" : "gomoku.puzzle.right";
        return {
            text(has_begun() ? progress : "gomoku.puzzle.task",
                 {{"side", side_words(context_.strings, attempt_.solver())}, {"count", attempt_.needed()}})};
    }

    std::string stakes() const override {
        return text("gomoku.puzzle.stakes", {{"id", attempt_.puzzle().id}, {"count", attempt_.stars()}});
    }

    void draw_over_stones(Painter& painter, const BoardView& board) const override {
        if (stage_ == Stage::refuted) {
            painter.sprite(board.grid().stone("threat"), board.grid().crossing(tried_), {.age = clock()});
            painter.sprite("gomoku/grade/mistake", board.grid().shoulder(tried_));
        } else if (stage_ == Stage::solving && has_begun()) {
            painter.sprite("gomoku/grade/best", board.grid().shoulder(shown_.moves().end()[-2]));
        }
    }

    Outcome outcome() override {
        const char* const manner =
            attempt_.hinted() ? "hinted" : (attempt_.slips() > 0 ? "slipped" : "clean");
        Outcome told{.heading = text("gomoku.puzzle.solved"),
                     .text =
                         text(std::string("gomoku.puzzle.manner.") + manner, {{"count", attempt_.slips()}}),
                     .stars = attempt_.stars(),
                     .figures = {{text("gomoku.puzzle.total-solved"), book_.solved()},
                                 {text("gomoku.puzzle.total-stars"), book_.total_stars()}},
                     .again_text = text("gomoku.puzzle.again"),
                     .extra_items = {list_item()}};
        const std::vector<engine::Puzzle>& puzzles = book_.puzzles();
        const auto here = std::find_if(puzzles.begin(), puzzles.end(), [this](const engine::Puzzle& listed) {
            return listed.id == attempt_.puzzle().id;
        });
        if (const std::optional<int> next = book_.unsolved_from(static_cast<int>(here - puzzles.begin()))) {
            told.onward = {"next", text("gomoku.puzzle.next"), "ui/icon/play",
                           [this, id = puzzles[*next].id] { start_instead({.level = id}); }};
        }
        return told;
    }

    PuzzleBook book_;
    Attempt attempt_;
    /// The strongest opponent lends the engine a face.
    std::string defender_;
    /// The attempt's position, with a move that is being judged or has failed.
    Match shown_;
    Stage stage_ = Stage::solving;
    Spot tried_;
    /// The last move won, but not by the quickest way.
    bool slower_ = false;
};

} // namespace

std::unique_ptr<GameScene> open_puzzle(Arcade& arcade, const Sitting& sitting) {
    PuzzleBook book(arcade);
    Attempt attempt =
        sitting.saved ? Attempt(*sitting.saved) : Attempt(puzzle_called(book.puzzles(), sitting.level));
    return std::make_unique<PuzzleScene>(arcade, sitting, std::move(book), std::move(attempt));
}

} // namespace fourcade::gomoku
