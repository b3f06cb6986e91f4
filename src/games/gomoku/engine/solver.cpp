#include "games/gomoku/engine/solver.hpp"

#include "games/gomoku/engine/moves.hpp"
#include "games/gomoku/engine/prover.hpp"
#include "games/gomoku/engine/search.hpp"
#include "games/gomoku/rules/notation.hpp"

#include <algorithm>

namespace fourcade::gomoku::engine {

namespace {

constexpr int most_choices = 20;
/// The shortest win is far dearer to find than any win, so it gets only one such share of the work.
constexpr int shortest_win_share = 20;
/// More than any board has room for.
constexpr int any_length = cell_count;

class Solver {
public:
    Solver(const Situation& situation, const Limits& limits)
        : position_(situation), budget_(limits), prover_(position_, budget_, limits.nodes) {}

    std::optional<Win> any_win() {
        for (int choices = 0; choices <= most_choices && !budget_.spent(); ++choices) {
            if (const Proof proof = prover_.attack({any_length, choices}); proof.stones > 0) {
                return play_out(
                    proof,
                    [&](int stones) {
                        return prover_.defend({stones, choices}).move;
                    },
                    [&](int stones) {
                        return prover_.attack({stones, choices});
                    });
            }
        }
        return std::nullopt;
    }

    std::optional<Win> shortest_win(int most) {
        const Proof proof = shortest(most);
        if (proof.stones == 0) {
            return std::nullopt;
        }
        return play_out(
            proof, [&](int stones) { return stubborn_reply(stones); },
            [&](int stones) { return shortest(stones); });
    }

    /// The verdict on a move that wins by threats, or that ends the game.
    std::optional<Verdict> prove(Cell move, int most) {
        if (position_.prospect(position_.mover(), move).force == Force::five) {
            return Verdict{.wins = true};
        }
        position_.play(move);
        if (!has_a_move()) {
            return Verdict{};
        }
        for (int stones = 1; stones < most && !budget_.spent(); ++stones) {
            if (const Proof proof = prover_.defend({stones, stones}, true); proof.stones > 0) {
                budget_.renew();
                const Cell reply = stubborn_reply(proof.stones);
                return Verdict{true, proof.stones, reply_or_any(budget_.spent() ? proof.move : reply)};
            }
        }
        return std::nullopt;
    }

private:
    Proof shortest(int most) {
        for (int stones = 1; stones <= most && !budget_.spent(); ++stones) {
            if (const Proof proof = prover_.attack({stones, stones}); proof.stones > 0) {
                return proof;
            }
        }
        return {};
    }

    /// In a position that is lost within `stones`, the reply that puts the end off longest.
    Cell stubborn_reply(int stones) {
        if (position_.count(position_.waiter(), Force::five) > 0) {
            return no_cell;
        }
        Proof longest;
        MovePicker picker(position_, prover_.defences(stones));
        for (Cell reply = picker.next(); reply != no_cell && longest.stones < stones; reply = picker.next()) {
            position_.play(reply);
            const int needed = shortest(stones).stones;
            position_.undo();
            if (needed > longest.stones) {
                longest = {needed, reply};
            }
        }
        return longest.move;
    }

    bool has_a_move() const { return MovePicker(position_, position_.empty()).next() != no_cell; }

    Spot reply_or_any(Cell reply) const {
        return spot_of(reply != no_cell ? reply : sensible_moves(position_).front());
    }

    /// Nothing if the work runs out, or if the defender is left without a move, which is a draw.
    template <class Defend, class Attack>
    std::optional<Win> play_out(Proof proof, Defend defend, Attack attack) {
        budget_.renew();
        Win win{.moves = proof.stones};
        while (proof.stones > 0) {
            win.line.push_back(spot_of(proof.move));
            if (proof.stones == 1) {
                return win;
            }
            position_.play(proof.move);
            if (!has_a_move()) {
                break;
            }
            win.line.push_back(reply_or_any(defend(proof.stones - 1)));
            position_.play(cell_of(win.line.back()));
            proof = attack(proof.stones - 1);
        }
        return std::nullopt;
    }

    Position position_;
    Budget budget_;
    Prover prover_;
};

} // namespace

std::string line_string(const std::vector<Spot>& line, int size) {
    std::string text;
    for (const Spot point : line) {
        text += point_name(point, size);
    }
    return text;
}

std::optional<Win> solve(const Situation& situation, const Limits& limits) {
    const std::optional<Win> shortest = solve_within(situation, any_length, limits.part(shortest_win_share));
    return shortest ? shortest : Solver(situation, limits).any_win();
}

std::optional<Win> solve_within(const Situation& situation, int moves, const Limits& limits) {
    return Solver(situation, limits).shortest_win(std::min(moves, any_length));
}

Verdict judge(const Situation& situation, Spot move, int moves, const Limits& limits) {
    const Limits half = limits.part(2);
    if (const auto proved = Solver(situation, half).prove(cell_of(move), std::min(moves, any_length))) {
        return *proved;
    }
    Situation after(situation.board, situation.rule, opponent(situation.to_move));
    after.board.put(move, situation.to_move);
    const Choice defence = search(after, half);
    const int moves_left = (won + defence.score) / 2;
    const bool wins = defence.score <= -decided && moves_left < moves;
    return {wins, wins ? moves_left : 0, spot_of(defence.move)};
}

} // namespace fourcade::gomoku::engine
