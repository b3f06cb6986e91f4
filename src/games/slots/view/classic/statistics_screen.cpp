#include "games/slots/view/classic/statistics_screen.hpp"

#include "games/slots/rules/odds.hpp"
#include "games/slots/view/machine/figures.hpp"
#include "shell/screens/panel_screen.hpp"

#include <cstdlib>

namespace fourcade::slots {

namespace {

constexpr int gap = 6;
constexpr int padding = 9;
constexpr int tile_height = 44;
constexpr int well_height = 2 * gauge_height + 2 * padding - 4;
constexpr int sums_width = 128;
constexpr int verdict_height = 38;
constexpr Size contents{340, tile_height + well_height + verdict_height + 3 * gap + button_height};

class StatisticsScreen : public PanelScreen {
public:
    StatisticsScreen(Arcade& arcade, Classic game)
        : PanelScreen(arcade, "statistics", arcade.context.strings.live("slots.statistics.heading"),
                      contents),
          game_(std::move(game)), odds_(odds_of(game_.tables.strips, game_.tables.paytable)),
          growth_(timeline_.add({.layer = Actor::unseen_layer}, value_to(1, 450, Ease::out_cubic))) {}

    Json view_state() const override {
        return Json::object({{"spins", game_.spins},
                             {"best_win", game_.best_win},
                             {"peak", game_.peak},
                             {"staked", game_.staked},
                             {"paid", game_.paid},
                             {"return", so_far().figure.value},
                             {"expected", expected().figure.value}});
    }

private:
    void lay_out(Widgets& widgets) override { widgets.push_back(back_button()); }

    Figure figure(const std::string& name, std::int64_t value) const {
        return {text("slots.statistics." + name), context_.strings.number(value)};
    }

    Gauge gauge(const std::string& name, std::int64_t paid, std::int64_t staked) const {
        const std::string label = text("slots.statistics." + name);
        if (staked == 0) {
            return {{label, text("slots.statistics.nothing")}};
        }
        return {{label, percent_text(paid, staked, context_.strings)},
                100 * static_cast<double>(paid) / static_cast<double>(staked)};
    }

    Gauge expected() const { return gauge("expected", odds_.returned, odds_.combinations); }
    Gauge so_far() const { return gauge("so-far", game_.paid, game_.staked); }

    std::string verdict() const {
        if (game_.staked == 0) {
            return text("slots.statistics.verdict.unplayed");
        }
        return text(so_far().amount < expected().amount ? "slots.statistics.verdict.unlucky"
                                                        : "slots.statistics.verdict.lucky");
    }

    void draw_contents(Painter& painter) const override {
        int column = 0;
        for (const Figure& tile :
             {figure("spins", game_.spins), figure("best-win", game_.best_win), figure("peak", game_.peak)}) {
            draw_tile(painter, tile, column_of({area().x, area().y, area().w, tile_height}, column++, 3));
        }

        const Rect sums{area().x, area().y + tile_height + gap, sums_width, well_height};
        painter.panel("ui/well", sums);
        const std::int64_t gain = game_.paid - game_.staked;
        draw_figures(painter,
                     {figure("staked", game_.staked), figure("paid", game_.paid),
                      figure(gain > 0 ? "up" : "down", std::abs(gain))},
                     sums.grown(-padding).moved({0, 2}));

        const Rect returns{sums.right() + gap, sums.y, area().w - sums.w - gap, sums.h};
        painter.panel("ui/well", returns);
        draw_gauges(painter, expected(), so_far(), returns.grown(-padding).moved({0, -2}),
                    static_cast<float>(shown(painter, growth_).value));

        draw_verdict(painter, verdict(), {area().x, sums.bottom() + gap, area().w, verdict_height});
    }

    static void draw_tile(Painter& painter, const Figure& tile, Rect place) {
        painter.panel("ui/well", place);
        painter.label(tile.label, {place.x, place.y + 4, place.w, 12},
                      {.font = Font::bold, .color = palette::gold3, .align = Align::centre});
        painter.label(tile.value, {place.x, place.y + 18, place.w, 20}, heading_style);
    }

    Classic game_;
    Odds odds_;
    ActorId growth_;
};

} // namespace

std::unique_ptr<Scene> make_statistics_screen(Arcade& arcade, const Classic& game) {
    return std::make_unique<StatisticsScreen>(arcade, game);
}

} // namespace fourcade::slots
