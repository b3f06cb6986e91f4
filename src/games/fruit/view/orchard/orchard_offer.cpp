#include "games/fruit/view/orchard/orchard_offer.hpp"

#include "content/strings.hpp"
#include "games/fruit/rules/board.hpp"

#include <algorithm>

namespace fourcade::fruit {
namespace {

using orchard::Blast;

const char* name_of(Blast blast) {
    switch (blast) {
    case Blast::row: return "row";
    case Blast::column: return "column";
    case Blast::bomb: return "bomb";
    case Blast::rainbow: return "rainbow";
    case Blast::cross: return "cross";
    case Blast::wide_cross: return "wide-cross";
    case Blast::big_bomb: return "big-bomb";
    case Blast::rainbow_rockets: return "rainbow-rockets";
    case Blast::rainbow_bombs: return "rainbow-bombs";
    case Blast::whole_board: return "whole-board";
    case Blast::pop: break;
    }
    return "pop";
}

/// Whether the move cuts no vine, while one has fruit beside it.
bool lets_vines_spread(const orchard::Grid& grid, const orchard::Preview& move) {
    const auto is_vine = [&](Point cell) { return grid.at(cell).thing == orchard::Thing::vine; };
    const auto is_in_reach = [&](Point cell) {
        return grid.at(cell).is_fruit() &&
               std::ranges::any_of(sides, [&](Point side) { return is_vine(cell + side); });
    };
    return std::ranges::none_of(move.targets, is_vine) && std::ranges::any_of(grid.cells(), is_in_reach);
}

} // namespace

PriceTag::Offer offer_for(const Strings& strings, const orchard::Run& run,
                          const orchard::Preview& selection) {
    const std::string piece = run.stage->name_of(run.grid.at(selection.group.front()));
    if (selection.blast != Blast::pop) {
        const std::string keys = std::string("fruit.orchard.blasts.") + name_of(selection.blast);
        return {"fruit/special/" + piece, strings(keys + ".name"), strings(keys + ".text"), selection.worth};
    }
    const std::string heading = strings("fruit.orchard.offer.fruit", {{"fruit", selection.group.size()}});
    if (!selection.reward) {
        const char* const plain =
            selection.group.size() == 1 ? "fruit.orchard.offer.alone" : "fruit.orchard.offer.plain";
        const char* const remark =
            lets_vines_spread(run.grid, selection) ? "fruit.orchard.offer.spreads" : plain;
        return {"fruit/" + piece, heading, strings(remark), selection.worth};
    }
    const std::string reward = run.stage->name_of(*selection.reward);
    return {"fruit/special/" + reward, heading,
            strings("fruit.orchard.offer." + reward.substr(0, reward.find('/'))), selection.worth};
}

} // namespace fourcade::fruit
