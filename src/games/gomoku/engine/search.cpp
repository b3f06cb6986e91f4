#include "games/gomoku/engine/search.hpp"

#include "core/random.hpp"
#include "games/gomoku/engine/fours.hpp"
#include "games/gomoku/engine/moves.hpp"
#include "games/gomoku/engine/weights.hpp"

#include <algorithm>
#include <cstdlib>

namespace fourcade::gomoku::engine {

namespace {

constexpr int leaf_four_stones = 12;
constexpr int leaf_four_slots = 4096;
/// How far past its depth the search goes on blocking threes.
constexpr int overtime = 3;
/// An evaluation this far outside the window, for each stone of depth left, is trusted.
constexpr int margin_a_ply = 110;
constexpr int deepest_trusted = 5;
/// The score of a threat that only the defender's own fours might stop. A deeper pass settles it.
constexpr int likely_win = decided / 4;
constexpr int unreduced_moves = 3;
/// Roughly, to size a table for a limit in time.
constexpr std::int64_t nodes_a_millisecond = 1000;

constexpr int moves_worth_trying(int depth) {
    return 5 + 2 * depth;
}

constexpr int reduction(int depth, int tried) {
    if (depth < 3 || tried < unreduced_moves) {
        return 0;
    }
    return depth > 4 && tried >= 3 * unreduced_moves ? 2 : 1;
}

/// The table counts a win's distance from its own position, and the search from the root.
int moved_nearer(int score, int plies) {
    return std::abs(score) < decided ? score : score + (score > 0 ? plies : -plies);
}

bool settles(Finding finding, int score, int alpha, int beta) {
    return (finding.bound != Finding::Bound::at_most && score >= beta) ||
           (finding.bound != Finding::Bound::at_least && score <= alpha);
}

struct Candidate {
    Cell move = no_cell;
    int bonus = 0;
};

class Search {
public:
    Search(Position& position, Memory& memory, const Limits& limits, const Manner& manner)
        : position_(position), memory_(memory), manner_(manner), hero_(position.mover()), budget_(limits),
          fours_(position, budget_, FourSearch::Breadth::linked,
                 std::min<std::int64_t>(limits.nodes, leaf_four_slots)) {}

    Choice run() {
        std::vector<Candidate> candidates = first_moves();
        Choice choice{.move = candidates.front().move};
        if (position_.count(hero_, Force::five) > 0) {
            choice.score = won - 1;
            return choice;
        }
        const bool nobody_can_win = position_.worth(Side::black) + position_.worth(Side::white) == 0;
        const bool forced = candidates.size() == 1 && !manner_.needs_score;
        const int last_depth =
            nobody_can_win || forced ? 0 : std::min(manner_.depth, position_.empty_count());
        while (choice.depth < last_depth && std::abs(choice.score) < decided && !budget_.spent() &&
               !budget_.late()) {
            deepen(candidates, choice);
        }
        if (choice.depth > 0) {
            remember({choice.score, choice.move}, choice.depth, Finding::Bound::exact, 0);
        }
        choice.nodes = budget_.nodes();
        return choice;
    }

private:
    struct Best {
        int score = -won;
        Cell move = no_cell;
    };

    std::vector<Candidate> first_moves() const {
        Random random(manner_.seed);
        std::vector<Candidate> candidates;
        for (const Cell move : sensible_moves(position_)) {
            if (std::ssize(candidates) == manner_.breadth) {
                break;
            }
            candidates.push_back({move, random.between(0, manner_.whim)});
        }
        return candidates;
    }

    /// One pass over the first moves. A pass that is cut short still counts, since the old best goes first.
    void deepen(std::vector<Candidate>& candidates, Choice& choice) {
        const int depth = choice.depth + 1;
        int best = -won;
        for (auto next = candidates.begin(); next != candidates.end(); ++next) {
            const int tried = static_cast<int>(next - candidates.begin());
            const int alpha = std::abs(best) < decided ? best - next->bonus : best;
            const int score = try_move(next->move, alpha, won, depth, 0, tried);
            if (budget_.spent()) {
                // A move that is still in doubt is better than one that is known to lose.
                choice.move = tried > 0 && best <= -decided ? next->move : choice.move;
                return;
            }
            if (score > alpha) {
                best = std::abs(score) < decided ? score + next->bonus : score;
                choice.move = next->move;
                // A loss is certain only once every move has been tried, and a likely win is only a guess.
                choice.score = score > -decided && std::abs(score) != likely_win ? score : choice.score;
                std::rotate(candidates.begin(), next, next + 1);
            }
        }
        choice.score = best > -decided ? choice.score : best;
        choice.depth = depth;
    }

    /// All but the first move must first show, by a cheaper search, that they may be better.
    int try_move(Cell move, int alpha, int beta, int depth, int ply, int tried) {
        const bool quiet = position_.prospect(position_.mover(), move).force < Force::three;
        const int cut = quiet ? reduction(depth, tried) : 0;
        budget_.spend();
        position_.play(move);
        int score = alpha + 1;
        if (cut > 0) {
            score = -value(-alpha - 1, -alpha, depth - 1 - cut, ply + 1);
        }
        if (score > alpha && tried > 0 && beta > alpha + 1) {
            score = -value(-alpha - 1, -alpha, depth - 1, ply + 1);
        }
        if (score > alpha) {
            score = -value(-beta, -alpha, depth - 1, ply + 1);
        }
        position_.undo();
        return score;
    }

