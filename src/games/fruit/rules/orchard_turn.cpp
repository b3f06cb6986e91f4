#include "games/fruit/rules/orchard_turn.hpp"

namespace fourcade::fruit::orchard {
namespace {

int& count_of(Feats& feats, Thing thing) {
    switch (thing) {
    case Thing::crate: return feats.crates;
    case Thing::ice: return feats.ice;
    case Thing::vine: return feats.vines;
    case Thing::basket: return feats.baskets;
    default: return feats.fruit;
    }
}

} // namespace

std::optional<int> Turn::goal_for(Piece piece) const {
    int index = 0;
    for (const Goal goal : run.stage->goals) {
        if (goal.thing == piece.thing && (!piece.is_fruit() || goal.kind == piece.kind) &&
            run.left[index] > 0) {
            return index;
        }
        ++index;
    }
    return std::nullopt;
}

std::optional<Progress> Turn::collect(Piece piece) const {
    count_of(run.feats, piece.thing) += 1;
    const std::optional<int> goal = goal_for(piece);
    if (!goal) {
        return std::nullopt;
    }
    return Progress{*goal, --run.left[*goal]};
}

} // namespace fourcade::fruit::orchard
