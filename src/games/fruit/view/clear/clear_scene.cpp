#include "games/fruit/rules/clear_save.hpp"
#include "games/fruit/view/clear/clear_dead_end.hpp"
#include "games/fruit/view/clear/clear_hints.hpp"
#include "games/fruit/view/clear/clear_mode.hpp"
#include "games/fruit/view/clear/clear_naming.hpp"
#include "games/fruit/view/clear/clear_signs.hpp"
#include "games/fruit/view/layout.hpp"
#include "games/fruit/view/signs/score_signs.hpp"
#include "games/fruit/view/stall/plain_scene.hpp"
#include "games/fruit/view/stall/tray.hpp"
#include "stage/particles.hpp"

#include <algorithm>

namespace fourcade::fruit {
namespace {

constexpr int medium_cell = 25;
constexpr Rect undo_place{26, 286, 100, 22};
constexpr Rect hint_place = undo_place.moved({0, 25});
/// Longer than in the other modes, since thinking is the game.
constexpr int hint_delay_ms = 20'000;
/// The fruit settles before the ways out are offered.
constexpr int dead_end_delay_ms = 650;
constexpr std::array<std::string_view, clear_sizes.size()> seasons{"spring", "summer", "autumn"};

BoardLook look_for(Size size) {
    const bool fits = std::max(size.w, size.h) * cell_size <= stall_window.w;
    return {fits ? "fruit/" : "fruit/medium/", stall_window, fits ? cell_size : medium_cell, true};
}

class ClearScene final : public PlainScene {
public:
    ClearScene(Arcade& arcade, const Sitting& sitting, const Puzzle& puzzle)
        : PlainScene(arcade, sitting, look_for(puzzle.board.size()), puzzle.board, puzzle.kinds),
          puzzle_(puzzle),
          signs_(timeline_, puzzle_, live_text(size_key(sitting.level)), best_score().value_or(0)) {
        countryside_.show_season(std::string(seasons[clear_size_index(sitting.level)]));
        set_hint_delay(hint_delay_ms);
        take_stock();
        welcome("fruit.clear.keeper.lesson");
    }

    std::string music() const override { return "fruit-calm"; }
    bool busy() const override { return hints_.is_thinking() || ms_to_dead_end_ > 0 || PlainScene::busy(); }

    std::vector<MenuItem> extra_pause_items() override {
        std::vector<MenuItem> items{{"copy", text("fruit.clear.copy"), "ui/icon/pencil", [this] { copy(); }}};
        if (can_undo()) {
            items.push_back(undo_all_item());
        }
        return items;
    }

private:
    Json snapshot() const override { return save_puzzle(puzzle_); }
    Json describe() const override { return fruit::describe(puzzle_); }
    bool has_begun() const override { return can_undo() || puzzle_.undos > 0; }
    bool can_undo() const { return !puzzle_.moves.empty() && !ended(); }
    Json view_state() const override { return signs_.describe().set("advice", remark_); }

    const Group& highlight() const override { return puzzle_.highlight; }
    std::vector<Point> cells() const override {
        std::vector<Point> cells = puzzle_.board.cells();
        std::erase_if(cells, [this](Point cell) { return !puzzle_.board.has_fruit(cell); });
        return cells;
    }

    void lay_out(Widgets& widgets) override {
        PlainScene::lay_out(widgets);
        widgets.push_back({.id = "undo",
                           .rect = undo_place,
                           .text = text("fruit.clear.undo"),
                           .icon = "ui/icon/undo",
                           .enabled = can_undo() && !is_covered(),
                           .focusable = false,
                           .shortcut = Control::action,
                           .on_press = [this] { take_back(1); }});
        const int astray = remark_.empty() ? 0 : hints_.pops_astray();
        widgets.push_back(
            {.id = "hint",
             .rect = hint_place,
             .text = text(astray > 0 ? "fruit.clear.go-back" : "fruit.clear.hint", {{"count", astray}}),
             .icon = astray > 0 ? "ui/icon/back" : "ui/icon/help",
             .look = astray > 0 ? Look::primary : Look::button,
             .enabled = !ended() && !is_covered(),
             .focusable = false,
             .shortcut = Control::extra,
             .on_press = [this, astray] { seek_advice(astray > 0 ? Wish::rewind : Wish::hint); }});
    }

    void draw_signs(Painter& painter) const override { signs_.draw(painter); }

