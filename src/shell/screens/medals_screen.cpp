#include "shell/screens/medals_screen.hpp"

#include "core/dates.hpp"
#include "shell/screens/game_tabs_screen.hpp"
#include "shell/screens/pager.hpp"
#include "shell/stock.hpp"

#include <algorithm>
#include <array>

namespace fourcade {
namespace {

constexpr int padding = 4;
constexpr int medal_height = 62;
constexpr int heading_height = 14;
/// Achievements and statistics fill a grid row by row.
constexpr int columns = 2;
constexpr int rows = 6;
constexpr int row_height = 27;
constexpr int list_height = heading_height + rows * row_height + 2 * padding - 2;
/// Bronze, silver and gold.
constexpr std::array tier_colors{palette::red3, palette::stone4, palette::gold3};

/// The cells of a list of `count`, with at least four rows. Those left over are drawn as empty places.
std::vector<Rect> draw_grid(Painter& painter, Rect box, int count) {
    const int rows_used = std::max((count + columns - 1) / columns, 4);
    const Size cell{(box.w - 2) / columns, rows * row_height / rows_used};
    std::vector<Rect> cells;
    cells.reserve(static_cast<std::size_t>(rows_used) * columns);
    for (int at = 0; at < rows_used * columns; ++at) {
        cells.push_back({box.x + at % columns * (cell.w + 2), box.y + heading_height + at / columns * cell.h,
                         cell.w, cell.h});
        painter.panel("ui/plaque", cells.back(), {.opacity = at < count ? 1 : 0.3F});
    }
    return cells;
}

/// A goal as this player stands with it.
struct Standing {
    std::string name;
    std::string condition;
    std::int64_t have = 0;
    std::int64_t need = 1;
    std::optional<std::int64_t> earned;
};

class MedalsScreen final : public GameTabsScreen {
public:
    MedalsScreen(Arcade& arcade, const Game* first) : GameTabsScreen(arcade, "medals", first) {
        on_game_changed();
    }

    Json view_state() const override {
        const auto describe = [this](const Goal& goal) {
            const Standing standing = standing_of(goal);
            return Json::object({{"id", goal.id},
                                 {"text", standing.condition},
                                 {"have", standing.have},
                                 {"need", standing.need},
                                 {"earned", standing.earned.has_value()}});
        };
        return Json::object({{"game", game().id},
                             {"showing", showing_statistics_ ? "statistics" : "achievements"},
                             {"medals", Json::array_of(game().medals, describe)},
                             {"achievements", Json::array_of(game().achievements, describe)}});
    }

private:
    Rect lower() const { return {page().x, page().bottom() - list_height, page().w, list_height}; }
    Rect switch_button() const { return {area().x, bottom_row().y, 116, button_height}; }
    Rect pager_row() const { return {switch_button().right() + 4, bottom_row().y, 116, button_height}; }

    Standing standing_of(const Goal& goal) const {
        const Store& store = arcade_.store;
        const auto key = [&](const std::string& part) {
            return goal_key(context_.strings, game(), goal, part);
        };
        return {text(key("name")), text(key("text"), {{"need", goal.need}}),
                std::clamp<std::int64_t>(store.stat(game().key(goal.stat)), 0, goal.need), goal.need,
                store.award_time(game().key(goal.id), store.profile().id)};
    }

    void on_game_changed() override {
        pager_ = Pager(columns * rows);
        showing_statistics_ = !game().stats.empty() && (showing_statistics_ || game().achievements.empty());
        pager_.set_count(static_cast<int>(game().achievements.size()));
    }

    void lay_out_page(Widgets& widgets) override {
        if (!game().stats.empty() && !game().achievements.empty()) {
            widgets.push_back(
                {.id = "statistics",
                 .rect = switch_button(),
                 .text = text(showing_statistics_ ? "medals.achievements" : "medals.statistics"),
                 .icon = showing_statistics_ ? "ui/icon/medal" : "ui/icon/chart",
                 .on_press = [this] {
                     showing_statistics_ = !showing_statistics_;
                     slide_in(showing_statistics_ ? 1 : -1);
                 }});
        }
        if (!showing_statistics_) {
            pager_.lay_out(widgets, pager_row(), [this](int step) { slide_in(step); });
        }
    }

    void draw_page(Painter& painter) const override {
        for (int tier = 0; tier < std::ssize(tier_colors); ++tier) {
            const Rect card =
                column_of({page().x, page().y, page().w, medal_height}, tier, tier_colors.size());
            draw_well(painter, card, [&] { draw_medal(painter, tier, card); });
        }
        if (showing_statistics_) {
            draw_well(painter, lower(), [&] { draw_statistics(painter, lower().grown(-padding)); });
        } else {
            draw_well(painter, lower(), [&] { draw_achievements(painter, lower().grown(-padding)); });
            pager_.draw(painter, pager_row());
        }
        draw_player(painter);
    }

