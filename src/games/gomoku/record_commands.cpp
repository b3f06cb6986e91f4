#include "games/gomoku/record_commands.hpp"

#include "core/error.hpp"
#include "core/paths.hpp"
#include "core/text.hpp"
#include "core/usage_error.hpp"
#include "games/gomoku/records/formats.hpp"
#include "games/gomoku/rules/notation.hpp"
#include "games/gomoku/rules/save.hpp"
#include "shell/subcommand_arguments.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace fourcade::gomoku {
namespace {

std::optional<Rule> rule_argument(const Subcommand::Arguments& arguments) {
    return enum_of<Rule>(arguments, "--rule=", rule_names);
}

std::optional<int> game_argument(const Subcommand::Arguments& arguments) {
    const std::optional<std::uint64_t> game = number_of(arguments, "--game=", 1, INT32_MAX);
    return game ? std::optional(static_cast<int>(*game)) : std::nullopt;
}

std::string diagram(const Match& match) {
    const int size = match.setup().size;
    const std::vector<Spot> forbidden = match.forbidden_points();
    std::string text;
    for (int row = 0; row < size; ++row) {
        text += fmt::format("{:>2}", row_number(row, size));
        for (int column = 0; column < size; ++column) {
            const Spot point{column, row};
            if (const std::optional<Side> side = match.board().at(point)) {
                text += *side == Side::black ? " X" : " O";
            } else {
                text += std::find(forbidden.begin(), forbidden.end(), point) != forbidden.end() ? " !" : " .";
            }
        }
        text += "\n";
    }
    text += "  ";
    for (int column = 0; column < size; ++column) {
        text += fmt::format(" {}", column_capital(column));
    }
    return text + "\n";
}

std::string summary(const Record& record, int game) {
    const Match& match = record.match;
    const auto result = match.result();
    const auto ending = match.ending();
    std::string text = diagram(match) + "\n";
    const auto add = [&text](std::string_view label, const std::string& value) {
        text += fmt::format("{}\n", trimmed(fmt::format("{:<8}{}", label, value)));
    };
    if (record.games > 1) {
        add("Game:", fmt::format("{} of {}; --game picks another", game, record.games));
    }
    add("Black:", "X " + record.black);
    add("White:", "O " + record.white);
    add("Rule:", std::string(name_of(match.setup().rule)));
    add("Moves:", move_string(match));
    add("Result:", result && ending ? fmt::format("{} ({})", name_of(*result), name_of(*ending))
                                    : fmt::format("none; {} to move", name_of(match.to_move())));
    return text;
}

Json details(const Record& record) {
    const int size = record.match.setup().size;
    const auto name_stone = [size](Move stone) {
        return Json::object({{"side", name_of(stone.side)}, {"point", point_name(stone.point, size)}});
    };
    Json json = describe(record.match);
    json.set("black", record.black)
        .set("white", record.white)
        .set("set_up", Json::array_of(record.match.preset(), name_stone))
        .set("games", record.games);
    return json;
}

std::string show(const AssetStack& /*assets*/, const Subcommand::Arguments& arguments) {
    const Record record = record_argument(arguments, "RECORD");
    return arguments.contains("--json") ? details(record).dump() + "\n"
                                        : summary(record, game_argument(arguments).value_or(1));
}

std::string convert(const AssetStack& /*assets*/, const Subcommand::Arguments& arguments) {
    const std::string& out = arguments.at("OUT");
    std::error_code ignored;
    if (std::filesystem::equivalent(to_path(arguments.at("IN")), to_path(out), ignored)) {
        throw Error(out +
                    ": writing over the original would lose its comments and variations; give another name");
    }
    const Record record = record_argument(arguments, "IN");
    write_record_file(out, record);
    return record.games > 1 && !game_argument(arguments)
               ? fmt::format("Wrote the first of {} games; --game picks another.\n", record.games)
               : "";
}

} // namespace

std::vector<Subcommand::Parameter> record_parameters(const std::string& name, Subcommand::Parameter own) {
    return {{name, "A .psq, .rec, .sgf or .txt file, or a move string such as h8i9"},
            {"--rule=", "freestyle, standard or renju; by default the record's own", "RULE"},
            {"--game=", "Which of an SGF file's games; by default the first", "N"},
            std::move(own)};
}

Record record_argument(const Subcommand::Arguments& arguments, const std::string& parameter) {
    const std::optional<Rule> rule = rule_argument(arguments);
    return open_record(arguments.at(parameter), rule, game_argument(arguments).value_or(1));
}

Subcommand show_command() {
    return {"show", "Print a game's board, moves and result", record_parameters(), show};
}

Subcommand convert_command() {
    return {"convert", "Write a game in another format",
            record_parameters("IN", {"OUT", "A .psq, .sgf or .txt file"}), convert};
}

} // namespace fourcade::gomoku
