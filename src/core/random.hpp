// Random numbers that are the same on every compiler and platform (SplitMix64).
// Draw once a statement: compilers evaluate a call's arguments in different orders.
#pragma once

#include <cstdint>
#include <utility>

namespace fourcade {

class Field;
class Json;

class Random {
public:
    explicit Random(std::uint64_t seed = 0) : state_(seed) {}

    std::uint64_t next();
    /// Uniform in [0, count), without modulo bias. `count` must be positive.
    int below(int count);
    /// Uniform in [low, high].
    int between(int low, int high) { return low + below(high - low + 1); }
    bool chance(int percent) { return below(100) < percent; }

    template <class List>
    const auto& pick(const List& list) {
        return list[below(static_cast<int>(list.size()))];
    }

    template <class List>
    void shuffle(List& list) {
        for (int last = static_cast<int>(list.size()) - 1; last > 0; --last) {
            std::swap(list[last], list[below(last + 1)]);
        }
    }

    /// Saved as hexadecimal text, since many JSON tools round 64-bit numbers.
    Json save() const;
    static Random load(const Field& saved);

    friend bool operator==(Random, Random) = default;

private:
    std::uint64_t state_;
};

/// A different number at each call, from the system. Never for use inside rules.
std::uint64_t fresh_seed();

} // namespace fourcade
