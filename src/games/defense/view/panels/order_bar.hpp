// The bottom corners of the screen: the hero's portrait, health and skills, and a button for each spell.
#pragma once

#include "games/defense/rules/commands.hpp"
#include "stage/vignette.hpp"

namespace fourcade::defense {

class OrderBar : public Vignette {
public:
    OrderBar(Context& context, const Battle& battle);

    static constexpr Rect hero_rect{4, 310, 110, 46};
    /// With their keycaps.
    static constexpr Rect spells_rect{566, 314, 70, 42};
    Rect spell_rect(int spell) const;
    /// Its widget's, such as `spell/meteor`.
    std::string spell_id(int spell) const;
    int spell_count() const { return static_cast<int>(battle_.spells.size()); }

    /// The id of the button to light, or nothing.
    void light(std::string_view id) { lit_ = id; }
    void draw(Painter& painter) const override;
    /// For the button with this id, if it is one of the bar's.
    void draw_card(Painter& painter, std::string_view id) const;

private:
    void update(int ms) override;
    bool is_ready(int spell) const;
    void draw_hero(Painter& painter, const Fighter& hero) const;
    void draw_gauges(Painter& painter, const Fighter& hero) const;
    void draw_skills(Painter& painter, const Fighter& hero) const;
    void draw_spell(Painter& painter, int spell) const;

    const Battle& battle_;
    std::string lit_;
    std::vector<bool> was_ready_;
};

} // namespace fourcade::defense
