#include "games/fruit/view/clear/clear_lobby.hpp"

#include "games/fruit/rules/clear_puzzle.hpp"
#include "games/fruit/view/clear/clear_naming.hpp"
#include "games/fruit/view/layout.hpp"
#include "shell/launch.hpp"
#include "shell/screens/panel_screen.hpp"
#include "shell/screens/seed_screen.hpp"

#include <algorithm>

namespace fourcade::fruit {
namespace {

constexpr int mini_cell = 12;
constexpr int picture_side = mini_cell * clear_sizes.back().side;
constexpr int cards_top = 16;
constexpr int card_height = picture_side + 64;
constexpr Size contents_size{508, cards_top + card_height + 10 + button_pitch + 4 + button_height};
constexpr int deal_ms = 420;
/// The size that was played last, counted from the smallest.
constexpr std::string_view last_size_stat = "clear-size";

class ClearLobby final : public PanelScreen {
public:
    ClearLobby(Arcade& arcade, const Game& game, const Mode& mode)
        : PanelScreen(arcade, "clear-lobby", arcade.context.strings.live(game.key(mode, "name")),
                      contents_size),
          game_(game), mode_(mode), dealing_(timeline_.add({.layer = Actor::unseen_layer})),
          chosen_(static_cast<int>(
              std::clamp<std::int64_t>(arcade.store.stat(game.key(last_size_stat)), 0, size_count - 1))) {
        for (const ClearSize& size : clear_sizes) {
            bests_.push_back(arcade.store.best_score(game.board(mode, std::string(size.id))));
        }
        deal_another();
    }

    Json view_state() const override {
        return Json::object({{"size", size_id(chosen_)}, {"number", number()}});
    }

private:
    static constexpr int size_count = clear_sizes.size();

    static std::string size_id(int index) { return std::string(clear_sizes[index].id); }
    int number() const { return puzzles_.front().number; }
    Rect card_of(int index) const {
        return column_of({area().x, area().y + cards_top, area().w, card_height}, index, size_count);
    }
    Rect number_slot(int index) const {
        return column_of(bottom_row().moved({0, -button_pitch - 4}), index, 4);
    }

    void deal(std::uint64_t seed) {
        puzzles_.clear();
        for (const ClearSize& size : clear_sizes) {
            puzzles_.push_back(start_puzzle(size, seed));
        }
        timeline_.run(dealing_, seq({value_to(0), value_to(1, deal_ms)}));
    }

    void deal_another() { deal(std::exchange(arcade_.next_seed, Random(arcade_.next_seed).next())); }

    void lay_out(Widgets& widgets) override {
        for (int index = 0; index < size_count; ++index) {
            widgets.push_back({.id = "size/" + size_id(index),
                               .rect = card_of(index),
                               .text = text(size_key(size_id(index))),
                               .look = Look::custom,
                               .on_press = [this, index] { choose(index); }});
        }
        widgets.push_back({.id = "another",
                           .rect = number_slot(1),
                           .text = text("fruit.clear.lobby.another"),
                           .icon = "ui/icon/restart",
                           .on_press = [this] { deal_another(); }});
        widgets.push_back({.id = "enter",
                           .rect = number_slot(2),
                           .text = text("fruit.clear.lobby.enter"),
                           .icon = "ui/icon/pencil",
                           .shortcut = Control::paste,
                           .on_press = [this] { ask_for_number(); }});
        widgets.push_back({.id = "copy",
                           .rect = number_slot(3),
                           .text = text("fruit.clear.copy"),
                           .shortcut = Control::copy,
                           .on_press = [this] { copy_board_name(arcade_, size_id(chosen_), number()); }});
        widgets.push_back(back_button(column_of(bottom_row(), 0, 2)));
        widgets.push_back(
            {.id = "play",
             .rect = column_of(bottom_row(), 1, 2),
             .text = text("fruit.clear.lobby.play", {{"size", text(size_key(size_id(chosen_)))}}),
             .icon = "ui/icon/play",
             .look = Look::primary,
             .preferred = true,
             .on_press = [this] { start(); }});
    }

    /// As on the title, the first press on a card chooses it and the next plays it.
    void choose(int index) {
        play("ui/press");
        if (std::exchange(chosen_, index) == index) {
            start();
        }
    }

