#include "games/fruit/view/classic_scene.hpp"

#include "games/fruit/rules/save.hpp"
#include "games/fruit/view/badge.hpp"
#include "games/fruit/view/board_view.hpp"
#include "games/fruit/view/celebration.hpp"
#include "games/fruit/view/countryside.hpp"
#include "games/fruit/view/cursor.hpp"
#include "games/fruit/view/keeper.hpp"
#include "games/fruit/view/layout.hpp"
#include "games/fruit/view/price_tag.hpp"
#include "games/fruit/view/signs.hpp"
#include "shell/game_scene.hpp"
#include "shell/screens/question_screen.hpp"
#include "stage/particles.hpp"
#include "stage/widget_look.hpp"

#include <algorithm>
#include <fmt/core.h>

namespace fourcade::fruit {
namespace {

constexpr Rect prompt_strip{18, 337, 116, 20};
constexpr Rect pause_place{566, 336, 70, 22};
/// Coins wait for the splashes to open.
constexpr int coin_delay_ms = 230;
constexpr int flight_ms = 360;
constexpr int most_coins = 12;
/// The keeper explains the game for this many pops.
constexpr int lesson_pops = 2;
/// Groups of these sizes draw a word from the keeper, and then a cheer and a shake of the screen.
constexpr int good_group = 4;
constexpr int great_group = 6;
/// A player who has chosen nothing for this long is shown a group, and again at each interval.
constexpr int first_hint_ms = 8000;
constexpr int hint_interval_ms = 4000;
constexpr int weather_change_ms = 1400;

std::string cell_id(Point cell) {
    return fmt::format("cell/{}/{}", cell.x, cell.y);
}

class ClassicScene : public GameScene {
public:
    ClassicScene(Arcade& arcade, const Sitting& sitting, Run run)
        : GameScene(arcade, sitting), run_(std::move(run)), score_to_beat_(best_score().value_or(0)),
          countryside_(context_),
          board_(timeline_, context_.random, {"fruit/", stall_window, cell_size, true}, run_.board,
                 run_.table.kinds),
          celebration_(timeline_), signs_(timeline_, figures()), price_tag_(timeline_), badge_(timeline_),
          keeper_(timeline_), cursor_(timeline_) {
        countryside_.show_stage(run_.stage, 0);
        countryside_.step(0);
        timeline_.add({.ambient = true}, forever(seq({wait(1700), cue(Moment::glint)})));
        if (!run_.highlight.empty()) {
            board_.show_highlight(run_.highlight);
        }
        show_worth();
        keeper_.react("wave", 1600);
        keeper_.say(text(has_begun() ? "fruit.keeper.welcome" : "fruit.keeper.lesson"), 6000);
    }

    void draw(Painter& painter) const override {
        countryside_.draw(painter);
        signs_.draw(painter);
        countryside_.draw_boughs(painter);
        keeper_.draw(painter);
        painter.sprite("fruit/stall/frame", stall_window.origin());
        board_.draw(painter);
        painter.sprite("fruit/stall/awning", {stall_name_place.x, 0}, {.age = clock()});
        painter.sprite("fruit/stall/name", stall_name_place);
        price_tag_.draw(painter);
        if (!is_covered()) {
            cursor_.draw(painter);
        }
        badge_.draw(painter);
        draw_layer(painter, layer::juice);
        celebration_.draw(painter);
        draw_layer(painter, layer::rewards);
        painter.panel("fruit/prompt-strip", prompt_strip);
        draw_prompts(painter, prompts(), prompt_strip.centre(), Align::centre);
        draw_widgets(painter);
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

    void update(int ms) override {
        countryside_.step(ms);
        hint_when_due(ms);
        aimed_ = celebration_.cleared() == nullptr ? aimed_cell() : std::nullopt;
        cursor_.aim(aimed_ ? std::optional(board_.rect_of(*aimed_).centre()) : std::nullopt);
    }

    /// It is any group, not the best: finding that is the game.
    void hint_when_due(int ms) {
        ms_to_hint_ = run_.highlight.empty() && !is_covered() ? ms_to_hint_ - ms : first_hint_ms;
        if (ms_to_hint_ <= 0) {
            ms_to_hint_ = hint_interval_ms;
            const std::vector<Group> groups = poppable_groups(run_.board);
            board_.beckon(groups[groups.size() / 2]);
        }
    }

    void lay_out(Widgets& widgets) override {
        const Size size = run_.board.size();
        const Point first_focus =
            run_.highlight.empty() ? Point{(size.w - 1) / 2, size.h / 2} : run_.highlight.front();
        for (const Point cell : run_.board.cells()) {
            widgets.push_back({.id = cell_id(cell),
                               .rect = board_.rect_of(cell),
                               .look = Look::custom,
                               .preferred = cell == first_focus,
                               .on_press = [this, cell] { choose_cell(cell); }});
        }
        widgets.push_back(pause_button(pause_place));
        widgets.back().text = text("fruit.hud.menu");
    }

    /// What cuts a celebration short still has its usual effect, so a quick player loses no click.
    bool intercept(const Input& input) override {
        if (input.is_deliberate() && celebration_.cleared() != nullptr) {
            begin_stage();
        }
        if (input.kind == Input::Kind::right_click && clear_highlight(run_)) {
            answer_clearing();
            return true;
        }
        return GameScene::intercept(input);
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
        } else if (cue.is(Moment::glint)) {
            const Point at = board_.rect_of(context_.random.pick(run_.board.cells())).centre() - Point{5, 3};
            timeline_.spawn({.position = at, .layer = layer::juice, .ambient = true},
                            frames("ui/sparkle", 420));
        }
    }

