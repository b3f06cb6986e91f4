// A dialog with a tab for each game that is not hidden, over a page that slides when it changes.
#pragma once

#include "shell/screens/panel_screen.hpp"

namespace fourcade {

class GameTabsScreen : public PanelScreen {
public:
    /// Its heading is the text NAME.heading. With no `first`, it opens on the first game.
    GameTabsScreen(Arcade& arcade, const std::string& name, const Game* first);

protected:
    virtual void on_game_changed() = 0;
    /// The tabs and Back are added for it.
    virtual void lay_out_page(Widgets& widgets) = 0;
    virtual void draw_page(Painter& painter) const = 0;

    const Game& game() const { return *games_[tab_]; }
    /// Between the tabs and the bottom row.
    Rect page() const;
    /// The page's contents come in from the right for 1, and from the left for -1.
    void slide_in(int direction);

    /// Draws a well, and in it whatever `draw` does, sliding.
    void draw_well(Painter& painter, Rect well, const std::function<void()>& draw) const;
    /// From 0 to 1 after each change, for bars that fill.
    float arrival(const Painter& painter) const;

private:
    void lay_out(Widgets& widgets) final;
    void draw_contents(Painter& painter) const final;
    bool intercept(const Input& input) final;
    void show_tab(int tab, int direction);

    std::vector<const Game*> games_;
    int tab_;
    ActorId contents_;
};

} // namespace fourcade