    void ask_for_number() {
        open(make_seed_screen(arcade_, {.heading = text("fruit.clear.lobby.heading"),
                                        .hint = text("fruit.clear.lobby.hint"),
                                        .most_digits = board_number_digits,
                                        .on_done = [this](std::uint64_t seed) {
                                            deal(seed);
                                            focus("play");
                                        }}));
    }

    void start() {
        const std::string remembered = game_.key(last_size_stat);
        arcade_.store.add_stat(remembered, chosen_ - arcade_.store.stat(remembered));
        launch_game(*this, arcade_, game_, mode_, {.level = size_id(chosen_), .seed = number()});
    }

    void draw_contents(Painter& painter) const override {
        painter.label(text("fruit.clear.lobby.promise"), {area().x, area().y - 1, area().w, 12},
                      {.color = palette::stone4, .align = Align::centre});
        for (int index = 0; index < size_count; ++index) {
            draw_card(painter, index);
        }
        const Rect well = number_slot(0);
        painter.panel("ui/well", well);
        painter.label(text("fruit.clear.board"), well.grown(-9), {.color = palette::stone4});
        painter.label(number_text(number()), well.grown(-9),
                      {.font = Font::bold, .color = palette::gold4, .align = Align::right});
    }

    void draw_card(Painter& painter, int index) const {
        const Rect card = card_of(index);
        const bool chosen = index == chosen_;
        painter.panel(chosen ? "ui/card-focus" : "ui/card", card, {.age = clock()});
        const Rect heading{card.x, card.y + 5, card.w, line_height(Font::display)};
        painter.label(text(size_key(size_id(index))), heading, heading_style);
        if (chosen) {
            painter.sprite("ui/icon/check", Point{card.x + 16, heading.centre().y});
        }
        const Rect picture{card.centre().x - picture_side / 2, heading.bottom() + 4, picture_side,
                           picture_side};
        draw_board(painter, puzzles_[index], picture.centre());
        const Rect line{card.x, picture.bottom() + 4, card.w, 12};
        painter.label(text("fruit.clear.bonus", {{"points", puzzles_[index].bonus}}), line,
                      {.align = Align::centre});
        painter.label(bests_[index] ? text(game_.key(mode_, "best"), {{"score", *bests_[index]}})
                                    : text("fruit.clear.lobby.unplayed"),
                      line.moved({0, label_pitch}),
                      {.color = bests_[index] ? palette::green5 : palette::stone3, .align = Align::centre});
        if (is_focused("size/" + size_id(index))) {
            painter.panel("ui/focus", card.grown(3), {.age = clock()});
        }
    }

    /// New fruit swells into place in a wave from the bottom left.
    void draw_board(Painter& painter, const Puzzle& puzzle, Point middle) const {
        const Size size = puzzle.board.size();
        const Rect frame = Rect::around(middle, {size.w * mini_cell, size.h * mini_cell});
        painter.fill(frame.grown(2), palette::wood0);
        painter.fill(frame.grown(1), palette::wood3);
        const auto wave = static_cast<float>(shown(painter, dealing_).value);
        for (const Point cell : puzzle.board.cells()) {
            const Point at = frame.origin() + cell * mini_cell + Point{mini_cell / 2, mini_cell / 2};
            const float lag =
                static_cast<float>(cell.x + size.h - cell.y) / static_cast<float>(size.w + size.h);
            const float grown = std::clamp(4 * wave - 3 * lag, 0.0F, 1.0F);
            painter.sprite((cell.x + cell.y) % 2 == 0 ? "fruit/mini/tile/dark" : "fruit/mini/tile/light", at);
            painter.sprite("fruit/mini/" + puzzle.kinds[puzzle.board.at(cell)], at, painter.growing(grown));
        }
    }

    const Game& game_;
    const Mode& mode_;
    /// Its value runs from 0 to 1 as new boards appear.
    ActorId dealing_;
    int chosen_;
    /// These two go by size.
    std::vector<Puzzle> puzzles_;
    std::vector<std::optional<Points>> bests_;
};

} // namespace

std::unique_ptr<Scene> make_clear_lobby(Arcade& arcade, const Game& game, const Mode& mode) {
    return std::make_unique<ClearLobby>(arcade, game, mode);
}

} // namespace fourcade::fruit
