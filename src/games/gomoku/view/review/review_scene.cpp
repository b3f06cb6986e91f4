#include "games/gomoku/view/review/review_scene.hpp"

#include "games/gomoku/records/formats.hpp"
#include "games/gomoku/rules/notation.hpp"
#include "games/gomoku/rules/save.hpp"
#include "games/gomoku/view/board/board_view.hpp"
#include "games/gomoku/view/board/seats.hpp"
#include "games/gomoku/view/club/choices.hpp"
#include "games/gomoku/view/diagram.hpp"
#include "games/gomoku/view/review/chances_graph.hpp"
#include "games/gomoku/view/review/commentary.hpp"
#include "games/gomoku/view/review/export_screen.hpp"
#include "games/gomoku/view/review/play_on_screen.hpp"
#include "games/gomoku/view/review/record_words.hpp"
#include "games/gomoku/view/review/score_sheet.hpp"
#include "shell/common_buttons.hpp"
#include "shell/launch.hpp"
#include "stage/widget_look.hpp"

#include <algorithm>

namespace fourcade::gomoku {
namespace {

constexpr Rect sheet_plaque{4, 108, 136, 220};
constexpr Rect sheet_area{12, 150, 120, 169};
constexpr Rect back_button{4, 332, 104, 22};
constexpr Rect numbers_button{112, 332, 28, 22};
constexpr Point commentator{578, 18};
constexpr Rect remark_plaque{501, 72, 136, 82};
/// It holds the graph and the buttons.
constexpr Rect desk{501, 156, 136, 202};
/// It ends above the step buttons' key caps.
constexpr Rect graph_area{509, 177, 120, 62};
constexpr Rect steps_row{509, 251, 120, 22};
constexpr int row_pitch = 25;
constexpr int line = line_height(Font::regular);

/// With a margin, so that its ends are easy to hit.
bool is_on_graph(Point point) {
    return graph_area.grown(4).contains(point);
}

class ReviewScene final : public Scene {
public:
    ReviewScene(Arcade& arcade, const Game& game, Record record, Scene* host)
        : Scene(arcade.context, "gomoku-review"), arcade_(arcade), game_(game),
          host_(host != nullptr ? *host : *this), record_(std::move(record)),
          analysis_(record_, context_.lockstep), board_(context_, record_.match.setup().size),
          graph_(analysis_, graph_area), sheet_(analysis_, sheet_area),
          marks_(timeline_.add({.layer = Actor::unseen_layer})),
          numbered_(option::numbers.index_in(recall_options(arcade.store, aids_group)) != 0) {
        board_.show_numbers(numbered_);
        show(last());
    }

    std::string music() const override { return "gomoku-study"; }
    bool busy() const override { return Scene::busy() || board_.busy() || analysis_.busy() || graph_.busy(); }
    std::optional<Json> game_state() const override { return describe(position_); }

    Json view_state() const override {
        Json chances = Json::array();
        for (int count = 0; count <= last(); ++count) {
            const std::optional<engine::Assessment> known = analysis_.after(count);
            chances.push(known ? Json(known->black_chances) : Json());
        }
        const std::optional<int> losing = analysis_.losing_move();
        const std::optional<Spot> better = analysis_.better_than(count());
        const Commentary said = comment_on(context_.strings, analysis_, position_);
        return Json::object({{"black", record_.black},
                             {"white", record_.white},
                             {"move", count()},
                             {"chances", chances},
                             {"losing_move", losing ? Json(*losing) : Json()},
                             {"grade", name_of(analysis_.grade(count()))},
                             {"better", better ? Json(point_name(*better, board_.grid().size)) : Json()},
                             {"remark", said.remark},
                             {"outlook", said.outlook}});
    }

