#include "games/fruit/view/orchard_words.hpp"

#include "content/strings.hpp"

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
        return {"fruit/" + piece, heading, strings("fruit.orchard.offer.plain"), selection.worth};
    }
    const std::string reward = run.stage->name_of(*selection.reward);
    return {"fruit/special/" + reward, heading,
            strings("fruit.orchard.offer." + reward.substr(0, reward.find('/'))), selection.worth};
}

} // namespace fourcade::fruit
