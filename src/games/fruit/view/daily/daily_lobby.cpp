#include "games/fruit/view/daily/daily_lobby.hpp"

#include "games/fruit/view/daily/daily_calendar.hpp"
#include "shell/launch.hpp"
#include "shell/ranking_table.hpp"
#include "shell/screens/panel_screen.hpp"

namespace fourcade::fruit {
namespace {

constexpr int column_width = 232;
constexpr int ranking_rows = 3;
constexpr Size contents_size{column_width + 14 + Calendar::size.w, Calendar::size.h + 26 + button_height};

class DailyLobby final : public PanelScreen {
public:
    DailyLobby(Arcade& arcade, const Game& game, const Mode& mode)
        : PanelScreen(arcade, "daily-lobby", arcade.context.strings.live(game.key(mode, "name")),
                      contents_size),
          game_(game), mode_(mode), diary_(arcade, game, mode), calendar_(diary_) {
        read_day();
    }

    Json view_state() const override { return calendar_.describe().set("status", status_); }

private:
    void read_day() {
        const Day day = calendar_.today();
        kinds_ = start_daily(day).run.table.kinds;
        ranking_ = diary_.ranking(day, ranking_rows);
        status_ = diary_.is_open(day) ? "open" : (ranking_.marked ? "played" : "bygone");
    }

    void update(int /*ms*/) override {
        if (diary_.today() != calendar_.today()) {
            calendar_ = Calendar(diary_);
            read_day();
        }
    }

    void lay_out(Widgets& widgets) override {
        widgets.push_back(back_button(column_of(bottom_row(), 0, 2)));
        widgets.push_back(
            {.id = "play",
             .rect = column_of(bottom_row(), 1, 2),
             .text = text(status_ == "open" ? "fruit.daily.lobby.play" : "fruit.daily.practise"),
             .icon = "ui/icon/play",
             .look = Look::primary,
             .preferred = true,
             .on_press = [this] {
                 launch_game(*this, arcade_, game_, mode_, {day_name(calendar_.today())});
             }});
    }

    void draw_contents(Painter& painter) const override {
        calendar_.draw(painter, {area().right() - Calendar::size.w, area().y}, clock());
        const Rect column{area().x, area().y, column_width, Calendar::size.h};
        painter.label(long_date(context_.strings, calendar_.today()), {column.x, column.y, column.w, 28},
                      heading_style);
        for (int at = 0; at < std::ssize(kinds_); ++at) {
            const bool hopping = clock() / 240 % 12 == at;
            painter.sprite("fruit/" + kinds_[at],
                           Point{column.centre().x + 20 * (2 * at + 1 - static_cast<int>(kinds_.size())),
                                 column.y + (hopping ? 45 : 48)});
        }
        painter.paragraph(text("fruit.daily.lobby." + status_, {{"moves", daily_moves}}),
                          column.moved({0, 70}), {.align = Align::centre});
        const int height = (ranking_rows + 1) * ranking_row_height + 6;
        const Rect well{column.x, column.bottom() - height - 1, column.w, height};
        painter.panel("ui/well", well);
        draw_ranking(painter, well.grown(-3), ranking_, text(game_.key(mode_, "score")), clock());
        draw_foot(painter, {area().x, column.bottom() + 6, area().w, 12});
    }

    void draw_foot(Painter& painter, Rect line) const {
        const std::int64_t minutes = (seconds_a_day - arcade_.now() % seconds_a_day + 59) / 60;
        painter.label(text("fruit.daily.lobby.next", {{"hours", minutes / 60}, {"minutes", minutes % 60}}),
                      {line.x, line.y, column_width, line.h},
                      {.color = palette::stone4, .align = Align::centre});
        painter.label(
            text("fruit.daily.lobby.longest", {{"count", arcade_.store.stat(game_.key("best-streak"))}}),
            {line.right() - Calendar::size.w, line.y, Calendar::size.w, line.h},
            {.color = palette::stone4, .align = Align::centre});
    }

    const Game& game_;
    const Mode& mode_;
    Diary diary_;
    Calendar calendar_;
    std::vector<std::string> kinds_;
    Ranking ranking_;
    /// The last part of a text's key.
    std::string status_;
};

} // namespace

std::unique_ptr<Scene> make_daily_lobby(Arcade& arcade, const Game& game, const Mode& mode) {
    return std::make_unique<DailyLobby>(arcade, game, mode);
}

} // namespace fourcade::fruit
