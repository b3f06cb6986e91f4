// A dialog with a tab for each game that is not hidden.
#pragma once

#include "shell/screens/tabs_screen.hpp"

namespace fourcade {

class GameTabsScreen : public TabsScreen {
public:
    /// Its heading is the text NAME.heading. With no `first`, it opens on the first game.
    GameTabsScreen(Arcade& arcade, const std::string& name, const Game* first);

protected:
    virtual void on_game_changed() = 0;

    const Game& game() const { return *games_[tab()]; }

private:
    void on_tab_changed() final { on_game_changed(); }

    std::vector<const Game*> games_;
};

} // namespace fourcade
