#include "games/gomoku/view/review/library_screen.hpp"

#include "core/dates.hpp"
#include "core/error.hpp"
#include "core/text.hpp"
#include "games/gomoku/records/formats.hpp"
#include "games/gomoku/view/diagram.hpp"
#include "games/gomoku/view/review/record_words.hpp"
#include "games/gomoku/view/review/review_scene.hpp"
#include "shell/screens/pager.hpp"
#include "shell/screens/panel_screen.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace fourcade::gomoku {
namespace {

constexpr int rows_a_page = 10;
constexpr int row_height = 20;
constexpr int heads_height = 22;
constexpr Size table_size{408, heads_height + rows_a_page* row_height + 8};
constexpr int line = line_height(Font::regular);
constexpr Size contents{table_size.w + 8 + diagram_side, table_size.h + line + 10 + button_height};

struct Column {
    const char* name;
    int x;
    int width;
};

constexpr std::array<Column, 5> columns{
    {{"black", 6, 96}, {"white", 106, 96}, {"result", 206, 60}, {"rule", 270, 56}, {"date", 328, 64}}};

constexpr std::size_t result_column = 2;

struct Row {
    std::string date;
    /// What it did to the rating, if it was rated.
    std::optional<int> gain;
    /// Nothing if it cannot be read, for the reason in `fault`.
    std::optional<Record> record;
    std::string fault;
};

class LibraryScreen final : public PanelScreen {
public:
    LibraryScreen(Arcade& arcade, const Game& game)
        : PanelScreen(arcade, "gomoku-library", arcade.context.strings.live("gomoku.title.library"),
                      contents),
          game_(game), kept_(arcade.store.kept_games(game.id)),
          rated_(arcade.store.rated_results(game.id, arcade.store.profile().id,
                                            static_cast<int>(kept_.size()))) {
        pager_.set_count(static_cast<int>(kept_.size()));
        read_page();
    }

    Json view_state() const override {
        const auto describe = [this](const Row& row) {
            Json described = Json::object();
            const Cells cells = cells_of(row);
            for (std::size_t index = 0; index < columns.size(); ++index) {
                described.set(columns[index].name, cells[index]);
            }
            return described;
        };
        return Json::object({{"games", kept_.size()}, {"rows", Json::array_of(rows_, describe)}});
    }

private:
    using Cells = std::array<std::string, columns.size()>;

    Rect table() const { return {area().x, area().y, table_size.w, table_size.h}; }
    Rect row_rect(int index) const {
        return {table().x + 7, table().y + heads_height + index * row_height, table().w - 14, row_height};
    }
    Rect pager_row() const { return {table().right() - 140, bottom_row().y, 140, button_height}; }
    std::string id_of(int index) const { return "game/" + std::to_string(pager_.first() + index); }

    /// A run may have ended several times, by undo, and its first ending was the rated one.
    std::optional<int> gain_of(int index) const {
        for (const RatedResult& result : rated_) {
            const auto is_of_run = [&result](const KeptGame& kept) {
                return kept.run.starts_with(result.run);
            };
            if (is_of_run(kept_[index]) && std::none_of(kept_.begin() + index + 1, kept_.end(), is_of_run)) {
                return result.after - result.before;
            }
        }
        return std::nullopt;
    }

    /// Nothing in a draw, or if the record does not name this profile.
    std::optional<bool> was_won(const Record& record) const {
        const std::optional<Side> own = side_played_by(record, arcade_.store.profile().name);
        return own && record.match.winner() ? std::optional(own == record.match.winner()) : std::nullopt;
    }

    std::string result_of(const Record& record, std::optional<int> gain) const {
        const std::optional<bool> won = was_won(record);
        const std::string words = won ? text(*won ? "gomoku.library.won" : "gomoku.library.lost")
                                      : result_words(context_.strings, record.match);
        return gain ? fmt::format("{} {:+}", words, *gain) : words;
    }

    /// Only the games in sight are replayed, however many are kept.
    void read_page() {
        rows_.clear();
        previewed_ = 0;
        for (int index = pager_.first(); index < pager_.end(); ++index) {
            Row& row = rows_.emplace_back();
            row.date = local_date(kept_[index].time);
            row.gain = gain_of(index);
            try {
                row.record = read_record(kept_[index].text, row.date);
            } catch (const Error& error) {
                row.fault = error.what();
            }
        }
    }

    Cells cells_of(const Row& row) const {
        if (!row.record) {
            return {text("gomoku.library.unreadable"), "", "", "", row.date};
        }
        const Strings& strings = context_.strings;
        return {player_words(strings, *row.record, Side::black),
                player_words(strings, *row.record, Side::white), result_of(*row.record, row.gain),
                setup_words(strings, {.rule = row.record->match.setup().rule}), row.date};
    }

