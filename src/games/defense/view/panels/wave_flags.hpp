// A flag at each entrance that the coming wave will use. It shows who will come by it, counts down to them,
// and calls them.
#pragma once

#include "games/defense/view/panels/cards.hpp"
#include "games/defense/view/panels/room.hpp"
#include "stage/vignette.hpp"

namespace fourcade::defense {

class WaveFlags : public Vignette {
public:
    struct Flag {
        /// Its widget's while it is raised: `next-wave` for the first, then `next-wave/1` and so on.
        std::string id;
        /// Where the enemies come into sight, and where the flag stands.
        Point entrance;
        Point at;
        /// From each portrait to the next, and all the room that flag and portraits may take.
        Point step;
        Rect room;
        Makeup makeup;
        ActorId badge{};

        bool raised() const { return !id.empty(); }
        Rect rect() const { return Rect::around(at, {30, 30}); }
    };

    WaveFlags(Context& context, const Battle& battle, Room& room);

    const std::vector<Flag>& flags() const { return flags_; }
    /// Of the flag that was last `next-wave`.
    Rect first_rect() const { return flags_[first_].rect(); }
    void draw(Painter& painter) const override;
    /// Marks out the ways that the coming wave will take from the flag with this id.
    void draw_ways(Painter& painter, std::string_view id) const;
    /// Lights the flag with this id, and shows its card.
    void draw_aimed(Painter& painter, std::string_view id) const;

private:
    void update(int ms) override;
    void follow_battle();
    std::vector<Makeup> makeups_of(const Wave& wave) const;
    void draw_flag(Painter& painter, const Flag& flag, bool aimed) const;
    void draw_portraits(Painter& painter, const Flag& flag, Vec scale) const;

    const Battle& battle_;
    const Room& room_;
    std::vector<Flag> flags_;
    /// Routes that start together share a flag.
    std::vector<std::size_t> flag_of_route_;
    std::size_t first_ = 0;
};

} // namespace fourcade::defense
