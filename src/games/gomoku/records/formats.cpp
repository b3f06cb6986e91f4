#include "games/gomoku/records/formats.hpp"

#include "core/error.hpp"
#include "core/files.hpp"
#include "core/text.hpp"
#include "games/gomoku/records/sgf_syntax.hpp"
#include "games/gomoku/records/transcript.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace fourcade::gomoku {
namespace {

Transcript transcribe(std::string_view bytes, const std::string& name, int game) {
    constexpr std::size_t header_bytes = 16;
    // DOS ends a text file with Control-Z, and some programs pad one with zeros.
    constexpr std::string_view padding("\x1A\0", 2);
    if (bytes.size() > max_record_bytes) {
        throw Error(fmt::format("larger than the limit of {} MB", max_record_bytes >> 20U));
    }
    std::string text = decode_text(bytes);
    text.erase(text.find_last_not_of(padding) + 1);
    if (trimmed(text).empty()) {
        throw Error("it is empty");
    }
    if (ascii_lower(trimmed(text).substr(0, header_bytes)).starts_with("piskvorky")) {
        return read_psq(text);
    }
    if (name.ends_with(".rec")) {
        return read_rec(text);
    }
    if (find_sgf_start(text) != std::string_view::npos || name.ends_with(".sgf")) {
        return read_sgf(bytes, game);
    }
    return name.ends_with(".psq") ? read_psq(text) : read_moves(text);
}

Record replay_by_likeliest_rule(const Transcript& transcript) {
    try {
        Record record = replay(transcript, Rule::freestyle);
        const bool agrees = !transcript.result || record.match.result() == transcript.result;
        return agrees ? record : replay(transcript, Rule::standard);
    } catch (const Error&) {
        // Any fault but a move after six in a row is met again, and told then.
        return replay(transcript, Rule::standard);
    }
}

std::string text_for(const std::string& name, const Record& record) {
    if (name.ends_with(".sgf")) {
        return write_sgf(record);
    }
    if (name.ends_with(".psq")) {
        return write_psq(record);
    }
    if (name.ends_with(".txt")) {
        return write_moves(record) + "\n";
    }
    throw Error("the name must end in .psq, .sgf or .txt");
}

} // namespace

Record read_record(std::string_view bytes, std::string_view source, std::optional<Rule> rule, int game) {
    try {
        const Transcript transcript = transcribe(bytes, ascii_lower(source), game);
        require_game(game, transcript.games);
        rule = rule ? rule : transcript.rule;
        return rule ? replay(transcript, *rule) : replay_by_likeliest_rule(transcript);
    } catch (const Error& error) {
        throw Error(fmt::format("{}: {}", source, error.what()));
    }
}

Record read_record_file(std::string_view path, std::optional<Rule> rule, int game) {
    return read_record(read_file(path, max_record_bytes), path, rule, game);
}

Record open_record(std::string_view file_or_moves, std::optional<Rule> rule, int game) {
    if (trimmed(file_or_moves).empty()) {
        return {Match({.rule = rule.value_or(Rule::freestyle)})};
    }
    // The dots of "1. h8 2. i9." start no word.
    const std::size_t dot = std::min(file_or_moves.rfind('.'), file_or_moves.size());
    const std::string_view ending = file_or_moves.substr(dot);
    const bool has_ending =
        ending.size() > 1 && ending.find_first_of(" 0123456789") == std::string_view::npos;
    if (is_file(file_or_moves) || has_ending ||
        file_or_moves.find_first_of("/\\") != std::string_view::npos) {
        return read_record_file(file_or_moves, rule, game);
    }
    return read_record(file_or_moves, "the moves", rule, game);
}

std::string write_for_clipboard(const Record& record) {
    return record.match.is_plain() ? write_moves(record) : write_sgf(record);
}

void write_record_file(std::string_view path, const Record& record) {
    std::string text;
    try {
        text = text_for(ascii_lower(path), record);
    } catch (const Error& error) {
        throw Error(fmt::format("{}: {}", path, error.what()));
    }
    write_file(path, text);
}

} // namespace fourcade::gomoku
