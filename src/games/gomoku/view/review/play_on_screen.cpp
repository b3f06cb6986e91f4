#include "games/gomoku/view/review/play_on_screen.hpp"

#include "games/gomoku/rules/save.hpp"
#include "games/gomoku/view/board/seats.hpp"
#include "games/gomoku/view/club/rivals.hpp"
#include "games/gomoku/view/diagram.hpp"
#include "games/gomoku/view/review/record_words.hpp"
#include "shell/launch.hpp"
#include "shell/screens/pager.hpp"
#include "shell/screens/panel_screen.hpp"
#include "stage/widget_look.hpp"

#include <algorithm>

namespace fourcade::gomoku {
namespace {

constexpr int card_top = 30;
constexpr int card_height = 64;
constexpr Size contents{236, card_top + card_height + 8 + 3 * button_pitch + button_height};

class PlayOnScreen final : public PanelScreen {
public:
    PlayOnScreen(Scene& host, Arcade& arcade, const Game& game, const Record& record, Match start, Side own)
        : PanelScreen(arcade, "gomoku-play-on", arcade.context.strings.live("gomoku.review.play-on"),
                      contents),
          host_(host), game_(game), start_(std::move(start)), own_(own), opponents_(computer_rivals(arcade)),
          chosen_(static_cast<int>(opponents_.size()) - 1) {
        for (int index = 0; index < std::ssize(opponents_); ++index) {
            const std::string& name = opponents_[index].member.name;
            chosen_ = name == record.black || name == record.white ? index : chosen_;
        }
    }

    Json view_state() const override {
        return Json::object({{"opponent", rival().id}, {"colour", name_of(own_)}});
    }

private:
    const Rival& rival() const { return opponents_[chosen_]; }
    Rect card() const { return {area().x + 32, area().y + card_top, area().w - 64, card_height}; }

    void turn(int step) { chosen_ = wrap(chosen_ + step, static_cast<int>(opponents_.size())); }

    void lay_out(Widgets& widgets) override {
        add_arrows(widgets, "opponent", Rect::around(card().centre(), {area().w, button_height}),
                   [this](int step) { turn(step); });
        for (Widget& arrow : widgets) {
            arrow.focusable = false;
            arrow.shortcut = &arrow == &widgets.front() ? Control::left : Control::right;
        }
        widgets.push_back(
            {.id = "colour",
             .rect = bottom_row().moved({0, -3 * button_pitch}),
             .text = text("gomoku.play-on.colour", {{"side", side_words(context_.strings, own_)}}),
             .icon = text_stone(own_),
             .on_press = [this] { own_ = opponent(own_); }});
        widgets.push_back({.id = "computer",
                           .rect = bottom_row().moved({0, -2 * button_pitch}),
                           .text = text("gomoku.play-on.computer", {{"name", rival().member.name}}),
                           .icon = "ui/icon/play",
                           .look = Look::primary,
                           .preferred = true,
                           .on_press = [this] {
                               begin("computer", {{option::opponent, rival().id}});
                           }});
        widgets.push_back({.id = "friend",
                           .rect = bottom_row().moved({0, -button_pitch}),
                           .text = text("gomoku.play-on.friend"),
                           .icon = "ui/icon/profile",
                           .on_press = [this] { begin("two-player", {}); }});
        widgets.push_back(back_button(bottom_row()));
    }

    void begin(std::string_view mode_id, Options options) {
        const Mode& mode = *std::find_if(game_.modes.begin(), game_.modes.end(),
                                         [mode_id](const Mode& listed) { return listed.id == mode_id; });
        options[std::string(option::colour.name)] = name_of(own_);
        options[option::position] = save(start_).dump();
        launch_game(host_, arcade_, game_, mode, {.options = std::move(options)});
    }

    void draw_contents(Painter& painter) const override {
        for (const Widget& widget : widgets()) {
            if (!widget.focusable) {
                draw_shortcut(painter, widget);
            }
        }
        painter.paragraph(
            text("gomoku.play-on.text", {{"side", side_words(context_.strings, start_.to_move())},
                                         {"number", start_.move_count() + 1}}),
            area(), {.align = Align::centre});
        painter.panel("ui/well", card());
        const Point portrait = card().origin() + Point{8, 8};
        draw_portrait(painter, portrait_sprite(context_, {.likeness = rival().member.likeness}, Side::white),
                      portrait, {.age = clock()});
        const Rect line{portrait.x + 56, portrait.y + 4, card().w - 70, line_height(Font::bold)};
        painter.label(rival().member.name, line, {.font = Font::bold, .color = palette::gold4});
        painter.label(
            text("gomoku.play-on.rating", {{"rating", std::to_string(rival().member.rating.value_or(0))}}),
            line.moved({0, 2 * line.h + 4}), {.color = palette::stone3});
        painter.label(rival().title, line.moved({0, line.h + 2}));
    }

    Scene& host_;
    const Game& game_;
    Match start_;
    Side own_;
    std::vector<Rival> opponents_;
    /// At first the record's own opponent, or else the strongest.
    int chosen_;
};

} // namespace

std::unique_ptr<Scene> make_play_on_screen(Scene& host, Arcade& arcade, const Game& game,
                                           const Record& record, const Match& start, Side own) {
    return std::make_unique<PlayOnScreen>(host, arcade, game, record, start, own);
}

} // namespace fourcade::gomoku
