#include "games/slots/view/shop_screen.hpp"

#include "shell/screens/panel_screen.hpp"

namespace fourcade::slots {
namespace {

class ShopScreen final : public PanelScreen {
public:
    ShopScreen(Arcade& arcade, ShopVisit visit)
        : PanelScreen(arcade, "shop", arcade.context.strings("slots.shop.name"), {200, 60}),
          visit_(std::move(visit)) {}

private:
    void on_back() override { visit_.pause(); }
    void lay_out(Widgets& widgets) override {
        widgets.push_back({.id = "next-round",
                           .rect = bottom_row(),
                           .text = text("slots.shop.next-round"),
                           .on_press = [this] {
                               close();
                               visit_.act({Verb::start_round});
                           }});
    }

    ShopVisit visit_;
};

} // namespace

std::unique_ptr<Scene> make_shop_screen(Arcade& arcade, ShopVisit visit) {
    return std::make_unique<ShopScreen>(arcade, std::move(visit));
}

} // namespace fourcade::slots
