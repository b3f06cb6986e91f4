#include "games/gomoku/view/play/pad_seats.hpp"

#include <algorithm>

namespace fourcade::gomoku {

bool PadSeats::is_plugged(int pad) const {
    return std::ranges::find(plugged_, pad, &Pad::number) != plugged_.end();
}

bool PadSeats::hear(int pad) {
    if (!is_plugged(pad)) {
        return false;
    }
    if (shared()) {
        lone_ = 0;
        return false;
    }
    if (!is_plugged(lone_)) {
        lone_ = pad;
        last_played_.reset();
    }
    if (pad == lone_) {
        return false;
    }
    const Player kept = last_played_.value_or(lone_ < pad ? own_ : other(own_));
    pads_.at(static_cast<std::size_t>(kept)) = lone_;
    pads_.at(static_cast<std::size_t>(other(kept))) = pad;
    return true;
}

} // namespace fourcade::gomoku
