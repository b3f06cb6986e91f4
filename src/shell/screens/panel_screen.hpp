// The frame of every dialog: a panel with a ribbon, which slides in over the dimmed scene beneath.
// Back closes it.
#pragma once

#include "shell/arcade.hpp"
#include "stage/scene.hpp"

namespace fourcade {

inline constexpr int button_height = 22;
/// From one button's top to the next one's, in a column.
inline constexpr int button_pitch = 26;

/// The cell `index` of `count` equal ones that share a row, with gaps between.
Rect column_of(Rect row, int index, int count);

/// The look of every large heading.
inline constexpr TextStyle heading_style{.font = Font::display,
                                         .color = palette::stone5,
                                         .align = Align::centre,
                                         .outline = palette::night0,
                                         .lower = palette::gold4};

/// A large heading on a ribbon that fits it.
void draw_ribbon(Painter& painter, const std::string& heading, Point centre, int widest);

class PanelScreen : public Scene {
public:
    static constexpr int slide_ms = 250;
    /// What the frame and the ribbon add to the size of the contents.
    static constexpr Size trim{28, 40};

    /// To one side, it slides in from that side and dims nothing.
    PanelScreen(Arcade& arcade, std::string name, LiveText heading, Size contents,
                Align side = Align::centre);

    bool is_overlay() const override { return true; }
    void draw(Painter& painter) const final;

protected:
    /// Between the panel and its standard widgets; it slides with them.
    virtual void draw_contents(Painter& /*painter*/) const {}
    /// Above everything, and it does not slide.
    virtual void draw_front(Painter& /*painter*/) const {}
    void on_back() override;

    /// Where the contents go, once the panel is at rest.
    Rect area() const { return area_; }
    /// The last row of the area, as high as a button.
    Rect bottom_row() const { return {area_.x, area_.bottom() - button_height, area_.w, button_height}; }
    /// The `back` widget, centred in the bottom row unless it is given a place.
    Widget back_button(std::optional<Rect> rect = std::nullopt);

    Arcade& arcade_;

private:
    LiveText heading_;
    Rect frame_;
    Rect area_;
    bool dims_;
    ActorId slider_;
};

} // namespace fourcade
