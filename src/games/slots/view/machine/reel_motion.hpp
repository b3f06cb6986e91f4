// Where a reel is at each moment of a move. Its position is one unwrapped distance in symbols, which grows as
// the strip scrolls upward and is wrapped only to pick a symbol, so nothing can gap or drift.
#pragma once

namespace fourcade::slots {

inline constexpr int whole_turns = 7;

struct ReelMotion {
    /// From reaching the stop to resting on it.
    static constexpr int bounce_ms = 240;

    int from = 0;
    /// In symbols; below zero it scrolls downward. With none the reel stands still.
    int distance = 0;
    /// When it reaches its stop.
    int arrival_ms = 0;

    int rest_ms() const { return distance == 0 ? 0 : arrival_ms + bounce_ms; }
    /// The index in the middle row. It is exactly `from + distance` from `rest_ms` on.
    float position(float ms) const;
};

/// Seven whole turns and the way to the stop. Each reel arrives after the one on its left, at a time that
/// never depends on what the spin pays.
ReelMotion spin_motion(int reel, int from, int to, int strip_length);
/// A run's spin, which is brisker, and with `quick` brisker still. `order` is the reel's place among those
/// that turn: nothing else decides when it arrives.
ReelMotion brisk_motion(int order, int from, int to, int strip_length, bool quick);
/// `step` is 1 or -1.
ReelMotion nudge_motion(int from, int step);

} // namespace fourcade::slots
