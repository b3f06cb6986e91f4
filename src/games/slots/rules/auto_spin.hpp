// A bounded series of Classic's spins. It is never saved, so nothing but the player starts it again.
#pragma once

#include "games/slots/rules/classic.hpp"

#include <algorithm>
#include <array>

namespace fourcade::slots {

inline constexpr std::array auto_spin_counts{10, 25, 50};

class AutoSpin {
public:
    /// Until the last of its spins has been seen.
    bool running() const { return running_; }
    /// Those that have yet to be started.
    int left() const { return left_; }

    void start(int spins) {
        left_ = std::clamp(spins, 0, auto_spin_counts.back());
        running_ = left_ > 0;
    }
    void stop() { start(0); }
    void count_spin() { left_ -= int{running_}; }

    /// It ends after its last spin, at a big win, and when the credits no longer cover the bet.
    void hear_of(const Spin& spin, const Classic& after) {
        if (left_ == 0 || spin.cheer >= Cheer::big || spin.bet_lowered || after.out_of_credits()) {
            stop();
        }
    }

private:
    bool running_ = false;
    int left_ = 0;
};

} // namespace fourcade::slots
