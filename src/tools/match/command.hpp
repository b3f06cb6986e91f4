// `gomoku-lab match` and `gomoku-lab openings`.
#pragma once

#include "tools/match/contestant.hpp"

namespace fourcade::gomoku::match {

struct OpeningOptions {
    Setup setup;
    std::uint64_t seed = 0;
};

struct MatchOptions {
    std::array<Entrant, 2> entrants;
    int games = 100;
    int jobs = 1;
    OpeningOptions openings;
    /// In place of openings made from the seed.
    std::string openings_file;
    /// None, or the two gaps of a sequential test.
    std::vector<double> test;
    /// Where to keep the games, if anywhere.
    std::string record_file;
    bool json = false;
};

/// These print their results, and throw Error.
void run_match(const MatchOptions& options);
void list_openings(const OpeningOptions& options, int count);

} // namespace fourcade::gomoku::match
