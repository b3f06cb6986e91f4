#include "launcher/hall_scene.hpp"

#include "content/problems.hpp"
#include "core/error.hpp"
#include "launcher/cabinet.hpp"
#include "launcher/hall_cat.hpp"
#include "launcher/hall_room.hpp"
#include "launcher/mods_screen.hpp"
#include "launcher/profiles_screen.hpp"
#include "shell/game_scene.hpp"
#include "shell/hidden_games.hpp"
#include "shell/launch.hpp"
#include "shell/personal_best.hpp"
#include "shell/screens/medals_screen.hpp"
#include "shell/screens/panel_screen.hpp"
#include "shell/screens/rankings_screen.hpp"
#include "shell/screens/settings_screen.hpp"
#include "shell/screens/title_screen.hpp"
#include "shell/sitting.hpp"
#include "stage/button_look.hpp"
#include "stage/widget_look.hpp"

#include <algorithm>
#include <array>

namespace fourcade {
namespace {

/// Where the cabinets stand, in the catalogue's order. Each is drawn for its side of the hall.
constexpr std::array places{78, 233, 407, 562};
/// Before the last cabinet's side.
constexpr Point cat_seat{483, hall_floor - 17};
constexpr int caption_top = 310;
constexpr Rect bar{0, 330, screen.w, 30};
constexpr Rect profile_area{bar.x + 12, bar.y + 5, 160, button_height};
constexpr Rect menu_row{profile_area.right() + 8, bar.y + 5, bar.w - profile_area.right() - 20,
                        button_height};

std::string widget_id(const Game& game) {
    return "game/" + game.id;
}

std::string tag_id(const Game& game) {
    return "continue/" + game.id;
}

int index_of(const Arcade& arcade, const Game& game) {
    return static_cast<int>(&game - arcade.games.data());
}

/// With fewer games than places, the last game keeps the far end, and the places before it are vacant.
Point foot_of(const Arcade& arcade, const Game& game) {
    return {&game == &arcade.games.back() ? places.back() : places.at(index_of(arcade, game)), hall_floor};
}

/// The score or rating is that of the game's first mode; a game in progress is that of the first mode that
/// has one.
Standing standing_in(const Arcade& arcade, const Game& game) {
    const Context& context = arcade.context;
    const Mode& mode = game.modes.front();
    std::optional<std::string> best;
    context.problems.attempt(
        [&] { best = personal_best(arcade, game, mode, game.first_level(context.assets, mode)); });
    Standing standing{.best = best.value_or(context.strings("launcher.no-score")),
                      .has_score = best.has_value()};
    std::ranges::transform(game.medals, standing.medals.begin(),
                           [&](const Goal& medal) { return arcade.store.has_award(game.key(medal.id)); });
    const auto begun = std::find_if(game.modes.begin(), game.modes.end(), [&](const Mode& played) {
        return has_game_in_progress(arcade, game, played);
    });
    standing.in_progress = begun != game.modes.end() ? &*begun : nullptr;
    return standing;
}

class HallScene : public Scene {
public:
    HallScene(Arcade& arcade, const Game* focused)
        : Scene(arcade.context, "launcher"), arcade_(arcade), room_(arcade.context),
          cat_(arcade.context, cat_seat), chosen_(focused != nullptr ? index_of(arcade, *focused) : 0) {
        for (const Game& game : arcade.games) {
            cabinets_.push_back(std::make_unique<Cabinet>(context_, game, foot_of(arcade, game)));
        }
        chosen_ = shown_from(chosen_, 1);
        caption_ = timeline_.add({.position = chosen().foot()});
        room_.aim_spotlight(chosen().foot().x);
        focus(widget_id(chosen().game()));
        read_standings();
        // Started in a game, the hall is first seen with its lights already on.
        if (focused != nullptr) {
            follow_focus();
            step_scenery(HallRoom::warm_up_ms);
        }
    }

    std::string music() const override { return "hall"; }

    bool busy() const override {
        return Scene::busy() || room_.settling() || std::ranges::any_of(cabinets_, &Cabinet::moving);
    }

