#include "games/gomoku/view/puzzles/puzzles_screen.hpp"

#include "games/gomoku/view/diagram.hpp"
#include "games/gomoku/view/puzzles/attempt.hpp"
#include "games/gomoku/view/puzzles/puzzle_book.hpp"
#include "games/gomoku/view/review/record_words.hpp"
#include "games/gomoku/view/scenery.hpp"
#include "shell/common_buttons.hpp"
#include "shell/game_scene.hpp"
#include "shell/launch.hpp"
#include "shell/screens/pager.hpp"
#include "shell/screens/panel_screen.hpp"

#include <algorithm>

namespace fourcade::gomoku {
namespace {

constexpr int tile_columns = 10;
constexpr int tile_rows = 6;
constexpr Size tile{38, 36};
constexpr Size tile_pitch{43, 47};
constexpr Point rack{7, 35};
constexpr Point first_tile = rack + Point{5, 7};
constexpr Rect heading_row{170, 6, 300, 22};
constexpr Rect preview{444, 36, diagram_side + 28, 288};
constexpr Rect bar{0, 330, 640, 30};
constexpr Rect back_button{12, 335, 108, button_height};
constexpr Rect totals{222, 334, 196, button_height};
constexpr Rect pager_row{490, 335, 138, button_height};
constexpr int star_pitch = 10;
/// The tiles drop into place one diagonal after another.
constexpr int drop_ms = 160;
constexpr int diagonal_ms = 14;
constexpr int entrance_ms = drop_ms + (tile_columns + tile_rows) * diagonal_ms;
constexpr int line = line_height(Font::regular);

/// From a win in two upward; the last serves for all that are longer.
constexpr std::array grade_colours{palette::green4, palette::blue3, palette::gold3, palette::red4,
                                   palette::red3,   palette::pink3, palette::pink4};

Color colour_of(const engine::Puzzle& puzzle) {
    return grade_colours.at(std::clamp(puzzle.win_in - 2, 0, static_cast<int>(grade_colours.size()) - 1));
}

void draw_stars(Painter& painter, int won, Point middle) {
    for (int star = 0; star < most_stars; ++star) {
        painter.sprite(star < won ? "gomoku/star/won" : "gomoku/star/empty",
                       middle + Point{(star - 1) * star_pitch, 0});
    }
}

/// One for each stone of the win.
void draw_pips(Painter& painter, const engine::Puzzle& puzzle, Point top_middle) {
    constexpr int pitch = 4;
    const int pips = std::min(puzzle.win_in, (tile.w - pitch) / pitch);
    for (int pip = 0; pip < pips; ++pip) {
        painter.fill({top_middle.x - pips * pitch / 2 + pip * pitch, top_middle.y, 3, 3}, colour_of(puzzle));
    }
}

class PuzzlesScreen final : public Scene {
public:
    PuzzlesScreen(Arcade& arcade, const Game& game, const Mode& mode)
        : Scene(arcade.context, "gomoku-puzzles"), arcade_(arcade), game_(game), mode_(mode), book_(arcade),
          backdrop_(make_veranda(context_)),
          entrance_(timeline_.add({.layer = Actor::unseen_layer}, value_to(entrance_ms, entrance_ms))),
          begun_(level_in_progress(arcade, game, mode)), chosen_(book_.unsolved_from(0).value_or(0)) {
        for (int index = 0; index < count(); ++index) {
            chosen_ = puzzle(index).id == begun_ ? index : chosen_;
        }
        pager_.set_count(count());
        pager_.turn_to_item(chosen_);
    }

    std::string music() const override { return "gomoku-study"; }

    void draw(Painter& painter) const override {
        backdrop_->draw(painter);
        painter.fill(screen, palette::night0.faded(0.3F));
        painter.sprite("gomoku/tile/rack", rack);
        painter.label(text(game_.key(mode_, "name")), heading_row, heading_style);
        for (int index = pager_.first(); index < pager_.end(); ++index) {
            draw_tile(painter, index);
        }
        draw_preview(painter);
        painter.panel("ui/bar", bar);
        draw_totals(painter);
        pager_.draw(painter, pager_row);
        draw_widgets(painter);
    }

    Json view_state() const override {
        Json stars = Json::object();
        for (int index = 0; index < count(); ++index) {
            stars.set(puzzle(index).id, book_.stars(index));
        }
        return Json::object({{"solved", book_.solved()}, {"stars", stars}});
    }

private:
    int count() const { return static_cast<int>(book_.puzzles().size()); }
    const engine::Puzzle& puzzle(int index) const { return book_.puzzles()[index]; }
    std::string id_of(int index) const { return "puzzle/" + puzzle(index).id; }

    Rect tile_rect(int index) const {
        const int place = index - pager_.first();
        return {first_tile.x + place % tile_columns * tile_pitch.w,
                first_tile.y + place / tile_columns * tile_pitch.h, tile.w, tile.h};
    }

    void update(int ms) override { backdrop_->step(ms); }
    void on_back() override { close({Transition::Kind::backward}); }

