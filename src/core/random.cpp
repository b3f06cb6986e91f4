#include "core/random.hpp"

#include "core/json.hpp"

#include <fmt/core.h>

#include <charconv>
#include <random>
#include <stdexcept>

namespace fourcade {

std::uint64_t Random::next() {
    state_ += 0x9e3779b97f4a7c15U;
    std::uint64_t mixed = state_;
    mixed = (mixed ^ (mixed >> 30U)) * 0xbf58476d1ce4e5b9U;
    mixed = (mixed ^ (mixed >> 27U)) * 0x94d049bb133111ebU;
    return mixed ^ (mixed >> 31U);
}

int Random::below(int count) {
    if (count <= 0) {
        throw std::logic_error("a random choice among nothing");
    }
    const auto range = static_cast<std::uint64_t>(count);
    const std::uint64_t uneven_part = (0 - range) % range;
    std::uint64_t drawn = next();
    while (drawn < uneven_part) {
        drawn = next();
    }
    return static_cast<int>(drawn % range);
}

Json Random::save() const {
    return fmt::format("{:016x}", state_);
}

Random Random::load(const Field& saved) {
    const std::string digits = saved.text();
    const char* const end = digits.data() + digits.size();
    std::uint64_t state = 0;
    if (digits.size() != 16 || std::from_chars(digits.data(), end, state, 16).ptr != end) {
        saved.fail("expected 16 hexadecimal digits");
    }
    return Random(state);
}

std::uint64_t fresh_seed() {
    std::random_device device;
    const std::uint64_t high = device();
    return high << 32U | device();
}

} // namespace fourcade
