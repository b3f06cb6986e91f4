// What Aseprite adds to a JSON sheet's `meta`: tags and slices, which count frames in the file's order.
#pragma once

#include "content/sheets/draft.hpp"

namespace fourcade {

class Field;

/// The file's frames are those of the draft from `first_frame` on.
void read_aseprite_meta(const Field& meta, std::size_t first_frame, SheetDraft& draft);

} // namespace fourcade
