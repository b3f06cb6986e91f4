#pragma once

#include "games/fruit/view/scenery/weather.hpp"
#include "stage/vignette.hpp"

namespace fourcade::fruit {

/// The landscape behind the title and the stall, with its clouds, birds, butterflies and falling leaves.
class Countryside : public Vignette {
public:
    explicit Countryside(Context& context);

    /// The light and the weather change over `ms`.
    void show_stage(int stage, int ms) { weather_.change_to(stage, ms); }
    /// Moves to where "spring", "summer", "autumn" or "winter" is played. Any other name is the home farm.
    void show_season(std::string_view season);

    void draw(Painter& painter) const override;
    /// Apart from the rest, so that signs can hang from beneath them.
    void draw_boughs(Painter& painter) const;

private:
    void on_cue(const Cue& cue) override;
    void update(int ms) override;
    void draw_lit(Painter& painter, int layer, Color light) const;

    Weather weather_;
    /// Shown instead of the home farm.
    std::unique_ptr<Vignette> season_;
    /// The folder of their sprites.
    std::string boughs_;
};

} // namespace fourcade::fruit
