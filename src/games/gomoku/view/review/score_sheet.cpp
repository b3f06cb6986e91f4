#include "games/gomoku/view/review/score_sheet.hpp"

#include "games/gomoku/rules/notation.hpp"
#include "games/gomoku/view/layout.hpp"

#include <algorithm>

namespace fourcade::gomoku {
namespace {

constexpr int row_height = 13;
constexpr int bar_width = 2;
/// Rows kept in sight beyond the current one, so that the mouse can walk the list.
constexpr int lookahead = 2;

} // namespace

ScoreSheet::ScoreSheet(const Analysis& analysis, Rect area) : analysis_(analysis), area_(area) {}

int ScoreSheet::row_of(int number) const {
    return std::max(number - int{analysis_.game().mover(0) == Side::black}, 0) / 2;
}

void ScoreSheet::follow(int number) {
    const int rows = area_.h / row_height;
    const int row = row_of(number);
    current_ = number;
    top_row_ = std::clamp(top_row_, row + lookahead + 1 - rows, row - lookahead);
    top_row_ = std::clamp(top_row_, 0, std::max(row_of(analysis_.game().move_count()) + 1 - rows, 0));
}

std::optional<Rect> ScoreSheet::cell_of(int number) const {
    const int width = (area_.w - bar_width) / 2;
    const Rect cell{area_.x + (analysis_.game().mover(number - 1) == Side::white ? width : 0),
                    area_.y + (row_of(number) - top_row_) * row_height, width, row_height};
    return cell.y >= area_.y && cell.bottom() <= area_.bottom() ? std::optional(cell) : std::nullopt;
}

void ScoreSheet::lay_out(Widgets& widgets, const std::function<void(int)>& on_choice) const {
    for (int number = 1; number <= analysis_.game().move_count(); ++number) {
        if (const std::optional<Rect> cell = cell_of(number)) {
            widgets.push_back({.id = "move/" + std::to_string(number),
                               .rect = *cell,
                               .look = Look::custom,
                               .focusable = false,
                               .on_press = [on_choice, number] { on_choice(number); }});
        }
    }
}

void ScoreSheet::draw(Painter& painter) const {
    const int rows = area_.h / row_height;
    for (int row = top_row_ % 2; row < rows; row += 2) {
        painter.fill({area_.x, area_.y + row * row_height, area_.w - bar_width, row_height},
                     palette::wood4.faded(0.45F));
    }
    const int moves = analysis_.game().move_count();
    for (int number = 1; number <= moves; ++number) {
        if (const std::optional<Rect> cell = cell_of(number)) {
            draw_move(painter, number, *cell);
        }
    }
    if (const int all_rows = row_of(moves) + 1; all_rows > rows) {
        const Rect track{area_.right() - bar_width, area_.y, bar_width, rows * row_height};
        painter.fill(track, palette::wood4);
        painter.fill(
            {track.x, track.y + track.h * top_row_ / all_rows, track.w, track.h * rows / all_rows + 1},
            palette::wood1);
    }
}

void ScoreSheet::draw_move(Painter& painter, int number, Rect cell) const {
    const Context& context = painter.context();
    const Match& game = analysis_.game();
    const bool current = number == current_;
    if (current) {
        painter.fill(cell, palette::red1);
    } else if (context.device == Device::mouse && context.pointer && cell.contains(*context.pointer)) {
        painter.fill(cell, palette::stone5);
    }
    painter.text(std::to_string(number), {cell.x + 18, cell.y},
                 {.color = current ? palette::red4 : palette::wood2, .align = Align::right});
    painter.text(printed_name(game.moves()[number - 1], game.setup().size), {cell.x + 22, cell.y},
                 {.font = Font::bold, .color = current ? palette::stone5 : palette::wood0});
    if (const Grade grade = analysis_.grade(number); is_fault(grade)) {
        painter.sprite(badge_of(grade), Point{cell.right() - 7, cell.centre().y});
    }
}

} // namespace fourcade::gomoku
