#include "games/gomoku/view/club/lobby_scene.hpp"

#include "games/gomoku/rules/elo.hpp"
#include "games/gomoku/view/board/seats.hpp"
#include "games/gomoku/view/club/rivals.hpp"
#include "games/gomoku/view/scenery.hpp"
#include "shell/common_buttons.hpp"
#include "shell/launch.hpp"
#include "shell/screens/panel_screen.hpp"
#include "shell/sitting.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace fourcade::gomoku {
namespace {

constexpr int most_cards = 8;
constexpr Size card_size{72, 88};
constexpr int card_pitch = 78;
constexpr int cards_top = 36;
constexpr Rect heading_row{170, 6, 300, 22};
constexpr Rect dossier{11, 132, 228, 192};
constexpr Rect terms_panel{245, 132, 384, 192};
constexpr Rect bar{0, 330, 640, 30};
constexpr int padding = 14;
constexpr int term_pitch = 24;
constexpr int term_label_width = 68;
constexpr int line = line_height(Font::regular);

Rect term_row(int index) {
    return {terms_panel.x + padding, terms_panel.y + padding - 2 + index * term_pitch,
            terms_panel.w - 2 * padding, term_pitch - 4};
}

std::string id_of(const Option& term, std::string_view value) {
    return fmt::format("{}/{}", term.name, value);
}

class LobbyScene : public Scene {
public:
    /// The chosen rival's id goes into the option `rival_option`.
    LobbyScene(Arcade& arcade, const Game& game, const Mode& mode, const char* rival_option,
               std::vector<Rival> rivals)
        : Scene(arcade.context, "gomoku-lobby"), arcade_(arcade), game_(game), mode_(mode),
          rival_option_(rival_option), rivals_(std::move(rivals)), backdrop_(make_veranda(context_)),
          options_(recall_options(arcade.store, mode.id)),
          own_(profile_member(arcade, arcade.store.profile().id)),
          record_(arcade.store.rating(game.id, own_.profile).value_or(Rating{})),
          standard_rules_(game.has_standard_rules(context_.assets, "")),
          hop_(timeline_.add({.layer = Actor::unseen_layer})) {
        const auto last = std::find_if(rivals_.begin(), rivals_.end(), [this](const Rival& rival) {
            return rival.id == text_in(options_, rival_option_);
        });
        choose(last == rivals_.end() ? 0 : static_cast<int>(last - rivals_.begin()));
    }

    std::string music() const override { return game_.id + "-title"; }

    Json view_state() const override {
        Json state = Json::object({{"rival", rival().id}, {"prospect", prospect()}, {"note", note()}});
        for (const Option& term : option::terms) {
            state.set(std::string(term.name), value_of(term));
        }
        return state;
    }

    void draw(Painter& painter) const override {
        backdrop_->draw(painter);
        painter.fill(screen, palette::night0.faded(0.3F));
        painter.label(text(game_.key(mode_, "lobby")), heading_row, heading_style);
        for (int index = first_shown_; index < first_shown_ + shown_count(); ++index) {
            draw_card(painter, index);
        }
        draw_dossier(painter);
        draw_terms(painter);
        painter.panel("ui/bar", bar);
        draw_widgets(painter);
    }

private:
    int rival_count() const { return static_cast<int>(rivals_.size()); }
    int shown_count() const { return std::min(rival_count(), most_cards); }
    const Rival& rival() const { return rivals_[chosen_]; }
    int own_rating() const { return own_.rating.value_or(first_rating); }
    bool can_be_rated() const { return standard_rules_ && rival().member.rating; }
    bool is_open(const Option& term) const { return term.name != option::stakes.name || can_be_rated(); }
    std::string_view value_of(const Option& term) const {
        return is_open(term) ? term.value_in(options_) : "unrated";
    }
    std::string card_id(int index) const { return "rival/" + rivals_[index].id; }

    Rect card_rect(int index) const {
        const int left = screen.centre().x - (shown_count() * card_pitch - card_pitch + card_size.w) / 2;
        return {left + (index - first_shown_) * card_pitch, cards_top, card_size.w, card_size.h};
    }

    void update(int ms) override { backdrop_->step(ms); }
    void on_back() override { close({Transition::Kind::backward}); }