    void draw_board(Painter& painter) const override {
        const Rect first = rect_of({0, 0});
        const Size size = puzzle_.board.size();
        if (const Rect whole{first.x, first.y, size.w * first.w, size.h * first.h};
            whole.w + first.w < stall_window.w) {
            draw_tray(painter, {whole});
        }
        PlainScene::draw_board(painter);
    }

    bool intercept(const Input& input) override {
        if (input.is(Control::copy)) {
            copy();
            return true;
        }
        return PlainScene::intercept(input);
    }

    void on_reveal() override { make_room_for_dialog(false); }

    void make_room_for_dialog(bool room) {
        signs_.hoist_stock(room);
        keeper_.duck(room);
    }

    void update(int ms) override {
        PlainScene::update(ms);
        if (const Wish wish = hints_.think(); wish != Wish::none) {
            grant(wish);
        }
        if (runs_out(ms_to_dead_end_, ms)) {
            offer_ways_out();
        }
    }

    void on_cue(const Cue& cue) override {
        if (cue.is(Moment::points_arrived)) {
            signs_.show_score();
        } else {
            PlainScene::on_cue(cue);
        }
    }

    void choose_cell(Point cell) override {
        if (puzzle_.stuck()) {
            offer_ways_out();
            return;
        }
        const PuzzleTurn turn = choose(puzzle_, cell);
        save();
        board_.act_out(turn.events);
        const auto* const popped = find_event<Popped>(turn.events);
        if (popped == nullptr) {
            show_highlight_worth();
            answer_choice();
            return;
        }
        board_.slide(turn.slid);
        send_points(popped->group, popped->points, score_place);
        praise(popped->group.size());
        take_stock();
        if (puzzle_.cleared()) {
            celebrate();
            return;
        }
        focus_near(cell);
        if (puzzle_.stock()[popped->kind] == 1) {
            keeper_.react("startled", 1500);
            keeper_.say(live_text("fruit.clear.keeper.orphan"), 4000);
        }
    }

    bool let_go() override {
        if (std::exchange(puzzle_.highlight, {}).empty()) {
            return false;
        }
        save();
        board_.act_out({});
        show_highlight_worth();
        return true;
    }

    void take_back(std::size_t pops) {
        for (; pops > 0; --pops) {
            if (const std::optional<TakenBack> taken = undo(puzzle_)) {
                board_.take_back(taken->moves, taken->group, taken->kind);
                focus_cell(taken->group.front());
            }
        }
        save();
        take_stock();
        signs_.show_score();
        keeper_.stay("idle");
        keeper_.hush();
    }

    void show_highlight_worth() { show_worth(puzzle_.board, puzzle_.worth(puzzle_.highlight.size())); }

    /// Of a new position, to which no earlier advice applies.
    void take_stock() {
        hints_.forget();
        remark_.clear();
        ms_to_dead_end_ = puzzle_.stuck() ? dead_end_delay_ms : 0;
        set_hint_delay(hint_delay_ms);
        signs_.show_stock();
        show_highlight_worth();
    }

    /// The cursor stays by the pop, though its own cell may be empty now.
    void focus_near(Point place) {
        focus_cell(std::ranges::min(cells(), {}, [place](Point cell) {
            return 2 * std::abs(cell.x - place.x) + std::abs(cell.y - place.y);
        }));
    }

    void copy() { copy_board_name(arcade_, sitting().level, puzzle_.number); }
    MenuItem undo_all_item() {
        return {"undo-all", text("fruit.clear.undo-all"), "ui/icon/undo",
                [this] { take_back(puzzle_.moves.size()); }};
    }

    void give_hint() override { seek_advice(Wish::nudge); }

    void seek_advice(Wish wish) {
        hints_.ask(wish);
        if (wish != Wish::nudge && !hints_.advice()) {
            keeper_.stay("puzzled");
            keeper_.say(live_text("fruit.clear.keeper.thinking"), 6000);
        }
    }

