#include "games/defense/view/campaign/briefing_screen.hpp"

#include "games/defense/rules/campaign_battle.hpp"
#include "games/defense/view/book_look.hpp"
#include "games/defense/view/campaign/briefing_page.hpp"
#include "games/defense/view/campaign/scouting.hpp"
#include "games/defense/view/campaign/upgrades_screen.hpp"
#include "games/defense/view/looks.hpp"
#include "shell/common_buttons.hpp"
#include "shell/launch.hpp"
#include "shell/screens/panel_screen.hpp"

#include <algorithm>

namespace fourcade::defense {
namespace {

constexpr int card_width = 300;
constexpr int page_height = 158;
constexpr int hero_height = 40;
constexpr int note_height = 18;

Size size_for(const Briefing& briefing) {
    const int rows = briefing.endless ? 1 : 3;
    return {card_width, page_height + 4 + hero_height + note_height + rows * button_pitch - 4};
}

class BriefingScreen final : public PanelScreen {
public:
    BriefingScreen(Arcade& arcade, Briefing briefing)
        : PanelScreen(arcade, "briefing", title_of(arcade.context.strings, "levels", briefing.level),
                      size_for(briefing), briefing.side),
          briefing_(std::move(briefing)), chronicle_(arcade), progress_(chronicle_.progress()),
          level_(make_battle(context_.assets, {.level = briefing_.level, .endless = briefing_.endless}, 0)
                     .level),
          page_(chronicle_, briefing_, *level_, page()) {
        for (const std::string& tower : new_towers(context_.assets, chronicle_.campaign(), *level_)) {
            new_towers_.push_back(title_of(context_.strings, "towers", tower));
        }
        for (const FighterKind& fighter : level_->fighters) {
            if (fighter.hero()) {
                heroes_.push_back(fighter.name);
            }
        }
    }

    bool keeps_beneath_alive() const override { return true; }
    Json view_state() const override { return Json::object({{"note", note()}}); }

private:
    static constexpr int difficulty_count = difficulty_names.size();

    /// It is remembered as steps from Normal, which a newcomer gets.
    int difficulty() const {
        return wrap((challenge_ || briefing_.endless ? 0 : chronicle_.recall("difficulty")) + 1,
                    difficulty_count);
    }
    int hero_count() const { return static_cast<int>(heroes_.size()); }
    int hero() const { return std::min(chronicle_.recall("hero"), hero_count() - 1); }
    bool challenge_is_open() const {
        return chronicle_.campaign().challenge_is_open(progress_, briefing_.level);
    }
    static std::string difficulty_name(int index) { return std::string(difficulty_names.at(index)); }

    Rect page() const { return {area().x, area().y - 2, area().w, page_height + 2}; }
    Rect hero_row() const { return {area().x, page().bottom() + 4, area().w, hero_height}; }
    Rect difficulty_row() const { return {area().x, hero_row().bottom() + 4, area().w, button_height}; }

    void lay_out(Widgets& widgets) override {
        page_.lay_out(widgets, context_.strings);
        for (int index = 0; index < hero_count(); ++index) {
            widgets.push_back({.id = "hero/" + heroes_[index],
                               .rect = column_of(hero_row(), index, hero_count()),
                               .text = title_of(context_.strings, "heroes", heroes_[index]),
                               .look = Look::custom,
                               .on_press = [this, index] { pick("hero", index); }});
        }
        if (!briefing_.endless) {
            lay_out_terms(widgets);
        }
        lay_out_buttons(widgets);
    }

    void lay_out_buttons(Widgets& widgets) {
        const Rect row = bottom_row();
        const Rect middle{row.x + 74, row.y, 112, row.h};
        const Rect last{middle.right() + 6, row.y, row.right() - middle.right() - 6, row.h};
        const auto launch = [this] { briefing_.launch(choice()); };
        widgets.push_back(back_button(Rect{row.x, row.y, middle.x - row.x - 6, row.h}));
        if (briefing_.resume) {
            widgets.push_back({.id = "play",
                               .rect = middle,
                               .text = text("defense.briefing.anew"),
                               .icon = "ui/icon/restart",
                               .on_press = launch});
            widgets.push_back(continue_widget(context_.strings, last, briefing_.resume));
            return;
        }
        widgets.push_back(upgrades_button(context_.strings, chronicle_, middle, [this] {
            attempt_start(arcade_, [this] { open(make_upgrades_screen(arcade_)); });
        }));
        widgets.push_back({.id = "play",
                           .rect = last,
                           .text = text("defense.briefing.play"),
                           .icon = "ui/icon/play",
                           .look = Look::primary,
                           .preferred = true,
                           .on_press = launch});
    }

    void lay_out_terms(Widgets& widgets) {
        for (int index = 0; index < difficulty_count; ++index) {
            widgets.push_back({.id = "difficulty/" + difficulty_name(index),
                               .rect = column_of(difficulty_row(), index, difficulty_count),
                               .text = text("defense.difficulties." + difficulty_name(index) + ".name"),
                               .look = Look::custom,
                               .on_press = [this, index] {
                                   challenge_ = false;
                                   pick("difficulty", wrap(index - 1, difficulty_count));
                               }});
        }
        const std::string badge(challenge_badge(progress_.record(briefing_.level).challenge));
        widgets.push_back({.id = "challenge",
                           .rect = difficulty_row().moved({0, button_pitch}),
                           .text = text(challenge_is_open() ? "defense.briefing.challenge"
                                                            : "defense.briefing.challenge-locked"),
                           .icon = challenge_is_open() ? badge : "ui/icon/lock",
                           .look = challenge_is_open() ? Look::toggle : Look::button,
                           .enabled = challenge_is_open(),
                           .value = int{challenge_},
                           .on_press = [this] { challenge_ = !challenge_; }});
    }