    void lay_out(Widgets& widgets) override {
        for (int index = first_shown_; index < first_shown_ + shown_count(); ++index) {
            widgets.push_back({.id = card_id(index),
                               .rect = card_rect(index),
                               .text = rivals_[index].member.name,
                               .look = Look::custom,
                               .on_press = [this, index] {
                                   play("ui/toggle");
                                   // A second press saves the walk down through the terms.
                                   index == chosen_ ? focus("play") : greet(index);
                               }});
        }
        if (rival_count() > 1) {
            widgets.push_back(stepper("previous", "ui/icon/left", Control::previous, -1));
            widgets.push_back(stepper("next", "ui/icon/right", Control::next, 1));
        }
        int row = 0;
        for (const Option& term : option::terms) {
            lay_out_term(widgets, term, term_row(row++));
        }
        widgets.push_back(
            back_widget(context_.strings, {dossier.x, bar.y + 5, 110, button_height}, [this] { on_back(); }));
        widgets.push_back({.id = "play",
                           .rect = {terms_panel.right() - 170, bar.y + 5, 170, button_height},
                           .text = text("gomoku.lobby.play", {{"name", rival().member.name}}),
                           .icon = "ui/icon/play",
                           .look = Look::primary,
                           .preferred = true,
                           .shortcut = Control::pause,
                           .on_press = [this] { begin(); }});
    }

    Widget stepper(std::string id, std::string icon, Control shortcut, int step) {
        const int x = dossier.right() - padding - (step < 0 ? 56 : 26);
        return {.id = std::move(id),
                .rect = {x, dossier.y + padding, 26, button_height},
                .icon = std::move(icon),
                .focusable = false,
                .shortcut = shortcut,
                .on_press = [this, step] { greet(wrap(chosen_ + step, rival_count())); }};
    }

    void lay_out_term(Widgets& widgets, const Option& term, Rect row) {
        const Rect cells{row.x + term_label_width, row.y, row.w - term_label_width, row.h};
        int index = 0;
        for (const std::string_view value : term.values) {
            widgets.push_back({.id = id_of(term, value),
                               .rect = column_of(cells, index++, static_cast<int>(term.values.size())),
                               .text = text(fmt::format("gomoku.options.{}.{}.name", term.name, value)),
                               .look = Look::custom,
                               .enabled = is_open(term),
                               .on_press = [this, &term, value] {
                                   play("ui/toggle");
                                   options_[std::string(term.name)] = value;
                               }});
        }
    }

    void choose(int index) {
        chosen_ = index;
        first_shown_ = std::clamp(first_shown_, index - shown_count() + 1, index);
        options_[rival_option_] = rival().id;
        timeline_.stop(hop_);
        timeline_.run(hop_, seq({offset_to({}), offset_to({0, -4}, 180, Ease::out_back)}));
    }

    void greet(int index) {
        choose(index);
        if (std::string voice = voice_of(context_, rival().id); !voice.empty()) {
            play(std::move(voice));
        }
    }

    void begin() {
        remember_options(arcade_.store, mode_.id, options_);
        launch_game(*this, arcade_, game_, mode_, {.options = options_});
    }

    std::string prospect() const {
        const std::optional<int> theirs = rival().member.rating;
        if (!theirs || value_of(option::stakes) != "rated") {
            return text(standard_rules_ ? "gomoku.lobby.unrated" : "gomoku.lobby.modded");
        }
        const int own = own_rating();
        const auto change = [this, own, against = *theirs](Score score) {
            return fmt::format("{:+}", rating_after(own, against, score, own_.rated_games) - own);
        };
        return text("gomoku.lobby.rated", {{"win", change(Score::win)}, {"loss", change(Score::loss)}});
    }

    /// About the term that the player is considering, or else the rule.
    std::string note() const {
        std::string about = fmt::format("rule.{}", option::rule.value_in(options_));
        for (const Option& term : option::terms) {
            for (const std::string_view value : term.values) {
                if (is_focused(id_of(term, value))) {
                    about = fmt::format("{}.{}", term.name, value);
                }
            }
        }
        return text("gomoku.options." + about + ".text", {{"name", own_.name}});
    }

    /// Returns the ink to write on it with.
    Color draw_tile(Painter& painter, const std::string& id, Rect rect, bool chosen) const {
        painter.panel(chosen ? "gomoku/tile/lit" : "gomoku/tile/dim", rect);
        if (is_focused(id)) {
            painter.panel("ui/focus", rect.grown(3), {.age = clock()});
        }
        return chosen ? palette::wood0 : palette::stone4;
    }

    void draw_card(Painter& painter, int index) const {
        const Rival& listed = rivals_[index];
        const bool chosen = index == chosen_;
        const Rect card = card_rect(index).moved(chosen ? shown(painter, hop_).offset.rounded() : Point{});
        const Color ink = draw_tile(painter, card_id(index), card, chosen);
        const Occupant sitter{.likeness = listed.member.likeness,
                              .bearing = chosen ? Bearing::won : Bearing::waiting};
        draw_portrait(painter, portrait_sprite(context_, sitter, Side::white),
                      {card.centre().x - portrait_side / 2, card.y + 8}, {.age = clock() + 370 * index});
        const Rect name{card.x + 4, card.y + portrait_side + 9, card.w - 8, line};
        painter.label(listed.member.name, name, {.font = Font::bold, .color = ink, .align = Align::centre});
        painter.label(rating_of(listed.member), name.moved({0, line}),
                      {.color = ink, .align = Align::centre});
        if (listed.beaten) {
            painter.sprite("gomoku/seal", Point{card.right() - 12, card.y + 11});
        }
    }