    void grant(Wish wish) {
        const Advice advice = hints_.advice().value();
        const int astray = hints_.pops_astray();
        puzzle_.solution = advice.solution;
        if (wish != Wish::nudge) {
            ++puzzle_.hints;
        }
        if (wish == Wish::rewind) {
            take_back(astray);
            remark("rewound", "wave");
            return;
        }
        if (astray == 0 && wish == Wish::hint) {
            point_out(advice.next_pop());
        } else if (astray == 0) {
            board_.beckon(group_at(puzzle_.board, advice.next_pop()));
        }
        if (wish == Wish::hint || remark_.empty()) {
            const char* const doubt = advice.prospect == Prospect::hopeless ? "hopeless" : "unknown";
            remark(astray == 0 ? "clearable" : doubt, astray == 0 ? "wave" : "puzzled");
        }
        save();
    }

    void point_out(Point cell) {
        puzzle_.highlight.clear();
        board_.act_out(choose(puzzle_, cell).events);
        focus_cell(cell);
        show_highlight_worth();
    }

    void remark(std::string name, std::string_view mood) {
        remark_ = std::move(name);
        keeper_.react(mood, 1600);
        keeper_.say(live_text("fruit.clear.keeper." + remark_, {{"count", hints_.pops_astray()}}), 6000);
    }

    void offer_ways_out() {
        ms_to_dead_end_ = 0;
        keeper_.hush();
        make_room_for_dialog(true);
        open(make_dead_end_screen(
            arcade_, static_cast<int>(cells().size()),
            {{"undo", text("fruit.clear.undo"), "ui/icon/undo", [this] { take_back(1); }, Control::action},
             {"rewind", text("fruit.clear.dead-end.rewind"), "ui/icon/help",
              [this] { seek_advice(Wish::rewind); }, Control::extra},
             undo_all_item(),
             {"give-up", text("fruit.clear.dead-end.give-up"), "ui/icon/trophy", [this] { give_up(); }}}));
    }

    void give_up() {
        hints_.forget();
        record(puzzle_.score);
        conclude(std::nullopt);
    }

    void celebrate() {
        record(puzzle_.score);
        add_stat("boards-cleared");
        if (sitting().level == clear_sizes.back().id) {
            add_stat("large-boards-cleared");
        }
        if (is_flawless()) {
            add_stat("flawless-clears");
        }
        timeline_.spawn({}, seq({wait(350), sound("fruit/cleared")}));
        confetti(timeline_, context_.random, screen, 70, layer::rewards);
        keeper_.react("cheer", 2150);
        keeper_.say(live_text("fruit.clear.keeper.cleared"));
        conclude(Banner::Notice{live_text("fruit.clear.banner"),
                                live_text("fruit.clear.bonus", {{"points", puzzle_.bonus}})});
    }

    bool is_flawless() const { return puzzle_.undos == 0 && puzzle_.hints == 0; }

    Outcome outcome() override {
        const bool won = puzzle_.cleared();
        const Points bonus = won ? puzzle_.bonus : 0;
        const std::string words = won ? (is_flawless() ? "flawless" : "cleared") : "stuck";
        const Choice same{.level = sitting().level, .seed = puzzle_.number};
        return {.mood = won ? Outcome::Mood::win : Outcome::Mood::loss,
                .heading = text(won ? "fruit.clear.results.won" : "fruit.clear.dead-end.heading"),
                .text = text("fruit.clear.results." + words, {{"size", text(size_key(sitting().level))},
                                                              {"number", number_text(puzzle_.number)},
                                                              {"count", cells().size()}}),
                .figures = {{text("fruit.clear.results.pops"), puzzle_.score - bonus},
                            {text("fruit.clear.results.bonus"), bonus},
                            {text("fruit.clear.results.total"), puzzle_.score}},
                .again_text = text("fruit.clear.results.new"),
                .extra_items = {
                    {"same", text("fruit.clear.results.same"), "", [this, same] { start_instead(same); }},
                    {"sizes", text("fruit.clear.results.sizes"), "", [this] { leave_for_lobby(); }}}};
    }

    Puzzle puzzle_;
    ClearSigns signs_;
    ClearHints hints_{puzzle_};
    /// What the keeper has said of this position: the last part of a text's key.
    std::string remark_;
    int ms_to_dead_end_ = 0;
};

} // namespace

std::unique_ptr<GameScene> open_clear(Arcade& arcade, const Sitting& sitting) {
    const ClearSize& size = clear_sizes[clear_size_index(sitting.level)];
    return std::make_unique<ClearScene>(
        arcade, sitting, sitting.saved ? load_puzzle(*sitting.saved) : start_puzzle(size, sitting.seed));
}

} // namespace fourcade::fruit
