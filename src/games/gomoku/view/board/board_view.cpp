#include "games/gomoku/view/board/board_view.hpp"

namespace fourcade::gomoku {
namespace {

/// In the text font where that fits on the stone, and otherwise in small digits.
void draw_number(Painter& painter, int number, Point centre, Color ink, bool narrow) {
    const std::string digits = std::to_string(number);
    if (digits.size() <= (narrow ? 1 : 2)) {
        painter.text(digits, centre + Point{1, -6}, {.color = ink, .align = Align::centre});
        return;
    }
    constexpr int advance = 4;
    Point at = centre - Point{advance * static_cast<int>(digits.size()) / 2 - 1, 2};
    for (const char digit : digits) {
        painter.sprite(std::string("gomoku/digit/") + digit, at, {.tint = ink});
        at.x += advance;
    }
}

} // namespace

BoardView::BoardView(Context& context, int size)
    : Vignette(context), grid_(size), room_(context, size), stones_(timeline_, grid_) {}

int BoardView::show(const Match& match) {
    const bool lit_already = match == match_;
    match_ = match;
    forbidden_ = match.result() ? std::vector<Spot>() : match.forbidden_points();
    room_.favour(match.result() ? match.winner() : match.to_move());
    const int landed_ms = stones_.follow(match.stones());
    return match.winning_lines().empty() || lit_already ? landed_ms
                                                        : stones_.light(match.winning_lines(), landed_ms);
}

void BoardView::draw(Painter& painter) const {
    draw_room(painter, std::nullopt, 0);
    draw_stones(painter);
    draw_air(painter);
}

void BoardView::draw_room(Painter& painter, std::optional<Spot> aim, float dusk) const {
    room_.draw(painter);
    room_.draw_coordinates(painter, aim);
    const Painter::Scope fading = painter.fade(dusk);
    painter.fill(screen.grown(screen.h), palette::red0.faded(0.14F));
    painter.fill(screen.grown(screen.h), palette::night0.faded(0.16F));
    const Painter::Scope on_board = painter.clip(board_face);
    draw_layer(painter, layer::glow);
}

void BoardView::draw_caption(Painter& painter, std::string_view words) const {
    constexpr Rect edge{board_face.x + 8, board_face.bottom() + 1, board_face.w - 16,
                        line_height(Font::bold)};
    TextStyle style{.font = Font::bold, .color = palette::wood4, .outline = palette::wood0};
    painter.label(text(std::string("gomoku.rule.").append(name_of(match_.setup().rule))), edge, style);
    style.align = Align::right;
    painter.label(words, edge, style);
}

void BoardView::draw_stones(Painter& painter) const {
    for (const Spot spot : forbidden_) {
        // They bind Black alone, but White plays for them.
        const Painter::Scope fading = painter.fade(match_.to_move() == Side::black ? 1 : 0.75F);
        draw_mark(painter, "forbidden", spot);
    }
    for (const int layer : {layer::shadows, layer::beams, layer::stones}) {
        draw_layer(painter, layer);
    }
    // The last move's bead would hide its number, which is coloured instead.
    if (!numbered_ || match_.moves().empty() || !match_.winning_lines().empty()) {
        draw_layer(painter, layer::marks);
    }
    if (numbered_) {
        draw_numbers(painter);
    }
    draw_layer(painter, layer::flying);
}

void BoardView::draw_numbers(Painter& painter) const {
    for (int index = 0; index < match_.move_count(); ++index) {
        const Actor body = shown(painter, stones_.body(match_.preset().size() + index));
        const bool black = match_.mover(index) == Side::black;
        Color ink = black ? palette::stone5 : palette::night1;
        if (index + 1 == match_.move_count()) {
            ink = black ? palette::gold3 : palette::red2;
        }
        const Painter::Scope fading = painter.fade(body.opacity);
        draw_number(painter, index + 1, (body.position + body.offset).rounded(), ink, grid_.narrow());
    }
}

void BoardView::draw_ghost(Painter& painter, Move move, float strength) const {
    const float opacity = move.side == Side::black ? 0.45F : 0.65F;
    const float size = grid_.stone_scale();
    painter.sprite(grid_.stone(name_of(move.side)), grid_.crossing(move.point),
                   {.scale = {size, size}, .opacity = std::min(opacity * strength, 1.0F)});
}

void BoardView::draw_cursor(Painter& painter, Spot spot) const {
    painter.sprite(grid_.narrow() ? "gomoku/narrow-cursor" : "gomoku/cursor", grid_.crossing(spot),
                   {.age = clock()});
}

void BoardView::draw_mark(Painter& painter, std::string_view name, Spot spot) const {
    painter.sprite(std::string("gomoku/mark/").append(name), grid_.crossing(spot), {.age = clock()});
}

void BoardView::draw_alarm(Painter& painter, Spot spot) const {
    painter.sprite(grid_.stone("threat"), grid_.crossing(spot), {.age = clock()});
}

} // namespace fourcade::gomoku
