#include "games/defense/view/attract.hpp"

#include "games/defense/rules/bots.hpp"
#include "games/defense/rules/campaign_battle.hpp"
#include "games/defense/view/looks.hpp"
#include "shell/game.hpp"

namespace fourcade::defense {
namespace {

class TitleBackdrop : public Vignette {
public:
    using Vignette::Vignette;

    void draw(Painter& painter) const override {
        for (const char* layer : {"backdrop", "stars", "lake", "castle", "horde", "bats"}) {
            painter.sprite(std::string("defense/title/") + layer, {}, {.age = clock()});
        }
    }
};

Vec shrunk(Point fine_point) {
    return in_pixels(fine_point) * (static_cast<float>(miniature_size.w) / field_size.w);
}

class Miniature : public Vignette {
public:
    explicit Miniature(Context& context)
        : Vignette(context), battle_(make_battle(context.assets, {.level = "greenford"}, 0)) {
        begin();
    }

    void draw(Painter& painter) const override {
        painter.sprite("defense/mini/greenford", {});
        for (int plot = 0; plot < battle_.plot_count(); ++plot) {
            const std::optional<Tower>& tower = battle_.towers[plot];
            draw_piece(painter, tower ? battle_.tower_kind(tower->kind).family : "plot", "archer",
                       battle_.plot_at(plot), {});
        }
        for (const Enemy& enemy : battle_.enemies) {
            draw_piece(painter, battle_.phase_of(enemy).burrowed ? "mound" : battle_.kind_of(enemy).name,
                       "goblin", enemy.at,
                       {.age = clock() + enemy.id * 90, .flipped = faces_left(battle_, enemy)});
        }
        for (const Fighter& fighter : battle_.fighters) {
            if (fighter.doing != Fighter::Doing::fallen) {
                const bool still = fighter.doing == Fighter::Doing::standing;
                painter.sprite(fighter.figures->hero() ? "defense/mini/hero" : "defense/mini/soldier",
                               shrunk(fighter.at),
                               {.age = still ? 0 : clock() + fighter.id * 90, .flipped = fighter.faces_left});
            }
        }
        for (const Projectile& projectile : battle_.projectiles) {
            const float gone = static_cast<float>(projectile.age) / projectile.shot.flight;
            painter.sprite("defense/mini/shot", shrunk(projectile.at) - Vec(0, (1 - gone) * (6 + 18 * gone)));
        }
        draw_layer(painter, 0);
    }

private:
    static constexpr int ticks_a_step = 2;
    /// Played unseen, so that the cabinet opens on a fight.
    static constexpr int head_start = 40 * ticks_per_second;

    void begin() {
        battle_ = Battle(battle_.level, context_.random.next());
        bot_ = Bot(Bot::Style::random, context_.random.next());
        while (battle_.tick < head_start && !battle_.result) {
            bot_.play(battle_);
        }
    }

    void update(int /*ms*/) override {
        for (int count = 0; count < ticks_a_step; ++count) {
            for (const Event& event : bot_.play(battle_)) {
                if (const auto* died = std::get_if<Died>(&event)) {
                    timeline_.spawn({.position = shrunk(died->enemy.at)}, frames("defense/mini/blast", 300));
                }
            }
        }
        if (battle_.result) {
            begin();
        }
    }

    /// A mod's kind that has no small picture borrows the `stand_in`'s.
    void draw_piece(Painter& painter, const std::string& name, const std::string& stand_in, Point at,
                    const SpriteStyle& style) const {
        const std::string folder = "defense/mini/";
        painter.sprite(folder + (context_.sprites.has(folder + name) ? name : stand_in), shrunk(at), style);
    }

    Battle battle_;
    Bot bot_{Bot::Style::random, 0};
};

} // namespace

std::unique_ptr<Vignette> make_title_backdrop(Context& context) {
    return std::make_unique<TitleBackdrop>(context);
}

std::unique_ptr<Vignette> make_miniature(Context& context) {
    return std::make_unique<Miniature>(context);
}

} // namespace fourcade::defense
