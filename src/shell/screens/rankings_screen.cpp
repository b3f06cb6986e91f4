#include "shell/screens/rankings_screen.hpp"

#include "shell/contests.hpp"
#include "shell/podium.hpp"
#include "shell/ranking_table.hpp"
#include "shell/screens/game_tabs_screen.hpp"
#include "shell/screens/ratings_page.hpp"
#include "shell/stock.hpp"

#include <algorithm>

namespace fourcade {
namespace {

constexpr int most_listed = 150;
constexpr int rows_a_page = 10;
constexpr int padding = 5;
constexpr int podium_height = 84;
constexpr int card_width = 180;
constexpr Size picture_size{64, 48};

class RankingsScreen final : public GameTabsScreen {
public:
    RankingsScreen(Arcade& arcade, const Game* first, const Mode* mode)
        : GameTabsScreen(arcade, "rankings", first), boards_(arcade.store.boards()),
          profiles_(arcade.store.profiles()) {
        on_game_changed();
        if (count_of(mode) > 0) {
            contest_ = first_of(mode);
            load();
        }
    }

    Json view_state() const override {
        if (ratings_) {
            return ratings_->view();
        }
        const Json rows = Json::array_of(shown_rows().top, [](const RankedScore& row) {
            return Json::object({{"place", row.place}, {"player", row.player}, {"score", row.score}});
        });
        return Json::object({{"game", game().id},
                             {"mode", board().mode},
                             {"level", board().level},
                             {"modded", modded_},
                             {"rows", rows},
                             {"own_place", ranking_.marked ? Json(ranking_.marked->place) : Json()}});
    }

private:
    const Contest& contest() const { return contests_[contest_]; }
    Board board() const { return game().board(*contest().mode, contest().level.id, modded_); }
    std::string words(const std::string& name) const {
        return text(ratings_ ? game().key("rating." + name)
                             : mode_key(context_.strings, game(), *contest().mode, name));
    }
    Rect card() const { return {page().x, page().y, card_width, page().h}; }
    Rect table() const { return {card().right() + 6, page().y, page().w - card_width - 6, page().h}; }
    Rect pager_row() const { return {area().right() - 132, bottom_row().y, 132, button_height}; }
    Rect own_box() const { return {card().x + 8, card().bottom() - 72, card_width - 16, 68}; }
    Rect level_row() const { return {card().x + 4, card().y + 84, card_width - 8, button_height}; }

    /// Whether there are modes to step through, and levels within them.
    bool has_two_tiers() const {
        return contests_.front().mode != contests_.back().mode && contests_.size() > game().modes.size();
    }

    int first_of(const Mode* mode) const {
        return static_cast<int>(std::ranges::find(contests_, mode, &Contest::mode) - contests_.begin());
    }
    int count_of(const Mode* mode) const {
        return static_cast<int>(std::ranges::count(contests_, mode, &Contest::mode));
    }

    int first_of_next_mode(int step) const {
        const int beyond = first_of(contest().mode) + (step > 0 ? count_of(contest().mode) : -1);
        return first_of(contests_[wrap(beyond, static_cast<int>(contests_.size()))].mode);
    }

    void turn_to(int contest, int direction) {
        contest_ = wrap(contest, static_cast<int>(contests_.size()));
        load();
        slide_in(direction);
    }

    void on_game_changed() override {
        contests_ = contests_of(arcade_, game(), boards_);
        contest_ = 0;
        modded_ = false;
        load();
    }

    void update(int /*ms*/) override {
        if (ratings_) {
            ratings_->follow(focused_id());
        }
    }

    void load() {
        ratings_.reset();
        ranking_ = {};
        if (contest().mode->rated) {
            ratings_.emplace(arcade_, game(), table().grown(-padding));
            return;
        }
        const std::optional<BestRun> best = arcade_.store.best_run(board());
        ranking_ = arcade_.store.ranking(board(), most_listed, best ? best->run : "");
        pager_ = Pager(rows_a_page);
        pager_.set_count(static_cast<int>(ranking_.top.size()));
    }

    Ranking shown_rows() const {
        Ranking shown{{ranking_.top.begin() + pager_.first(), ranking_.top.begin() + pager_.end()}};
        for (const RankedScore& row : shown.top) {
            if (ranking_.marked && row.run == ranking_.marked->run) {
                shown.marked = row;
            }
        }
        return shown;
    }

    void lay_out_page(Widgets& widgets) override {
        const Rect beside_picture{card().x + 8, card().y + 28, card_width - 16, button_height};
        if (has_two_tiers()) {
            add_arrows(widgets, "mode", beside_picture,
                       [this](int step) { turn_to(first_of_next_mode(step), step); });
        }
        if (contests_.size() > 1) {
            add_arrows(widgets, "board", has_two_tiers() ? level_row() : beside_picture,
                       [this](int step) { turn_to(contest_ + step, step); });
        }
        const auto is_modded = [this](const Board& stored) {
            return stored.game == game().id && stored.modded;
        };
        if (ratings_) {
            ratings_->lay_out(widgets);
        } else if (std::any_of(boards_.begin(), boards_.end(), is_modded)) {
            widgets.push_back({.id = "modded",
                               .rect = {area().x, bottom_row().y, card_width, button_height},
                               .text = text("shell.ranking.modded"),
                               .look = Look::toggle,
                               .value = int{modded_},
                               .on_press = [this] {
                                   modded_ = !modded_;
                                   load();
                                   slide_in(modded_ ? 1 : -1);
                               }});
        }
        (ratings_ ? ratings_->pager() : pager_).lay_out(widgets, pager_row(), [this](int step) {
            slide_in(step);
        });
    }

