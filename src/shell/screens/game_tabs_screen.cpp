#include "shell/screens/game_tabs_screen.hpp"

#include "shell/hidden_games.hpp"
#include "shell/stock.hpp"

#include <algorithm>

namespace fourcade {
namespace {

constexpr Size page_size{592, 248};

std::vector<TabsScreen::Tab> tabs_for(const Context& context, const std::vector<const Game*>& games) {
    std::vector<TabsScreen::Tab> tabs;
    tabs.reserve(games.size());
    for (const Game* const game : games) {
        tabs.push_back({game->id, game->key("name"), emblem_of(context, *game)});
    }
    return tabs;
}

/// The first, for a game that is not there.
int place_among(const std::vector<const Game*>& games, const Game* game) {
    const auto found = std::ranges::find(games, game);
    return found != games.end() ? static_cast<int>(found - games.begin()) : 0;
}

} // namespace

GameTabsScreen::GameTabsScreen(Arcade& arcade, const std::string& name, const Game* first)
    : TabsScreen(arcade, name, arcade.context.strings.live(name + ".heading"), page_size,
                 tabs_for(arcade.context, shown_games(arcade)), place_among(shown_games(arcade), first)),
      games_(shown_games(arcade)) {}

} // namespace fourcade
