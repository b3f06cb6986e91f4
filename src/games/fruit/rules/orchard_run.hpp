// One attempt at a stage of Orchard. A command resolves wholly before it returns, the finale included, and
// until the attempt is over there is always a move.
#pragma once

#include "core/random.hpp"
#include "games/fruit/rules/orchard_events.hpp"
#include "games/fruit/rules/orchard_stage.hpp"

#include <array>
#include <cstdint>
#include <memory>
#include <optional>

namespace fourcade::fruit::orchard {

enum class Outcome : std::uint8_t { playing, won, lost };

/// What the player has done, for results and achievements. The finale adds nothing to it.
struct Feats {
    int moves = 0;
    int fruit = 0;
    int biggest_group = 0;
    int rockets_made = 0;
    int bombs_made = 0;
    int rainbows_made = 0;
    int combinations = 0;
    /// The most blasts in one move.
    int longest_chain = 0;
    int crates = 0;
    int ice = 0;
    int vines = 0;
    int baskets = 0;

    friend bool operator==(const Feats&, const Feats&) = default;
};

/// Copying one allocates nothing. A bot that must not see the future gives its copy another `random`.
struct Run {
    std::shared_ptr<const Stage> stage;
    /// Decides new fruit, where baskets enter, vines, reshuffles and the finale; never a pop or a chain.
    Random random;
    Grid grid;
    /// A cell that is a move.
    std::optional<Point> selected;
    /// The finale spends them all.
    int moves_left = 0;
    /// How many each of the stage's goals still wants; 0 beyond the last.
    std::array<int, most_goals> left{};
    Points score = 0;
    Outcome outcome = Outcome::playing;
    Feats feats;

    bool is_over() const { return outcome != Outcome::playing; }
    bool goals_met() const { return left == std::array<int, most_goals>{}; }
    /// 0 unless it is won.
    int stars() const { return outcome == Outcome::won ? stage->stars_for(score) : 0; }
    /// The moves that the player has not used, also after the finale.
    int spare_moves() const { return stage->moves - feats.moves; }

    friend bool operator==(const Run& a, const Run& b);
};

Run start_run(const Stage& stage, std::uint64_t seed);

/// The player's command: selects the group at `cell`, or plays it if it is selected already.
/// Any fruit of the selected group pops it, and gets the special that it leaves. Among specials, another
/// cell of the group moves the selection there, since the blast would differ from the one shown.
/// A hole, or a run that is over, changes nothing.
Events choose(Run& run, Point cell);
/// Whether `choose` would play, and not select.
bool would_play(const Run& run, Point cell);
/// False if nothing was selected.
bool clear_selection(Run& run);

/// Nothing unless `cell` is a move.
std::optional<Preview> preview(const Run& run, Point cell);
/// Does what choosing `cell` twice does, but faster, since it tells no events. False unless it is a move.
bool play(Run& run, Point cell);

} // namespace fourcade::fruit::orchard
