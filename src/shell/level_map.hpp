// What the lobbies that show their levels on a map have in common: the ways between map and game, the
// purse that new stars fly to, and the frame around the land.
#pragma once

#include "shell/arcade.hpp"
#include "stage/counter.hpp"
#include "stage/scene.hpp"
#include "stage/widget_look.hpp"

namespace fourcade {

/// How the player comes to the map from a game.
struct Homecoming {
    /// The level that was played.
    std::string from;
    /// A level whose card is opened, once the way there has been shown.
    std::string onward;
};

using MapMaker = std::unique_ptr<Scene>(Arcade&, const Game&, const Mode&, const Homecoming&);

/// If the map cannot be made, the player is told why and goes to the title.
void leave_for_map(GameScene& scene, Arcade& arcade, MapMaker& make, const std::string& onward = {});

class LevelMap : public Scene {
protected:
    static constexpr Rect bar{0, 330, 640, 30};
    /// Above the frame.
    static constexpr int flying_layer = 1;
    /// By when the transition that brought the map is over.
    static constexpr int arrival_ms = 400;

    struct Purse {
        int earned = 0;
        int possible = 0;
        /// A nine-slice.
        std::string panel;
        /// For each star that lands in it.
        std::string sound;
    };

    LevelMap(Arcade& arcade, std::string name, const Game& game, const Mode& mode, Purse purse);

    /// They are part of the purse's sum, but show there only once they have flown to it.
    void bring_stars(Vec from, int count);
    /// Opens a screen over the land, which the frame makes way for. If making it throws Error, the player
    /// is told and stays here.
    void visit(const std::function<std::unique_ptr<Scene>()>& make);
    /// The mode's saved game takes the map's place.
    void resume();

    /// One of five places in the bar.
    static Rect bar_slot(int index);
    Widget back_button();
    Widget continue_button();

    /// How far the frame is in, from 0 to 1.
    float presence(const Painter& painter) const;
    /// The ribbon, the purse, the bar with the standard widgets and `prompts`, and what flies above them.
    void draw_frame(Painter& painter, const std::string& heading, const std::vector<Prompt>& prompts) const;

    /// An override passes on the cues that it does not know; this class's own are negative.
    void on_cue(const Cue& cue) override;
    void on_reveal() override;
    void on_back() override;

    Arcade& arcade_;
    const Game& game_;
    const Mode& mode_;

private:
    Rect purse_rect() const;
    Point purse_star() const { return purse_rect().origin() + Point{6, 11}; }
    void draw_heading(Painter& painter, const std::string& heading) const;
    void draw_bar(Painter& painter, const std::vector<Prompt>& prompts) const;

    Purse purse_;
    Counter stars_;
    ActorId frame_;
};

} // namespace fourcade
