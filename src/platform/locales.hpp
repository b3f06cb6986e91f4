#pragma once

#include <string>
#include <vector>

namespace fourcade {

/// The languages that the player has asked the system for, from the most wanted, such as "zh_CN.UTF-8".
std::vector<std::string> preferred_locales();

} // namespace fourcade
