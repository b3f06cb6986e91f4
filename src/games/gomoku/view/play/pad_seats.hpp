// Which pad plays for whom when two people share a board. A pad alone plays for both. Once a second has been
// pressed too, each has a player, for as long as both are plugged in.
#pragma once

#include "games/gomoku/rules/contest.hpp"
#include "stage/input.hpp"

#include <array>
#include <vector>

namespace fourcade::gomoku {

class PadSeats {
public:
    /// `own` goes to the pad with the lower number, unless a move has settled who is who.
    PadSeats(const std::vector<Pad>& plugged, Player own) : plugged_(plugged), own_(own) {}

    /// Call it for each press of a pad. True if this one has seated two pads.
    bool hear(int pad);
    /// The pad that was heard last has moved for this player.
    void note_move(Player player) { last_played_ = player; }

    bool shared() const { return is_plugged(pads_[0]) && is_plugged(pads_[1]); }
    /// 0 unless the board is shared.
    int pad_of(Player player) const { return shared() ? pads_.at(static_cast<std::size_t>(player)) : 0; }
    bool may_play(int pad, Player player) const { return !shared() || pad_of(player) == pad; }

private:
    bool is_plugged(int pad) const;

    const std::vector<Pad>& plugged_;
    Player own_;
    /// By player.
    std::array<int, 2> pads_{};
    /// The pad that has been playing alone, and for whom it last moved.
    int lone_ = 0;
    std::optional<Player> last_played_;
};

} // namespace fourcade::gomoku
