// settings.json in the data folder, which a person may edit.
#pragma once

#include "store/settings.hpp"

namespace fourcade {

/// A missing file gives the defaults. So does a bad value, which adds a message to `faults`.
Settings load_settings(const std::string& data_folder, std::vector<std::string>& faults);
/// Keeps the keys that it does not know. A file with a fault is first copied to damaged/. Throws Error.
void save_settings(const std::string& data_folder, const Settings& settings);

} // namespace fourcade
