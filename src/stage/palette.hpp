// The colours of the art (assets/source/kit/palette.py), for text and tints. Each ramp runs dark to light.
#pragma once

#include "core/geometry.hpp"

namespace fourcade::palette {

inline constexpr Color night0{13, 11, 26};
inline constexpr Color night1{26, 22, 51};
inline constexpr Color night2{42, 36, 80};
inline constexpr Color night3{63, 54, 114};
inline constexpr Color night4{93, 79, 156};
inline constexpr Color night5{138, 123, 200};
inline constexpr Color stone0{46, 48, 64};
inline constexpr Color stone1{76, 80, 100};
inline constexpr Color stone2{115, 122, 140};
inline constexpr Color stone3{160, 168, 180};
inline constexpr Color stone4{208, 212, 212};
inline constexpr Color stone5{251, 247, 234};
inline constexpr Color red0{74, 16, 48};
inline constexpr Color red1{140, 28, 60};
inline constexpr Color red2{208, 52, 60};
inline constexpr Color red3{244, 108, 80};
inline constexpr Color red4{255, 168, 128};
inline constexpr Color gold0{108, 48, 24};
inline constexpr Color gold1{176, 88, 24};
inline constexpr Color gold2{232, 140, 32};
inline constexpr Color gold3{255, 192, 56};
inline constexpr Color gold4{255, 236, 132};
inline constexpr Color green0{15, 48, 52};
inline constexpr Color green1{24, 84, 56};
inline constexpr Color green2{44, 124, 60};
inline constexpr Color green3{76, 156, 64};
inline constexpr Color green4{124, 188, 72};
inline constexpr Color green5{184, 220, 96};
inline constexpr Color blue0{20, 40, 92};
inline constexpr Color blue1{28, 80, 160};
inline constexpr Color blue2{40, 136, 220};
inline constexpr Color blue3{72, 196, 236};
inline constexpr Color blue4{168, 244, 240};
inline constexpr Color pink0{72, 24, 108};
inline constexpr Color pink1{132, 40, 160};
inline constexpr Color pink2{204, 64, 176};
inline constexpr Color pink3{255, 124, 196};
inline constexpr Color pink4{255, 196, 224};
inline constexpr Color wood0{52, 32, 28};
inline constexpr Color wood1{92, 56, 40};
inline constexpr Color wood2{140, 92, 56};
inline constexpr Color wood3{188, 136, 76};
inline constexpr Color wood4{224, 180, 112};
inline constexpr Color wood5{248, 220, 168};

inline constexpr Color clear{0, 0, 0, 0};

} // namespace fourcade::palette
