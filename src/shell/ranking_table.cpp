#include "shell/ranking_table.hpp"

#include "core/dates.hpp"
#include "shell/rating_graph.hpp"

#include <algorithm>

namespace fourcade {
namespace {

/// One of those to the right of the player's name. The first is what the table is ranked by.
struct Column {
    std::string heading;
    int width = 0;
    /// In place of the row's, as a key to a graph.
    std::optional<Color> ink;
};

constexpr int date_width = 52;

struct Row {
    int place = 0;
    std::string player;
    std::vector<std::string> cells;
    bool marked = false;
};

struct Inks {
    Font font = Font::regular;
    Color main;
    Color minor;
};

void draw_cells(Painter& painter, Rect line, const std::vector<Column>& columns, const Row& row, Inks inks,
                int place_width) {
    constexpr int gap = 6;
    int right = line.right() - 4;
    for (std::size_t at = columns.size(); at-- > 0;) {
        painter.label(at < row.cells.size() ? row.cells[at] : "",
                      {right - columns[at].width, line.y, columns[at].width, line.h},
                      {.font = at == 0 ? inks.font : Font::regular,
                       .color = at == 0 || row.marked ? inks.main : columns[at].ink.value_or(inks.minor),
                       .align = Align::right});
        right -= columns[at].width + gap;
    }
    const Rect place{line.x + 2, line.y, place_width, line.h};
    if (row.place == 1) {
        painter.sprite("ui/icon/crown", Point{line.x + place_width - 3, line.centre().y});
    } else if (row.place > 1) {
        painter.label(painter.context().strings.number(row.place), place,
                      {.color = inks.main, .align = Align::right});
    }
    painter.label(row.player, {place.right() + gap, line.y, right - place.right(), line.h},
                  {.font = inks.font, .color = inks.main});
}

void draw_table(Painter& painter, Rect area, const std::vector<Column>& columns, const std::vector<Row>& rows,
                std::int64_t age) {
    const Strings& strings = painter.context().strings;
    if (rows.empty()) {
        painter.label(strings("shell.ranking.empty"), area,
                      {.color = palette::stone4, .align = Align::centre});
        return;
    }
    const int place_width = std::max(painter.width(strings.number(rows.back().place)), 13);
    Rect line{area.x, area.y, area.w, ranking_row_height};
    Row header{.player = strings("shell.ranking.player")};
    for (const Column& column : columns) {
        header.cells.push_back(column.heading);
    }
    draw_cells(painter, line, columns, header, {Font::regular, palette::stone4, palette::stone4},
               place_width);
    for (const Row& row : rows) {
        line.y += line.h;
        if (row.place == 0) {
            painter.panel("ui/row", line, {.opacity = 0.35F});
            draw_cells(painter, line, columns, row, {Font::regular, palette::night5, palette::night5},
                       place_width);
            continue;
        }
        painter.panel(row.marked ? "ui/row-marked" : "ui/row", line, {.age = age});
        draw_cells(painter, line, columns, row,
                   row.marked ? Inks{Font::bold, palette::gold4}
                              : Inks{Font::regular, palette::stone5, palette::stone3},
                   place_width);
    }
}

std::vector<RankedScore> rows_to_show(const Ranking& ranking, std::size_t room) {
    std::vector<RankedScore> rows = ranking.top;
    rows.resize(std::min(rows.size(), room));
    const auto is_marked = [&](const RankedScore& row) { return row.run == ranking.marked->run; };
    if (ranking.marked && room > 0 && std::none_of(rows.begin(), rows.end(), is_marked)) {
        rows.resize(std::min(rows.size(), room - 1));
        rows.push_back(*ranking.marked);
    }
    return rows;
}

} // namespace

void draw_ranking(Painter& painter, Rect area, const Ranking& ranking, std::string_view score_heading,
                  std::int64_t age) {
    const Strings& strings = painter.context().strings;
    std::vector<Row> rows;
    int score_width = 54;
    for (const RankedScore& entry : rows_to_show(ranking, std::max(area.h / ranking_row_height - 1, 0))) {
        rows.push_back({entry.place,
                        entry.player,
                        {strings.number(entry.score), local_date(entry.time)},
                        ranking.marked && ranking.marked->run == entry.run});
        score_width = std::max(score_width, painter.width(rows.back().cells.front(), Font::bold));
    }
    draw_table(painter, area,
               {{std::string(score_heading), score_width}, {strings("shell.ranking.date"), date_width}}, rows,
               age);
}

void draw_ratings(Painter& painter, Rect area, std::span<const Rating> ratings, std::int64_t marked_profile,
                  std::int64_t age) {
    const Strings& strings = painter.context().strings;
    std::vector<Row> rows;
    for (const Rating& rating : ratings) {
        rows.push_back(
            {rating.place,
             rating.profile.name,
             {std::to_string(rating.points()), strings.number(rating.wins), strings.number(rating.losses),
              strings.number(rating.draws), local_date(rating.latest.time)},
             rating.profile.id == marked_profile});
        if (rating.place == 0) {
            rows.back().cells.resize(1);
        }
    }
    draw_table(painter, area,
               {{strings("ratings.rating"), 36},
                {strings("ratings.wins"), 32, color_of(Verdict::win)},
                {strings("ratings.losses"), 32, color_of(Verdict::loss)},
                {strings("ratings.draws"), 32, color_of(Verdict::draw)},
                {strings("ratings.date"), date_width + 8}},
               rows, age);
}

} // namespace fourcade