    void lay_out(Widgets& widgets) override {
        for (int index = 0; index < std::ssize(rows_); ++index) {
            previewed_ = is_focused(id_of(index)) ? index : previewed_;
            widgets.push_back({.id = id_of(index),
                               .rect = row_rect(index),
                               .look = Look::custom,
                               .previewed = true,
                               .on_press = [this, index] { review(rows_[index]); }});
        }
        widgets.push_back(
            {.id = "paste",
             .rect = {area().right() - diagram_side, bottom_row().y, diagram_side, button_height},
             .text = text("gomoku.library.paste"),
             .icon = "gomoku/icon/paste",
             .shortcut = Control::paste,
             .on_press = [this] { paste(); }});
        pager_.lay_out(widgets, pager_row(), [this](int /*step*/) { read_page(); });
        widgets.push_back(back_button(Rect{area().x, bottom_row().y, 110, button_height}));
    }

    void review(const Row& row) {
        if (row.record) {
            play("ui/press");
            open_review(*this, arcade_, game_, *row.record);
        } else {
            complain(row.fault);
        }
    }

    void paste() {
        const std::string pasted = context_.clipboard.read();
        if (trimmed(pasted).empty()) {
            complain(text("gomoku.library.nothing-copied"));
            return;
        }
        try {
            open_review(*this, arcade_, game_, read_record(pasted, text("gomoku.library.clipboard")));
        } catch (const Error& error) {
            complain(error.what());
        }
    }

    void complain(const std::string& cause) {
        arcade_.toasts.post(
            {.heading = live_text("gomoku.library.cannot-open"), .text = cause, .sound = "ui/refuse"});
    }

    void draw_contents(Painter& painter) const override {
        painter.panel("gomoku/plaque/lit", table());
        for (int index = 0; index < rows_a_page; index += 2) {
            painter.fill(row_rect(index), palette::wood4.faded(0.45F));
        }
        for (const Column& column : columns) {
            painter.text(text(std::string("gomoku.library.columns.") + column.name),
                         {row_rect(0).x + column.x, table().y + 7},
                         {.font = Font::bold, .color = palette::wood2});
        }
        for (int index = 0; index < std::ssize(rows_); ++index) {
            draw_row(painter, index);
        }
        if (rows_.empty()) {
            painter.paragraph(text("gomoku.library.empty"), row_rect(rows_a_page / 2 - 1).moved({0, 4}),
                              {.color = palette::wood0, .align = Align::centre});
        }
        draw_preview(painter);
        painter.text(text("gomoku.library.drop"), {area().centre().x, table().bottom() + 4},
                     {.color = palette::stone3, .align = Align::centre});
        pager_.draw(painter, pager_row());
    }

    void draw_row(Painter& painter, int index) const {
        const Row& row = rows_[index];
        const Rect rect = row_rect(index);
        const bool marked = index == previewed_;
        if (marked) {
            painter.fill(rect, palette::red1);
        }
        const Cells cells = cells_of(row);
        for (std::size_t at = 0; at < columns.size(); ++at) {
            Rect cell{rect.x + columns[at].x, rect.y, columns[at].width, rect.h};
            TextStyle style{.color = marked ? palette::stone5 : palette::wood0};
            if (row.record && at < result_column) {
                const auto side = static_cast<Side>(at);
                painter.sprite(text_stone(side), Point{cell.x + 4, cell.centre().y});
                cell = {cell.x + 12, cell.y, cell.w - 12, cell.h};
                if (row.record->match.winner() == side) {
                    style.font = Font::bold;
                }
            }
            if (const std::optional<bool> won =
                    row.record && at == result_column ? was_won(*row.record) : std::nullopt) {
                const Color on_paper = *won ? palette::green2 : palette::red2;
                style = {.font = Font::bold, .color = marked ? palette::stone5 : on_paper};
            }
            painter.label(cells[at], cell, style);
        }
        if (is_focused(id_of(index))) {
            painter.panel("ui/focus", rect.grown(2), {.age = clock()});
        }
    }

    void draw_preview(Painter& painter) const {
        const Point corner{area().right() - diagram_side, area().y};
        const std::optional<Record> record = rows_.empty() ? std::nullopt : rows_[previewed_].record;
        draw_diagram(painter, record ? record->match : Match(), corner);
        if (record) {
            const Match& match = record->match;
            const Rect under{corner.x, corner.y + diagram_side + 6, diagram_side, line};
            painter.label(text("gomoku.library.moves", {{"count", match.move_count()}}), under,
                          {.font = Font::bold, .color = palette::gold4, .align = Align::centre});
            painter.label(setup_words(context_.strings, match.setup()), under.moved({0, line + 2}),
                          {.color = palette::stone4, .align = Align::centre});
            painter.paragraph(ending_words(context_.strings, match), under.moved({0, 2 * line + 4}),
                              {.align = Align::centre});
        }
    }

    const Game& game_;
    std::vector<KeptGame> kept_;
    std::vector<RatedResult> rated_;
    Pager pager_{rows_a_page};
    std::vector<Row> rows_;
    /// The row that had the focus last.
    int previewed_ = 0;
};

} // namespace

std::unique_ptr<Scene> make_library_screen(Arcade& arcade, const Game& game) {
    return std::make_unique<LibraryScreen>(arcade, game);
}

} // namespace fourcade::gomoku