    void lay_out(Widgets& widgets) override {
        for (int index = pager_.first(); index < pager_.end(); ++index) {
            chosen_ = is_focused(id_of(index)) ? index : chosen_;
            widgets.push_back({.id = id_of(index),
                               .rect = tile_rect(index),
                               .look = Look::custom,
                               .preferred = index == chosen_,
                               .previewed = true,
                               .on_press = [this, index] { begin(puzzle(index).id); }});
        }
        pager_.lay_out(widgets, pager_row, [this](int /*step*/) { chosen_ = pager_.first(); });
        widgets.push_back(back_widget(context_.strings, back_button, [this] { on_back(); }));
    }

    void begin(const std::string& id) {
        play("ui/press");
        if (!begun_.empty() && begun_ != id) {
            launch_game(*this, arcade_, game_, mode_, {.level = id});
            return;
        }
        attempt_start(arcade_, [&] {
            std::unique_ptr<GameScene> scene = resume_or_start(arcade_, game_, mode_, {.level = id});
            scene->introduce();
            replace_with(std::move(scene), {Transition::Kind::forward});
        });
    }

    void draw_totals(Painter& painter) const {
        painter.label(text("gomoku.puzzle.progress", {{"solved", book_.solved()}, {"all", count()}}), totals,
                      {.font = Font::bold});
        const std::string stars =
            text("gomoku.puzzle.star-count", {{"won", book_.total_stars()}, {"all", most_stars * count()}});
        painter.label(stars, totals, {.font = Font::bold, .color = palette::gold3, .align = Align::right});
        painter.sprite("gomoku/star/won",
                       Point{totals.right() - painter.width(stars, Font::bold) - 8, totals.centre().y});
    }

    void draw_tile(Painter& painter, int index) const {
        const int place = index - pager_.first();
        const int delay = (place % tile_columns + place / tile_columns) * diagonal_ms;
        const float fallen =
            std::clamp(static_cast<float>(shown(painter, entrance_).value - delay) / drop_ms, 0.0F, 1.0F);
        const bool focused = is_focused(id_of(index));
        const Painter::Scope appearing = painter.fade(fallen);
        const Painter::Scope dropping =
            painter.shift({0, context_.comfort.motion((fallen - 1) * 8) - (focused ? 2 : 0)});

        const Rect rect = tile_rect(index);
        const int stars = book_.stars(index);
        constexpr std::array<const char*, most_stars + 1> faces{"open", "solved", "solved", "perfect"};
        const std::string face = std::string("gomoku/tile/") + faces.at(stars);
        painter.sprite(face, rect.origin());
        if (focused && stars == 0) {
            painter.sprite(face, rect.origin(), {.opacity = 0.3F, .additive = true});
        }
        painter.label(puzzle(index).id, {rect.x + 2, rect.y + (stars > 0 ? 4 : 9), rect.w - 4, line},
                      {.font = Font::bold,
                       .color = stars > 0 ? palette::wood0 : palette::stone5,
                       .align = Align::centre,
                       .shadow = stars > 0 ? palette::clear : palette::wood0});
        if (stars > 0) {
            draw_stars(painter, stars, {rect.centre().x, rect.y + 21});
        }
        draw_pips(painter, puzzle(index), {rect.centre().x, rect.y + 29});
        if (focused) {
            painter.panel("ui/focus", rect.grown(3), {.age = clock()});
        }
    }

    void draw_preview(Painter& painter) const {
        const engine::Puzzle& chosen = puzzle(chosen_);
        painter.panel("ui/panel", preview);
        Rect row{preview.x + 14, preview.y + 12, diagram_side, line};
        painter.label(
            text(chosen.id == begun_ ? "gomoku.puzzle.begun" : "gomoku.puzzle.name", {{"id", chosen.id}}),
            row, {.font = Font::bold, .color = palette::gold4});
        painter.label(setup_words(context_.strings, chosen.start.setup()), row,
                      {.color = palette::stone4, .align = Align::right});
        draw_diagram(painter, chosen.start, {row.x, row.bottom() + 4});
        row.y += diagram_side + line + 10;
        painter.label(
            text("gomoku.puzzle.task",
                 {{"side", side_words(context_.strings, chosen.start.to_move())}, {"count", chosen.win_in}}),
            row, {.font = Font::bold, .color = colour_of(chosen), .align = Align::centre});
        row.y += line + 8;
        painter.panel("ui/well", {row.x, row.y - 4, row.w, most_stars * (line + 4) + 6});
        for (int stars = most_stars; stars > 0; --stars) {
            draw_stars(painter, stars, {row.x + 24, row.centre().y + 1});
            painter.text(text("gomoku.puzzle.earns." + std::to_string(stars)), {row.x + 46, row.y + 1},
                         {.color = stars == book_.stars(chosen_) ? palette::gold4 : palette::stone3});
            row.y += line + 4;
        }
    }

    Arcade& arcade_;
    const Game& game_;
    const Mode& mode_;
    PuzzleBook book_;
    std::unique_ptr<Vignette> backdrop_;
    /// Its value counts the milliseconds of the tiles' entrance.
    ActorId entrance_;
    /// The id of the puzzle in progress, if there is one.
    std::string begun_;
    /// The tile that had the focus last.
    int chosen_;
    Pager pager_{tile_columns * tile_rows};
};

} // namespace

std::unique_ptr<Scene> make_puzzles_screen(Arcade& arcade, const Game& game, const Mode& mode) {
    return std::make_unique<PuzzlesScreen>(arcade, game, mode);
}

} // namespace fourcade::gomoku