    void draw(Painter& painter) const override {
        room_.draw(painter);
        for (std::size_t vacant = cabinets_.size() - 1; vacant + 1 < places.size(); ++vacant) {
            cabinets_.back()->draw_hidden(painter, {places.at(vacant), hall_floor});
        }
        for (const auto& cabinet : cabinets_) {
            if (cabinet.get() != &chosen()) {
                draw_cabinet(painter, *cabinet);
            }
        }
        draw_cabinet(painter, chosen());
        cat_.draw(painter);
        if (context_.device != Device::mouse && !is_covered()) {
            draw_control(painter, Control::extra, {cat_.rect().centre().x, cat_.rect().y - 8}, Align::centre);
        }
        draw_caption(painter);
        painter.panel("ui/bar", bar);
        draw_profile(painter);
        draw_widgets(painter);
    }

private:
    Cabinet& chosen() const { return *cabinets_[chosen_]; }
    int cabinet_count() const { return static_cast<int>(cabinets_.size()); }
    bool is_at(const Game& game) const { return is_focused(widget_id(game)) || is_focused(tag_id(game)); }
    bool at_cabinet() const { return is_at(chosen().game()); }
    bool at_tag() const { return is_focused(tag_id(chosen().game())); }
    bool can_continue() const { return chosen().standing().in_progress != nullptr; }

    bool is_shown(const Cabinet& cabinet) const { return !is_hidden(arcade_, cabinet.game()); }

    /// The first cabinet that is not hidden, going round from `index` by `step`.
    int shown_from(int index, int step) const {
        while (!is_shown(*cabinets_[wrap(index, cabinet_count())])) {
            index += step;
        }
        return wrap(index, cabinet_count());
    }

    void draw_cabinet(Painter& painter, const Cabinet& cabinet) const {
        if (is_shown(cabinet)) {
            cabinet.draw(painter);
        } else {
            cabinet.draw_hidden(painter, cabinet.foot());
        }
    }

    void read_standings() {
        for (const auto& cabinet : cabinets_) {
            cabinet->set_standing(standing_in(arcade_, cabinet->game()));
        }
    }

    void on_new_texts() override { read_standings(); }

    void on_reveal() override {
        read_standings();
        if (!is_shown(chosen())) {
            choose(shown_from(chosen_, -1));
        }
    }

    bool take_file(const std::string& path) override {
        const auto game =
            std::ranges::find_if(arcade_.games, [](const Game& listed) { return bool(listed.open_file); });
        if (game == arcade_.games.end()) {
            return false;
        }
        if (std::unique_ptr<Scene> scene = scene_for_file(arcade_, *game, path)) {
            uncover();
            focus(widget_id(*game));
            if (enter(*game)) {
                open(std::move(scene));
            }
        }
        return true;
    }

    /// Back never quits by itself: one press too many on the way out of a game must not close the program.
    void on_back() override { move_to_widget("quit"); }

    void move_to_widget(const std::string& id) {
        if (!is_focused(id)) {
            focus(id);
            play("ui/move");
        }
    }

    /// Left and right go round the cabinets. Up leads from the bar to the one in the spotlight, and on to
    /// its tag.
    bool intercept(const Input& input) override {
        follow_focus();
        const Point way = input.direction();
        if (at_cabinet() && way.x != 0) {
            focus(widget_id(cabinets_[shown_from(chosen_ + way.x, way.x)]->game()));
            return true;
        }
        if (input.is(Control::action) && at_cabinet() && can_continue()) {
            enter(chosen().game(), chosen().standing().in_progress);
        } else if (way.y < 0 && at_cabinet() && can_continue()) {
            move_to_widget(tag_id(chosen().game()));
        } else if (way.y < 0 || (way.y > 0 && at_tag())) {
            move_to_widget(widget_id(chosen().game()));
        } else {
            return false;
        }
        return true;
    }

    void choose(int index) {
        chosen_ = index;
        play("ui/move", 2 * index);
        room_.aim_spotlight(chosen().foot().x);
        // Like the spotlight, it lags behind a focus that sweeps to and fro.
        timeline_.run(caption_, timeline_.busy(caption_) ? move_to(chosen().foot(), 300, Ease::in_out_sine)
                                                         : move_to(chosen().foot(), 180, Ease::out_cubic));
    }