    /// The day it was earned, or a bar that fills.
    void draw_progress(Painter& painter, const Standing& standing, Rect line) const {
        if (standing.earned) {
            const std::string words = text("medals.earned", {{"date", local_date(*standing.earned)}});
            painter.sprite("ui/icon/check", Point{line.right() - painter.width(words) - 9, line.centre().y});
            painter.label(words, line, {.color = palette::green5, .align = Align::right});
            return;
        }
        if (standing.need == 1) {
            painter.label(text("medals.not-yet"), line, {.color = palette::stone3, .align = Align::right});
            return;
        }
        const std::string count = text("medals.progress", {{"have", standing.have}, {"need", standing.need}});
        const int count_width = std::max(painter.width(count) + 4, 44);
        const Rect track{line.x, line.centre().y - 4, line.w - count_width, 8};
        const float share =
            arrival(painter) * static_cast<float>(standing.have) / static_cast<float>(standing.need);
        painter.panel("ui/slider-track", track);
        {
            const Painter::Scope filled = painter.clip({track.x, track.y, nearest(share * track.w), track.h});
            painter.panel("ui/slider-fill", track);
        }
        painter.label(count, line, {.color = palette::stone4, .align = Align::right});
    }

    void draw_medal(Painter& painter, int tier, Rect card) const {
        const Goal& medal = game().medals.at(tier);
        const Standing standing = standing_of(medal);
        const Point centre{card.x + 25, card.centre().y - 1};
        if (standing.earned) {
            painter.panel("ui/plaque-won", {card.x + 2, card.y + 2, card.w - 4, card.h - 3});
            const Painter::Scope inside = painter.clip(card.grown(-4));
            painter.sprite("ui/rays", centre + Point{0, 5},
                           {.age = clock(), .opacity = 0.55F, .additive = true});
        }
        painter.sprite("ui/big-medal/" + medal.id + (standing.earned ? "" : "-locked"), centre);
        const Rect words{card.x + 50, card.y + 5, card.w - 57, 12};
        const int tier_width =
            6 + painter.text(text("medals.tiers." + medal.id + ".name"), words.origin(),
                             {.font = Font::bold, .color = tier_colors.at(tier), .shadow = palette::night0});
        painter.label(standing.name, {words.x + tier_width, words.y, words.w - tier_width, words.h},
                      {.color = palette::stone3, .align = Align::right});
        painter.paragraph(standing.condition, {words.x, words.y + 14, words.w, 26});
        draw_progress(painter, standing, {words.x, card.bottom() - 18, words.w, 12});
    }

    void draw_heading(Painter& painter, Rect box, const std::string& heading,
                      Align align = Align::left) const {
        painter.label(heading, {box.x + 3, box.y, box.w - 6, 12},
                      {.font = Font::bold, .color = palette::gold3, .align = align});
    }

    void draw_achievements(Painter& painter, Rect box) const {
        const std::vector<Goal>& goals = game().achievements;
        const auto earned = std::count_if(goals.begin(), goals.end(), [this](const Goal& goal) {
            return arcade_.store.has_award(game().key(goal.id));
        });
        if (goals.empty()) {
            painter.label(text("medals.no-achievements"), box,
                          {.color = palette::stone3, .align = Align::centre});
            return;
        }
        draw_heading(painter, box, text("medals.achievements"));
        draw_heading(painter, box, text("medals.progress", {{"have", earned}, {"need", goals.size()}}),
                     Align::right);
        const std::vector<Rect> cells = draw_grid(painter, box, pager_.end() - pager_.first());
        for (int at = pager_.first(); at < pager_.end(); ++at) {
            draw_achievement(painter, standing_of(goals[at]), cells[at - pager_.first()]);
        }
    }

    void draw_achievement(Painter& painter, const Standing& standing, Rect cell) const {
        constexpr int progress_width = 120;
        if (standing.earned) {
            painter.panel("ui/plaque-won", cell);
        }
        painter.sprite(standing.earned ? "ui/badge" : "ui/badge-locked", Point{cell.x + 15, cell.centre().y});
        const Rect line{cell.x + 29, cell.centre().y - 13, cell.w - 35, 12};
        painter.label(standing.name, {line.x, line.y, line.w - progress_width, line.h},
                      {.font = Font::bold, .color = standing.earned ? palette::gold4 : palette::blue4});
        painter.label(standing.condition, line.moved({0, line.h + 1}));
        draw_progress(painter, standing, {line.right() - progress_width, line.y + 1, progress_width, line.h});
    }

    void draw_statistics(Painter& painter, Rect box) const {
        draw_heading(painter, box, text("medals.statistics"));
        const std::vector<std::string>& names = game().stats;
        const std::vector<Rect> cells = draw_grid(painter, box, static_cast<int>(names.size()));
        for (int at = 0; at < std::ssize(names); ++at) {
            const Rect cell = cells[at];
            const Rect inside{cell.x + 10, cell.y, cell.w - 20, cell.h - 1};
            const std::string value = context_.strings.number(arcade_.store.stat(game().key(names[at])));
            TextStyle figure = heading_style;
            figure.align = Align::right;
            painter.label(value, inside, figure);
            painter.label(text(game().key("stats." + names[at])),
                          {inside.x, inside.y, inside.w - painter.width(value, figure.font) - 4, inside.h},
                          {.font = Font::bold});
        }
    }

    void draw_player(Painter& painter) const {
        const Profile& profile = arcade_.store.profile();
        const Rect row = bottom_row();
        painter.sprite("ui/avatar/" + profile.avatar, Point{row.right() - 11, row.centre().y});
        painter.label(profile.name, {row.right() - 208, row.y, 180, row.h},
                      {.font = Font::bold, .align = Align::right});
    }

    Pager pager_{columns * rows};
    bool showing_statistics_ = false;
};

} // namespace

std::unique_ptr<Scene> make_medals_screen(Arcade& arcade, const Game* first) {
    return std::make_unique<MedalsScreen>(arcade, first);
}

} // namespace fourcade