    void choose_cell(Point cell) {
        ms_to_hint_ = first_hint_ms;
        const Events events = choose(run_, cell);
        save();
        board_.act_out(events);
        show_worth();
        if (const auto* popped = find_event<Popped>(events)) {
            keep_records(*popped, events);
            send_points(*popped);
            answer_pop(*popped, events);
        } else {
            answer_choice();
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

    void show_worth() {
        if (run_.highlight.empty()) {
            price_tag_.hide();
            badge_.hide();
            return;
        }
        const std::size_t size = run_.highlight.size();
        price_tag_.show(run_.table.kinds[run_.board.at(run_.highlight.front())], size,
                        run_.table.worth(size));
        badge_.show(board_.corner_in(run_.highlight), run_.table.worth(size));
        show_promise();
    }

    void send_points(const Popped& popped) {
        const int size = static_cast<int>(popped.group.size());
        for (int coin = 0; coin < std::min(size, most_coins); ++coin) {
            const Vec from = board_.rect_of(popped.group[coin]).centre();
            timeline_.spawn({.position = from, .layer = layer::rewards},
                            seq({wait(coin_delay_ms + 30 * coin), show("ui/coin"),
                                 swoop(from, score_place, context_.random, flight_ms),
                                 cue(Moment::points_arrived), sound("fruit/coin", coin)}));
        }
        const Vec from = board_.middle_of(popped.group);
        timeline_.spawn({.text = text("fruit.hud.points", {{"points", popped.points}}),
                         .position = from,
                         .opacity = 0,
                         .tint = palette::gold3,
                         .layer = layer::rewards,
                         .large_text = true},
                        seq({wait(110), par({fade_to(1, 50), move_by({0, -16}, 240, Ease::out_cubic)}),
                             move_to(score_place, 240, Ease::in_quad)}));
        if (size >= great_group) {
            shake_screen(static_cast<float>(std::min(size / 3, 5)), 260);
        }
    }

    void answer_clearing() {
        save();
        play("ui/back");
        board_.act_out({});
        show_worth();
        show_promise();
        keeper_.stay("idle");
        keeper_.hush();
    }

    void answer_choice() {
        if (run_.highlight.empty()) {
            show_promise();
            keeper_.react("puzzled", 1100);
            keeper_.say(text("fruit.keeper.alone"));
            return;
        }
        keeper_.stay("eager");
        if (run_.overall.pops < lesson_pops) {
            keeper_.say(text("fruit.keeper.again"), 6000);
        } else if (run_.this_stage.score + run_.table.worth(run_.highlight.size()) >= run_.target()) {
            keeper_.say(text("fruit.keeper.enough"));
        } else {
            keeper_.hush();
        }
    }

    void answer_pop(const Popped& popped, const Events& events) {
        const int size = static_cast<int>(popped.group.size());
        keeper_.react(size >= great_group ? "cheer" : "clap", size >= good_group ? 1290 : 480);
        if (size >= good_group) {
            const char* const praise = size >= great_group ? "great" : "good";
            keeper_.say(text(fmt::format("fruit.keeper.{}-{}", praise, context_.random.between(1, 3))), 1400);
        } else {
            keeper_.hush();
        }
        if (const auto* cleared = find_event<StageCleared>(events)) {
            celebration_.begin(*cleared, run_.target());
            timeline_.spawn({}, seq({wait(Celebration::banner_delay_ms), cue(Moment::stage_cleared)}));
            keeper_.react("cheer", 2150);
        }
        if (run_.overall.score - popped.points < score_to_beat_ && run_.overall.score > score_to_beat_) {
            keeper_.react("cheer", 2150);
            keeper_.say(text("fruit.keeper.record"));
            if (celebration_.cleared() == nullptr) {
                play("jingle/record");
            }
        }
        if (find_event<Reshuffled>(events) != nullptr) {
            keeper_.react("startled", 1500);
            keeper_.say(text("fruit.keeper.reshuffle"), 3000);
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
                                   .on_yes = [this] { end_run(); }}));
    }

    void end_run() {
        finish();
        show_results({.heading = text("fruit.results.heading"),
                      .text = text("fruit.results.text", {{"stage", run_.stage}}),
                      .figures = {{text("fruit.hud.total"), run_.overall.score},
                                  {text("fruit.stats.fruit-popped"), run_.overall.fruit()},
                                  {text("fruit.stats.biggest-group"), run_.overall.biggest_group}},
                      .extra_items = {
                          {"play-on", text("fruit.results.play-on"), "ui/icon/play", [this] { save(); }}}});
    }

    std::optional<Point> aimed_cell() const {
        const std::vector<Point> cells = run_.board.cells();
        const auto aimed =
            std::find_if(cells.begin(), cells.end(), [&](Point cell) { return is_aimed_at(cell_id(cell)); });
        return aimed != cells.end() ? std::optional(*aimed) : std::nullopt;
    }

    std::vector<Prompt> prompts() const {
        const bool would_pop = aimed_ && run_.is_highlighted(*aimed_);
        return {{Control::confirm, text(would_pop ? "fruit.hud.pop" : "fruit.hud.pick")}};
    }

    Run run_;
    /// The profile's high score when the scene opened.
    Points score_to_beat_;
    Countryside countryside_;
    BoardView board_;
    Celebration celebration_;
    Signs signs_;
    PriceTag price_tag_;
    Badge badge_;
    Keeper keeper_;
    Cursor cursor_;
    std::optional<Point> aimed_;
    int ms_to_hint_ = first_hint_ms;
};

} // namespace

std::unique_ptr<GameScene> open_classic(Arcade& arcade, const Sitting& sitting) {
    Run run = sitting.saved ? load_run(*sitting.saved)
                            : start_run(classic_table(arcade.context.assets), sitting.seed);
    return std::make_unique<ClassicScene>(arcade, sitting, std::move(run));
}

} // namespace fourcade::fruit
