#include "tools/match/referee.hpp"

#include "core/in_parallel.hpp"
#include "games/gomoku/rules/notation.hpp"

#include <fmt/core.h>

#include <mutex>

namespace fourcade::gomoku::match {

namespace {

constexpr int most_forfeits_running = 5;

/// Two running engines.
class Table {
public:
    explicit Table(const std::array<Entrant, 2>& entrants)
        : contestants_{Contestant(entrants[0]), Contestant(entrants[1])} {}

    /// To the end, with that entrant as Black. Throws Forfeit.
    Match play(Match game, int black, std::array<TimeUsed, 2>& time_used) {
        for (acting_ = 0; acting_ < 2; ++acting_) {
            contestants_[acting_].start(game.setup());
        }
        while (!game.result()) {
            acting_ = game.to_move() == Side::black ? black : 1 - black;
            const Spot move = contestants_[acting_].move(game);
            if (const std::optional<Refusal> refusal = game.play_as_recorded(move)) {
                const int size = game.setup().size;
                throw Forfeit(
                    fmt::format("it played {}, which {}", point_name(move, size), explain(*refusal, size)));
            }
        }
        for (int entrant = 0; entrant < 2; ++entrant) {
            time_used[entrant] += contestants_[entrant].time_used();
        }
        return game;
    }

    /// Which entrant it was that forfeited.
    int dismiss_culprit() {
        contestants_[acting_].dismiss();
        return acting_;
    }

private:
    std::array<Contestant, 2> contestants_;
    int acting_ = 0;
};

class Referee {
public:
    Referee(const Terms& terms, const Spectator& spectator) : terms_(terms), spectator_(spectator) {}

    Scorecard run() {
        in_parallel(terms_.jobs, [&](int /*job*/) {
            try {
                play_pairs();
            } catch (const std::exception& error) {
                const std::lock_guard lock(mutex_);
                card_.fault = error.what();
            }
        });
        return card_;
    }

private:
    std::optional<int> next_opening() {
        const std::lock_guard lock(mutex_);
        const bool over = !card_.fault.empty() || card_.verdict ||
                          begun_ - card_.forfeits[0] - card_.forfeits[1] >= terms_.pairs;
        return over ? std::nullopt : std::optional(begun_++);
    }

    void play_pairs() {
        Table table(terms_.entrants);
        int forfeits_running = 0;
        while (const std::optional<int> number = next_opening()) {
            const Match opening = terms_.opening(*number);
            std::array<TimeUsed, 2> time_used;
            try {
                const std::array games{table.play(opening, 0, time_used), table.play(opening, 1, time_used)};
                count(games, time_used);
                forfeits_running = 0;
            } catch (const Forfeit& forfeit) {
                const int culprit = table.dismiss_culprit();
                const std::string message =
                    fmt::format("{}: {}", terms_.entrants[culprit].path, forfeit.what());
                if (++forfeits_running == most_forfeits_running) {
                    throw Error(fmt::format("{}; that is {} forfeits running", message, forfeits_running));
                }
                const std::lock_guard lock(mutex_);
                ++card_.forfeits[culprit];
                spectator_.forfeited(message);
            }
        }
    }

    void count(const std::array<Match, 2>& games, const std::array<TimeUsed, 2>& time_used) {
        const std::lock_guard lock(mutex_);
        card_.standing.add({outcome_for(Side::black, games[0]), outcome_for(Side::white, games[1])});
        card_.time_used[0] += time_used[0];
        card_.time_used[1] += time_used[1];
        if (terms_.test && !card_.verdict) {
            card_.verdict = terms_.test->verdict(card_.standing);
        }
        spectator_.pair_ended(games, card_);
    }

    const Terms& terms_;
    const Spectator& spectator_;
    std::mutex mutex_;
    int begun_ = 0;
    Scorecard card_;
};

} // namespace

Scorecard play_match(const Terms& terms, const Spectator& spectator) {
    return Referee(terms, spectator).run();
}

} // namespace fourcade::gomoku::match
