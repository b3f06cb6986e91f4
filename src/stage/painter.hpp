// Fills a draw list. Sprites go by name, with their pivot at the given point; a missing one is drawn as
// a placeholder. Clips, shifts and fades nest, and each lasts as long as the scope that it returns.
#pragma once

#include "stage/context.hpp"
#include "stage/draw_list.hpp"

namespace fourcade {

struct Actor;
struct Patch;

struct SpriteStyle {
    /// Picks the frame of a looping animation, in milliseconds...
    std::int64_t age = 0;
    /// ...unless this does, from 0 for the first frame to 1 for the last.
    float phase = -1;
    Vec scale{1, 1};
    /// Degrees clockwise.
    float rotation = 0;
    float opacity = 1;
    Color tint;
    bool flipped = false;
    /// Adds its light to what is beneath: for a glow or a flash.
    bool additive = false;
    /// Its frames tell the player something, so they follow `age` under reduced motion too.
    bool essential = false;
};

class Painter {
    struct State {
        Rect clip = screen;
        Point shift;
        float opacity = 1;
    };

public:
    class [[nodiscard]] Scope {
    public:
        Scope(State& state, State inner) : state_(state), outer_(std::exchange(state, inner)) {}
        ~Scope() { state_ = outer_; }
        Scope(const Scope&) = delete;
        Scope& operator=(const Scope&) = delete;

    private:
        State& state_;
        State outer_;
    };

    Painter(const Context& context, DrawList& list, float blend)
        : context_(context), list_(list), blend_(blend) {}

    const Context& context() const { return context_; }
    const Comfort& comfort() const { return context_.comfort; }
    /// How far this frame is from the step before last to the last, from 0 to 1.
    float blend() const { return still_ ? 1 : blend_; }

    Scope clip(Rect area);
    Scope shift(Vec by);
    Scope fade(float opacity);
    /// For what comes in from `away` as `presence` goes from 0 to 1. Under reduced motion it fades in place.
    Scope slide(Vec away, float presence);
    /// For what grows from nothing as `presence` goes from 0 to 1. Under reduced motion it fades at full
    /// size.
    SpriteStyle growing(float presence, SpriteStyle style = {}) const;
    /// Draws the last step as it is, for what is not moving on.
    void hold_still(bool still) { still_ = still; }

    void fill(Rect area, Color color);
    void sprite(std::string_view name, Vec at, const SpriteStyle& style = {});
    /// Fills `area`: a nine-slice keeps its corners, and any other sprite is stretched.
    void panel(std::string_view name, Rect area, const SpriteStyle& style = {});
    /// Parts of an image file, whose size is `size` or a whole multiple of it.
    void picture(const AssetFile& file, Size size, const std::vector<Patch>& patches,
                 std::optional<Color> transparent);
    void actor(const Actor& actor);

    /// `at` is on the top of the line. Returns the width.
    int text(std::string_view text, Point at, const TextStyle& style = {});
    /// One line, centred on the box's height, and cut short if it is too wide.
    void label(std::string_view text, Rect box, const TextStyle& style = {});
    /// Wrapped to the box's width, from its top. Returns the height used. A box's height of 0 sets no limit.
    /// The lines keep line_pitch as far as the box's height has room for it.
    int paragraph(std::string_view text, Rect box, const TextStyle& style = {});
    int width(std::string_view text, Font font = Font::regular) const;

private:
    const SpriteFrame* frame_of(std::string_view name, const SpriteStyle& style) const;
    void placeholder(Rect area);
    Draw text_draw(std::string text, Point at, const TextStyle& style) const;
    void add(Draw draw);

    const Context& context_;
    DrawList& list_;
    float blend_;
    bool still_ = false;
    State state_;
};

} // namespace fourcade
