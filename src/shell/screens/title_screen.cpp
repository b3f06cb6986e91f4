#include "shell/screens/title_screen.hpp"

#include "shell/common_buttons.hpp"
#include "shell/game_scene.hpp"
#include "shell/hidden_games.hpp"
#include "shell/launch.hpp"
#include "shell/personal_best.hpp"
#include "shell/screens/help_screen.hpp"
#include "shell/screens/medals_screen.hpp"
#include "shell/screens/panel_screen.hpp"
#include "shell/screens/rankings_screen.hpp"
#include "shell/screens/settings_screen.hpp"
#include "shell/stock.hpp"

#include <algorithm>

namespace fourcade {
namespace {

constexpr Size card_size{300, 70};
constexpr Size card_picture{64, 48};
constexpr int cards_bottom = 280;
constexpr Rect start_row{170, 290, 300, 26};
constexpr Rect bar{0, 330, 640, 30};

/// What the store holds of a mode, read when the screen comes up.
struct Standing {
    std::string level;
    bool in_progress = false;
    std::optional<std::string> best;
};

/// Two to a row, and a last odd one in the middle.
Rect card_rect(int index, int count) {
    const int rows_below = (count - 1) / 2 - index / 2;
    const bool alone = index == count - 1 && index % 2 == 0;
    const int x = screen.centre().x + (alone ? -card_size.w / 2 : (index % 2 == 0 ? -card_size.w - 4 : 4));
    return {x, cards_bottom - card_size.h - rows_below * (card_size.h + 6), card_size.w, card_size.h};
}

class TitleScreen : public Scene {
public:
    TitleScreen(Arcade& arcade, const Game& game, Rect portal)
        : Scene(arcade.context, "title"), arcade_(arcade), game_(game), portal_(portal),
          music_(music_if_any(context_, game.id + "-title")), backdrop_(title_backdrop_of(context_, game)) {
        // The logo takes the middle of whatever room the cards leave.
        const Point logo_place{screen.centre().x, card_rect(0, mode_count()).y * 9 / 20};
        const Action bob = forever(
            seq({offset_to({0, -3}, 1400, Ease::in_out_sine), offset_to({}, 1400, Ease::in_out_sine)}));
        logo_ = timeline_.add({.position = logo_place, .offset = {0, -40}},
                              seq({offset_to({}, 500, Ease::out_bounce), bob}));
        // The files are read once, so that one that breaks later cannot stop a return to this screen.
        for (const Mode& mode : game.modes) {
            standings_.push_back({game.first_level(context_.assets, mode)});
        }
        read_standings();
    }

    std::string music() const override { return music_; }
    Json view_state() const override {
        return Json::object({{"mode", mode().id}, {"best", standings_[chosen_].best.value_or("")}});
    }

    void draw(Painter& painter) const override {
        backdrop_->draw(painter);
        draw_logo(painter);
        for (int index = 0; index < mode_count(); ++index) {
            draw_card(painter, index);
        }
        painter.panel("ui/bar", bar);
        draw_widgets(painter);
    }

private:
    int mode_count() const { return static_cast<int>(game_.modes.size()); }
    const Mode& mode() const { return game_.modes[chosen_]; }
    bool can_continue() const { return standings_[chosen_].in_progress; }

    std::string words(const Mode& listed, const std::string& part) const {
        return text(mode_key(context_.strings, game_, listed, part));
    }

    void read_standings() {
        for (int index = 0; index < mode_count(); ++index) {
            Standing& standing = standings_[index];
            standing.in_progress = has_game_in_progress(arcade_, game_, game_.modes[index]);
            standing.best = personal_best(arcade_, game_, game_.modes[index], standing.level);
        }
        const auto begun = std::ranges::find_if(standings_, &Standing::in_progress);
        if (!player_chose_ && begun != standings_.end()) {
            chosen_ = static_cast<int>(begun - standings_.begin());
        }
    }

    void update(int ms) override { backdrop_->step(ms); }
    void on_back() override {
        play("ui/back");
        leave();
    }
    void leave() { close({Transition::Kind::zoom_out, portal_}); }

    /// A game in progress is put down as if by the pause menu, so Continue finds it afterwards.
    bool take_file(const std::string& path) override {
        if (!game_.open_file) {
            arcade_.toasts.post(
                {.heading = live_text("shell.drop.refused"), .text = live_text("shell.drop.not-here")});
        } else if (std::unique_ptr<Scene> scene = scene_for_file(arcade_, game_, path)) {
            uncover();
            open(std::move(scene));
        }
        return true;
    }

    void on_new_texts() override { read_standings(); }

    void on_reveal() override {
        const bool could_continue = can_continue();
        read_standings();
        if (std::exchange(playing_, false) || can_continue() != could_continue) {
            focus("");
        }
        if (std::exchange(arcade_.heading_for_hall, false) || is_hidden(arcade_, game_)) {
            leave();
        }
    }

