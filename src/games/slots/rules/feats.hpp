// The statistics that a spin adds to, which earn the medals and achievements of the catalogue entry.
#pragma once

#include "games/slots/rules/classic.hpp"

#include <string_view>

namespace fourcade::slots {

/// The statistics that this spin raises by one.
std::vector<std::string_view> feats_of(const Spin& spin, const Classic& after);

} // namespace fourcade::slots
