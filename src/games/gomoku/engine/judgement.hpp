// What a search thinks of positions and moves: the network's opinion or a beginner's, slanted by its manner.
#pragma once

#include "games/gomoku/engine/evaluator.hpp"
#include "games/gomoku/engine/search.hpp"

namespace fourcade::gomoku::engine {

class Judgement {
public:
    Judgement(const Position& position, const Manner& manner);

    /// Call these just after the position's own.
    void played(Cell cell) {
        evaluator_.play(cell, position_.waiter());
        if (!uses_network_) {
            note_lead();
        }
    }
    void undone() {
        evaluator_.undo();
        if (!uses_network_) {
            blacks_leads_.pop_back();
        }
    }

    /// Its score is far from those of wins.
    Appraisal appraise();
    /// Of empty points, in the position that was appraised.
    void rate(const Appraisal& appraisal, const CellSet& among, Ratings& ratings) const;

private:
    void note_lead();
    int score_by_thumb() const;

    const Position& position_;
    bool uses_network_;
    int aggression_;
    Side hero_;
    Evaluator evaluator_;
    /// By rule of thumb, in each position from the first to this.
    std::vector<int> blacks_leads_;
};

} // namespace fourcade::gomoku::engine
