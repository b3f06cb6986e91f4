// Every game's cabinet, in the catalogue's order and four to a room, and which of them is in the spotlight.
// Only that one's room is in sight. A hidden game keeps its place, under a dust sheet.
#pragma once

#include "launcher/cabinet.hpp"

namespace fourcade {

/// Where a game's cabinet stands in its room.
Point foot_of(const Arcade& arcade, const Game& game);

class CabinetRow {
public:
    /// With no `first`, or a hidden one, it starts at the next game that is shown.
    CabinetRow(const Arcade& arcade, const Game* first);

    Cabinet& chosen() const { return *cabinets_[chosen_]; }
    void choose(const Game& game);
    /// Those of this room that are not hidden.
    std::vector<Cabinet*> in_sight() const;
    /// The next game that is not hidden, going round by -1 or 1.
    const Game& beside(int step) const;
    /// The first of the next room that has one, going round by -1 or 1.
    const Game& next_door(int step) const;
    /// These two count only the rooms with a game to show; the first is 0.
    int room() const;
    int rooms() const;

    void read_standings();
    /// Of the games that are shown: how many medals are won, and how many there are.
    std::pair<int, int> medal_tally() const;

    void step(int ms);
    bool moving() const;
    void draw(Painter& painter) const;

private:
    bool is_shown(int index) const;
    int shown_from(int index, int step) const;
    /// The first cabinet that is shown in each room that has one.
    std::vector<int> doors() const;

    const Arcade& arcade_;
    std::vector<std::unique_ptr<Cabinet>> cabinets_;
    int chosen_ = 0;
};

} // namespace fourcade
