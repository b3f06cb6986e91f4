// One thread's principal-variation search below the first move. The network's doubt about a move sets how
// deep it is searched, or whether at all; threats cost little depth, and continuous fours are read at the
// leaves.
#pragma once

#include "games/gomoku/engine/fours.hpp"
#include "games/gomoku/engine/move_order.hpp"
#include "games/gomoku/engine/search.hpp"

namespace fourcade::gomoku::engine {

class Tree {
public:
    /// Scores at or beyond alpha and beta are only bounds.
    struct Node {
        int alpha = -won;
        int beta = won;
        int depth = 0;
        int ply = 0;
        /// Whether its first move is expected to refute the one that led to it.
        bool expects_cut = false;
        Cell previous = no_cell;

        bool on_main_line() const { return beta > alpha + 1; }
    };

    Tree(Position& position, Memory& memory, Budget& budget, const Manner& manner);

    /// The likeliest first.
    std::vector<Candidate> ordered(const CellSet& points);
    /// The score of a move from `node`, after `tried` others.
    int try_move(const Node& node, Candidate move, int tried);

private:
    struct Best {
        int score = -won;
        Cell move = no_cell;
    };

    int cost_of(Candidate move) const;
    int value(const Node& node);
    int block_four(const Node& node);
    bool has_double_threat() const;
    std::optional<int> win_by_fours(int ply);
    int leaf_value(const Node& node, int standing, bool remembers);
    int branch_value(const Node& node, const Appraisal& appraisal, const std::optional<Finding>& known);
    Best best_among(Node node, MoveOrder& order);
    void remember(Best best, int depth, Finding::Bound bound, int ply);
    void play(Cell cell);
    void undo();

    Position& position_;
    Memory& memory_;
    Budget& budget_;
    bool follows_threats_;
    Judgement judgement_;
    FourSearch fours_;
    History history_;
};

} // namespace fourcade::gomoku::engine
