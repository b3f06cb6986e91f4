#include "anim/easing.hpp"

#include <doctest/doctest.h>

#include <cmath>

namespace fourcade {

TEST_CASE("every easing is exact at its ends and has no jump between them") {
    for (int index = 0; index <= static_cast<int>(Ease::in_out_elastic); ++index) {
        CAPTURE(index);
        const auto ease = static_cast<Ease>(index);
        CHECK(eased(ease, 0) == 0);
        CHECK(eased(ease, 1) == 1);
        float largest_jump = 0;
        for (int i = 0; i < 1000; ++i) {
            largest_jump =
                std::fmax(largest_jump, std::abs(eased(ease, (i + 1) / 1000.0F) - eased(ease, i / 1000.0F)));
        }
        CHECK(largest_jump < 0.02F);
    }
}

TEST_CASE("easings have their usual shapes") {
    CHECK(eased(Ease::in_quad, 0.5F) == 0.25F);
    CHECK(eased(Ease::out_cubic, 0.5F) == 0.875F);
    CHECK(eased(Ease::in_out_sine, 0.25F) == doctest::Approx(0.146447));
    CHECK(eased(Ease::in_back, 0.42F) == doctest::Approx(-0.1).epsilon(0.001));
    CHECK(eased(Ease::out_bounce, 1 / 2.75F) == doctest::Approx(1));
    CHECK(eased(Ease::out_bounce, 1.5F / 2.75F) == doctest::Approx(0.75));
    CHECK(eased(Ease::out_elastic, 0.15F) > 1.2F);
}

} // namespace fourcade
