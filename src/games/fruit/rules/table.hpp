// The numbers and names that Classic is played by, as rules/fruit/classic.json gives them.
#pragma once

#include "core/geometry.hpp"
#include "core/json.hpp"

#include <cstdint>
#include <string>
#include <vector>

namespace fourcade {
class AssetStack;
}

namespace fourcade::fruit {

using Points = std::int64_t;

struct Table {
    Size size;
    /// Each is drawn with the sprite fruit/NAME. There are fewer kinds than cells, so two fruit are alike.
    std::vector<std::string> kinds;
    int pop_factor = 0;
    int target_step = 0;

    int kind_count() const { return static_cast<int>(kinds.size()); }
    Points worth(std::size_t group_size) const {
        return pop_factor * static_cast<Points>(group_size * group_size);
    }
    Points target(int stage) const { return Points{target_step} * stage; }

    Json save() const;
    static Table load(const Field& field);

    friend bool operator==(const Table&, const Table&) = default;
};

Table classic_table(const AssetStack& assets);
/// Whether it is the shipped table, under which scores are comparable.
bool is_standard(const Table& table);

} // namespace fourcade::fruit
