// The graph of a review: Black's chances rise from the bottom and White's hang from the top, from the empty
// board on the left to the last move on the right. Each part grows into place as the analysis reaches it.
#pragma once

#include "games/gomoku/view/review/analysis.hpp"
#include "stage/painter.hpp"

namespace fourcade::gomoku {

class ChancesGraph {
public:
    ChancesGraph(const Analysis& analysis, Rect area);

    /// How many moves have been made at this place on the screen, or at the nearest end.
    int count_at(int x) const;
    void step(int ms);
    bool busy() const;
    /// With a needle at `count`, and a fainter one where the pointer is.
    void draw(Painter& painter, int count, std::optional<int> aimed_at) const;

private:
    int x_of(int count) const;
    /// Where Black's part ends, at a count that need not be whole.
    int y_of(float count) const;
    float share(int count) const;

    const Analysis& analysis_;
    Rect area_;
    int moves_;
    /// For each position, how long it has been known.
    std::vector<int> known_ms_;
};

} // namespace fourcade::gomoku
