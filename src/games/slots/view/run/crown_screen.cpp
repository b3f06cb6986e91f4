#include "games/slots/view/run/crown_screen.hpp"

#include "games/slots/view/machine/status_bar.hpp"
#include "games/slots/view/run/charm_rack.hpp"
#include "games/slots/view/run/run_words.hpp"
#include "shell/common_buttons.hpp"
#include "shell/screens/panel_screen.hpp"
#include "stage/particles.hpp"
#include "stage/passage.hpp"

namespace fourcade::slots {

namespace {

constexpr int charms_height = 40;
constexpr int charm_pitch = 40;
constexpr Size contents{290, 164 + charms_height};
constexpr int badge_height = 62;
constexpr int confetti_layer = 0;

class CrownScreen : public PanelScreen {
public:
    CrownScreen(Arcade& arcade, Crowning crowning)
        : PanelScreen(arcade, "crowned", arcade.context.strings.live("slots.run.results.won"), contents),
          crowning_(std::move(crowning)) {
        play("jingle/win");
        confetti(timeline_, context_.random, screen, 160, confetti_layer);
    }

private:
    void lay_out(Widgets& widgets) override {
        const auto choosing = [this](Verb verb) {
            return [this, verb] {
                close();
                crowning_.choose(verb);
            };
        };
        widgets.push_back({.id = "go-on",
                           .rect = column_of(bottom_row(), 0, 2),
                           .text = text("slots.run.crown.go-on"),
                           .icon = "ui/icon/play",
                           .look = Look::primary,
                           .on_press = choosing(Verb::go_on)});
        widgets.push_back({.id = "retire",
                           .rect = column_of(bottom_row(), 1, 2),
                           .text = text("slots.run.crown.retire"),
                           .icon = "ui/icon/trophy",
                           .on_press = choosing(Verb::retire)});
        widgets.push_back(pause_widget(StatusBar::pause_place, crowning_.pause));
    }

    /// Closing would choose nothing.
    void on_back() override {
        if (context_.device != Device::mouse) {
            crowning_.pause();
        }
    }

    /// They take a bow, one after another.
    void draw_charms(Painter& painter, Point centre) const {
        constexpr int bow_ms = 160;
        const Situation& now = crowning_.now;
        const int count = static_cast<int>(now.charms.size());
        const std::int64_t bowing = painter.comfort().motion(clock()) / bow_ms % (2 * max_charms) - 1;
        for (int place = 0; place < count; ++place) {
            const Point at = centre + Point{(2 * place + 1 - count) * charm_pitch / 2, 0};
            const Wording charm = words_for(now.tables->charms[now.charms[place].charm], 0, context_.strings);
            draw_socket(painter, at, false);
            painter.sprite(charm.sprite, at - Point{0, place == bowing ? 3 : 0});
        }
    }

    void draw_contents(Painter& painter) const override {
        const Situation& now = crowning_.now;
        const Strings& strings = context_.strings;
        const Wording tier = words_for(now.tables->tiers[now.tier], strings);
        const Point badge{area().centre().x, area().y + badge_height / 2};
        painter.sprite("ui/rays", badge, {.age = clock(), .additive = true});
        painter.sprite(tier.sprite, badge);
        draw_charms(painter, badge + Point{0, (badge_height + charms_height) / 2 - 2});
        Rect box{area().x, area().y + badge_height + charms_height + 2, area().w, 0};
        const auto write = [&](const std::string& words, Font font, Color color) {
            box.y +=
                draw_passage(painter, words, box, {.font = font, .color = color, .align = Align::centre}) + 3;
        };
        write(text("slots.run.crown.won", {{"tier", tier.name}, {"score", short_number(now.score, strings)}}),
              Font::bold, palette::gold3);
        if (crowning_.next_tier) {
            write(text("slots.run.crown.opened",
                       {{"tier", words_for(now.tables->tiers[*crowning_.next_tier], strings).name}}),
                  Font::bold, palette::green5);
        }
        write(text("slots.run.crown.text"), Font::regular, palette::stone5);
    }

    void draw_front(Painter& painter) const override { draw_layer(painter, confetti_layer); }

    Crowning crowning_;
};

} // namespace

std::unique_ptr<Scene> make_crown_screen(Arcade& arcade, Crowning crowning) {
    return std::make_unique<CrownScreen>(arcade, std::move(crowning));
}

} // namespace fourcade::slots