    void follow_focus() {
        for (int index = 0; index < cabinet_count(); ++index) {
            const bool focused = is_at(cabinets_[index]->game());
            cabinets_[index]->set_tag_focused(is_focused(tag_id(cabinets_[index]->game())));
            cabinets_[index]->set_lit(focused);
            if (focused && chosen_ != index) {
                choose(index);
            }
        }
        if (std::exchange(caption_shown_, at_cabinet()) != at_cabinet()) {
            timeline_.run(caption_, fade_to(caption_shown_ ? 1 : 0, 120));
        }
    }

    void update(int ms) override {
        follow_focus();
        step_scenery(ms);
        for (const auto& cabinet : cabinets_) {
            cabinet->play_miniature(ms);
        }
    }

    void step_scenery(int ms) {
        room_.step(ms);
        cat_.step(ms);
        for (const auto& cabinet : cabinets_) {
            cabinet->step(ms);
        }
    }

    void lay_out(Widgets& widgets) override {
        for (const auto& cabinet : cabinets_) {
            if (!is_shown(*cabinet)) {
                continue;
            }
            const Game& game = cabinet->game();
            widgets.push_back({.id = widget_id(game),
                               .rect = cabinet->rect(),
                               .text = text(game.key("name")),
                               .look = Look::custom,
                               .preferred = cabinet.get() == &chosen(),
                               .on_press = [this, &game] { enter(game); }});
            if (const Mode* const mode = cabinet->standing().in_progress) {
                widgets.push_back({.id = tag_id(game),
                                   .rect = cabinet->tag_rect(),
                                   .text = text("launcher.continue"),
                                   .look = Look::custom,
                                   .on_press = [this, &game, mode] { enter(game, mode); }});
            }
        }
        widgets.push_back({.id = "cat",
                           .rect = cat_.rect(),
                           .look = Look::custom,
                           .focusable = false,
                           .shortcut = Control::extra,
                           .on_press = [this] { cat_.stroke(); }});
        widgets.push_back({.id = "profile",
                           .rect = profile_area,
                           .text = arcade_.store.profile().name,
                           .look = Look::custom,
                           .on_press = [this] {
                               play("ui/press");
                               open(make_profiles_screen(arcade_));
                           }});
        lay_out_menu(widgets);
    }

    std::string medal_tally() const {
        std::ptrdiff_t won = 0;
        std::size_t offered = 0;
        for (const auto& cabinet : cabinets_) {
            if (is_shown(*cabinet)) {
                won += std::ranges::count(cabinet->standing().medals, true);
                offered += cabinet->standing().medals.size();
            }
        }
        return text("launcher.medal-tally", {{"won", won}, {"offered", offered}});
    }

    void lay_out_menu(Widgets& widgets) {
        Widgets menu{
            {.id = "rankings",
             .text = text("rankings.heading"),
             .icon = "ui/icon/trophy",
             .on_press = [this] { open(make_rankings_screen(arcade_, &chosen().game())); }},
            {.id = "medals",
             .text = medal_tally(),
             .icon = "ui/icon/medal",
             .on_press = [this] { open(make_medals_screen(arcade_, &chosen().game())); }},
            {.id = "mods",
             .text = text("mods.heading"),
             .icon = "ui/icon/puzzle",
             .enabled = arcade_.mods != nullptr,
             .on_press = [this] { open(make_mods_screen(arcade_)); }},
            {.id = "settings",
             .text = text("shell.settings.heading"),
             .icon = "ui/icon/settings",
             .on_press = [this] { open(make_settings_screen(arcade_)); }},
            {.id = "quit",
             .text = text("launcher.quit"),
             .icon = "ui/icon/quit",
             .on_press = [this] { context_.quit = true; }},
        };
        // Five equal buttons would cut the longest text short, so each gets its text's width and a share of
        // the rest.
        constexpr int gap = 6;
        const auto width_of = [this](const Widget& button) {
            return context_.metrics.width(button.text, Font::bold);
        };
        const int count = static_cast<int>(menu.size());
        int spare = menu_row.w - gap * (count - 1);
        for (const Widget& button : menu) {
            spare -= width_of(button);
        }
        int left = menu_row.x;
        for (Widget& button : menu) {
            const int width = spare > 0 ? width_of(button) + spare / count : menu_row.w / count - gap;
            button.rect = {std::exchange(left, left + width + gap), menu_row.y, width, menu_row.h};
            widgets.push_back(std::move(button));
        }
    }