    void draw(Painter& painter) const override {
        board_.draw_room(painter, std::nullopt, 0);
        board_.draw_stones(painter);
        draw_marks(painter);
        board_.draw_air(painter);
        board_.draw_caption(painter);
        draw_sheet(painter);
        const Commentary said = comment_on(context_.strings, analysis_, position_);
        draw_remark(painter, said);
        draw_graph(painter, said);
        draw_widgets(painter);
        draw_prompts_above(painter);
    }

private:
    int count() const { return position_.move_count(); }
    int last() const { return record_.match.move_count(); }
    bool at_fault() const { return is_fault(analysis_.grade(count())); }

    void show(int wanted) {
        position_ = record_.match.after(wanted);
        const int settling_ms = std::max(board_.show(position_), Stones::flight_ms);
        sheet_.follow(count());
        timeline_.stop(marks_);
        timeline_.run(marks_, seq({value_to(0), wait(settling_ms), value_to(1, 160, Ease::out_back)}));
    }

    void go_to(int wanted) {
        if (wanted != count()) {
            play("ui/tick", 0, 0.5F);
            show(wanted);
        }
    }

    void go_to_stone_at(Point point) {
        for (int index = 0; index < count(); ++index) {
            if (board_.grid().cell(position_.moves()[index]).contains(point)) {
                go_to(index + 1);
            }
        }
    }

    void update(int ms) override {
        board_.step(ms);
        analysis_.step(ms);
        graph_.step(ms);
    }

    void on_back() override {
        play("ui/back");
        leave();
    }
    void leave() { close({Transition::Kind::backward}); }

    bool intercept(const Input& input) override {
        if (input.is(Control::copy)) {
            open(make_export_screen(arcade_, record_, true));
            return true;
        }
        // The needle follows a pointer that was pressed on the graph.
        if (input.kind != Input::Kind::hover) {
            scrubbing_ = input.kind == Input::Kind::click && input.at && is_on_graph(*input.at);
        }
        if (scrubbing_ && input.at) {
            go_to(graph_.count_at(input.at->x));
        } else if (input.kind == Input::Kind::click && input.at) {
            go_to_stone_at(*input.at);
        }
        return scrubbing_;
    }

    void lay_out(Widgets& widgets) override {
        sheet_.lay_out(widgets, [this](int number) { go_to(number); });
        widgets.push_back({.id = "graph", .rect = graph_area, .look = Look::custom, .focusable = false});
        lay_out_steps(widgets);
        widgets.push_back(key_move_button(steps_row.moved({0, row_pitch})));
        widgets.push_back({.id = "play-on",
                           .rect = steps_row.moved({0, 2 * row_pitch}),
                           .text = text("gomoku.review.play-on"),
                           .icon = "ui/icon/play",
                           .enabled = can_play_on(),
                           .on_press = [this] { play_on(); }});
        widgets.push_back({.id = "export",
                           .rect = steps_row.moved({0, 3 * row_pitch}),
                           .text = text("gomoku.review.export"),
                           .icon = "gomoku/icon/save",
                           .on_press = [this] { open(make_export_screen(arcade_, record_, false)); }});
        widgets.push_back({.id = "numbers",
                           .rect = numbers_button,
                           .icon = "gomoku/icon/numbers",
                           .focusable = false,
                           .shortcut = Control::action,
                           .on_press = [this] {
                               numbered_ = !numbered_;
                               board_.show_numbers(numbered_);
                           }});
        widgets.push_back(back_widget(context_.strings, back_button, [this] { leave(); }));
        widgets.back().focusable = false;
    }

    void lay_out_steps(Widgets& widgets) {
        constexpr int gap = 2;
        int x = steps_row.x;
        const auto add = [&](const char* id, const char* icon, int width, Control shortcut, int wanted) {
            widgets.push_back({.id = id,
                               .rect = {x, steps_row.y, width, steps_row.h},
                               .icon = icon,
                               .enabled = wanted != count(),
                               .focusable = false,
                               .shortcut = shortcut,
                               .on_press = [this, wanted] { show(wanted); }});
            x += width + gap;
        };
        add("first", "gomoku/icon/first", 24, Control::previous, 0);
        add("previous", "ui/icon/left", 33, Control::left, std::max(count() - 1, 0));
        add("next", "ui/icon/right", 33, Control::right, std::min(count() + 1, last()));
        add("last", "gomoku/icon/last", 24, Control::next, last());
    }

