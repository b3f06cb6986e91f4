#include "app/scores_report.hpp"

#include "core/dates.hpp"
#include "core/json.hpp"
#include "core/text.hpp"
#include "store/names.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace fourcade {
namespace {

std::string csv_text(std::string_view text) {
    constexpr std::string_view formula_starts = "=+-@\t\r";
    const bool formula = !text.empty() && formula_starts.find(text.front()) != std::string_view::npos;
    std::string cell = formula ? "'" : "";
    for (const char byte : text) {
        cell.append(byte == '"' ? 2 : 1, byte);
    }
    // Semicolons and tabs part the cells in many countries' spreadsheets.
    return text.find_first_of(",;\"\t\r\n") != std::string_view::npos ? '"' + cell + '"' : cell;
}

/// A database from elsewhere must not be able to send commands to the terminal.
std::string printable(std::string_view text) {
    std::u32string points = code_points(text);
    std::replace_if(
        points.begin(), points.end(), [](char32_t point) { return !is_printable(point); }, U'?');
    return to_utf8(points);
}

std::string title_of(const Board& board) {
    return printable(fmt::format("{}, {}{}{}{}", board.game, board.mode, board.level.empty() ? "" : ", ",
                                 board.level, board.modded ? " (with mods)" : ""));
}

/// A line of the JSON or the CSV. A rating belongs to a whole game, and stands in the place of a score.
struct Entry {
    Board board;
    RankedScore ranked;
    /// Null for a score.
    const Rating* rating = nullptr;

    const char* kind() const { return rating != nullptr ? "rating" : "score"; }
};

std::vector<Entry> entries_of(const Archive& archive) {
    std::vector<Entry> entries;
    for (const auto& [board, scores] : archive.boards) {
        for (const RankedScore& score : scores) {
            entries.push_back({board, score});
        }
    }
    for (const auto& [game, ratings] : archive.rated_games) {
        for (const Rating& rating : ratings) {
            entries.push_back({{.game = game},
                               {rating.place, rating.profile.name, rating.points(), rating.latest.time},
                               &rating});
        }
    }
    return entries;
}

} // namespace

std::string scores_as_table(const Archive& archive) {
    std::string table;
    // The name comes last, where no script's widths can push a column out of line.
    for (const auto& [board, scores] : archive.boards) {
        constexpr std::string_view row = "{:>6}  {:>12}  {:<10}  {}\n";
        table += (table.empty() ? "" : "\n") + title_of(board) + "\n";
        table += fmt::format(row, "Place", "Score", "Date", "Player");
        for (const RankedScore& entry : scores) {
            table +=
                fmt::format(row, entry.place, entry.score, local_date(entry.time), printable(entry.player));
        }
    }
    for (const auto& [game, ratings] : archive.rated_games) {
        constexpr std::string_view row = "{:>6}  {:>12}  {:>5}  {:>5}  {:>5}  {:<10}  {}\n";
        table += (table.empty() ? "" : "\n") + printable(game) + ", ratings\n";
        table += fmt::format(row, "Place", "Rating", "Won", "Lost", "Drawn", "Last game", "Player");
        for (const Rating& rating : ratings) {
            table += fmt::format(row, rating.place, rating.points(), rating.wins, rating.losses, rating.draws,
                                 local_date(rating.latest.time), printable(rating.profile.name));
        }
    }
    return table.empty() ? "No scores yet.\n" : table;
}

std::string scores_as_json(const Archive& archive) {
    const Json list = Json::array_of(entries_of(archive), [](const Entry& entry) {
        const auto& [board, ranked, rating] = entry;
        return Json::object({{"game", board.game},
                             {"mode", board.mode},
                             {"level", board.level},
                             {"modded", board.modded},
                             {"place", ranked.place},
                             {"player", ranked.player},
                             {"score", ranked.score},
                             {"date", utc_time(ranked.time)},
                             {"kind", entry.kind()},
                             {"wins", rating != nullptr ? Json(rating->wins) : Json()},
                             {"losses", rating != nullptr ? Json(rating->losses) : Json()},
                             {"draws", rating != nullptr ? Json(rating->draws) : Json()}});
    });
    return list.dump() + "\n";
}

std::string scores_as_csv(const Archive& archive) {
    std::string csv = "game,mode,level,modded,place,player,score,date,kind,wins,losses,draws\n";
    for (const Entry& entry : entries_of(archive)) {
        const auto& [board, ranked, rating] = entry;
        const std::string tally =
            rating != nullptr ? fmt::format("{},{},{}", rating->wins, rating->losses, rating->draws) : ",,";
        csv += fmt::format("{},{},{},{},{},{},{},{},{},{}\n", csv_text(board.game), csv_text(board.mode),
                           csv_text(board.level), board.modded, ranked.place, csv_text(ranked.player),
                           ranked.score, utc_time(ranked.time), entry.kind(), tally);
    }
    return csv;
}

} // namespace fourcade