    /// Opens its title, and over that the game in progress of `resumed`. False if it cannot.
    bool enter(const Game& game, const Mode* resumed = nullptr) {
        const Rect portal = cabinet_screen(arcade_, game);
        const bool started = attempt_start(arcade_, [&] {
            open(make_title_screen(arcade_, game, portal), {Transition::Kind::zoom_in, portal});
            if (resumed != nullptr) {
                open(resume_or_start(arcade_, game, *resumed));
            }
        });
        if (!started) {
            play("ui/refuse");
            return false;
        }
        play("hall/coin");
        play("ui/zoom");
        // It must be up and lit when the view zooms back out to it.
        follow_focus();
        timeline_.finish(caption_);
        step_scenery(300);
        return true;
    }

    /// A plate under the chosen cabinet that says what the game is, and how to start it.
    void draw_caption(Painter& painter) const {
        constexpr int margin = 8;
        const Actor caption = shown(painter, caption_);
        const std::string tagline = text(chosen().game().key("tagline"));
        std::vector<Prompt> prompts{
            {Control::confirm, text(at_tag() ? "launcher.continue" : "launcher.play")}};
        const auto room_for = [&](const Prompt& prompt) {
            return picture_of_control(context_, context_.device, prompt.control).width +
                   painter.width(prompt.text) + 14;
        };
        int prompt_room = room_for(prompts[0]);
        if (can_continue() && !at_tag() && context_.device != Device::mouse) {
            prompts.push_back({Control::action, text("launcher.continue")});
            prompt_room += room_for(prompts[1]);
        }
        const int width = std::min(painter.width(tagline) + prompt_room + 2 * margin, screen.w - 2 * margin);
        const int middle = nearest(caption.position.x);
        const Rect plate{std::clamp(middle - width / 2, margin, screen.w - margin - width), caption_top,
                         width, 19};

        const Painter::Scope faded = painter.fade(caption.opacity);
        painter.panel("ui/toast", plate);
        painter.sprite("hall/notch", Point{middle, plate.y});
        painter.label(tagline, {plate.x + margin, plate.y, width - prompt_room - 2 * margin, plate.h},
                      {.color = palette::gold4});
        draw_prompts(painter, prompts, {plate.right() - margin, plate.centre().y});
    }

    /// The face is part of the widget, and the name keeps clear of the focused button's arrowheads.
    void draw_profile(Painter& painter) const {
        constexpr int face_room = 26;
        constexpr int arrowheads = 24;
        const Profile& profile = arcade_.store.profile();
        const Rect button{profile_area.x + face_room, profile_area.y, profile_area.w - face_room,
                          profile_area.h};
        painter.sprite("ui/avatar/" + profile.avatar, Point{profile_area.x + 11, profile_area.centre().y});
        draw_widget(
            painter,
            {.rect = button,
             .text = fit_text(context_.metrics, profile.name, Font::bold, button.w - arrowheads)},
            {is_focused("profile") && !is_covered(), is_pressed("profile") && !is_covered(), clock()});
    }

    Arcade& arcade_;
    HallRoom room_;
    HallCat cat_;
    std::vector<std::unique_ptr<Cabinet>> cabinets_;
    /// The cabinet in the spotlight: the focused one, or the last that was.
    int chosen_;
    ActorId caption_{};
    bool caption_shown_ = true;
};

} // namespace

std::unique_ptr<Scene> make_hall_scene(Arcade& arcade, const Game* focused) {
    if (arcade.games.size() > places.size()) {
        throw Error("the catalogue has more games than the hall has places for cabinets");
    }
    if (std::ranges::all_of(arcade.games, &Game::can_be_hidden)) {
        throw Error("the catalogue needs a game that cannot be hidden");
    }
    return std::make_unique<HallScene>(arcade, focused);
}

Rect cabinet_screen(const Arcade& arcade, const Game& game) {
    return Cabinet::portal(foot_of(arcade, game));
}

} // namespace fourcade
