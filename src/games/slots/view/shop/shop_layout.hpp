// Where things stand in the shop. The booth's picture (art/slots_shop/booth.py) is painted to match.
#pragma once

#include "core/geometry.hpp"

namespace fourcade::slots::shop_layout {

inline constexpr Point keeper_foot{58, 202};
inline constexpr Point speech_tip{58, 96};

inline constexpr Rect slate_face{338, 22, 136, 178};
inline constexpr Point rack{486, 1};
inline constexpr Rect bell{222, 183, 102, 24};
inline constexpr Rect purse{12, 230, 88, 42};
inline constexpr Rect outlook{12, 277, 88, 21};
inline constexpr Rect odds{12, 303, 88, 24};
inline constexpr Rect round_bill{336, 219, 140, 56};
inline constexpr Rect twist_bill{336, 277, 140, 52};
inline constexpr Rect next_round{490, 309, 144, 26};
inline constexpr Rect cancel{528, 340, 76, 19};

/// Each shelf has four places: three offers, and then the pay line or the shears. A place includes its tag.
inline constexpr int last_column = 3;
constexpr Rect upper_shelf(int column) {
    return {116 + 53 * column, 42, 52, 62};
}
constexpr Rect lower_shelf(int column) {
    return {116 + 53 * column, 109, 52, 72};
}
constexpr Rect tray(int place) {
    return {112 + 42 * place, 230, 42, 42};
}
constexpr Rect earned_line(int line) {
    return {112 + 30 * line, 298, 30, 24};
}

inline constexpr int scenery_layer = 0;
inline constexpr int flying_layer = 1;

} // namespace fourcade::slots::shop_layout
