// One game's cabinet: its live miniature and what the player has done on it. It lights up and lifts when
// it is chosen. Its sprites are hall/cabinet/GAME and those under that name, or else the stock cabinet's.
#pragma once

#include "shell/arcade.hpp"
#include "stage/vignette.hpp"

namespace fourcade {

/// What a cabinet tells of the current profile.
struct Standing {
    /// Ready to show, also when there is no score yet.
    std::string best;
    bool has_score = false;
    std::array<bool, 3> medals{};
    /// The mode whose game is in progress, or null.
    const Mode* in_progress = nullptr;
};

/// The score or rating is that of the game's first mode; a game in progress is that of the first mode that
/// has one.
Standing standing_in(const Arcade& arcade, const Game& game);

class Cabinet final : public Vignette {
public:
    /// A miniature that cannot be made is reported, and leaves an "out of order" screen.
    Cabinet(Context& context, const Game& game, Point foot);

    const Game& game() const { return game_; }
    Point foot() const { return foot_; }
    /// What can be clicked.
    Rect rect() const;
    /// The Continue tag on its hood, wherever the cabinet is in its lift.
    Rect tag_rect() const;
    /// Where the screen of a lit cabinet is.
    static Rect portal(Point foot);

    const Standing& standing() const { return standing_; }
    void set_standing(Standing standing) { standing_ = std::move(standing); }
    void set_lit(bool lit);
    void set_tag_focused(bool focused) { tag_focused_ = focused; }
    bool moving() const { return timeline_.busy(); }
    /// Apart from `step`, so that the cabinet can be hurried while its game keeps time.
    void play_miniature(int ms);

    void draw(Painter& painter) const override;

private:
    void draw_name(Painter& painter, float light) const;
    void draw_screen(Painter& painter, float light) const;
    void draw_score(Painter& painter, float light) const;
    void draw_medals(Painter& painter, float light) const;
    void draw_continue_tag(Painter& painter) const;

    const Game& game_;
    Point foot_;
    bool is_stock_;
    std::string sprite_;
    std::unique_ptr<Vignette> miniature_;
    Standing standing_;
    /// Its offset is the lift, and its opacity the light.
    ActorId body_;
    bool lit_ = false;
    bool miniature_has_run_ = false;
    bool tag_focused_ = false;
};

/// Stands where a game is hidden, or where there is none.
void draw_dust_sheet(Painter& painter, Point foot);

} // namespace fourcade
