// Notices that arise while the program quits wait in a file for the next start. Neither function throws.
#pragma once

#include "store/data_folder.hpp"
#include "store/records.hpp"

namespace fourcade {

void keep_untold(const DataFolder& folder, const std::vector<StoreNotice>& notices);
std::vector<StoreNotice> take_untold(const DataFolder& folder);

} // namespace fourcade
