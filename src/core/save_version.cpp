#include "core/save_version.hpp"

#include <fmt/core.h>

namespace fourcade {

void require_version(const Field& saved, int version) {
    if (const int found = saved["version"].integer(0, INT32_MAX); found != version) {
        saved["version"].fail(fmt::format("this release reads version {}, not {}", version, found));
    }
}

} // namespace fourcade
