// The machine around the reels: its case, chasing bulbs and lever, the marks of the pay line, and its
// buttons.
#pragma once

#include "games/slots/view/machine/reel_bank.hpp"
#include "stage/input.hpp"

namespace fourcade::slots {

inline constexpr ReelLook large_reels{.window = {224, 92, 256, 164},
                                      .pitch = 58,
                                      .radius = 104,
                                      .parts = "slots/",
                                      .sharp = "slots/symbol/",
                                      .blurred = "slots/blur/"};

class MachineCase {
public:
    static constexpr Rect lever_area{522, 80, 58, 156};

    explicit MachineCase(Timeline& timeline);

    void pull_lever();
    /// The bulbs run faster, though never three rounds a second.
    void excite(bool excited);
    /// A reel has stopped.
    void jolt();

    /// `flash`, from 0 to 1, lights the whole case up.
    void draw(Painter& painter, const ReelBank& reels, const std::vector<Win>& wins, std::int64_t age,
              float flash) const;
    /// Without Classic's one pay line.
    void draw_bare(Painter& painter, const ReelBank& reels, std::int64_t age, float flash) const;

private:
    void draw_pay_line(Painter& painter, const ReelBank& reels, const std::vector<Win>& wins) const;

    Timeline& timeline_;
    ActorId lever_;
    /// Its value counts rounds of the chase.
    ActorId bulbs_;
    /// Its offset knocks the two pointers outward.
    ActorId pointers_;
};

enum class ButtonState : std::uint8_t { up, hovered, down, off };

void draw_bet_button(Painter& painter, Rect area, std::string_view label, ButtonState state);
void draw_spin_button(Painter& painter, Rect area, std::string_view label, ButtonState state);
void draw_collect_button(Painter& painter, Rect area, std::string_view label, ButtonState state);

/// The plate beside the machine holds a column of buttons, each with a shortcut.
Rect side_button(int index);
void draw_side_plate(Painter& painter, int buttons);
/// Beside its button, unless the mouse is in use.
void draw_side_shortcut(Painter& painter, Rect button, Control shortcut);

/// The face of a button, which sinks when it is down.
Rect cap_of(Rect area, ButtonState state);

} // namespace fourcade::slots
