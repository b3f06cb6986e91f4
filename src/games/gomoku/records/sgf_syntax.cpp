#include "games/gomoku/records/sgf_syntax.hpp"
#include "core/error.hpp"

#include "games/gomoku/records/formats.hpp"
#include "games/gomoku/records/transcript.hpp"

#include <fmt/core.h>

namespace fourcade::gomoku {
namespace {

using Visitor = std::function<void(const SgfValue&)>;

constexpr std::string_view blanks = " \t\n\v\f";

bool is_capital(char byte) {
    return byte >= 'A' && byte <= 'Z';
}

bool is_small(char byte) {
    return byte >= 'a' && byte <= 'z';
}

class Scanner {
public:
    explicit Scanner(std::string_view text) : rest_(text) {}

    int line() const { return line_; }
    int values() const { return values_; }
    std::string_view rest() const { return rest_; }

    char take() {
        const char byte = rest_.front();
        rest_.remove_prefix(1);
        line_ += byte == '\n' ? 1 : 0;
        return byte;
    }

    /// The next byte that is not blank; 0 at the end.
    char peek() {
        while (!rest_.empty() && blanks.find(rest_.front()) != std::string_view::npos) {
            take();
        }
        return rest_.empty() ? '\0' : rest_.front();
    }

    /// False if there is no further game.
    bool skip_to_game() {
        const std::size_t start = find_sgf_start(rest_);
        for (std::size_t at = 0; start != std::string_view::npos && at < start; ++at) {
            take();
        }
        return start != std::string_view::npos;
    }

    /// Old files spell AB as AddBlack, and hand-typed ones as ab.
    std::string take_name() {
        std::string capitals;
        std::string raised;
        while (!rest_.empty() && (is_capital(rest_.front()) || is_small(rest_.front()))) {
            const char letter = take();
            (is_capital(letter) ? capitals : raised) +=
                is_capital(letter) ? letter : static_cast<char>(letter - 'a' + 'A');
        }
        return capitals.empty() ? raised : capitals;
    }

    std::string take_value() {
        const int first_line = line_;
        std::string value;
        take();
        while (!rest_.empty()) {
            const char byte = take();
            if (byte == ']') {
                ++values_;
                return value;
            }
            if (byte != '\\' || rest_.empty()) {
                value += byte;
            } else if (const char escaped = take(); escaped != '\n') {
                value += escaped;
            }
        }
        fail_at(first_line, "this [ is never closed");
    }

private:
    std::string_view rest_;
    int line_ = 1;
    int values_ = 0;
};

void scan_property(Scanner& scanner, const Visitor* visit) {
    const int line = scanner.line();
    const std::string_view from_here = scanner.rest();
    const std::string name = scanner.take_name();
    if (name.empty() || scanner.peek() != '[') {
        fail_at(line, "expected a property such as B[hh] at " + excerpt(from_here));
    }
    while (scanner.peek() == '[') {
        const int value_line = scanner.line();
        const SgfValue value{name, scanner.take_value(), value_line};
        if (visit != nullptr) {
            (*visit)(value);
        }
    }
}

void scan_game(Scanner& scanner, const Visitor* visit) {
    // The main line takes each first variation, so it ends at the first closing bracket.
    bool on_main_line = true;
    int depth = 0;
    do {
        const char next = scanner.peek();
        if (scanner.rest().empty()) {
            fail_at(scanner.line(), "the file ends before the game's closing )");
        }
        if (next != '(' && next != ')' && next != ';') {
            scan_property(scanner, on_main_line ? visit : nullptr);
            continue;
        }
        scanner.take();
        depth += static_cast<int>(next == '(') - static_cast<int>(next == ')');
        on_main_line = on_main_line && next != ')';
        if (depth > max_sgf_depth) {
            fail_at(scanner.line(), fmt::format("variations are nested more than {} deep", max_sgf_depth));
        }
    } while (depth > 0);
}

} // namespace

std::size_t find_sgf_start(std::string_view text) {
    for (std::size_t at = text.find('('); at != std::string_view::npos; at = text.find('(', at + 1)) {
        const std::size_t next = text.find_first_not_of(blanks, at + 1);
        if (next != std::string_view::npos && text[next] == ';') {
            return at;
        }
    }
    return std::string_view::npos;
}

void scan_sgf(std::string_view text, int game, const Visitor& visit) {
    Scanner scanner(text);
    for (int number = 1; number <= game; ++number) {
        if (!scanner.skip_to_game()) {
            if (number == 1) {
                fail_at(1, "expected a game that starts with \"(;\"");
            }
            require_game(game, number - 1);
        }
        scan_game(scanner, number == game ? &visit : nullptr);
    }
}

SgfExtent measure_sgf(std::string_view text) {
    Scanner scanner(text);
    int games = 0;
    try {
        while (scanner.skip_to_game()) {
            ++games;
            scan_game(scanner, nullptr);
        }
    } catch (const Error&) {
        // The fault is told to whoever asks for that game.
        return {games, scanner.values()};
    }
    return {games, scanner.values()};
}

std::string escape_sgf(std::string_view text) {
    std::string escaped;
    for (const char byte : plain_text(text)) {
        escaped.append(byte == ']' || byte == '\\' ? 1 : 0, '\\').push_back(byte);
    }
    return escaped;
}

} // namespace fourcade::gomoku
