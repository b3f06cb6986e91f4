#pragma once

#include "games/fruit/view/weather.hpp"
#include "stage/vignette.hpp"

namespace fourcade::fruit {

/// The landscape behind the title and the stall, with its clouds, birds, butterflies and falling leaves.
class Orchard : public Vignette {
public:
    explicit Orchard(Context& context);

    /// The light and the weather change over `ms`.
    void show_stage(int stage, int ms) { weather_.change_to(stage, ms); }

    void draw(Painter& painter) const override;
    /// Apart from the rest, so that signs can hang from beneath them.
    void draw_boughs(Painter& painter) const;

private:
    void on_cue(const Cue& cue) override;
    void add_drifter(const char* sprite, Point start, int ms_a_pixel);
    void add_butterfly(Vec home);
    void draw_lit(Painter& painter, int layer, Color light) const;

    Weather weather_;
};

} // namespace fourcade::fruit
