#include "launcher/profiles_screen.hpp"

#include "core/error.hpp"
#include "launcher/name_screen.hpp"
#include "shell/hidden_games.hpp"
#include "shell/screens/pager.hpp"
#include "shell/screens/panel_screen.hpp"
#include "shell/screens/question_screen.hpp"

#include <algorithm>

namespace fourcade {
namespace {

constexpr int card_height = 34;
constexpr int row_pitch = 38;
constexpr int tool_width = 28;
constexpr int tool_pitch = tool_width + 6;

/// The panel is no taller than its list.
int rows_for(const Store& store) {
    constexpr int most = 5;
    return std::min(static_cast<int>(store.profiles().size()), most);
}

class ProfilesScreen final : public PanelScreen {
public:
    explicit ProfilesScreen(Arcade& arcade)
        : PanelScreen(arcade, "profiles", arcade.context.strings.live("profiles.heading"),
                      {420, rows_for(arcade.store) * row_pitch + 4 + button_height}),
          profiles_(arcade.store.profiles()), rows_a_page_(rows_for(arcade.store)), pager_(rows_a_page_),
          rows_(timeline_.add({.layer = Actor::unseen_layer})) {
        pager_.turn_to_item(
            static_cast<int>(std::find_if(profiles_.begin(), profiles_.end(),
                                          [this](const Profile& p) { return is_playing(p); }) -
                             profiles_.begin()));
    }

private:
    static std::string id_of(int at) { return "profile/" + std::to_string(at); }
    bool is_playing(const Profile& profile) const { return profile.id == arcade_.store.profile().id; }
    Rect pager_row() const { return {area().centre().x - 66, bottom_row().y, 132, button_height}; }

    Rect card_of(int at) const {
        return {area().x, area().y + (at - pager_.first()) * row_pitch, area().w - 2 * tool_pitch,
                card_height};
    }

    void lay_out(Widgets& widgets) override {
        profiles_ = arcade_.store.profiles();
        pager_.set_count(static_cast<int>(profiles_.size()));
        for (int at = pager_.first(); at < pager_.end(); ++at) {
            lay_out_row(widgets, at);
        }
        constexpr int width = 124;
        widgets.push_back({.id = "add",
                           .rect = {area().x, bottom_row().y, width, button_height},
                           .text = text("profiles.add"),
                           .icon = "ui/icon/plus",
                           .enabled = std::ssize(profiles_) < Store::max_profiles,
                           .on_press = [this] { add(); }});
        pager_.lay_out(widgets, pager_row(), [this](int step) { slide_rows({step * 16, 0}); });
        widgets.push_back(back_button(Rect{area().right() - width, bottom_row().y, width, button_height}));
    }

    void lay_out_row(Widgets& widgets, int at) {
        const Profile& profile = profiles_[at];
        const Rect card = card_of(at);
        const Rect tool{card.right() + 6, card.centre().y - button_height / 2, tool_width, button_height};
        widgets.push_back({.id = id_of(at),
                           .rect = card,
                           .text = profile.name,
                           .look = Look::custom,
                           .preferred = is_playing(profile),
                           .on_press = [this, id = profile.id] {
                               play("ui/press");
                               attempt([&] { arcade_.store.switch_profile(id); });
                               close();
                           }});
        widgets.push_back({.id = "edit/" + std::to_string(at),
                           .rect = tool,
                           .icon = "ui/icon/pencil",
                           .on_press = [this, profile] { edit(profile); }});
        widgets.push_back({.id = "delete/" + std::to_string(at),
                           .rect = tool.moved({tool_pitch, 0}),
                           .icon = "ui/icon/bin",
                           .enabled = profiles_.size() > 1,
                           .on_press = [this, profile] { ask_to_delete(profile); }});
    }

    /// Another copy of the program may have changed the profiles since they were listed.
    void attempt(const std::function<void()>& change) {
        try {
            change();
        } catch (const Error&) {
            arcade_.toasts.post({.heading = live_text("profiles.changed.heading"),
                                 .text = live_text("profiles.changed.text")});
        }
    }

    void add() {
        const Profile blank{.avatar = std::string(avatars[profiles_.size() % avatars.size()])};
        open(make_name_screen(arcade_, blank, [this](const Profile& wanted) {
            attempt([&] {
                Store& store = arcade_.store;
                store.play_as(wanted.name);
                store.edit_profile({store.profile().id, wanted.name, wanted.avatar});
            });
            close();
        }));
    }

