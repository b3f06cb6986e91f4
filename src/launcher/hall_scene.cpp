#include "launcher/hall_scene.hpp"

#include "launcher/cabinet_row.hpp"
#include "launcher/hall_bar.hpp"
#include "launcher/hall_cat.hpp"
#include "launcher/hall_room.hpp"
#include "shell/game_check.hpp"
#include "shell/game_scene.hpp"
#include "shell/hidden_games.hpp"
#include "shell/launch.hpp"
#include "shell/screens/title_screen.hpp"
#include "stage/button_look.hpp"
#include "stage/page_turn.hpp"

#include <algorithm>

namespace fourcade {
namespace {

/// Before the last cabinet's side.
constexpr Point cat_seat{483, hall_floor - 17};
constexpr int caption_top = 310;
/// The arrows to the next rooms, on either side of the sign.
constexpr Rect left_door{130, 26, 32, 26};
constexpr Rect right_door{screen.w - left_door.right(), left_door.y, left_door.w, left_door.h};

std::string widget_id(const Game& game) {
    return "game/" + game.id;
}

std::string tag_id(const Game& game) {
    return "continue/" + game.id;
}

class HallScene : public Scene {
public:
    HallScene(Arcade& arcade, const Game* focused)
        : Scene(arcade.context, "launcher"), arcade_(arcade), room_(arcade.context),
          cat_(arcade.context, cat_seat), row_(arcade, focused),
          caption_(timeline_.add({.position = chosen().foot()})) {
        room_.set_notice(LiveText::of([this] { return notice(); }));
        room_.aim_spotlight(chosen().foot().x);
        focus(widget_id(chosen().game()));
        // Started in a game, the hall is first seen with its lights already on.
        if (focused != nullptr) {
            follow_focus();
            step_scenery(HallRoom::warm_up_ms);
        }
    }

    std::string music() const override { return "hall"; }
    bool busy() const override { return Scene::busy() || room_.settling() || row_.moving(); }

    void draw(Painter& painter) const override {
        room_.draw(painter);
        row_.draw(painter);
        cat_.draw(painter);
        if (context_.device != Device::mouse && !is_covered()) {
            draw_control(painter, Control::extra, {cat_.rect().centre().x, cat_.rect().y - 8}, Align::centre);
        }
        draw_caption(painter);
        draw_hall_bar(
            painter, arcade_.store.profile(),
            {is_focused("profile") && !is_covered(), is_pressed("profile") && !is_covered(), clock()});
        draw_widgets(painter);
    }

private:
    /// The cabinet in the spotlight: the focused one, or the last that was.
    Cabinet& chosen() const { return row_.chosen(); }
    bool is_at(const Game& game) const { return is_focused(widget_id(game)) || is_focused(tag_id(game)); }
    bool at_cabinet() const { return is_at(chosen().game()); }
    bool at_tag() const { return is_focused(tag_id(chosen().game())); }
    bool can_continue() const { return chosen().standing().in_progress != nullptr; }

    std::string notice() const {
        return row_.rooms() > 1 ? text("launcher.room", {{"room", row_.room() + 1}, {"rooms", row_.rooms()}})
                                : text("launcher.tagline");
    }

    void on_new_texts() override { row_.read_standings(); }

