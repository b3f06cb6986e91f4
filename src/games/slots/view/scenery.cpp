#include "games/slots/view/scenery.hpp"

#include "stage/particles.hpp"

namespace fourcade::slots {

namespace {

constexpr int coins_a_side = 5;

class TitleBackdrop : public Vignette {
public:
    explicit TitleBackdrop(Context& context) : Vignette(context) {
        add_twinkles(timeline_, context.random, {70, 50, 500, 220}, 22, 0);
        add_parade();
        for (const int side : {-1, 1}) {
            for (int coin = 0; coin < coins_a_side; ++coin) {
                add_tossed_coin(side, coin);
            }
        }
    }

    void draw(Painter& painter) const override {
        painter.sprite("slots/backdrop", {});
        draw_layer(painter, 0);
    }

private:
    /// The five symbols ride a slow wave under the logo.
    void add_parade() {
        const Action wave =
            forever(seq({offset_to({0, -6}, 900, Ease::in_out_sine), offset_to({}, 900, Ease::in_out_sine)}));
        int place = -2;
        for (const char* symbol : {"cherry", "bell", "four", "diamond", "clover"}) {
            timeline_.add({.sprite = std::string("slots/symbol/") + symbol,
                           .position = Vec(screen.centre().x + 58 * place, 162 + 3 * place * place),
                           .ambient = true},
                          seq({wait(220 * (place + 2)), wave}));
            ++place;
        }
    }

    /// It leaps from one stack of the hoard to another, again and again.
    void add_tossed_coin(int side, int index) {
        const Vec from(screen.centre().x + side * 252, 200);
        const Vec to(screen.centre().x + side * (166 + 6 * index), 272);
        const int ms = context_.random.between(1200, 1500);
        const Action leap = seq({move_to(from), par({scale_to(1, 120), jump_to(to, 90 + 9 * index, ms)}),
                                 scale_to(0, 80), wait(700)});
        timeline_.add({.sprite = "slots/coin", .scale = {0, 0}, .age = ms, .ambient = true},
                      seq({wait(420 * index), forever(leap)}));
    }
};

} // namespace

void add_twinkles(Timeline& timeline, Random& random, Rect area, int count, int layer) {
    for (int twinkle = 0; twinkle < count; ++twinkle) {
        const int ms = random.between(2400, 4200);
        const Vec from = somewhere_in(area, random);
        const Action glimmer =
            seq({fade_to(0.9F, ms / 2, Ease::in_out_sine), fade_to(0, ms / 2, Ease::in_out_sine)});
        timeline.add({.sprite = "slots/twinkle", .opacity = 0, .age = ms, .layer = layer, .ambient = true},
                     seq({wait(random.below(ms)),
                          forever(seq({move_to(from), par({move_to(from - Vec(0, 26), ms), glimmer})}))}));
    }
}

std::unique_ptr<Vignette> make_title_backdrop(Context& context) {
    return std::make_unique<TitleBackdrop>(context);
}

} // namespace fourcade::slots
