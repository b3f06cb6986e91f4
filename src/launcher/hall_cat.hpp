// The cat on its stool, which likes to be stroked.
#pragma once

#include "stage/vignette.hpp"

namespace fourcade {

class HallCat final : public Vignette {
public:
    HallCat(Context& context, Point seat);

    Rect rect() const;
    void stroke();
    void draw(Painter& painter) const override;

private:
    Point seat_;
    ActorId cat_;
};

} // namespace fourcade
