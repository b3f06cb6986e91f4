#pragma once

#include "games/fruit/rules/table.hpp"
#include "games/fruit/view/signs/sign_parts.hpp"
#include "stage/counter.hpp"

#include <array>

namespace fourcade::fruit {

/// Where points fly to.
inline constexpr Point star_meter_place{596, 61};

/// The right-hand sign: the score, and a tube that fills toward three stars.
class StarMeter {
public:
    /// The score for each star, rising. A star that asks for none waits for `grant`.
    using Thresholds = std::array<Points, 3>;

    StarMeter(Timeline& timeline, const Thresholds& thresholds, Points score);

    /// The score counts toward this, and each star that it passes lights up.
    void show(Points score);
    /// Marks in the tube how far these points would fill it.
    void promise(Points points);
    /// Lights this many stars, whatever the score.
    void grant(int stars);

    Points shown() const { return score_.shown(); }
    int stars_lit() const;
    void draw(Painter& painter) const;

private:
    double level_of(Points score) const;
    bool is_earned(std::size_t star) const;
    void light(std::size_t star);
    std::string outlook(const Strings& strings) const;

    Timeline& timeline_;
    Thresholds thresholds_;
    Counter score_;
    Points promised_ = 0;
    Tube tube_;
    ActorId sign_;
    std::array<ActorId, 3> stars_{};
    std::array<bool, 3> lit_{};
};

} // namespace fourcade::fruit
