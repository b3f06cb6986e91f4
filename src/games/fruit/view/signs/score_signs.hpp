// The two signs under the name plank, in the modes that count no moves.
#pragma once

#include "stage/counter.hpp"
#include "stage/painter.hpp"

namespace fourcade::fruit {

/// Where points fly to.
inline constexpr Point score_place{78, 109};

struct RecordLine {
    std::string caption;
    std::string amount;
    bool gilded = false;
};

void draw_score_sign(Painter& painter, const Counter& score);
/// It hangs from the score's sign, so draw it first.
void draw_record_sign(Painter& painter, const RecordLine& upper, const RecordLine& lower);

} // namespace fourcade::fruit
