#include "tools/match/command.hpp"

#include "core/files.hpp"
#include "core/paths.hpp"
#include "core/split.hpp"
#include "core/text.hpp"
#include "core/usage_error.hpp"
#include "games/gomoku/records/formats.hpp"
#include "games/gomoku/rules/notation.hpp"
#include "tools/match/openings.hpp"
#include "tools/match/report.hpp"

#include <fmt/core.h>

#include <fstream>
#include <system_error>

namespace fourcade::gomoku::match {

namespace {

constexpr int games_between_reports = 20;
constexpr std::size_t most_openings_bytes = 16 << 20;

/// Each seed has a run of openings to itself.
Match numbered_opening(const OpeningOptions& options, int number) {
    return level_opening(options.setup, (options.seed << 32U) + number);
}

std::function<Match(int)> openings_of(const MatchOptions& options) {
    if (options.openings_file.empty()) {
        return [&options](int number) { return numbered_opening(options.openings, number); };
    }
    const std::string bytes = read_file(options.openings_file, most_openings_bytes);
    try {
        return [list = read_openings(bytes, options.openings.setup)](int number) {
            if (number == std::ssize(list)) {
                fmt::print(stderr,
                           "The openings start again. If games repeat too, the margin is too narrow.\n");
            }
            return list[number % list.size()];
        };
    } catch (const Error& error) {
        throw Error(fmt::format("{}: {}", options.openings_file, error.what()));
    }
}

Entrant checked(Entrant entrant) {
    for (const std::string& setting : entrant.settings) {
        const std::vector<std::string_view> words = split_at(setting, ' ');
        if (words.size() < 2) {
            throw UsageError(
                fmt::format(R"(a setting is a name and a value, as in "thread_num 2", not "{}")", setting));
        }
        if (ascii_lower(words[0]) == "rule") {
            throw UsageError("the referee must know the rule too, so give it with --rule");
        }
    }
    if (is_folder(entrant.path)) {
        throw Error(entrant.path + ": is a folder, not a program");
    }
    // A bare name would be looked for only on the PATH.
    if (entrant.path.find_first_of("/\\") == std::string::npos && is_file(entrant.path)) {
        entrant.path = "./" + entrant.path;
    }
    return entrant;
}

Terms terms_of(const MatchOptions& options) {
    Terms terms{.entrants = {checked(options.entrants[0]), checked(options.entrants[1])},
                .pairs = (options.games + 1) / 2,
                .jobs = options.jobs};
    if (!options.test.empty()) {
        terms.test = {options.test.front(), options.test.back()};
        if (!(terms.test->low < terms.test->high)) {
            throw UsageError("--sprt takes the lower gap first, and then a higher one");
        }
    }
    terms.opening = openings_of(options);
    return terms;
}

std::string records_of(const std::array<Match, 2>& games, const std::array<Entrant, 2>& entrants) {
    const std::string engine = "Engine: " + entrants[0].path;
    const std::string rival = "Rival: " + entrants[1].path;
    return write_sgf({games[0], engine, rival}) + write_sgf({games[1], rival, engine});
}

} // namespace

void run_match(const MatchOptions& options) {
    const Terms terms = terms_of(options);
    std::ofstream record;
    const auto keep = [&](const std::string& lines) {
        if (!options.record_file.empty() && !(record << lines << std::flush)) {
            throw Error(options.record_file +
                        ": cannot be written: " + std::generic_category().message(errno));
        }
    };
    if (!options.record_file.empty()) {
        record.open(to_path(options.record_file), std::ios::binary | std::ios::app);
        keep("");
    }
    const auto pair_ended = [&](const std::array<Match, 2>& games, const Scorecard& card) {
        keep(records_of(games, terms.entrants));
        if (card.standing.games() % games_between_reports == 0) {
            fmt::print(stderr, "{}\n", score_line(card.standing));
        }
    };
    const auto forfeited = [](const std::string& message) {
        fmt::print(stderr, "A pair is not counted. {}\n", message);
    };
    const Scorecard card = play_match(terms, {pair_ended, forfeited});
    if (card.standing.games() > 0) {
        fmt::print("{}", options.json ? report_json(terms, card).dump() + "\n" : report_text(terms, card));
    }
    if (!card.fault.empty()) {
        throw Error(card.fault);
    }
}

void list_openings(const OpeningOptions& options, int count) {
    for (int number = 0; number < count; ++number) {
        fmt::print("{}\n", move_string(numbered_opening(options, number)));
    }
}

} // namespace fourcade::gomoku::match
