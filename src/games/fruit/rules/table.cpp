#include "games/fruit/rules/table.hpp"

#include "content/asset_stack.hpp"
#include "core/signature.hpp"
#include "games/fruit/rules/board_save.hpp"

namespace fourcade::fruit {
namespace {

constexpr int shortest_side = 4;
constexpr int longest_side = 8;
constexpr int most_kinds = shortest_side * shortest_side - 1;
constexpr int largest_target_step = 1'000'000;
constexpr std::string_view standard_signature = "42267a797d1497d5";

} // namespace

Json Table::save() const {
    return Json::object({{"width", size.w},
                         {"height", size.h},
                         {"kinds", Json::array_of(kinds)},
                         {"pop-factor", pop_factor},
                         {"target-step", target_step}});
}

Table Table::load(const Field& field) {
    field.allow_only({"width", "height", "kinds", "pop-factor", "target-step"});
    return {.size = {field["width"].integer(shortest_side, longest_side),
                     field["height"].integer(shortest_side, longest_side)},
            .kinds = load_kinds(field["kinds"], most_kinds),
            .pop_factor = field["pop-factor"].integer(1, largest_pop_factor),
            .target_step = field["target-step"].integer(1, largest_target_step)};
}

Table classic_table(const AssetStack& assets) {
    return Table::load(assets.read_json("rules/fruit/classic.json"));
}

bool is_standard(const Table& table) {
    return signature_of(table.save().dump()) == standard_signature;
}

} // namespace fourcade::fruit
