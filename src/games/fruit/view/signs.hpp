// Classic's figures, on the signs that hang on both sides of the stall.
#pragma once

#include "games/fruit/rules/table.hpp"
#include "stage/counter.hpp"
#include "stage/painter.hpp"

namespace fourcade::fruit {

struct Figures {
    int stage = 1;
    Points score = 0;
    Points target = 1;
    Points total = 0;
    Points high_score = 0;

    friend bool operator==(const Figures&, const Figures&) = default;
};

/// Where points fly to.
inline constexpr Point score_place{78, 109};

class Signs {
public:
    /// From `show` until the numbers and the tube have got there.
    static constexpr int count_ms = 350;

    Signs(Timeline& timeline, const Figures& figures);

    /// Numbers count toward these, and the signs that change swing. A new stage starts from nothing at once.
    void show(const Figures& figures);
    /// Marks in the tube how far these points would fill it.
    void promise(Points points);

    /// The numbers as they stand on screen, for scripts.
    Json describe() const;
    void draw(Painter& painter) const;

private:
    Points missing() const;
    void pour();
    void draw_stage(Painter& painter) const;
    void draw_score(Painter& painter) const;
    void draw_record(Painter& painter) const;
    void draw_target(Painter& painter) const;
    void draw_tube(Painter& painter) const;

    Timeline& timeline_;
    Figures figures_;
    Points promised_ = 0;
    Counter score_;
    Counter total_;
    Counter high_score_;
    /// The two sides' signs swing by these actors' offsets.
    ActorId left_;
    ActorId right_;
    /// Their values are shares of the tube.
    ActorId juice_;
    ActorId promise_;
};

} // namespace fourcade::fruit
