#include "games/slots/view/strips_screen.hpp"

#include "games/slots/view/run_words.hpp"
#include "shell/screens/panel_screen.hpp"

namespace fourcade::slots {
namespace {

class StripsScreen final : public PanelScreen {
public:
    StripsScreen(Arcade& arcade, const Situation& now)
        : PanelScreen(arcade, "strips", arcade.context.strings("slots.strips.heading"), {160, 270}),
          now_(now) {}

private:
    void lay_out(Widgets& widgets) override { widgets.push_back(back_button()); }
    void draw_contents(Painter& painter) const override {
        for (int reel = 0; reel < reel_count; ++reel) {
            Point at = area().origin() + Point{20 + 40 * reel, -10};
            for (const SymbolId symbol : now_.strips[reel]) {
                at.y += 20;
                painter.sprite(words_for(now_.tables->symbols[symbol], context_.strings).sprite, at);
            }
        }
    }

    Situation now_;
};

} // namespace

std::unique_ptr<Scene> make_strips_screen(Arcade& arcade, const Situation& now) {
    return std::make_unique<StripsScreen>(arcade, now);
}

} // namespace fourcade::slots
