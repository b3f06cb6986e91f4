#include "games/gomoku/engine/tree.hpp"

#include "games/gomoku/engine/moves.hpp"
#include "games/gomoku/engine/tuning.hpp"

#include <cstdlib>

namespace fourcade::gomoku::engine {

namespace {

using Bound = Finding::Bound;

constexpr int leaf_four_slots = 4096;
constexpr std::size_t remembered_tries = 16;
/// Counting both sides' stones, to the fifth of the row.
constexpr int open_four_plies = 3;
constexpr int double_threat_plies = 5;

/// The table counts a win's distance from its own position, and the search from the root.
int moved_nearer(int score, int plies) {
    return std::abs(score) < decided ? score : score + (score > 0 ? plies : -plies);
}

bool settles(Finding finding, const Tree::Node& node) {
    return (finding.depth >= node.depth || std::abs(finding.score) >= decided) &&
           ((finding.bound != Bound::at_most && finding.score >= node.beta) ||
            (finding.bound != Bound::at_least && finding.score <= node.alpha));
}

/// An earlier search's score is a better guess than the network's, where its bound says which way that errs.
int corrected(int standing, const std::optional<Finding>& known) {
    const bool tells = known && std::abs(known->score) < decided &&
                       known->bound != (known->score > standing ? Bound::at_most : Bound::at_least);
    return tells ? known->score : standing;
}

int at_depth(const Tree::Node& node, int base, int a_stone) {
    return base + a_stone * node.depth / one_stone;
}

int reduction(const Tree::Node& node, Candidate move, int tried) {
    constexpr int unit = rating_a_doubling;
    const int doubt =
        move.surprise * tuning::reduction_a_surprise + doublings(tried + 1) * tuning::reduction_a_try;
    const int growth = 32 * unit + doublings(node.depth / one_stone + 1) * tuning::reduction_a_depth;
    return doubt / unit * growth / (32 * unit) * one_stone / 256 +
           (node.expects_cut ? tuning::cut_reduction : 0) -
           (node.on_main_line() ? tuning::main_line_relief : 0);
}

} // namespace

Tree::Tree(Position& position, Memory& memory, Budget& budget, const Manner& manner)
    : position_(position), memory_(memory), budget_(budget), follows_threats_(manner.follows_threats),
      judgement_(position, manner), fours_(position, budget, FourSearch::Breadth::linked, leaf_four_slots) {}

std::vector<Candidate> Tree::ordered(const CellSet& points) {
    const std::optional<Finding> known = memory_.find(position_.key());
    MoveOrder order(judgement_, judgement_.appraise(), history_, {position_.mover()}, points,
                    known ? known->move : no_cell);
    std::vector<Candidate> moves;
    for (Candidate move = order.next(); move.cell != no_cell; move = order.next()) {
        moves.push_back(move);
    }
    return moves;
}

inline void Tree::play(Cell cell) {
    budget_.spend();
    memory_.expect(position_.key_after(cell));
    position_.play(cell);
    judgement_.played(cell);
}

inline void Tree::undo() {
    position_.undo();
    judgement_.undone();
}

int Tree::cost_of(Candidate move) const {
    if (!follows_threats_) {
        return one_stone;
    }
    const int doubt =
        std::min(move.surprise, tuning::costliest_surprise) * tuning::surprise_cost / rating_a_doubling;
    const Force force = position_.prospect(position_.mover(), move.cell).force;
    if (force >= Force::four) {
        return tuning::four_cost + doubt;
    }
    if (position_.count(position_.waiter(), Force::open_four) > 0) {
        return tuning::block_cost + doubt;
    }
    return (force >= Force::three ? tuning::three_cost : tuning::quiet_cost) + doubt;
}

/// All but the first move must first show, by cheaper searches, that they may be better.
int Tree::try_move(const Node& node, Candidate move, int tried) {
    const int depth = node.depth - cost_of(move);
    const int cut = tried > 0 && depth > 0 ? reduction(node, move, tried) : 0;
    const auto reply = [&](int beta, int to_depth, bool expects_cut) {
        return -value({-beta, -node.alpha, to_depth, node.ply + 1, expects_cut, move.cell});
    };
    play(move.cell);
    int score = node.alpha + 1;
    if (cut > 0) {
        score = reply(node.alpha + 1, depth - cut, true);
    }
    if (score > node.alpha && (tried > 0 || !node.on_main_line())) {
        score = reply(node.alpha + 1, depth, !node.expects_cut);
    }
    if (score > node.alpha && node.on_main_line()) {
        score = reply(node.beta, depth, false);
    }
    undo();
    return score;
}

int Tree::value(const Node& node) {
    const Side mover = position_.mover();
    if (position_.count(mover, Force::five) > 0) {
        return won - (node.ply + 1);
    }
    if (position_.count(position_.waiter(), Force::five) > 0) {
        return block_four(node);
    }
    if (position_.find(mover, Force::open_four) != no_cell) {
        return won - (node.ply + open_four_plies);
    }
    const int soonest_win = won - (node.ply + double_threat_plies);
    if (follows_threats_ && has_double_threat()) {
        return soonest_win;
    }
    if (position_.empty_count() == 0 || budget_.spent()) {
        return 0;
    }
    // A win this quick is already known, and nothing here is worth searching for a quicker.
    if (node.alpha >= soonest_win) {
        return node.alpha;
    }
    std::optional<Finding> known = memory_.find(position_.key());
    if (known) {
        known->score = moved_nearer(known->score, -node.ply);
        if (settles(*known, node)) {
            return known->score;
        }
    }
    const Appraisal appraisal = judgement_.appraise();
    return node.depth > 0 ? branch_value(node, appraisal, known)
                          : leaf_value(node, appraisal.score, !known || known->depth == 0);
}

int Tree::block_four(const Node& node) {
    const Side rival = position_.waiter();
    const Cell block = position_.points(rival, Force::five).first();
    if (position_.count(rival, Force::five) > 1 || !position_.allows(position_.mover(), block)) {
        return node.ply + 2 - won;
    }
    play(block);
    const bool expects_cut = !node.expects_cut && !node.on_main_line();
    const int score = -value({-node.beta, -node.alpha, node.depth, node.ply + 1, expects_cut, block});
    undo();
    return score;
}

/// A four and a three, or two threes, against a rival who has no four to answer with.
bool Tree::has_double_threat() const {
    const Side mover = position_.mover();
    return position_.count(mover, Force::four_three) + position_.count(mover, Force::double_three) > 0 &&
           position_.four_count(position_.waiter()) == 0 && !position_.restricted(mover);
}

std::optional<int> Tree::win_by_fours(int ply) {
    const bool may_win = follows_threats_ && position_.four_count(position_.mover()) > 0;
    const int stones = may_win ? fours_.win(tuning::leaf_four_stones) : 0;
    if (stones == 0) {
        return std::nullopt;
    }
    const int score = won - (ply + 2 * stones - 1);
    remember({score, fours_.first_move()}, 0, Bound::at_least, ply);
    return score;
}

int Tree::leaf_value(const Node& node, int standing, bool remembers) {
    const bool enough = standing >= node.beta;
    if (const std::optional<int> win = enough ? std::nullopt : win_by_fours(node.ply)) {
        return *win;
    }
    if (remembers) {
        remember({standing}, 0, enough ? Bound::at_least : Bound::exact, node.ply);
    }
    return standing;
}

int Tree::branch_value(const Node& node, const Appraisal& appraisal, const std::optional<Finding>& known) {
    if (!node.on_main_line() && std::abs(node.beta) < decided) {
        const int standing = corrected(appraisal.score, known);
        if (standing - at_depth(node, tuning::safe_lead, tuning::safe_lead_a_stone) >= node.beta) {
            return (standing + node.beta) / 2;
        }
        if (standing + at_depth(node, tuning::hopeless_lag, tuning::hopeless_lag_a_stone) <= node.alpha) {
            return win_by_fours(node.ply).value_or(standing);
        }
    }
    const Side mover = position_.mover();
    const Cell favourite = known ? known->move : no_cell;
    const std::optional<CellSet> blocks = blocks_of_threes(position_);
    MoveOrder order(judgement_, appraisal, history_, {mover, node.ply, node.previous},
                    blocks ? *blocks | position_.fours(mover) : position_.nearby(), favourite);
    const Best best = best_among(node, order);
    if (best.move == no_cell && !blocks) {
        return 0;
    }
    if (budget_.spent()) {
        return best.score;
    }
    if (best.score <= node.alpha) {
        remember({best.score, favourite}, node.depth, Bound::at_most, node.ply);
    } else {
        remember(best, node.depth, best.score >= node.beta ? Bound::at_least : Bound::exact, node.ply);
    }
    return best.score;
}

/// With no move at all, the rival makes an open four and then five.
Tree::Best Tree::best_among(Node node, MoveOrder& order) {
    const Side mover = position_.mover();
    const int most_surprise = at_depth(node, tuning::pruned_surprise, tuning::pruned_surprise_a_stone);
    const int most_tries = at_depth(node, tuning::pruned_tries, tuning::pruned_tries_a_stone) / 16;
    Best best{.score = node.ply + 1 + open_four_plies - won};
    std::array<Cell, remembered_tries> failures;
    std::size_t failed = 0;
    int tried = 0;
    for (Candidate move = order.next(); move.cell != no_cell; move = order.next()) {
        // While every move loses, none is left out: a loss that the search reports must be real.
        if (best.score > -decided && (move.surprise > most_surprise || tried >= most_tries)) {
            break;
        }
        if (!position_.allows(mover, move.cell)) {
            continue;
        }
        const int score = try_move(node, move, tried++);
        if (score > best.score || best.move == no_cell) {
            best = {score, move.cell};
        }
        if (budget_.spent()) {
            break;
        }
        if (score >= node.beta) {
            history_.reward({mover, node.ply, node.previous}, move.cell, {failures.data(), failed},
                            node.depth);
            break;
        }
        node.alpha = std::max(node.alpha, score);
        if (failed < failures.size()) {
            failures[failed++] = move.cell;
        }
    }
    return best;
}

void Tree::remember(Best best, int depth, Bound bound, int ply) {
    memory_.keep(position_.key(), {moved_nearer(best.score, ply), best.move, depth, bound});
}

} // namespace fourcade::gomoku::engine
