#include "games/gomoku/view/layout.hpp"

#include <doctest/doctest.h>

namespace fourcade::gomoku {
namespace {

TEST_CASE("every point of a board of any size lies on the face") {
    for (int size = Board::smallest; size <= Board::largest; ++size) {
        const Grid grid(size);
        for (const Spot corner : {Spot{0, 0}, Spot{size - 1, size - 1}}) {
            CHECK(board_face.intersection(grid.cell(corner)) == grid.cell(corner));
        }
    }
}

} // namespace
} // namespace fourcade::gomoku
