#include "games/fruit/view/classic/classic_scene.hpp"

#include "games/fruit/rules/save.hpp"
#include "games/fruit/view/classic/classic_celebration.hpp"
#include "games/fruit/view/classic/classic_signs.hpp"
#include "games/fruit/view/layout.hpp"
#include "games/fruit/view/signs/score_signs.hpp"
#include "games/fruit/view/stall/plain_scene.hpp"
#include "shell/screens/question_screen.hpp"
#include "stage/particles.hpp"

#include <algorithm>

namespace fourcade::fruit {
namespace {

constexpr int weather_change_ms = 1400;

class ClassicScene final : public PlainScene {
public:
    ClassicScene(Arcade& arcade, const Sitting& sitting, const Run& run)
        : PlainScene(arcade, sitting, {"fruit/", stall_window, cell_size, true}, run.board, run.table.kinds),
          run_(run), score_to_beat_(best_score().value_or(0)), celebration_(timeline_),
          signs_(timeline_, figures()) {
        countryside_.show_stage(run_.stage, 0);
        countryside_.step(0);
        show_highlight_worth();
        show_promise();
        welcome("fruit.keeper.lesson");
    }

    std::vector<MenuItem> extra_pause_items() override {
        if (!has_begun()) {
            return {};
        }
        return {{"end-run", text("fruit.results.end-run"), "ui/icon/trophy", [this] { ask_to_end_run(); }}};
    }

private:
    Json snapshot() const override { return save_run(run_); }
    Json describe() const override { return fruit::describe(run_); }
    bool has_begun() const override { return run_.overall.pops > 0; }
    Json view_state() const override {
        return signs_.describe().set("banner", celebration_.banner_in_sight());
    }

    std::vector<Point> cells() const override { return run_.board.cells(); }
    const Group& highlight() const override { return run_.highlight; }
    bool awaits_move() const override { return !ended() && celebration_.cleared() == nullptr; }

    void draw_signs(Painter& painter) const override { signs_.draw(painter); }
    void draw_banner(Painter& painter) const override { celebration_.draw(painter); }

    void give_hint() override { hint_at_any_group(run_.board); }

    /// What cuts a celebration short still has its usual effect, so a quick player loses no click.
    bool intercept(const Input& input) override {
        if (input.is_deliberate() && celebration_.cleared() != nullptr) {
            begin_stage();
        }
        return PlainScene::intercept(input);
    }

    void on_cue(const Cue& cue) override {
        if (cue.is(Moment::points_arrived)) {
            signs_.show(figures());
            show_promise();
        } else if (cue.is(Moment::stage_cleared)) {
            play("fruit/stage");
            confetti(timeline_, context_.random, screen, 70, layer::rewards);
        } else if (cue.is(Moment::banner_shown)) {
            board_.cheer();
        } else if (cue.is(Moment::stage_begins)) {
            begin_stage();
        } else {
            PlainScene::on_cue(cue);
        }
    }

    void choose_cell(Point cell) override {
        const Events events = choose(run_, cell);
        save();
        board_.act_out(events);
        show_highlight_worth();
        if (const auto* popped = find_event<Popped>(events)) {
            keep_records(*popped, events);
            send_points(popped->group, popped->points, score_place);
            answer_pop(*popped, events);
        } else {
            answer_selection();
        }
    }

    void keep_records(const Popped& popped, const Events& events) {
        const auto size = static_cast<int>(popped.group.size());
        record(run_.overall.score);
        add_stat("fruit-popped", size);
        raise_stat("biggest-group", size);
        raise_stat("best-stage", run_.stage);
        if (find_event<Reshuffled>(events) != nullptr) {
            add_stat("reshuffles");
        }
        if (const auto* cleared = find_event<StageCleared>(events)) {
            add_stat("stages-cleared");
            raise_stat("kinds-in-a-stage", cleared->kinds_popped);
            if (cleared->score == run_.table.target(cleared->stage)) {
                add_stat("exact-stages");
            }
        }
    }

    /// The signs stay with a cleared stage for as long as it is celebrated.
    Figures figures() const {
        const StageCleared* const cleared = celebration_.cleared();
        const int stage = cleared != nullptr ? cleared->stage : run_.stage;
        return {stage, cleared != nullptr ? cleared->score : run_.this_stage.score, run_.table.target(stage),
                run_.overall.score, std::max(score_to_beat_, run_.overall.score)};
    }

    void show_promise() { signs_.promise(run_.table.worth(run_.highlight.size())); }

    void show_highlight_worth() { show_worth(run_.board, run_.table.worth(run_.highlight.size())); }

    bool let_go() override {
        if (!clear_highlight(run_)) {
            return false;
        }
        save();
        board_.act_out({});
        show_highlight_worth();
        show_promise();
        return true;
    }

    void answer_selection() {
        answer_choice();
        show_promise();
        if (!run_.highlight.empty() &&
            run_.this_stage.score + run_.table.worth(run_.highlight.size()) >= run_.target()) {
            keeper_.say(live_text("fruit.keeper.enough"));
        }
    }

    void answer_pop(const Popped& popped, const Events& events) {
        praise(popped.group.size());
        if (const auto* cleared = find_event<StageCleared>(events)) {
            celebration_.begin(*cleared, {live_text("fruit.banner.heading", {{"stage", cleared->stage}}),
                                          live_text("fruit.banner.next", {{"points", run_.target()}})});
            timeline_.spawn({}, seq({wait(Celebration::banner_delay_ms), cue(Moment::stage_cleared)}));
            keeper_.react("cheer", 2150);
        }
        if (run_.overall.score - popped.points < score_to_beat_ && run_.overall.score > score_to_beat_) {
            keeper_.react("cheer", 2150);
            keeper_.say(live_text("fruit.keeper.record"));
            if (celebration_.cleared() == nullptr) {
                play("jingle/record");
            }
        }
        if (find_event<Reshuffled>(events) != nullptr) {
            remark_on_reshuffle();
        }
    }

    void begin_stage() {
        celebration_.end();
        countryside_.show_stage(run_.stage, weather_change_ms);
        signs_.show(figures());
        show_promise();
    }

    void ask_to_end_run() {
        open(make_question_screen(arcade_,
                                  {.heading = text("fruit.end-run.heading"),
                                   .text = text("fruit.end-run.text", {{"total", run_.overall.score}}),
                                   .yes = text("fruit.results.end-run"),
                                   .no = text("fruit.results.play-on"),
                                   .on_yes = [this] { conclude(std::nullopt); }}));
    }

    Outcome outcome() override {
        return {.heading = text("fruit.results.heading"),
                .text = text("fruit.results.text", {{"stage", run_.stage}}),
                .figures = {{text("fruit.hud.total"), run_.overall.score},
                            {text("fruit.stats.fruit-popped"), run_.overall.fruit()},
                            {text("fruit.results.biggest-group"), run_.overall.biggest_group}},
                .extra_items = {
                    {"play-on", text("fruit.results.play-on"), "ui/icon/play", [this] { play_on(); }}}};
    }

    Run run_;
    /// The profile's high score when the scene opened.
    Points score_to_beat_;
    Celebration celebration_;
    ClassicSigns signs_;
};

} // namespace

std::unique_ptr<GameScene> open_classic(Arcade& arcade, const Sitting& sitting) {
    const Run run = sitting.saved ? load_run(*sitting.saved)
                                  : start_run(classic_table(arcade.context.assets), sitting.seed);
    return std::make_unique<ClassicScene>(arcade, sitting, run);
}

} // namespace fourcade::fruit
