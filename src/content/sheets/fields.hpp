// The parts that every JSON sheet writes alike, for the readers in this folder.
#pragma once

#include "content/sheets/draft.hpp"
#include "core/json.hpp"

namespace fourcade {

/// Blames the field for the fault, if there is one.
void require(const Field& field, const SheetDraft::Fault& fault);

/// `{"x", "y"}`, `{"w", "h"}` and `{"x", "y", "w", "h"}`, to whole pixels.
Point read_point(const Field& field);
Size read_size(const Field& field);
Rect read_rect(const Field& field);
/// A rectangle that lies within the box.
Rect read_stretch(const Field& field, Size box);

SheetFrame read_json_frame(std::string name, const Field& field);

} // namespace fourcade