    std::string rating_of(const Member& member) const {
        return member.rating ? std::to_string(*member.rating) : text("gomoku.stakes.unrated");
    }

    void draw_dossier(Painter& painter) const {
        painter.panel("ui/panel", dossier);
        const Rect inside = dossier.grown(-padding);
        TextStyle name_style = heading_style;
        name_style.align = Align::left;
        Rect row{inside.x, inside.y - 2, inside.w - 60, line_height(Font::display)};
        painter.label(rival().member.name, row, name_style);
        row = {row.x, row.bottom() + 2, inside.w, line};
        painter.label(rival().title, row, {.font = Font::bold, .color = palette::gold3});
        painter.paragraph(rival().description, {row.x, row.bottom() + 3, row.w, 4 * line});
        draw_strength(painter, row.moved({0, 5 * line + 4}));

        const Rect well{inside.x, inside.bottom() - 3 * line - 10, inside.w, 3 * line + 10};
        painter.panel("ui/well", well);
        row = {well.x + 7, well.y + 4, well.w - 14, line};
        painter.label(own_.name, {row.x, row.y, row.w - 34, row.h}, {.font = Font::bold});
        painter.label(rating_of(own_), row,
                      {.font = Font::bold, .color = palette::gold3, .align = Align::right});
        painter.label(text("gomoku.lobby.record",
                           {{"wins", record_.wins}, {"losses", record_.losses}, {"draws", record_.draws}}),
                      row.moved({0, line}), {.color = palette::stone3});
        painter.label(prospect(), row.moved({0, 2 * line}), {.color = palette::green5});
    }

    void draw_strength(Painter& painter, Rect row) const {
        constexpr int values_x = 76;
        if (!rival().style.empty()) {
            painter.label(text("gomoku.lobby.style"), row, {.color = palette::stone3});
            painter.label(rival().style, row.moved({values_x, 0}),
                          {.font = Font::bold, .color = palette::blue4});
        }
        const std::optional<int> theirs = rival().member.rating;
        if (!theirs) {
            return;
        }
        row.y += line + 2;
        const int share = std::clamp((expected_score(own_rating(), *theirs) + 5) / 10, 1, 99);
        const Rect track{row.x + values_x, row.y + 3, row.w - values_x - 28, 8};
        painter.label(text("gomoku.lobby.chances"), row, {.color = palette::stone3});
        painter.panel("ui/slider-track", track);
        painter.panel("ui/slider-fill", {track.x, track.y, std::max(track.w * share / 100, 4), track.h});
        painter.label(text("gomoku.lobby.percent", {{"share", share}}), row,
                      {.font = Font::bold, .align = Align::right});
    }

    void draw_terms(Painter& painter) const {
        painter.panel("ui/panel", terms_panel);
        int row = 0;
        for (const Option& term : option::terms) {
            painter.label(text(fmt::format("gomoku.options.{}.name", term.name)), term_row(row++),
                          {.font = Font::bold, .color = palette::gold4});
            for (const std::string_view value : term.values) {
                if (const Widget* const cell = find_widget(widgets(), id_of(term, value))) {
                    const Painter::Scope fading = painter.fade(cell->enabled ? 1 : 0.5F);
                    const Color ink = draw_tile(painter, cell->id, cell->rect, value == value_of(term));
                    painter.label(cell->text, cell->rect.moved({0, is_pressed(cell->id) ? 0 : -1}),
                                  {.font = Font::bold, .color = ink, .align = Align::centre});
                }
            }
        }
        painter.paragraph(note(), term_row(row).moved({0, -1}),
                          {.color = palette::stone4, .align = Align::centre});
    }

    Arcade& arcade_;
    const Game& game_;
    const Mode& mode_;
    const char* rival_option_;
    std::vector<Rival> rivals_;
    std::unique_ptr<Vignette> backdrop_;
    Options options_;
    Member own_;
    Rating record_;
    bool standard_rules_;
    /// Its offset lifts the chosen card.
    ActorId hop_;
    int chosen_ = 0;
    int first_shown_ = 0;
};

} // namespace

std::unique_ptr<Scene> make_computer_lobby(Arcade& arcade, const Game& game, const Mode& mode) {
    return std::make_unique<LobbyScene>(arcade, game, mode, option::opponent, computer_rivals(arcade));
}

std::unique_ptr<Scene> make_two_player_lobby(Arcade& arcade, const Game& game, const Mode& mode) {
    return std::make_unique<LobbyScene>(arcade, game, mode, option::guest, human_rivals(arcade));
}

} // namespace fourcade::gomoku
