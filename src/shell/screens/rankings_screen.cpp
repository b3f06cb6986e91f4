#include "shell/screens/rankings_screen.hpp"

#include "core/days.hpp"
#include "core/error.hpp"
#include "shell/ranking_table.hpp"
#include "shell/screens/game_tabs_screen.hpp"
#include "shell/screens/ratings_page.hpp"

#include <algorithm>
#include <array>

namespace fourcade {
namespace {

constexpr int most_listed = 150;
constexpr int rows_a_page = 10;
constexpr int padding = 5;
constexpr int podium_height = 84;
constexpr int card_width = 180;
constexpr Size picture_size{64, 48};

/// A mode, or one of its levels. The first rated mode stands for all of them.
struct Contest {
    const Mode* mode = nullptr;
    Level level;
};

std::vector<Contest> contests_of(const Game& game, const Context& context) {
    std::vector<Level> levels;
    try {
        levels = game.levels ? game.levels(context.assets) : levels;
    } catch (const Error&) {
        // Starting the game names the broken file; its modes can be listed without it.
        levels.clear();
    }
    std::vector<Contest> contests;
    for (const Mode& mode : game.modes) {
        if (mode.rated &&
            std::ranges::any_of(contests, [](const Contest& known) { return known.mode->rated; })) {
            continue;
        }
        const std::size_t before = contests.size();
        for (const Level& level : levels) {
            if (level.mode == mode.id && !mode.one_ranking && !mode.rated) {
                contests.push_back({&mode, level});
            }
        }
        if (contests.size() == before) {
            contests.push_back({&mode, {}});
        }
    }
    return contests;
}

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
        return text(ratings_ ? game().key("rating." + name) : game().key(*contest().mode, name));
    }
    Rect card() const { return {page().x, page().y, card_width, page().h}; }
    Rect table() const { return {card().right() + 6, page().y, page().w - card_width - 6, page().h}; }
    Rect pager_row() const { return {area().right() - 132, bottom_row().y, 132, button_height}; }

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
        contests_ = contests_of(game(), context_);
        add_days();
        add_contests_of_mods();
        contest_ = 0;
        modded_ = false;
        load();
    }

    /// A dated mode shows today, and then the latest other days that have a score.
    void add_days() {
        const auto dated =
            std::ranges::find_if(contests_, [](const Contest& known) { return known.mode->dated; });
        if (dated == contests_.end()) {
            return;
        }
        dated->level.id = day_name(day_at(arcade_.now()));
        std::vector<Contest> days;
        for (const Board& stored : boards_) {
            if (stored == game().board(*dated->mode, stored.level) && stored.level != dated->level.id) {
                days.push_back({dated->mode, {.id = stored.level}});
            }
        }
        std::reverse(days.begin(), days.end());
        contests_.insert(dated + 1, days.begin(),
                         days.begin() + std::min<std::ptrdiff_t>(std::ssize(days), days_a_week));
    }

    /// A board of a level that only a mod has is still listed, under its id.
    void add_contests_of_mods() {
        for (const Board& stored : boards_) {
            const auto is_mode = [&](const Contest& known) {
                return known.mode->id == stored.mode && !known.mode->rated && !known.mode->dated;
            };
            const auto is_same = [&](const Contest& known) {
                return is_mode(known) && known.level.id == stored.level;
            };
            const auto sibling = std::find_if(contests_.begin(), contests_.end(), is_mode);
            if (stored.game == game().id && sibling != contests_.end() &&
                std::none_of(contests_.begin(), contests_.end(), is_same)) {
                const Mode* const mode = sibling->mode;
                contests_.insert(sibling + count_of(mode), {mode, {.id = stored.level}});
            }
        }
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
        painter.panel(game().sprite("mode/" + contest().mode->id), picture, {.age = clock()});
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
        painter.paragraph(words("text"), line.moved({0, 15}).grown(-2),
                          {.color = palette::stone4, .align = Align::centre});
    }

    std::string level_name() const {
        const Level& level = contest().level;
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
        const Rect box{card().x + 8, card().bottom() - 72, card_width - 16, 68};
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

    /// The best three, with the first in the middle. Those who share a place stand on equal steps.
    void draw_podium(Painter& painter, Rect box) const {
        constexpr std::array tiers{"gold", "silver", "bronze"};
        constexpr std::array columns{1, 0, 2};
        const int width = box.w / 3 - 6;
        for (int at = 0; at < std::ssize(tiers); ++at) {
            const RankedScore* const entry = at < std::ssize(ranking_.top) ? &ranking_.top[at] : nullptr;
            const int level = entry != nullptr ? entry->place - 1 : at;
            const int height = 47 - 7 * level;
            const Rect step{box.centre().x + (columns.at(at) - 1) * width - width / 2, box.bottom() - height,
                            width, height};
            const Point face{step.centre().x, step.y - 11};
            if (entry != nullptr && level == 0) {
                painter.sprite("ui/rays", face, {.age = clock(), .opacity = 0.8F});
            }
            painter.panel(std::string("ui/podium/") + tiers.at(level), step);
            if (entry == nullptr) {
                painter.label(context_.strings.number(at + 1), step.moved({0, 3}),
                              {.font = Font::display, .color = palette::night4, .align = Align::centre});
            } else {
                draw_winner(painter, *entry, face, {step.x + 6, step.centre().y - 9, step.w - 12, 12});
            }
        }
        painter.fill({box.x, box.bottom(), box.w, 1}, palette::night4);
    }

    void draw_winner(Painter& painter, const RankedScore& entry, Point face, Rect line) const {
        const auto profile = std::find_if(profiles_.begin(), profiles_.end(),
                                          [&](const Profile& known) { return known.id == entry.profile; });
        if (profile != profiles_.end()) {
            painter.sprite("ui/avatar/" + profile->avatar, face);
        }
        if (entry.place == 1) {
            painter.sprite("ui/icon/crown", face - Point{0, 14});
        }
        painter.label(entry.player, line, {.align = Align::centre});
        painter.label(context_.strings.number(entry.score), line.moved({0, 11}),
                      {.font = Font::bold, .color = palette::gold4, .align = Align::centre});
    }

    void draw_table(Painter& painter) const {
        const Rect inside = table().grown(-padding);
        const Rect rows{inside.x, inside.y + podium_height, inside.w, inside.h - podium_height};
        draw_podium(painter, {inside.x, inside.y, inside.w, podium_height - 2});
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
        draw_ranking(painter, rows, shown_rows(), text(game().key(*contest().mode, "score")), clock());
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
