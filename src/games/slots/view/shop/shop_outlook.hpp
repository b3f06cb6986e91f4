// The shop's estimate of what the machine wins in the coming round, and of what a deal would do to that. It
// is made from fixed samples of landings, so it knows nothing of the run's luck and never flickers.
#pragma once

#include "games/slots/rules/run_commands.hpp"
#include "games/slots/view/machine/status_bar.hpp"

#include <map>

namespace fourcade {
class Strings;
}

namespace fourcade::slots {

/// The outlook once a deal is made.
struct Prospect {
    Credits credits = 0;
    /// For a charm that the shelf has no room for: the place of the one that is best sold for it.
    std::optional<int> sold;
};

class ShopOutlook {
public:
    /// The situation must outlive it.
    explicit ShopOutlook(const Situation& now);

    /// After the situation has changed.
    void follow();

    /// With all of the round's spins, and its holds and nudges well used. Two significant digits.
    Credits credits() const { return credits_; }
    /// Nothing for a deal that cannot be made. Asking again about one deal costs nothing.
    std::optional<Prospect> after(const Command& deal);
    /// The planner's place for the symbol at `item` on the shelf or, with none, for the shears. Nothing
    /// unless it raises the outlook.
    std::optional<Command> best_use(std::optional<int> item);

    Status remark(const Strings& strings) const;
    /// A bar that is full when the outlook reaches the quota.
    void draw(Painter& painter, Rect box) const;

private:
    const Situation& now_;
    Credits credits_ = 0;
    std::optional<Command> tried_;
    std::optional<Prospect> after_tried_;
    std::map<std::optional<int>, std::optional<Command>> best_uses_;
};

} // namespace fourcade::slots