    void draw_page(Painter& painter) const override {
        draw_well(painter, card(), [&] {
            draw_contest(painter);
            draw_own_best(painter);
        });
        draw_well(painter, table(), [&] {
            if (ratings_ && !ratings_->empty()) {
                ratings_->draw(painter, focused_id(), arrival(painter), clock());
            } else {
                draw_table(painter);
            }
        });
        (ratings_ ? ratings_->pager() : pager_).draw(painter, pager_row());
    }

    void draw_contest(Painter& painter) const {
        const Rect picture = Rect::around({card().centre().x, card().y + 39}, picture_size);
        painter.fill(picture.grown(2), palette::night0);
        painter.fill(picture.grown(1), palette::night4);
        painter.panel(mode_picture(context_, game(), *contest().mode), picture, {.age = clock()});
        Rect line{card().x + padding, picture.bottom() + 7, card_width - 2 * padding, 12};
        painter.label(words("name"), line,
                      {.font = Font::bold, .color = palette::gold4, .align = Align::centre});
        if (has_two_tiers()) {
            draw_level(painter);
            line.y = level_row().bottom() - 12;
        } else if (!contest().level.id.empty()) {
            line.y += 13;
            painter.label(level_name(), line, {.align = Align::centre});
        }
        const int top = line.y + 17;
        painter.paragraph(words("text"), {line.x + 2, top, line.w - 4, own_box().y - top},
                          {.color = palette::stone4, .align = Align::centre});
    }

    std::string level_name() const {
        const Level& level = contest().level;
        if (level.id.empty()) {
            return text("rankings.overall");
        }
        return context_.strings.has(level.name) ? text(level.name) : level.id;
    }

    void draw_level(Painter& painter) const {
        const Rect line{level_row().x + 30, level_row().y - 1, level_row().w - 60, 12};
        const int count = count_of(contest().mode);
        painter.label(level_name(), line.moved({0, count > 1 ? 0 : 5}), {.align = Align::centre});
        if (count > 1) {
            painter.label(
                text("medals.progress", {{"have", contest_ - first_of(contest().mode) + 1}, {"need", count}}),
                line.moved({0, 11}), {.color = palette::stone3, .align = Align::centre});
        }
    }

    void draw_own_best(Painter& painter) const {
        const Rect box = own_box();
        painter.fill({box.x, box.y, box.w, 1}, palette::night3);
        const Profile& profile = arcade_.store.profile();
        const int name_width = std::min(painter.width(profile.name, Font::bold), box.w - 27);
        const int left = box.centre().x - (name_width + 27) / 2;
        painter.sprite("ui/avatar/" + profile.avatar, Point{left + 11, box.y + 17});
        painter.label(profile.name, {left + 27, box.y + 6, name_width, 22}, {.font = Font::bold});
        const TextStyle quiet{.color = palette::stone4, .align = Align::centre};
        const auto draw_figure = [&](const std::string& figure, const std::string& remark) {
            painter.label(figure, {box.x, box.y + 31, box.w, 20}, heading_style);
            painter.label(remark, {box.x, box.y + 52, box.w, 12}, quiet);
        };
        if (const std::optional<Rating> own = ratings_ ? ratings_->own() : std::nullopt; ratings_ && own) {
            draw_figure(std::to_string(own->points()), ratings_->own_remark(context_.strings, *own));
        } else if (ranking_.marked) {
            draw_figure(context_.strings.number(ranking_.marked->score),
                        text("rankings.own-place", {{"place", ranking_.marked->place}}));
        } else {
            painter.label(text(ratings_ ? "ratings.none" : "rankings.no-best"),
                          {box.x, box.y + 34, box.w, 24}, quiet);
        }
    }

    void draw_table(Painter& painter) const {
        const Rect inside = table().grown(-padding);
        const Rect rows{inside.x, inside.y + podium_height, inside.w, inside.h - podium_height};
        draw_podium(painter, {inside.x, inside.y, inside.w, podium_height - 2}, ranking_.top, profiles_,
                    clock());
        if (ranking_.top.empty()) {
            const Point middle = rows.centre();
            painter.text(text("shell.ranking.empty"), middle - Point{0, 14},
                         {.font = Font::bold, .align = Align::centre});
            painter.text(text(ratings_ ? "ratings.invitation" : "rankings.invitation"), middle,
                         {.color = palette::stone4, .align = Align::centre});
            return;
        }
        for (int row = pager_.end() - pager_.first() + 1; row <= rows_a_page; ++row) {
            painter.panel("ui/row", {rows.x, rows.y + row * ranking_row_height, rows.w, ranking_row_height},
                          {.opacity = 0.35F});
        }
        draw_ranking(painter, rows, shown_rows(), words("score"), clock());
    }

    std::vector<Board> boards_;
    std::vector<Profile> profiles_;
    std::vector<Contest> contests_;
    int contest_ = 0;
    bool modded_ = false;
    Ranking ranking_;
    Pager pager_{rows_a_page};
    /// In place of those two, for a rated mode.
    std::optional<RatingsPage> ratings_;
};

} // namespace

std::unique_ptr<Scene> make_rankings_screen(Arcade& arcade, const Game* first, const Mode* mode) {
    return std::make_unique<RankingsScreen>(arcade, first, mode);
}

} // namespace fourcade
