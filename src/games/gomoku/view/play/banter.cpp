#include "games/gomoku/view/play/banter.hpp"

#include "games/gomoku/engine/advice.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace fourcade::gomoku {
namespace {

std::string line_for(const Strings& strings, const Table& table, std::string_view occasion) {
    const std::string key =
        table.computer ? fmt::format("gomoku.opponents.{}.{}", table.computer->id, occasion) : "";
    return strings.has(key) ? strings(key) : "";
}

/// Whether the turn left alone a four that it could have played against.
bool overlooks_a_four(const Match& before, const Match& after) {
    std::vector<engine::Warning> blocks = engine::warnings(before);
    std::erase_if(blocks, [&before](const engine::Warning& warning) {
        return warning.danger != engine::Danger::four || before.refusal(warning.point);
    });
    return !blocks.empty() && std::ranges::count(blocks, after.moves().back(), &engine::Warning::point) == 0;
}

} // namespace

void Banter::note_turn(const Match& before, const Match& after) {
    if (after.result()) {
        return;
    }
    const bool slips = overlooks_a_four(before, after);
    const bool threatens = !engine::warnings(after).empty();
    const std::string_view mood = threatens ? "attack" : "worry";
    // A mood is told once, or the talk would be a threat warning that nobody asked for.
    if (slips || ((threatens || !engine::warnings(before).empty()) && remarked_on_.insert(mood).second)) {
        occasion_ = slips ? "slip" : mood;
        moves_ = after.moves();
    }
}

std::string Banter::saying(const Strings& strings, const Table& table) const {
    if (table.match().result()) {
        return table.computer_won() ? line_for(strings, table, "won") : "";
    }
    if (!table.begun()) {
        return line_for(strings, table, "greeting");
    }
    return moves_ == table.match().moves() ? line_for(strings, table, occasion_) : "";
}

std::string parting_words(const Strings& strings, const Table& table) {
    return table.computer_won() ? "" : line_for(strings, table, table.contest.winner() ? "lost" : "drew");
}

} // namespace fourcade::gomoku
