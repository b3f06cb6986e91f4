#include "games/gomoku/view/scenery.hpp"

#include "games/gomoku/rules/notation.hpp"
#include "games/gomoku/view/layout.hpp"

namespace fourcade::gomoku {
namespace {

enum Layers : std::uint8_t { things, petals };

constexpr std::array sides{Side::black, Side::white};
constexpr Point sweets_place{42, 284};
constexpr Point teapot_place{598, 290};
/// From a tray's middle.
constexpr Point over_cup{-9, -14};
constexpr Point over_spout{-16, -21};
constexpr Color lamp_colour{255, 236, 180};
constexpr int longest_fall_ms = 11'000;

/// Petals that start anywhere in `source` and drift by about `fall`, again and again.
void shed_petals(Timeline& timeline, Random& random, Rect source, Vec fall, int count) {
    for (int index = 0; index < count; ++index) {
        const int across = random.below(source.w);
        const Vec start(source.x + across, source.y + random.below(source.h));
        const Vec end = start + fall * (static_cast<float>(random.between(60, 100)) / 100);
        const Vec gust(random.between(20, 60), 0);
        const int ms = random.between(longest_fall_ms * 2 / 3, longest_fall_ms);
        const Action drift = bezier_to(mix(start, end, 0.3F) + gust, mix(start, end, 0.7F) - gust, end, ms);
        const Action life = seq({move_to(start), par({fade_to(1, 400), drift}), fade_to(0, 700)});
        timeline.add({.sprite = "gomoku/petal", .opacity = 0, .age = ms, .layer = petals, .ambient = true},
                     seq({wait(index * longest_fall_ms / count), forever(life)}));
    }
}

void add_steam(Timeline& timeline, Point at) {
    timeline.add({.sprite = "gomoku/steam", .position = at, .age = at.x, .layer = things});
}

/// A picture of the whole screen, with its mirror image on both sides for when the view slides or shakes.
void draw_wide(Painter& painter, std::string_view sprite, float opacity = 1) {
    painter.sprite(sprite, {}, {.opacity = opacity});
    for (const int x : {0, 2 * screen.w}) {
        painter.sprite(sprite, {x, 0}, {.opacity = opacity, .flipped = true});
    }
}

class Veranda : public Vignette {
public:
    explicit Veranda(Context& context) : Vignette(context) {
        constexpr Point teapot{582, 303};
        add_steam(timeline_, teapot + over_spout);
        for (const Point at : {Point{38, 46}, Point{602, 46}}) {
            timeline_.add({.sprite = "gomoku/lantern/lit", .position = at, .age = at.x, .layer = things});
        }
        for (int index = 0; index < 9; ++index) {
            add_glint(index);
        }
        shed_petals(timeline_, context.random, {470, 20, 150, 50}, {-260, 300}, 16);
        shed_petals(timeline_, context.random, {40, 20, 110, 20}, {-20, 300}, 5);
        timeline_.advance(longest_fall_ms);
    }

