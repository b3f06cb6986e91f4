#include "games/slots/rules/feats.hpp"

namespace fourcade::slots {

std::vector<std::string_view> feats_of(const Spin& spin, const Classic& after) {
    std::vector<std::string_view> feats{"spins"};
    if (spin.cheer == Cheer::none) {
        return feats;
    }
    feats.emplace_back("wins");
    if (spin.wins.size() > 1) {
        feats.emplace_back("double-wins");
    }
    if (spin.wins.front().length == reel_count) {
        feats.emplace_back("full-lines");
    }
    if (spin.cheer == Cheer::jackpot) {
        feats.emplace_back("jackpots");
    }
    if (after.credits == spin.payout) {
        feats.emplace_back("rescues");
    }
    return feats;
}

} // namespace fourcade::slots
