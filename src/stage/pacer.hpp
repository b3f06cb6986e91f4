// Turns real time into fixed steps. It is handed the time, and keeps it in integers so nothing drifts.
#pragma once

#include <cstdint>

namespace fourcade {

inline constexpr int steps_per_second = 60;

/// The length of the step with this number: 16 or 17, so that any three in a row make exactly 50.
constexpr int step_ms(std::int64_t step) {
    return static_cast<int>((step + 1) * 1000 / steps_per_second - step * 1000 / steps_per_second);
}

class Pacer {
public:
    static constexpr int max_catch_up = 5;

    explicit Pacer(std::int64_t now_ns) : last_ns_(now_ns) {}

    /// How many steps to run now. Time lost in a stall, beyond the catch-up, is never made up.
    int steps_due(std::int64_t now_ns);
    /// How far the present is from the last step toward the next, from 0 to 1.
    float blend() const;

private:
    std::int64_t last_ns_;
    /// In billionths of a step. It starts half a step in, so that at 60 Hz the display's jitter does not
    /// give frames of no step and of two in turn.
    std::int64_t owed_ = 500'000'000;
};

} // namespace fourcade
