// Another program, spoken to in lines on its standard input and output.
#pragma once

#include <chrono>
#include <memory>
#include <optional>
#include <string>

namespace fourcade::gomoku::match {

using Clock = std::chrono::steady_clock;

class ChildProcess {
public:
    /// Throws Error.
    explicit ChildProcess(const std::string& path);
    /// Closes its input, and kills it if it has not ended a moment later.
    ~ChildProcess();
    ChildProcess(const ChildProcess&) = delete;
    ChildProcess& operator=(const ChildProcess&) = delete;

    /// Lost if it no longer listens.
    void write(std::string_view text);
    /// What it has written since; empty if nothing came in time, and nothing once it has ended.
    std::optional<std::string> read(Clock::time_point deadline);

private:
    static constexpr std::chrono::milliseconds time_to_end{500};

    struct Handles;
    std::unique_ptr<Handles> handles_;
};

} // namespace fourcade::gomoku::match
