// A manager's end of the Gomocup protocol: one engine, kept running from game to game.
#pragma once

#include "core/error.hpp"
#include "games/gomoku/rules/match.hpp"
#include "tools/match/child_process.hpp"

namespace fourcade::gomoku::match {

struct Entrant {
    std::string path;
    /// What it is told that a move may take.
    int turn_ms = 0;
    /// Further INFO lines, such as "max_node 5000".
    std::vector<std::string> settings;
};

/// The engine did not answer, or not with what was asked. The message says which.
class Forfeit : public Error {
public:
    using Error::Error;
};

/// Real time, from sending a question to hearing the move.
struct TimeUsed {
    int moves = 0;
    Clock::duration total{};
    Clock::duration longest{};

    TimeUsed& operator+=(const TimeUsed& other);
};

class Contestant {
public:
    explicit Contestant(Entrant entrant) : entrant_(std::move(entrant)) {}
    ~Contestant() { dismiss(); }
    Contestant(const Contestant&) = delete;
    Contestant& operator=(const Contestant&) = delete;

    /// Starts the program too, if it is not running. Throws Error if it cannot be started, and Forfeit.
    void start(Setup setup);
    /// Its move, which may be illegal. Throws Forfeit.
    Spot move(const Match& match);
    /// In this game.
    TimeUsed time_used() const { return time_used_; }
    /// Ends the program, so that the next game has a fresh one.
    void dismiss();

private:
    std::string ask(const std::string& question, Clock::duration patience);

    Entrant entrant_;
    std::optional<ChildProcess> process_;
    std::string unread_;
    Clock::time_point last_heard_;
    TimeUsed time_used_;
};

} // namespace fourcade::gomoku::match
