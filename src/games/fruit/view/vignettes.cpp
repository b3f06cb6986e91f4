#include "games/fruit/view/vignettes.hpp"

#include "games/fruit/rules/bots.hpp"
#include "games/fruit/view/layout.hpp"
#include "games/fruit/view/scenery/countryside.hpp"
#include "games/fruit/view/stall/board_view.hpp"
#include "games/fruit/view/stall/keeper.hpp"

namespace fourcade::fruit {
namespace {

class TitleBackdrop : public Vignette {
public:
    explicit TitleBackdrop(Context& context) : Vignette(context), countryside_(context), keeper_(timeline_) {
        timeline_.add({}, forever(seq({cue(Moment::keeper_waves), wait(7000)})));
    }

    void draw(Painter& painter) const override {
        countryside_.draw(painter);
        painter.sprite("fruit/scenery/bunting", {screen.centre().x, 0}, {.age = clock()});
        countryside_.draw_boughs(painter);
        keeper_.draw(painter);
    }

private:
    void update(int ms) override { countryside_.step(ms); }
    void on_cue(const Cue& /*cue*/) override { keeper_.react("wave", 1920); }

    Countryside countryside_;
    Keeper keeper_;
};

constexpr Rect mini_window{8, 11, 96, 48};
constexpr int mini_cell = 12;

Run mini_run(Context& context) {
    Table table = classic_table(context.assets);
    table.size = {mini_window.w / mini_cell, mini_window.h / mini_cell};
    return start_run(table, context.random.next());
}

class Miniature : public Vignette {
public:
    explicit Miniature(Context& context)
        : Vignette(context), run_(mini_run(context)),
          board_(timeline_, context.random, {"fruit/mini/", mini_window, mini_cell}, run_.board,
                 run_.table.kinds) {
        move_after(1200);
    }

    void draw(Painter& painter) const override {
        painter.sprite("fruit/mini/stall", {});
        board_.draw(painter);
        painter.sprite("fruit/mini/awning", {});
        draw_layer(painter, layer::juice);
    }

private:
    void move_after(int ms) { timeline_.spawn({}, seq({wait(ms), cue(Moment::bot_moves)})); }

    void on_cue(const Cue& /*cue*/) override {
        const Events events = choose(run_, pick_cell(Bot::greedy, run_.board, context_.random));
        board_.act_out(events);
        const int settle_ms = find_event<Reshuffled>(events) != nullptr ? 1700 : 750;
        move_after(run_.highlight.empty() ? settle_ms : 450);
    }

    Run run_;
    BoardView board_;
};

} // namespace

std::unique_ptr<Vignette> make_title_backdrop(Context& context) {
    return std::make_unique<TitleBackdrop>(context);
}

std::unique_ptr<Vignette> make_miniature(Context& context) {
    return std::make_unique<Miniature>(context);
}

} // namespace fourcade::fruit