    /// Leads to the losing move, and on any fault offers to play that move again.
    Widget key_move_button(Rect rect) {
        const std::optional<int> losing = analysis_.losing_move();
        Widget button{.id = "key-move", .rect = rect, .look = Look::primary, .preferred = true};
        if (at_fault()) {
            button.text = text("gomoku.review.retry");
            button.icon = "ui/icon/restart";
            button.on_press = [this] {
                play_from(position_.after(count() - 1), position_.mover(count() - 1));
            };
        } else if (losing) {
            button.text = text("gomoku.review.losing-move");
            button.icon = badge_of(Grade::losing);
            button.on_press = [this, number = *losing] { show(number); };
        } else if (const std::optional<int> fault = analysis_.fault_after(count());
                   fault && !analysis_.busy()) {
            button.text = text("gomoku.review.next-fault");
            button.icon = badge_of(analysis_.grade(*fault));
            button.on_press = [this, number = *fault] { show(number); };
        } else {
            button.text = text(analysis_.busy() ? "gomoku.review.analysing" : "gomoku.review.no-faults");
            button.enabled = false;
            button.focusable = analysis_.busy();
        }
        return button;
    }

    bool can_play_on() const {
        return analysis_.possible() && (!position_.result() || (position_.declared() && count() > 0));
    }

    void play_on() {
        // Playing the last move again leaves out a resignation or a loss on time.
        Match start = position_;
        if (const std::optional<Move> undone = start.undo()) {
            start.play_as_recorded(undone->point);
        }
        play_from(start, side_played_by(record_, arcade_.store.profile().name).value_or(start.to_move()));
    }

    void play_from(const Match& start, Side own) {
        attempt_start(arcade_,
                      [&] { open(make_play_on_screen(host_, arcade_, game_, record_, start, own)); });
    }

    void draw_marks(Painter& painter) const {
        if (count() == 0 || !position_.winning_lines().empty()) {
            return;
        }
        const auto size = static_cast<float>(shown(painter, marks_).value);
        const auto draw_badge = [&](Grade grade, Spot spot) {
            if (const std::string badge = badge_of(grade); !badge.empty()) {
                painter.sprite(badge, board_.grid().shoulder(spot), painter.growing(size));
            }
        };
        const Painter::Scope appearing = painter.fade(std::min(size, 1.0F));
        const Spot played = position_.moves().back();
        if (const std::optional<Spot> better = analysis_.better_than(count())) {
            painter.sprite(board_.grid().stone("threat"), board_.grid().crossing(played), {.age = clock()});
            board_.draw_ghost(painter, {*better, opponent(position_.to_move())}, 0.7F);
            painter.sprite(board_.grid().stone("better"), board_.grid().crossing(*better), {.age = clock()});
            draw_badge(Grade::best, *better);
        }
        draw_badge(analysis_.grade(count()), played);
    }

    void draw_prompts_above(Painter& painter) const {
        if (context_.device != Device::mouse && !is_covered()) {
            draw_prompts(painter,
                         {{Control::previous, text("gomoku.review.first")},
                          {Control::left, text("gomoku.review.step")},
                          {Control::next, text("gomoku.review.last")},
                          {Control::action, text("gomoku.review.numbers")},
                          {Control::back, text("shell.back")}},
                         {board_face.centre().x, board_face.y / 2}, Align::centre);
        }
    }

