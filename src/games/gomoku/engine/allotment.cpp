#include "games/gomoku/engine/allotment.hpp"

#include <algorithm>

namespace fourcade::gomoku::engine {

namespace {

constexpr std::int64_t least_reserve = 2;
/// A day.
constexpr std::int64_t longest_turn = 86'400'000;
/// A move gets this fraction of the match's time that is left.
constexpr std::int64_t moves_to_come = 16;
constexpr std::int64_t match_reserve = 500;
/// All but the hash table: code, libraries, pattern tables and the stack.
constexpr std::int64_t program_bytes = 8 << 20;
constexpr std::int64_t helper_bytes = 1 << 20;
constexpr std::int64_t most_table_bytes = 64 << 20;
/// About what a search fills, so that a quick game spends no time clearing a large table.
constexpr std::int64_t table_bytes_a_millisecond = 64 << 10;

std::int64_t thinking_time(std::int64_t turn_time) {
    return turn_time - turn_time / 20 - least_reserve;
}

/// The table may have one half, and the threads the other.
std::int64_t half_the_room(std::int64_t memory_bytes) {
    return memory_bytes > 0 ? (memory_bytes - program_bytes) / 2 : INT64_MAX;
}

} // namespace

Limits Allotment::limits() const {
    std::int64_t time = thinking_time(turn_time);
    if (time_left || match_time > 0) {
        time = std::min(time, (time_left.value_or(match_time) - match_reserve) / moves_to_come);
    }
    const std::int64_t room = half_the_room(memory_bytes);
    return {.nodes = nodes > 0 ? nodes : INT64_MAX,
            .milliseconds = static_cast<int>(std::clamp<std::int64_t>(time, 1, longest_turn)),
            .threads =
                static_cast<int>(std::max<std::int64_t>(1, std::min({threads, cores, room / helper_bytes})))};
}

std::int64_t Allotment::table_bytes() const {
    const Limits turn = limits();
    return std::min({half_the_room(memory_bytes), most_table_bytes,
                     turn.milliseconds * table_bytes_a_millisecond * turn.threads});
}

} // namespace fourcade::gomoku::engine