    /// The card leaves the map in sight, so a click on the map means "not this one".
    bool intercept(const Input& input) override {
        const bool outside =
            input.kind == Input::Kind::click && input.at && !area().grown(trim.h / 2).contains(*input.at);
        if (outside) {
            on_back();
        }
        return outside;
    }

    void pick(std::string_view what, int index) {
        chronicle_.remember(what, index);
        play("ui/toggle");
    }

    Choice choice() const {
        Choice choice{briefing_.level, {{"difficulty", difficulty_name(difficulty())}}};
        if (!heroes_.empty()) {
            choice.options["hero"] = heroes_[hero()];
        }
        if (challenge_) {
            choice.options["challenge"] = "yes";
        }
        return choice;
    }

    void draw_contents(Painter& painter) const override {
        page_.draw(painter, is_aimed_at(focused_id()) ? focused_id() : "", clock());
        for (int index = 0; index < hero_count(); ++index) {
            draw_hero(painter, index);
        }
        for (int index = 0; index < difficulty_count && !briefing_.endless; ++index) {
            draw_difficulty(painter, index);
        }
        painter.label(note(), {area().x, bottom_row().y - note_height, area().w, note_height - 2},
                      {.color = palette::gold4, .align = Align::centre});
    }

    /// Returns where its contents go, which sink when it is pressed.
    Rect draw_option(Painter& painter, const std::string& id, Rect rect, bool chosen) const {
        painter.panel(chosen ? "defense/book/option-chosen" : "defense/book/option", rect);
        if (is_focused(id)) {
            painter.panel("ui/focus", rect.grown(3), {.age = clock()});
        }
        return rect.moved({0, is_pressed(id) ? 1 : 0});
    }

    void draw_hero(Painter& painter, int index) const {
        const std::string& name = heroes_[index];
        const bool chosen = index == hero();
        const Rect rect =
            draw_option(painter, "hero/" + name, column_of(hero_row(), index, hero_count()), chosen);
        painter.sprite("defense/" + name + "/face", Point{rect.x + 21, rect.centre().y});
        const Rect line{rect.x + 43, rect.y + 7, rect.w - 47, line_height(Font::bold)};
        painter.label(title_of(context_.strings, "heroes", name), line,
                      {.font = Font::bold, .color = chosen ? palette::gold4 : palette::stone5});
        painter.label(note_on(context_.strings, "heroes", name, "role"), line.moved({0, 13}),
                      {.color = chosen ? palette::stone5 : palette::stone4});
    }

    void draw_difficulty(Painter& painter, int index) const {
        const bool chosen = index == difficulty();
        const Rect rect = draw_option(painter, "difficulty/" + difficulty_name(index),
                                      column_of(difficulty_row(), index, difficulty_count), chosen);
        painter.label(text("defense.difficulties." + difficulty_name(index) + ".name"),
                      {rect.x + 9, rect.y, rect.w - 44, rect.h},
                      {.font = Font::bold, .color = chosen ? palette::gold4 : palette::stone5});
        draw_stars(painter, {rect.right() - 20, rect.centre().y},
                   chronicle_.stars(briefing_.level, static_cast<Difficulty>(index)));
    }

    /// About whatever the player is considering.
    std::string note() const {
        for (int index = 0; index < hero_count(); ++index) {
            if (is_focused("hero/" + heroes_[index])) {
                return note_on(context_.strings, "heroes", heroes_[index]);
            }
        }
        for (int index = 0; index < difficulty_count; ++index) {
            if (is_focused("difficulty/" + difficulty_name(index))) {
                return note_on_difficulty(index);
            }
        }
        if (challenge_ || is_focused("challenge")) {
            return text(progress_.record(briefing_.level).challenge ? "defense.briefing.challenge-won"
                                                                    : "defense.briefing.challenge-text");
        }
        if (is_focused("continue")) {
            return text("defense.briefing.contested");
        }
        if (!new_towers_.empty() && !briefing_.endless) {
            return text("defense.briefing.new-towers", {{"towers", context_.strings.list(new_towers_)}});
        }
        return briefing_.endless ? text("defense.briefing.endless-terms") : note_on_difficulty(difficulty());
    }

    std::string note_on_difficulty(int index) const {
        return text("defense.difficulties." + difficulty_name(index) + ".text",
                    {{"health", chronicle_.campaign().health_percents.at(index)},
                     {"score", score_percent(static_cast<Difficulty>(index))}});
    }

    Briefing briefing_;
    Chronicle chronicle_;
    Progress progress_;
    SharedLevel level_;
    BriefingPage page_;
    std::vector<std::string> new_towers_;
    std::vector<std::string> heroes_;
    bool challenge_ = false;
};

} // namespace

std::unique_ptr<Scene> make_briefing_screen(Arcade& arcade, Briefing briefing) {
    return std::make_unique<BriefingScreen>(arcade, std::move(briefing));
}

} // namespace fourcade::defense
