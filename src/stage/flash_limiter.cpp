#include "stage/flash_limiter.hpp"

#include <algorithm>

namespace fourcade {

void FlashLimiter::pass(int ms) {
    for (Flash& flash : recent_) {
        flash.age += ms;
    }
    std::erase_if(recent_, [](const Flash& flash) { return flash.age >= flash_gap_ms; });
}

bool FlashLimiter::admit(Rect area) {
    if (std::any_of(recent_.begin(), recent_.end(),
                    [area](const Flash& flash) { return !flash.area.intersection(area).empty(); })) {
        return false;
    }
    recent_.push_back({area});
    return true;
}

} // namespace fourcade