    int value(int alpha, int beta, int depth, int ply) {
        const Side mover = position_.mover();
        if (position_.count(mover, Force::five) > 0) {
            return won - (ply + 1);
        }
        if (position_.count(position_.waiter(), Force::five) > 0) {
            return block_four(alpha, beta, depth, ply);
        }
        if (position_.find(mover, Force::open_four) != no_cell) {
            return won - (ply + 3);
        }
        if (position_.empty_count() == 0 || budget_.spent()) {
            return 0;
        }
        if (depth <= 0) {
            return leaf_value(alpha, beta, depth, ply);
        }
        const std::optional<Finding> known = memory_.find(position_.key());
        if (known) {
            const int score = moved_nearer(known->score, -ply);
            if ((known->depth >= depth || std::abs(score) >= decided) &&
                settles(*known, score, alpha, beta)) {
                return score;
            }
        }
        return branch_value(alpha, beta, depth, ply, known ? known->move : no_cell);
    }

    int block_four(int alpha, int beta, int depth, int ply) {
        const Side rival = position_.waiter();
        const Cell block = position_.points(rival, Force::five).first();
        if (position_.count(rival, Force::five) > 1 || !position_.allows(position_.mover(), block)) {
            return ply + 2 - won;
        }
        return try_move(block, alpha, beta, depth + 1, ply, 0);
    }

    int leaf_value(int alpha, int beta, int depth, int ply) {
        if (!manner_.reads_fours) {
            return evaluation();
        }
        if (const int stones = fours_.win(leaf_four_stones)) {
            return won - (ply + 2 * stones - 1);
        }
        const std::optional<CellSet> blocks = depth > -overtime ? blocks_of_threes(position_) : std::nullopt;
        if (!blocks) {
            return evaluation();
        }
        const int score = best_among(*blocks, no_cell, alpha, beta, depth, ply).score;
        // Fours of its own might still save the side to move, so its loss is only likely.
        const bool has_fours = position_.fours(position_.mover()).first() != no_cell;
        return has_fours ? std::max(score, -likely_win) : score;
    }

    int branch_value(int alpha, int beta, int depth, int ply, Cell favourite) {
        const std::optional<CellSet> blocks = blocks_of_threes(position_);
        if (!blocks && beta == alpha + 1 && depth <= deepest_trusted && std::abs(beta) < decided) {
            const int standing = evaluation();
            if (standing - margin_a_ply * depth >= beta &&
                position_.count(position_.waiter(), Force::four_three) == 0) {
                return standing;
            }
            if (standing + 2 * margin_a_ply * depth <= alpha) {
                return leaf_value(alpha, beta, 0, ply);
            }
        }
        const CellSet moves = blocks ? *blocks | position_.fours(position_.mover()) : position_.nearby();
        const Best best = best_among(moves, favourite, alpha, beta, depth, ply);
        if (best.move == no_cell && !blocks) {
            return 0;
        }
        if (!budget_.spent()) {
            const auto bound = best.score >= beta    ? Finding::Bound::at_least
                               : best.score <= alpha ? Finding::Bound::at_most
                                                     : Finding::Bound::exact;
            remember(best, depth, bound, ply);
        }
        return best.score;
    }

    /// With no move at all, the rival makes an open four and then five.
    Best best_among(const CellSet& moves, Cell favourite, int alpha, int beta, int depth, int ply) {
        Best best{.score = ply + 4 - won};
        MovePicker picker(position_, moves, favourite);
        // While every move loses, none is left out: a loss that the search reports must be real.
        for (int tried = 0; tried < moves_worth_trying(std::max(depth, 0)) || best.score <= -decided;
             ++tried) {
            const Cell move = picker.next();
            if (move == no_cell) {
                break;
            }
            const int score = try_move(move, std::max(alpha, best.score), beta, depth, ply, tried);
            if (score > best.score || best.move == no_cell) {
                best = {score, move};
            }
            if (score >= beta || budget_.spent()) {
                break;
            }
        }
        return best;
    }

    void remember(Best best, int depth, Finding::Bound bound, int ply) {
        memory_.keep(position_.key(),
                     {static_cast<std::int16_t>(moved_nearer(best.score, ply)),
                      static_cast<std::int16_t>(best.move), static_cast<std::int8_t>(depth), bound});
    }

    /// The mean over the last two positions, since each move swings the sums its own way.
    int evaluation() const {
        const auto worth = [&](Side side) {
            const int sum = position_.worth(side) + position_.earlier_worth(side);
            return side == hero_ ? sum * manner_.aggression / 100 : sum;
        };
        const Side mover = position_.mover();
        int score = (worth(mover) - worth(position_.waiter())) / 2 + tempo_value;
        for (const Force force : {Force::three, Force::double_three, Force::four, Force::four_three}) {
            score += position_.count(mover, force) > 0 ? initiative_values[static_cast<int>(force)] : 0;
        }
        return std::clamp(score, -decided / 2, decided / 2);
    }

    Position& position_;
    Memory& memory_;
    Manner manner_;
    Side hero_;
    Budget budget_;
    FourSearch fours_;
};

} // namespace

Choice search(Position& position, Memory& memory, const Limits& limits, const Manner& manner) {
    if (position.empty_count() == position.size() * position.size()) {
        return {.move = cell_of({position.size() / 2, position.size() / 2})};
    }
    return Search(position, memory, limits, manner).run();
}

Choice search(const Situation& situation, const Limits& limits, const Manner& manner) {
    Position position(situation);
    Memory memory(limits.milliseconds > 0 ? std::min(limits.nodes, limits.milliseconds * nodes_a_millisecond)
                                          : limits.nodes);
    return search(position, memory, limits, manner);
}

} // namespace fourcade::gomoku::engine
