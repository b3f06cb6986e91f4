// What the store keeps, as plain values.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace fourcade {

inline constexpr std::array<std::string_view, 8> avatars{"a", "b", "c", "d", "e", "f", "g", "h"};

struct Profile {
    std::int64_t id = 0;
    std::string name;
    /// The last part of a sprite's name: "a" for ui/avatar/a.
    std::string avatar;
};

enum class Order { highest_first, lowest_first };

/// One ranking. Results made under changed rules are on a board of their own.
struct Board {
    std::string game;
    std::string mode;
    /// Empty in a mode without levels.
    std::string level;
    bool modded = false;
    Order order = Order::highest_first;

    friend bool operator==(const Board&, const Board&) = default;
};

struct RankedScore {
    /// From 1. Equal scores share a place.
    int place = 0;
    std::string player;
    std::int64_t score = 0;
    /// Seconds since 1970, UTC.
    std::int64_t time = 0;
    /// The playing of a game that made it. A run has one score, however often it is recorded.
    std::string run;
    std::int64_t profile = 0;
};

struct BestRun {
    std::string run;
    std::int64_t score = 0;
};

struct Ranking {
    std::vector<RankedScore> top;
    /// The run that was asked about, wherever it stands.
    std::optional<RankedScore> marked;
};

enum class Verdict { loss, draw, win };

/// One game's effect on one player's rating.
struct RatedResult {
    std::string run;
    Verdict verdict = Verdict::draw;
    /// The rival's name at the time.
    std::string opponent;
    int before = 0;
    int after = 0;
    /// Set by the store.
    std::int64_t time = 0;
};

/// Where a profile stands after its rated games of one game.
struct Rating {
    Profile profile;
    RatedResult latest;
    int wins = 0;
    int losses = 0;
    int draws = 0;
    /// Among all profiles, from 1. Equal ratings share a place.
    int place = 0;

    int points() const { return latest.after; }
    int games() const { return wins + losses + draws; }
};

/// A finished game, in whatever text its game chooses.
struct KeptGame {
    std::string run;
    std::string text;
    std::int64_t time = 0;
};

/// Something to tell the player once. Its text is the string "store.KIND", with {detail}.
struct StoreNotice {
    std::string kind;
    std::string detail;
};

} // namespace fourcade
