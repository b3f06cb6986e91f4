// A scorecard, for people and for programs.
#pragma once

#include "core/json.hpp"
#include "tools/match/referee.hpp"

namespace fourcade::gomoku::match {

std::string score_line(const Standing& standing);
std::string report_text(const Terms& terms, const Scorecard& card);
Json report_json(const Terms& terms, const Scorecard& card);

} // namespace fourcade::gomoku::match