    void on_reveal() override {
        row_.read_standings();
        if (is_hidden(arcade_, chosen().game())) {
            choose(row_.beside(-1));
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
            choose(*game);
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

    /// Left and right go round the cabinets, from room to room. Up leads from the bar to the one in the
    /// spotlight, and on to its tag.
    bool intercept(const Input& input) override {
        follow_focus();
        const Point way = input.direction();
        if (at_cabinet() && way.x != 0) {
            walk_to(row_.beside(way.x), way.x);
        } else if (input.is(Control::action) && at_cabinet() && can_continue()) {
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

    void walk_to(const Game& game, int step) {
        const int room = row_.room();
        choose(game);
        focus(widget_id(game));
        if (row_.room() != room) {
            note_page_turn(*this, {step > 0 ? Transition::Kind::forward : Transition::Kind::backward});
        }
    }

    void choose(const Game& game) {
        row_.choose(game);
        // The tick rises from the left of the room to its right.
        constexpr int pixels_a_semitone = 78;
        play("ui/move", chosen().foot().x / pixels_a_semitone - 1);
        room_.aim_spotlight(chosen().foot().x);
        // Like the spotlight, it lags behind a focus that sweeps to and fro.
        timeline_.run(caption_, timeline_.busy(caption_) ? move_to(chosen().foot(), 300, Ease::in_out_sine)
                                                         : move_to(chosen().foot(), 180, Ease::out_cubic));
    }

    void follow_focus() {
        for (Cabinet* const cabinet : row_.in_sight()) {
            const bool focused = is_at(cabinet->game());
            cabinet->set_tag_focused(is_focused(tag_id(cabinet->game())));
            cabinet->set_lit(focused);
            if (focused && cabinet != &chosen()) {
                choose(cabinet->game());
            }
        }
        if (std::exchange(caption_shown_, at_cabinet()) != at_cabinet()) {
            timeline_.run(caption_, fade_to(caption_shown_ ? 1 : 0, 120));
        }
    }

    void update(int ms) override {
        follow_focus();
        step_scenery(ms);
        for (Cabinet* const cabinet : row_.in_sight()) {
            cabinet->play_miniature(ms);
        }
    }

    void step_scenery(int ms) {
        room_.step(ms);
        cat_.step(ms);
        row_.step(ms);
    }

    void lay_out(Widgets& widgets) override {
        for (const Cabinet* const cabinet : row_.in_sight()) {
            const Game& game = cabinet->game();
            widgets.push_back({.id = widget_id(game),
                               .rect = cabinet->rect(),
                               .text = text(game.key("name")),
                               .look = Look::custom,
                               .preferred = cabinet == &chosen(),
                               .on_press = [this, &game] { enter(game); }});
            if (const Mode* const mode = cabinet->standing().in_progress) {
                widgets.push_back({.id = tag_id(game),
                                   .rect = cabinet->tag_rect(),
                                   .text = text("launcher.continue"),
                                   .look = Look::custom,
                                   .on_press = [this, &game, mode] { enter(game, mode); }});
            }
        }
        if (row_.rooms() > 1) {
            widgets.push_back(door(-1));
            widgets.push_back(door(1));
        }
        widgets.push_back({.id = "cat",
                           .rect = cat_.rect(),
                           .look = Look::custom,
                           .focusable = false,
                           .shortcut = Control::extra,
                           .on_press = [this] { cat_.stroke(); }});
        lay_out_hall_bar(widgets, *this, arcade_, row_);
    }

    Widget door(int step) {
        return {.id = step < 0 ? "room/previous" : "room/next",
                .rect = step < 0 ? left_door : right_door,
                .icon = step < 0 ? "ui/icon/left" : "ui/icon/right",
                .focusable = false,
                .shortcut = step < 0 ? Control::previous : Control::next,
                .on_press = [this, step] { walk_to(row_.next_door(step), step); }};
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

        const Painter::Scope faded = painter.fade(is_covered() && !at_cabinet() ? 0 : caption.opacity);
        painter.panel("ui/toast", plate);
        painter.sprite("hall/notch", Point{middle, plate.y});
        painter.label(tagline, {plate.x + margin, plate.y, width - prompt_room - 2 * margin, plate.h},
                      {.color = palette::gold4});
        draw_prompts(painter, prompts, {plate.right() - margin, plate.centre().y});
    }

    Arcade& arcade_;
    HallRoom room_;
    HallCat cat_;
    CabinetRow row_;
    ActorId caption_;
    bool caption_shown_ = true;
};

} // namespace

std::unique_ptr<Scene> make_hall_scene(Arcade& arcade, const Game* focused) {
    for (const Game& game : arcade.games) {
        report_missing_texts(arcade.context, game);
    }
    return std::make_unique<HallScene>(arcade, focused);
}

Rect cabinet_screen(const Arcade& arcade, const Game& game) {
    return Cabinet::portal(foot_of(arcade, game));
}

} // namespace fourcade
