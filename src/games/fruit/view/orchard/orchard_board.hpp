// Orchard's board on screen, in the middle of the stall. It plays a command's events one by one, each at its
// time, and tells the scene of each as it is seen. A new command may come at any moment: whatever was still
// to be shown then happens at once, so nobody waits and nothing is lost.
#pragma once

#include "games/fruit/view/orchard/fireworks.hpp"
#include "games/fruit/view/orchard/orchard_timing.hpp"
#include "games/fruit/view/stall/board_view.hpp"

#include <deque>
#include <map>

namespace fourcade::fruit::orchard {

/// For ice, the fruit inside. Empty for a hole or a gap.
std::string sprite_of(Piece piece, const std::vector<std::string>& kinds);
/// The badge that promises this special.
std::string mark_of(Thing special);

class OrchardBoard : private BoardView {
public:
    /// The pieces drop in from above. Juice, fireballs and the reward's mark are left on layer::juice.
    OrchardBoard(Timeline& timeline, Random& random, FlashLimiter& limiter, const Grid& grid,
                 std::vector<std::string> kinds);

    /// All the events of one command. With none, it only drops the selection and skips what is under way.
    void act_out(const Events& events);
    /// Call it after each advance of the timeline. Returns the events shown since the last call, in order:
    /// every one exactly once, even those that were skipped.
    Events step(int ms);
    bool is_playing() const { return !to_come_.empty(); }

    /// Without a sound: for a selection that a saved game brings with it.
    void show_selection(const Preview& preview);
    /// The mark of the special that the selection would leave follows the cursor within the group.
    void aim(std::optional<Point> cell);

    using BoardView::beckon;
    using BoardView::rect_of;

    /// As far as the events have been shown.
    const Grid& grid() const { return grid_; }
    const Actor& piece_at(Point cell) const { return fruit_at(cell); }
    void draw(Painter& painter) const;

private:
    void play_due();
    void skip();

    void enact(const Selected& event);
    void enact(const Refused& event);
    void enact(const Popped& event, int build_up);
    void enact(const Combined& event, int build_up);
    void enact(const Lit& event, int build_up);
    void enact(const Fired& event);
    void enact(const Hit& event);
    void enact(const Made& event);
    void enact(const SpareMove& event);
    void enact(const Gifted& event);
    void enact(const Fell& event);
    void enact(const Collected& event);
    void enact(const VineGrew& event);
    void enact(const Reshuffled& event);
    void enact(const FinaleBegan& event);
    void enact(const Won& event);
    void enact(const Lost& event);

    void drop_selection();
    Vec mark_place(Point cell) const;
    void dim_all_but(const Preview& blast);

    void pop_fruit(const Hit& hit);
    void damage(const Hit& hit);
    void conjure(Point cell, Piece special);
    void jostle(const Fired& fired);
    /// Removes whatever was there, and returns the new piece's actor.
    ActorId place(Point cell, Piece piece);
    /// Leaves a gap. The piece stays in sight for as long as its last action.
    void dismiss(Point cell, const Action& last);
    /// Silent while skipping, and when the same sound has only just begun.
    void say(const std::string& sound, int semitones = 0);

    void draw_chutes(Painter& painter) const;
    void draw_halos(Painter& painter) const;
    void draw_pieces(Painter& painter) const;
    void draw_falling(Painter& painter, Point cell, const Actor& piece) const;
    void draw_exits(Painter& painter) const;
    void draw_targets(Painter& painter) const;
    bool is_home(Point cell) const;

    Grid grid_;
    std::vector<std::string> kinds_;
    Fireworks fireworks_;

    std::deque<Timed> to_come_;
    Events shown_;
    int since_command_ = 0;
    bool skipping_ = false;
    /// Keeps the timeline busy through the pauses between events. Its age runs the board's looping sprites.
    ActorId clock_;
    std::map<std::string, std::int64_t> last_said_;

    Preview selection_;
    std::vector<ActorId> targets_;
    /// The cells that a selected blast would miss. The value of `dimmer_` is how faint their pieces are.
    std::vector<Point> missed_;
    ActorId dimmer_;
    ActorId mark_{};
    Point marked_;
    /// Of the pop that is being shown.
    Popped pop_;
    /// Since the command, for a pitch that climbs.
    int fruit_blasted_ = 0;
    /// The fruit that a vine is closing over.
    ActorId smothered_{};
};

} // namespace fourcade::fruit::orchard
