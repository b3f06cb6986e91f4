// The engine's end of the Gomocup protocol, without the pipes: a line from the manager in, the reply out.
// No input ends it but END, and a command that fails leaves the board as it was.
#pragma once

#include "games/gomoku/engine/allotment.hpp"
#include "games/gomoku/engine/search.hpp"

#include <string>

namespace fourcade::gomoku::engine {

/// What a line means for a program that goes on listening while the brain thinks.
enum class Urgency : std::uint8_t { none, can_wait, takes_thought, interrupts };

Urgency urgency_of(std::string_view line);

class Brain {
public:
    /// The seed varies its openings. While `stop` is set, it moves without thought.
    Brain(std::string version, std::uint64_t seed, const StopFlag* stop = nullptr)
        : version_(std::move(version)), seed_(seed), stop_(stop) {}

    /// Whole lines, or "" where the protocol wants no reply.
    std::string hear(std::string_view line);
    bool ended() const { return ended_; }

private:
    /// The lines of a command that runs to DONE.
    struct Listing {
        std::string command;
        std::vector<std::string> lines;
    };

    std::string obey(const std::string& command, std::string_view argument);
    std::string finish(const Listing& listing);
    std::string start(std::int64_t size);
    void note(std::string_view setting);
    void set_board(const std::vector<std::string>& lines, bool own_turn);
    std::string swap2(const std::vector<std::string>& lines);
    std::string take_back(std::string_view point);
    std::string move();
    std::string forbidden_points() const;
    void put(Situation before, Spot point);
    const Board& board() const;
    Situation situation() const;
    Limits limits() const;

    std::string version_;
    std::uint64_t seed_;
    const StopFlag* stop_;
    Allotment allotment_;
    std::int64_t rule_code_ = 0;
    /// Nothing before START.
    std::optional<Board> board_;
    Side to_move_ = Side::black;
    std::optional<Listing> listing_;
    std::optional<Memory> memory_;
    bool ended_ = false;
};

} // namespace fourcade::gomoku::engine
