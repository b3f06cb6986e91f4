#include "shell/progress_notes.hpp"

#include "store/store.hpp"

#include <algorithm>

namespace fourcade {

int ProgressNotes::recall(std::string_view name) const {
    return static_cast<int>(std::clamp<std::int64_t>(store_.stat(stat_name(name)), 0, INT16_MAX));
}

void ProgressNotes::remember(std::string_view name, int value) {
    if (const std::int64_t change = value - store_.stat(stat_name(name)); change != 0) {
        store_.add_stat(stat_name(name), change);
    }
}

int ProgressNotes::advance(std::string_view name, int value) {
    const int gain = std::max(value - recall(name), 0);
    if (gain > 0) {
        store_.raise_stat(stat_name(name), value);
    }
    return gain;
}

} // namespace fourcade
