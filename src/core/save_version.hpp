#pragma once

#include "core/json.hpp"

namespace fourcade {

/// Throws Error unless the `version` of a saved game is the one that this release reads.
void require_version(const Field& saved, int version);

} // namespace fourcade
