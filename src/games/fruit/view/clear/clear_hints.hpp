// A Clear player's requests for help. The search behind one takes some steps, so a request is answered later.
#pragma once

#include "games/fruit/rules/clear_advice.hpp"

namespace fourcade::fruit {

/// What is to be done with the advice. Of two that are waiting, the later in this list is granted.
enum class Wish { none, nudge, hint, rewind };

class ClearHints {
public:
    explicit ClearHints(const Puzzle& puzzle) : puzzle_(puzzle) {}

    void ask(Wish wish);
    /// Searches for a few milliseconds. Returns a wish, once, when the advice for it is ready.
    Wish think();
    /// The position has changed, so no earlier wish or advice applies.
    void forget();

    bool is_thinking() const { return wish_ != Wish::none; }
    /// Of the position as it stands, once a wish has been returned.
    const std::optional<Advice>& advice() const { return advice_; }
    /// How many pops back there is a known way; 0 without advice.
    int pops_astray() const;

private:
    const Puzzle& puzzle_;
    std::optional<Adviser> adviser_;
    std::optional<Advice> advice_;
    Wish wish_ = Wish::none;
};

} // namespace fourcade::fruit
