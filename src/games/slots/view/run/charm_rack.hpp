// The five sockets in the machine's sign, where a run's charms sit and jump when they pay.
#pragma once

#include "anim/timeline.hpp"
#include "games/slots/rules/run_situation.hpp"

namespace fourcade {
class Painter;
}

namespace fourcade::slots {

void draw_socket(Painter& painter, Point centre, bool vacant);

class CharmRack {
public:
    explicit CharmRack(Timeline& timeline);

    static Rect socket(int place);

    void jump(int place);
    void draw(Painter& painter, const Situation& now, std::int64_t age) const;

private:
    Timeline& timeline_;
    /// Each one's offset, scale and rotation are its charm's, and its value lights the socket.
    std::array<ActorId, max_charms> charms_{};
};

} // namespace fourcade::slots