    void draw(Painter& painter) const override {
        painter.sprite("gomoku/title", {});
        draw_layer(painter, things);
        draw_layer(painter, petals);
    }

private:
    /// The moon's path on the lake shimmers.
    void add_glint(int index) {
        constexpr Point first{132, 186};
        const int ms = context_.random.between(900, 1700);
        const int sway = 8 + 2 * index;
        timeline_.add(
            {.sprite = "gomoku/glint", .position = first + Point{0, index * 10}, .age = ms, .layer = things},
            forever(seq({offset_to({sway, 0}, ms, Ease::in_out_sine),
                         offset_to({-sway, 0}, ms, Ease::in_out_sine)})));
    }
};

} // namespace

TeaRoom::TeaRoom(Context& context, int board_size) : Vignette(context), grid_(board_size) {
    timeline_.add({.sprite = "gomoku/sweets", .position = sweets_place, .layer = things});
    timeline_.add({.sprite = "gomoku/teapot", .position = teapot_place, .layer = things});
    add_steam(timeline_, sweets_place + over_cup);
    add_steam(timeline_, teapot_place + over_spout);
    for (const Side side : sides) {
        timeline_.add({.sprite = "gomoku/bowl/" + std::string(name_of(side)),
                       .position = seat_of(side).bowl,
                       .layer = things});
        timeline_.add({.sprite = "gomoku/bowl/lid", .position = seat_of(side).lid, .layer = things});
        const int ms = side == Side::black ? 310 : 370;
        const Action flicker =
            seq({fade_to(0.8F, ms), fade_to(1, ms / 2), fade_to(0.88F, ms * 2), fade_to(1, ms)});
        flames_[static_cast<int>(side)] = timeline_.add({.layer = Actor::unseen_layer}, forever(flicker));
    }
    // They keep clear of the board, where one might be taken for a mark.
    shed_petals(timeline_, context.random, {46, 26, 36, 24}, {10, 290}, 6);
    shed_petals(timeline_, context.random, {550, -8, 70, 4}, {-10, 330}, 4);
    timeline_.advance(longest_fall_ms);
}

void TeaRoom::favour(std::optional<Side> side) {
    for (const Side seat : sides) {
        timeline_.run(flames_[static_cast<int>(seat)], value_to(side == opponent(seat) ? 0 : 1, 260));
    }
}

float TeaRoom::brightness(const Painter& painter, Side side) const {
    return static_cast<float>(shown(painter, flames_[static_cast<int>(side)]).value);
}

void TeaRoom::draw_lamplight(Painter& painter, Side side) const {
    const float flicker = shown(painter, flames_[static_cast<int>(side)]).opacity;
    const float burning = brightness(painter, side);
    const Point lantern = seat_of(side).lantern;
    const SpriteStyle glow{.opacity = mix(0.06F, 0.26F, burning) * flicker, .tint = lamp_colour};
    const Painter::Scope on_board = painter.clip(board_face);
    for (const auto* const reach :
         {"gomoku/lamplight/far", "gomoku/lamplight/middle", "gomoku/lamplight/near"}) {
        painter.sprite(reach, lantern, glow);
    }
}

void TeaRoom::draw_lines(Painter& painter) const {
    constexpr int star_line = 3;
    const int last = grid_.size - 1;
    const Point span = grid_.crossing({last, last}) - grid_.first;
    for (int index = 0; index <= last; ++index) {
        // The outer lines are thickened outward.
        const Point at = grid_.crossing({index, index}) - (index == 0 ? Point{1, 1} : Point{});
        const int thickness = index == 0 || index == last ? 2 : 1;
        painter.fill({at.x, grid_.first.y - 1, thickness, span.y + 3}, palette::wood1);
        painter.fill({grid_.first.x - 1, at.y, span.x + 3, thickness}, palette::wood1);
    }
    for (const int column : {star_line, last - star_line}) {
        for (const int row : {star_line, last - star_line}) {
            painter.sprite("gomoku/board/star", grid_.crossing({column, row}));
        }
    }
    if (last % 2 == 0) {
        painter.sprite("gomoku/board/star", grid_.crossing({last / 2, last / 2}));
    }
}

void TeaRoom::draw(Painter& painter) const {
    constexpr float dusk_opacity = 0.11F;
    draw_wide(painter, "gomoku/room");
    // The walls are painted as lit, so a sunken lantern shades them.
    for (const Side side : sides) {
        painter.sprite("gomoku/lamplight/near", seat_of(side).lantern,
                       {.opacity = 0.25F * (1 - brightness(painter, side)), .tint = palette::red0});
    }
    painter.sprite("gomoku/board/slab", board_face.origin());
    painter.sprite("gomoku/board/grain", board_face.origin());
    for (const Side side : sides) {
        draw_lamplight(painter, side);
    }
    draw_lines(painter);
    for (const auto* const reach : {"gomoku/dusk/near", "gomoku/dusk/middle", "gomoku/dusk/far"}) {
        draw_wide(painter, reach, dusk_opacity);
    }
    draw_layer(painter, things);
}

void TeaRoom::draw_air(Painter& painter) const {
    for (const Side side : sides) {
        const Point at = seat_of(side).lantern;
        const std::int64_t age = clock() + at.x;
        painter.sprite("gomoku/lantern/dim", at, {.age = age});
        painter.sprite("gomoku/lantern/lit", at, {.age = age, .opacity = brightness(painter, side)});
    }
    draw_layer(painter, petals);
}

void TeaRoom::draw_coordinates(Painter& painter, std::optional<Spot> aim) const {
    const auto style = [](bool aimed_at) {
        return aimed_at ? TextStyle{.font = Font::bold, .align = Align::centre, .outline = palette::red1}
                        : TextStyle{.font = Font::bold, .color = palette::wood1, .align = Align::centre};
    };
    for (int index = 0; index < grid_.size; ++index) {
        const Point at = grid_.crossing({index, index});
        painter.text(std::string(1, column_capital(index)), {at.x, grid_.first.y - grid_.pitch.h / 2 - 10},
                     style(aim && aim->column == index));
        painter.text(std::to_string(row_number(index, grid_.size)),
                     {grid_.first.x - grid_.pitch.w / 2 - 6, at.y - 6}, style(aim && aim->row == index));
    }
}

std::unique_ptr<Vignette> make_veranda(Context& context) {
    return std::make_unique<Veranda>(context);
}

} // namespace fourcade::gomoku
