// Plays the program from lines of text (see docs/scripts.md). Time passes only when a line says so.
#pragma once

#include <optional>
#include <string>

namespace fourcade {

class Application;

class Script {
public:
    /// "-" is standard input. Throws Error for a file that cannot be read.
    explicit Script(const std::string& path);

    /// Returns what was wrong with the line that stopped it, if one did.
    std::optional<std::string> run(Application& application);

private:
    std::optional<std::string> next_line();

    std::string name_;
    /// All of a file; standard input is read a line at a time.
    std::optional<std::string> text_;
    std::size_t read_ = 0;
};

} // namespace fourcade
