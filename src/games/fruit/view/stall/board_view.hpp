// A board on screen, of any shape and at any cell size. It acts out the rules' events and decides nothing.
// Each fruit belongs to its final cell from the moment of the event, however far it still has to travel,
// so events may arrive at any time.
#pragma once

#include "anim/timeline.hpp"
#include "games/fruit/rules/events.hpp"

namespace fourcade {
class Painter;
}

namespace fourcade::fruit {

struct BoardLook {
    /// Starts the names of its sprites: KIND, burst/KIND, tile/dark, tile/light, highlight/{edge,rim,fill}.
    std::string sprites;
    /// Fruit enters over its top edge. The board stands in the middle of its bottom edge.
    Rect window;
    int cell = 0;
    /// Adds sound, shadows, stains, flying drops and the highlight's rays.
    bool lavish = false;
};

/// The semitones by which the sound of a group is raised: one step up a major scale for each fruit.
int pitch_of(std::size_t group_size);
/// Under gravity, so that no fruit overtakes the one below.
int fall_ms(float cells);

class BoardView {
public:
    /// The fruit drops in from above.
    BoardView(Timeline& timeline, Random& random, BoardLook look, const Board& board,
              std::vector<std::string> kinds);

    /// All the events of one command. Whatever was still moving hurries to its place.
    void act_out(const Events& events);
    /// Follows `act_out`: whole columns close up, once the fall has ended.
    void slide(const std::vector<Move>& moves);
    /// Undoes a pop: fruit glides back, all at once, and the popped group swells into the gap.
    void take_back(const std::vector<Move>& moves, const Group& group, Kind kind);
    /// Without a sound: for a highlight that a saved game brings with it.
    void show_highlight(const Group& group);
    /// A ripple of jumps that runs across the board.
    void cheer();
    /// The group sways, silently, to catch the eye.
    void beckon(const Group& group);

    Rect rect_of(Point cell) const;
    /// The corner between cells that lies deepest in the group, where a badge covers the least of any fruit.
    Point corner_in(const Group& group) const;
    const Actor& fruit_at(Point cell) const { return timeline_[actor_at(cell)]; }
    void draw(Painter& painter) const;

protected:
    void act(const Wiggled& event);

    /// Hurries everything to its place and drops the highlight, as each command begins.
    void make_way();
    /// The group starts up, and then bobs until the next command.
    void stir(const Group& group);
    /// Brings a piece in as the board opens.
    void deal(Point cell, std::string sprite);
    /// `sprite` is for a piece that enters the board. Each column's moves must come from the bottom up.
    void fall(Point from, Point to, std::string sprite, int delay, bool thuds);
    void reshuffle(const std::vector<Move>& moves, int start);
    float brightness() const;
    void splash(Point cell, Kind kind, int delay, int drops);
    Action squash(float depth) const;
    void make_noise(std::string name, int semitones = 0, int delay = 0);

    void draw_tiles(Painter& painter) const;
    /// Stains and the highlight, which lie on the tiles.
    void draw_marks(Painter& painter) const;
    void draw_piece(Painter& painter, const Actor& piece) const;
    void draw_layer(Painter& painter, int layer) const;

    std::string sprite_of(Kind kind, std::string_view part = {}) const;
    Vec centre_of(Point cell) const { return rect_of(cell).centre(); }
    ActorId& actor_at(Point cell) { return fruit_[shape_.index_of(cell)]; }
    ActorId actor_at(Point cell) const { return fruit_[shape_.index_of(cell)]; }

    Timeline& timeline_;
    Random& random_;

private:
    struct Highlight {
        Group group;
        /// Its opacity, and as its value the pixels by which it is grown.
        ActorId actor{};
    };

    void act(const Highlighted& event);
    void act(const Popped& event);
    void act(const Fell& event);
    void act(const Reshuffled& event) { reshuffle(event.moves, next_start_); }
    void act(const StageCleared& /*event*/) {}

    /// Gives each fruit its new cell, without moving it.
    void reassign(const std::vector<Move>& moves);
    ActorId add_piece(Point from, Point to, std::string sprite);
    void drop(ActorId fruit, Point cell, int delay, bool thuds);
    Action noise(std::string name, int semitones = 0) const;

    void draw_highlight(Painter& painter, const Highlight& highlight) const;
    void draw_fruit(Painter& painter) const;

    BoardLook look_;
    /// Only its size and holes matter.
    Board shape_;
    std::vector<std::string> kinds_;
    std::vector<ActorId> fruit_;
    Highlight highlight_;
    Highlight fading_;
    /// Lasts for a flash's gap after a pop. Meanwhile a highlight and a burst are faint.
    ActorId afterglow_{};
    /// When the last event's motion makes way for the next, in milliseconds after the command.
    int next_start_ = 0;
};

} // namespace fourcade::fruit
