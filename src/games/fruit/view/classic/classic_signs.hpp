// Classic's figures, on the signs that hang on both sides of the stall.
#pragma once

#include "games/fruit/rules/table.hpp"
#include "games/fruit/view/signs/sign_parts.hpp"
#include "stage/counter.hpp"

namespace fourcade::fruit {

struct Figures {
    int stage = 1;
    Points score = 0;
    Points target = 1;
    Points total = 0;
    Points high_score = 0;

    friend bool operator==(const Figures&, const Figures&) = default;
};

class ClassicSigns {
public:
    /// From `show` until the numbers and the tube have got there.
    static constexpr int count_ms = Tube::pour_ms;

    ClassicSigns(Timeline& timeline, const Figures& figures);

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
    void draw_record(Painter& painter) const;
    void draw_target(Painter& painter) const;

    Timeline& timeline_;
    Figures figures_;
    Points promised_ = 0;
    Counter score_;
    Counter total_;
    Counter high_score_;
    /// The two sides' signs swing by these actors' offsets.
    ActorId left_;
    ActorId right_;
    Tube tube_;
};

} // namespace fourcade::fruit