    void edit(const Profile& profile) {
        open(make_name_screen(arcade_, profile, [this](const Profile& edited) {
            attempt([&] { arcade_.store.edit_profile(edited); });
        }));
    }

    void ask_to_delete(const Profile& profile) {
        const auto on_yes = [this, id = profile.id] {
            attempt([&] { arcade_.store.delete_profile(id); });
            // The focus must not stay on the bin of whoever moves up into this row.
            focus("");
            slide_rows({0, 8});
        };
        open(make_question_screen(
            arcade_, {text("profiles.delete.heading"), text("profiles.delete.text", {{"name", profile.name}}),
                      text("profiles.delete.yes"), text("profiles.delete.no"), on_yes}));
    }

    void slide_rows(Vec from) {
        constexpr int ms = 160;
        timeline_.run(rows_, seq({offset_to(from), offset_to({}, ms, Ease::out_cubic)}));
    }

    void draw_contents(Painter& painter) const override {
        for (int at = pager_.end(); at < pager_.first() + rows_a_page_; ++at) {
            const Rect card = card_of(at);
            painter.panel("ui/well", {card.x, card.y, area().w, card.h}, {.opacity = 0.45F});
        }
        pager_.draw(painter, pager_row());
        const Painter::Scope sliding = painter.shift(shown(painter, rows_).offset);
        for (int at = pager_.first(); at < pager_.end(); ++at) {
            draw_card(painter, at);
        }
    }

    /// The line under a name, which also says what the focused pencil or bin would do.
    std::pair<const char*, Color> remark_on(int at) const {
        if (is_focused("edit/" + std::to_string(at))) {
            return {"profiles.remark.edit", palette::blue4};
        }
        if (is_focused("delete/" + std::to_string(at))) {
            return {profiles_.size() > 1 ? "profiles.remark.delete" : "profiles.remark.only", palette::red4};
        }
        if (is_playing(profiles_[at])) {
            return {"profiles.remark.playing", palette::green5};
        }
        return {"profiles.remark.switch", palette::stone3};
    }

    void draw_card(Painter& painter, int at) const {
        const Profile& profile = profiles_[at];
        const bool focused = is_focused(id_of(at)) && !is_covered();
        const Rect card = card_of(at).moved({0, int{is_pressed(id_of(at))}});
        painter.panel(focused ? "ui/card-focus" : "ui/card", card, {.age = clock()});
        painter.sprite("ui/avatar/" + profile.avatar, Point{card.x + 19, card.centre().y});
        const int medals_left = draw_medals(painter, profile, {card.right() - 8, card.centre().y});
        const Rect name{card.x + 36, card.y + 5, medals_left - card.x - 40, 12};
        painter.label(profile.name, name,
                      {.font = Font::bold, .color = is_playing(profile) ? palette::gold4 : palette::stone5});
        const auto [key, color] = remark_on(at);
        painter.label(text(key), name.moved({0, 13}), {.color = color});
        if (focused) {
            painter.panel("ui/focus", card.grown(2), {.age = clock()});
        }
    }

    /// How many of each medal, ending at `at`. Returns where they start.
    int draw_medals(Painter& painter, const Profile& profile, Point at) const {
        constexpr int pitch = 32;
        for (const std::string tier : {"gold", "silver", "bronze"}) {
            const auto count =
                std::count_if(arcade_.games.begin(), arcade_.games.end(), [&](const Game& game) {
                    return !is_hidden(arcade_, game) &&
                           arcade_.store.award_time(game.key(tier), profile.id).has_value();
                });
            at.x -= pitch;
            painter.sprite("ui/medal/" + tier + (count > 0 ? "" : "-locked"), at + Point{9, 0});
            painter.text(context_.strings.number(count), at + Point{20, -4},
                         {.font = Font::bold, .color = count > 0 ? palette::stone5 : palette::stone3});
        }
        return at.x;
    }

    std::vector<Profile> profiles_;
    int rows_a_page_;
    Pager pager_;
    ActorId rows_;
};

} // namespace

std::unique_ptr<Scene> make_profiles_screen(Arcade& arcade) {
    return std::make_unique<ProfilesScreen>(arcade);
}

} // namespace fourcade
