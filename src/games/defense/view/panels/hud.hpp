// Lives, gold and the wave, and the coins that fly to the counter.
#pragma once

#include "games/defense/rules/events.hpp"
#include "stage/counter.hpp"
#include "stage/vignette.hpp"

namespace fourcade::defense {

class Hud : public Vignette {
public:
    static constexpr Rect plate{4, 4, 187, 21};

    Hud(Context& context, const Battle& battle);

    /// Shows gold that was won at a place on the screen.
    void collect(int gold, Vec from);
    void lose_lives(int lives, Vec gate);
    void count_wave();
    /// Draws the eye to the gold, when there is too little of it.
    void refuse();

    void draw(Painter& painter) const override;

private:
    void update(int ms) override;
    void on_cue(const Cue& cue) override;

    const Battle& battle_;
    Counter gold_;
    /// Each icon's offset and tint also apply to the number beside it.
    ActorId heart_;
    ActorId coin_;
    ActorId skull_;
    /// Its value is the sum that it shows.
    ActorId last_gain_{};
};

} // namespace fourcade::defense