    void lay_out(Widgets& widgets) override {
        for (int index = 0; index < mode_count(); ++index) {
            const Mode& listed = game_.modes[index];
            widgets.push_back({.id = "mode/" + listed.id,
                               .rect = card_rect(index, mode_count()),
                               .text = words(listed, "name"),
                               .look = Look::custom,
                               .on_press = [this, index] { choose(index); }});
        }
        if (can_continue()) {
            widgets.push_back(
                continue_widget(context_.strings, column_of(start_row, 0, 2), [this] { enter(true); }));
            widgets.push_back({.id = "start",
                               .rect = column_of(start_row, 1, 2),
                               .text = text("shell.title.start-new"),
                               .icon = "ui/icon/restart",
                               .on_press = [this] { enter(false); }});
        } else {
            widgets.push_back({.id = "start",
                               .rect = Rect::around(start_row.centre(), {150, start_row.h}),
                               .text = text("shell.title.start"),
                               .icon = "ui/icon/play",
                               .look = Look::primary,
                               .preferred = true,
                               .on_press = [this] { enter(false); }});
        }
        lay_out_bar(widgets);
    }

    void lay_out_bar(Widgets& widgets) {
        std::vector<MenuItem> items{
            {"back", text("shell.to-hall"), "ui/icon/home", [this] { leave(); }, Control::back},
            {"help", text("shell.help.heading"), "ui/icon/help",
             [this] { open(make_help_screen(arcade_, game_)); }},
            {"rankings", text("rankings.heading"), "ui/icon/trophy",
             [this] { open(make_rankings_screen(arcade_, &game_, &mode())); }},
            {"medals", text("medals.heading"), "ui/icon/medal",
             [this] { open(make_medals_screen(arcade_, &game_)); }},
            {"settings", text("shell.settings.heading"), "ui/icon/settings",
             [this] { open(make_settings_screen(arcade_)); }},
        };
        for (const TitleItem& item : game_.title_items) {
            items.insert(items.end() - 1, {item.id, text(game_.key("title." + item.id)), item.icon,
                                           [this, &item] { open_title_item(*this, arcade_, game_, item); }});
        }
        const Rect row{bar.x + 12, bar.y + 5, bar.w - 24, button_height};
        int index = 0;
        for (const MenuItem& item : items) {
            widgets.push_back({.id = item.id,
                               .rect = column_of(row, index++, static_cast<int>(items.size())),
                               .text = item.text,
                               .icon = item.icon,
                               .shortcut = item.shortcut,
                               .on_press = item.action});
        }
    }

    /// The first press on a card chooses it, and the next plays it.
    void choose(int index) {
        play("ui/press");
        player_chose_ = true;
        if (std::exchange(chosen_, index) == index) {
            enter(can_continue());
        }
    }

    void enter(bool resuming) {
        playing_ = true;
        player_chose_ = true;
        if (resuming) {
            continue_game(*this, arcade_, game_, mode());
        } else {
            start_mode(*this, arcade_, game_, mode());
        }
    }

    /// A game without one has its name on a ribbon.
    void draw_logo(Painter& painter) const {
        const Actor logo = shown(painter, logo_);
        const Vec at = logo.position + logo.offset;
        if (const std::string sprite = game_.sprite("logo"); context_.sprites.has(sprite)) {
            painter.sprite(sprite, at, {.age = logo.age, .opacity = logo.opacity});
        } else {
            draw_ribbon(painter, text(game_.key("name")), at.rounded(), screen.w);
        }
    }

    void draw_card(Painter& painter, int index) const {
        const Mode& listed = game_.modes[index];
        const Rect card = card_rect(index, mode_count());
        const bool focused = is_focused("mode/" + listed.id);
        painter.panel(focused || (index == chosen_ && mode_count() > 1) ? "ui/card-focus" : "ui/card", card,
                      {.age = clock()});
        const Rect picture =
            Rect::around({card.x + 10 + card_picture.w / 2, card.centre().y - 1}, card_picture);
        painter.fill(picture.grown(1), palette::night0);
        painter.panel(mode_picture(context_, game_, listed), picture, {.age = clock()});

        const Rect line{picture.right() + 9, card.y + 6, card.right() - picture.right() - 19,
                        line_height(Font::display)};
        TextStyle name_style = heading_style;
        name_style.align = Align::left;
        painter.label(words(listed, "name"), line, name_style);
        const int height = line_height(Font::regular);
        const Rect foot{line.x, picture.bottom() - height + 6, line.w, height};
        if (const std::optional<std::string>& best = standings_[index].best) {
            painter.label(*best, foot, {.color = palette::green5, .align = Align::right});
        }
        if (standings_[index].in_progress && mode_count() > 1) {
            painter.label(text("shell.title.in-progress"), foot,
                          {.font = Font::bold, .color = palette::gold3});
        }
        painter.paragraph(words(listed, "text"), {line.x, line.bottom(), line.w, foot.y - line.bottom()});
        if (focused) {
            painter.panel("ui/focus", card.grown(3), {.age = clock()});
        }
    }

    Arcade& arcade_;
    const Game& game_;
    Rect portal_;
    std::string music_;
    std::unique_ptr<Vignette> backdrop_;
    ActorId logo_{};
    std::vector<Standing> standings_;
    int chosen_ = 0;
    /// Until then, the chosen mode is the first with a game in progress.
    bool player_chose_ = false;
    bool playing_ = false;
};

} // namespace

std::unique_ptr<Scene> make_title_screen(Arcade& arcade, const Game& game, Rect portal) {
    return std::make_unique<TitleScreen>(arcade, game, portal);
}

} // namespace fourcade
