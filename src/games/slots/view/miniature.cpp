#include "games/slots/view/miniature.hpp"

#include "games/slots/rules/bots.hpp"
#include "games/slots/view/machine/reel_bank.hpp"
#include "stage/counter.hpp"
#include "stage/particles.hpp"

namespace fourcade::slots {

namespace {

constexpr ReelLook small_reels{.window = {8, 7, 96, 42},
                               .pitch = 19,
                               .radius = 34,
                               .parts = "slots/mini/",
                               .sharp = "slots/icon/",
                               .blurred = "slots/icon/"};
constexpr Rect counter_box{28, 51, 56, 12};
constexpr int pause_ms = 900;
constexpr int pause_after_win_ms = 2200;

class Miniature : public Vignette {
public:
    explicit Miniature(Context& context)
        : Vignette(context), game_(start_classic(read_tables(context.assets), context.random.next())),
          reels_(timeline_, small_reels, game_.tables.strips, game_.stops),
          credits_(timeline_, game_.credits) {
        spin_after(pause_ms / 2);
    }

    void draw(Painter& painter) const override {
        reels_.draw(painter, clock());
        painter.sprite("slots/mini/case", {}, {.age = clock()});
        painter.label(context_.strings.number(credits_.shown()), counter_box,
                      {.font = Font::bold, .color = palette::gold3, .align = Align::centre});
        draw_layer(painter, 0);
    }

private:
    void spin_after(int ms) { timeline_.spawn({.layer = Actor::unseen_layer}, seq({wait(ms), cue(0)})); }

    void on_cue(const Cue& /*cue*/) override {
        refill(game_);
        spin_ = play_turn(game_, Bot::planner, context_.random).value_or(Spin{});
        credits_.count_to(game_.credits - spin_.payout);
        reels_.dim();
        reels_.start(spin_motions(game_.tables.strips, spin_.from, spin_.to));
    }

    void update(int /*ms*/) override {
        if (!reels_.news().all_rested) {
            return;
        }
        credits_.count_to(game_.credits, 700);
        const bool won = spin_.cheer != Cheer::none;
        reels_.light(spin_.wins, middle_row, won);
        if (won) {
            burst(timeline_, context_.random,
                  {.sprites = {"ui/coin"},
                   .from = counter_box.centre(),
                   .spread = {52, 4},
                   .lift = 56,
                   .ms = 1100});
        }
        spin_after(won ? pause_after_win_ms : pause_ms);
    }

    Classic game_;
    Spin spin_;
    ReelBank reels_;
    Counter credits_;
};

} // namespace

std::unique_ptr<Vignette> make_miniature(Context& context) {
    return std::make_unique<Miniature>(context);
}

} // namespace fourcade::slots
