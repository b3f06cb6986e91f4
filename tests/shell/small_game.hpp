// The least that a game can be: an id, a scene and three texts. Everything else about it is stock.
#pragma once

#include "shell/game_scene.hpp"

namespace fourcade::test {

/// Three presses win it.
class SmallScene : public GameScene {
public:
    SmallScene(Arcade& arcade, const Sitting& sitting)
        : GameScene(arcade, sitting), presses_(sitting.saved ? sitting.saved->integer(0, 2) : 0) {}

    void draw(Painter& painter) const override { draw_widgets(painter); }

private:
    Json snapshot() const override { return presses_; }
    bool has_begun() const override { return presses_ > 0; }

    void lay_out(Widgets& widgets) override {
        widgets.push_back({.id = "press", .rect = {280, 160, 80, 40}, .on_press = [this] { press(); }});
    }

    void press() {
        if (++presses_ < 3) {
            save();
            return;
        }
        record(presses_);
        finish();
        show_results({.heading = "Won"});
    }

    int presses_;
};

inline Game small_game(std::string id) {
    return {.id = std::move(id), .open = open_scene<SmallScene>};
}

} // namespace fourcade::test
