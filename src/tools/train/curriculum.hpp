// `gomoku-lab train`: from random weights to the three rules' networks, by rounds of playing and fitting.
#pragma once

#include <string>

namespace fourcade::gomoku::train {

struct Curriculum {
    /// Holds each round's games and network, and at the end RULE.net. A round that is already there is not
    /// redone.
    std::string folder;
    /// Of the full number of games in each round.
    double share = 1;
    int jobs = 1;
};

/// Prints a line for each round. Throws Error.
void train_networks(const Curriculum& curriculum);

} // namespace fourcade::gomoku::train
