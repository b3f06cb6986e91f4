// settings.json in the data folder, which a person may edit.
#pragma once

#include "store/settings.hpp"

namespace fourcade {

std::string settings_file_in(const std::string& data_folder);

/// A missing file gives the defaults. So does a bad value, which adds a message to `faults`, as does an
/// unknown key.
Settings load_settings(const std::string& data_folder, std::vector<std::string>& faults);

/// Writes only the values that differ between the two, so that comments, unknown keys and changes made
/// meanwhile by hand or by another copy all stay. A missing file is written whole, and so is one that cannot
/// be parsed, once it has been copied to damaged/. Returns the path of that copy, if it made one. Throws
/// Error.
std::string save_settings(const std::string& data_folder, const Settings& before, const Settings& after);

} // namespace fourcade
