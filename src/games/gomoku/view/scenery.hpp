// The parts of the picture that move by themselves: the tea room, and the veranda behind the title.
#pragma once

#include "games/gomoku/view/layout.hpp"
#include "stage/vignette.hpp"

namespace fourcade::gomoku {

class TeaRoom : public Vignette {
public:
    TeaRoom(Context& context, int board_size);

    /// Brightens one player's lantern and lets the other's sink; with no side, both burn.
    void favour(std::optional<Side> side);

    /// The room and the empty board.
    void draw(Painter& painter) const override;
    /// What hangs in front of the stones: lanterns and petals.
    void draw_air(Painter& painter) const;
    /// The letters and numbers round the board, those of `aim` picked out.
    void draw_coordinates(Painter& painter, std::optional<Spot> aim) const;

private:
    void draw_lines(Painter& painter) const;
    void draw_lamplight(Painter& painter, Side side) const;
    float brightness(const Painter& painter, Side side) const;

    Grid grid_;
    /// By side. Each one's value is how brightly that lantern burns, from 0 to 1.
    std::array<ActorId, 2> flames_{};
};

std::unique_ptr<Vignette> make_veranda(Context& context);

} // namespace fourcade::gomoku
