#include "games/slots/view/tier_lobby.hpp"

#include "shell/launch.hpp"
#include "shell/screens/panel_screen.hpp"

namespace fourcade::slots {
namespace {

class TierLobby final : public PanelScreen {
public:
    TierLobby(Arcade& arcade, const Game& game, const Mode& mode)
        : PanelScreen(arcade, "tier-lobby", arcade.context.strings("slots.lobby.heading"), {200, 60}),
          game_(game), mode_(mode) {}

private:
    void lay_out(Widgets& widgets) override {
        widgets.push_back(
            {.id = "play", .rect = bottom_row(), .text = text("slots.lobby.start"), .on_press = [this] {
                 launch_game(*this, arcade_, game_, mode_, {});
             }});
    }

    const Game& game_;
    const Mode& mode_;
};

} // namespace

std::unique_ptr<Scene> make_tier_lobby(Arcade& arcade, const Game& game, const Mode& mode) {
    return std::make_unique<TierLobby>(arcade, game, mode);
}

} // namespace fourcade::slots
