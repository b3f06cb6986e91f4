// Other people's records, renju cases and puzzles, which are not ours to ship. These tests run when
// FOURCADE_SAMPLES names the folder that holds them (see docs/gomoku-records.md).
#include "core/files.hpp"
#include "core/text.hpp"
#include "games/gomoku/engine/solver.hpp"
#include "games/gomoku/positions.hpp"
#include "games/gomoku/records/formats.hpp"
#include "games/gomoku/rules/renju.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <cstdlib>
#include <map>
#include <sstream>

namespace fourcade::gomoku {
namespace {

/// Empty without samples.
std::string samples(const std::string& kind = "") {
    const char* folder = std::getenv("FOURCADE_SAMPLES");
    return folder == nullptr || *folder == '\0' ? "" : std::string(folder) + "/gomoku/" + kind;
}

std::vector<std::string> paths_of(const std::string& kind) {
    std::vector<std::string> paths = files_in(samples(kind));
    for (std::string& path : paths) {
        path.insert(0, samples(kind + "/"));
    }
    return paths;
}

using Row = std::map<std::string, std::string>;

/// From every table of a kind, by the columns' headings. A dash is an empty cell.
std::vector<Row> rows_of(const std::string& kind) {
    std::vector<Row> rows;
    for (const std::string& path : paths_of(kind)) {
        std::istringstream lines(decode_text(read_file(path)));
        std::string heading;
        std::getline(lines, heading);
        for (std::string line; std::getline(lines, line);) {
            std::istringstream names(heading);
            std::istringstream cells(line);
            Row& row = rows.emplace_back();
            for (std::string name, cell;
                 std::getline(names, name, '\t') && std::getline(cells, cell, '\t');) {
                row[name] = cell == "-" ? "" : cell;
            }
        }
    }
    return rows;
}

Match position_in(Row& row) {
    if (row.contains("moves")) {
        return open_record(row["moves"], Rule::renju).match;
    }
    return with_stones(Rule::renju, row["black"], row["white"],
                       row["to_move"] == "white" ? Side::white : Side::black);
}

TEST_CASE("the sample renju cases have their labels, and no other forbidden points" *
          doctest::skip(samples().empty())) {
    const std::map<std::string, std::optional<Foul>> kinds{{"", std::nullopt},
                                                           {"33", Foul::double_three},
                                                           {"44", Foul::double_four},
                                                           {"overline", Foul::overline}};
    std::vector<Row> cases = rows_of("renju");
    CHECK(cases.size() >= 80);
    for (Row& row : cases) {
        INFO(row["name"], " ", row["black"]);
        const Match match = position_in(row);
        CHECK((match.refusal(point(row["point"])) == Refusal::forbidden) == (row["forbidden"] == "1"));
        CHECK(foul_at(match.board(), point(row["point"])) == kinds.at(row["kind"]));
        Board found(match.setup().size);
        for (const Spot forbidden : match.forbidden_points()) {
            found.put(forbidden, Side::black);
        }
        std::erase_if(row["all_forbidden_points"], [](char byte) { return byte == ',' || byte == ' '; });
        CHECK(found == with_stones(Rule::renju, row["all_forbidden_points"]).board());
    }
}

TEST_CASE("the sample tournament games end as their judge said" * doctest::skip(samples().empty())) {
    int judged = 0;
    for (const std::string& path : paths_of("psq")) {
        INFO(path);
        const Match match = read_record_file(path).match;
        if (path.find("__") != std::string::npos) {
            ++judged;
            CHECK(match.ending() == Ending::five);
            CHECK(match.result() == (path.ends_with("_1.psq") ? Result::black : Result::white));
            CHECK((match.setup().rule == Rule::renju) == (path.find("_Renju_") != std::string::npos));
        }
    }
    CHECK(judged >= 4);
}

TEST_CASE("every game of every sample record comes back from every format" *
          doctest::skip(samples().empty())) {
    int games = 0;
    for (const std::string kind : {"psq", "sgf"}) {
        for (const std::string& path : paths_of(kind)) {
            for (int game = read_record_file(path).games; game > 0; --game, ++games) {
                INFO(path, " game ", game);
                const Record record = read_record_file(path, {}, game);
                CHECK(record.match.move_count() > 1);
                for (const std::string& text : {write_psq(record), write_sgf(record), write_moves(record)}) {
                    CHECK(read_record(text, "copy", record.match.setup().rule).match == record.match);
                }
            }
        }
    }
    CHECK(games >= 10);
}

TEST_CASE("the solver proves the sample puzzles, with lines that the rules accept" *
          doctest::skip(samples().empty())) {
    constexpr std::int64_t nodes_each = 200'000;
    std::vector<Row> puzzles = rows_of("puzzles");
    int proved = 0;
    for (Row& row : puzzles) {
        INFO(row["name"]);
        Match match = position_in(row);
        const Side mover = match.to_move();
        CHECK(name_of(mover) == row["to_move"]);
        CHECK(!match.result());
        if (const std::optional<engine::Win> win = engine::solve(match, {.nodes = nodes_each})) {
            for (const Spot move : win->line) {
                CHECK(!match.play(move));
            }
            CHECK(match.winner() == mover);
            ++proved;
        }
    }
    MESSAGE("proved ", proved, " of ", puzzles.size());
    CHECK(proved >= 95);
}

} // namespace
} // namespace fourcade::gomoku