    void draw_sheet(Painter& painter) const {
        painter.panel("gomoku/plaque/lit", sheet_plaque);
        Rect row{sheet_area.x + 14, sheet_plaque.y + 9, sheet_area.w - 30, line};
        for (const Side side : {Side::black, Side::white}) {
            painter.sprite(text_stone(side), Point{sheet_area.x + 6, row.centre().y});
            painter.label(player_words(context_.strings, record_, side), row,
                          {.font = Font::bold, .color = palette::wood0});
            if (record_.match.winner() == side) {
                painter.sprite("ui/icon/crown", Point{row.right() + 8, row.centre().y});
            }
            row.y += line + 2;
        }
        painter.fill({sheet_area.x, sheet_area.y - 3, sheet_area.w, 1}, palette::wood2);
        sheet_.draw(painter);
    }

    void draw_remark(Painter& painter, const Commentary& said) const {
        draw_portrait(painter, said.portrait, commentator, {.age = clock()});
        painter.text(text("gomoku.review.commentator"),
                     commentator + Point{portrait_side / 2, portrait_side - 9},
                     {.font = Font::bold,
                      .color = palette::gold4,
                      .align = Align::centre,
                      .outline = palette::night0});
        painter.panel("gomoku/plaque/lit", remark_plaque);
        const Rect row{remark_plaque.x + 9, remark_plaque.y + 8, remark_plaque.w - 18, line};
        const TextStyle heading{.font = Font::bold, .color = at_fault() ? palette::red1 : palette::wood0};
        if (count() == 0) {
            painter.label(text("gomoku.review.opening"), row, heading);
        } else {
            painter.sprite(text_stone(opponent(position_.to_move())), Point{row.x + 4, row.centre().y});
            painter.text(text("gomoku.review.move",
                              {{"number", count()},
                               {"point", printed_name(position_.moves().back(), board_.grid().size)}}),
                         row.origin() + Point{12, 0}, heading);
        }
        if (const std::string badge = badge_of(analysis_.grade(count())); !badge.empty()) {
            painter.sprite(badge, Point{row.right() - 5, row.centre().y});
        }
        painter.paragraph(said.remark, {row.x, row.bottom() + 2, row.w, 3 * line}, {.color = palette::wood0});
        if (!said.footnote.empty()) {
            const Rect foot{row.x, remark_plaque.bottom() - 8 - line, row.w, line};
            painter.fill({foot.x, foot.y - 2, foot.w, 1}, palette::wood4);
            painter.label(said.footnote, foot, {.color = palette::wood1});
        }
    }

    void draw_graph(Painter& painter, const Commentary& said) const {
        painter.panel("gomoku/plaque/dim", desk);
        painter.label(said.outlook, {graph_area.x, desk.y + 7, graph_area.w, line},
                      {.font = Font::bold, .color = palette::gold4, .align = Align::centre});
        std::optional<int> aimed_at;
        if (context_.device == Device::mouse && context_.pointer && is_on_graph(*context_.pointer)) {
            aimed_at = graph_.count_at(context_.pointer->x);
        }
        graph_.draw(painter, count(), aimed_at);
    }

    Arcade& arcade_;
    const Game& game_;
    /// The scene that a game played on from here replaces.
    Scene& host_;
    Record record_;
    Analysis analysis_;
    Match position_;
    BoardView board_;
    ChancesGraph graph_;
    ScoreSheet sheet_;
    /// Its value runs from 0 to 1 as the marks come up, once the stone has landed.
    ActorId marks_;
    bool numbered_;
    bool scrubbing_ = false;
};

} // namespace

void open_review(Scene& from, Arcade& arcade, const Game& game, Record record) {
    from.open(std::make_unique<ReviewScene>(arcade, game, std::move(record), &from),
              {Transition::Kind::forward});
}

std::unique_ptr<Scene> review_file(Arcade& arcade, const Game& game, const std::string& path) {
    return std::make_unique<ReviewScene>(arcade, game, read_record_file(path), nullptr);
}

} // namespace fourcade::gomoku
