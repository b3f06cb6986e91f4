// `fourcade scores`: the rankings as text. A player's name stays text in each format.
#pragma once

#include "store/archive.hpp"

namespace fourcade {

std::string scores_as_table(const Archive& archive);
std::string scores_as_json(const Archive& archive);
/// Text that a spreadsheet would take for a formula gets an apostrophe in front.
std::string scores_as_csv(const Archive& archive);

} // namespace fourcade
