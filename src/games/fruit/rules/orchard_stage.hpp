// A stage of Orchard, as a file in levels/fruit/ gives it. docs/fruit-stages.md has the format.
#pragma once

#include "core/json.hpp"
#include "games/fruit/rules/orchard_grid.hpp"
#include "games/fruit/rules/table.hpp"

#include <array>
#include <string>
#include <string_view>
#include <vector>

namespace fourcade::fruit::orchard {

inline constexpr std::array<std::string_view, 4> season_names{"spring", "summer", "autumn", "winter"};
inline constexpr std::array<std::string_view, 9> lesson_names{"pop",   "rocket", "bomb", "rainbow", "combine",
                                                              "crate", "ice",    "vine", "basket"};
inline constexpr int most_goals = 3;
inline constexpr int most_kinds = 6;
/// Vines and baskets leave this many loose pieces, so that there is always something to play.
inline constexpr int fewest_loose = 4;
/// In a stage's layout, the kind of a fruit that is dealt by chance.
inline constexpr Kind any_kind = most_kinds;

struct Goal {
    /// Fruit, crate, ice, vine or basket.
    Thing thing = Thing::fruit;
    /// Of fruit. Otherwise 0.
    Kind kind = 0;
    /// How many are wanted at the start. Vines add to it as they spread.
    int count = 0;

    friend bool operator==(Goal, Goal) = default;
};

struct Stage {
    std::string id;
    /// An index into `season_names`.
    int season = 0;
    /// Empty, or one of `lesson_names`.
    std::string lesson;
    int moves = 0;
    /// Each is drawn with the sprite fruit/NAME.
    std::vector<std::string> kinds;
    std::vector<Goal> goals;
    Points two_stars = 0;
    Points three_stars = 0;
    Grid layout;
    int baskets_at_once = 1;
    /// Where baskets enter, counted from 0.
    std::vector<int> basket_columns;

    int kind_count() const { return static_cast<int>(kinds.size()); }
    /// For a win with this score.
    int stars_for(Points score) const { return score >= three_stars ? 3 : (score >= two_stars ? 2 : 1); }
    /// As in the file: a kind of fruit, "crates", "ice", "vines" or "baskets".
    std::string name_of(Goal goal) const;
    /// As in saves and dumps: "pear", "rocket-row", "rainbow/pear", "crate/2", "ice/1/pear", "hole".
    std::string name_of(Piece piece) const;

    /// In the format of its file, which does not hold the id.
    Json save() const;
    static Stage load(const Field& file, std::string_view id);

    friend bool operator==(const Stage&, const Stage&) = default;
};

/// Throws Error unless the text could name a stage's file.
std::string load_stage_id(const Field& field);
/// In the order of the map.
std::vector<std::string> stage_ids(const AssetStack& assets);
Stage read_stage(const AssetStack& assets, std::string_view id);

} // namespace fourcade::fruit::orchard
