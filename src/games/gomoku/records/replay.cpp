// Plays a transcript under the rules.
#include "games/gomoku/records/transcript.hpp"
#include "games/gomoku/rules/notation.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace fourcade::gomoku {
namespace {

std::string_view title_of(Side side) {
    return side == Side::black ? "Black" : "White";
}

/// The stones as alternating moves, if they can be, since every format can hold those.
std::optional<Match> as_moves(Setup setup, const std::vector<Move>& stones, std::optional<Side> to_move) {
    Match match(setup);
    for (std::vector<Move> left = stones; !left.empty();) {
        const auto next = std::find_if(left.begin(), left.end(),
                                       [&match](Move stone) { return stone.side == match.to_move(); });
        if (next == left.end() || match.play(next->point)) {
            return std::nullopt;
        }
        left.erase(next);
    }
    return to_move.value_or(match.to_move()) == match.to_move() ? std::optional(match) : std::nullopt;
}

Match from_stones(Setup setup, const std::vector<Move>& stones, std::optional<Side> to_move) {
    if (std::optional<Match> match = as_moves(setup, stones, to_move)) {
        return *match;
    }
    const auto blacks =
        std::count_if(stones.begin(), stones.end(), [](Move stone) { return stone.side == Side::black; });
    Match match(setup, stones,
                to_move.value_or(2 * blacks == std::ssize(stones) + 1 ? Side::white : Side::black));
    for (const Move stone : stones) {
        for (const Spot step : directions) {
            if (wins(match.board().run_through(stone.point, step), stone.side, setup.rule)) {
                match.declare(win_for(stone.side), Ending::recorded);
            }
        }
    }
    return match;
}

class Replayer {
public:
    explicit Replayer(Setup setup) : match_(setup) {}

    void take(const Entry& entry) {
        switch (entry.kind) {
        case Entry::Kind::move: play(entry); break;
        case Entry::Kind::pass: next_ = opponent(entry.side.value_or(match_.to_move())); break;
        case Entry::Kind::turn: next_ = entry.side; break;
        case Entry::Kind::set_up:
        case Entry::Kind::clear: edit(entry); break;
        }
    }

    Match finish() {
        // Passes after the last move change nothing.
        if (edited_ || match_.moves().empty()) {
            settle(next_);
        }
        return match_;
    }

private:
    void edit(const Entry& entry) {
        if (!match_.board().contains(entry.point)) {
            fail_at(entry.line, entry.spelling + " " + explain(Refusal::off_board, match_.setup().size));
        }
        std::vector<Move>& stones = edited_ ? *edited_ : edited_.emplace(match_.stones());
        std::erase_if(stones, [&entry](Move stone) { return stone.point == entry.point; });
        if (entry.side) {
            stones.push_back({entry.point, *entry.side});
        }
    }

    /// Starts afresh from the stones as they now stand.
    void settle(std::optional<Side> to_move) {
        match_ = from_stones(match_.setup(), edited_.value_or(match_.stones()), to_move);
        edited_.reset();
    }

    void play(const Entry& entry) {
        const Side side = entry.side.value_or(match_.to_move());
        const bool out_of_turn = side != match_.to_move() && !match_.result();
        // In renju a foul lapses if White plays on.
        const bool lapsed = match_.ending() == Ending::foul && side == Side::white;
        if (edited_ || lapsed || (out_of_turn && (next_ == side || number_ == 0))) {
            settle(side);
        } else if (out_of_turn) {
            fail_at(entry.line, fmt::format("move {}: {} plays twice in a row", number_ + 1, title_of(side)));
        }
        ++number_;
        next_.reset();
        if (const auto refusal = match_.play_as_recorded(entry.point)) {
            fail_at(entry.line, fmt::format("move {}: {} {}", number_, entry.spelling,
                                            explain(*refusal, match_.setup().size)));
        }
    }

    Match match_;
    /// The whole position, while it is being set up.
    std::optional<std::vector<Move>> edited_;
    /// Whose turn the record has said it is.
    std::optional<Side> next_;
    int number_ = 0;
};

} // namespace

Record replay(const Transcript& transcript, Rule rule) {
    Replayer replayer({transcript.size, rule});
    for (const Entry& entry : transcript.entries) {
        replayer.take(entry);
    }
    Record record{replayer.finish(), transcript.black, transcript.white, transcript.times, transcript.games};
    record.opening_stones = std::min(transcript.opening_stones, record.match.move_count());
    if (transcript.result) {
        record.match.declare(*transcript.result, transcript.ending);
    }
    return record;
}

} // namespace fourcade::gomoku
