// Small sheets for tests to read.
#pragma once

#include "content/sheet.hpp"
#include "support/errors.hpp"

#include <fmt/core.h>

namespace fourcade::test {

inline Sheet sheet_from(std::string_view text) {
    return read_sheet(AssetFile::on_disk("sheet"), text);
}

inline std::string sheet_error(std::string_view text) {
    return error_of([text] { sheet_from(text); });
}

/// "name area [turned] box trim"
inline std::string placing_of(const SheetFrame& frame) {
    const Rect area = frame.area;
    return fmt::format("{} {},{} {}x{}{} in {}x{} at {},{}", frame.name, area.x, area.y, area.w, area.h,
                       frame.rotated ? " turned" : "", frame.box.w, frame.box.h, frame.trim.x, frame.trim.y);
}

} // namespace fourcade::test
