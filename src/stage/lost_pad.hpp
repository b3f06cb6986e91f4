#pragma once

#include "stage/context.hpp"

namespace fourcade {

/// Whether this says that a pad was unplugged during play by pad. Even a game that waits for its player then
/// pauses.
inline bool has_lost_pad(const Input& input, const Context& context) {
    return input.kind == Input::Kind::interruption && input.device == Device::pad &&
           context.device == Device::pad;
}

} // namespace fourcade
