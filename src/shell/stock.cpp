#include "shell/stock.hpp"

#include "stage/particles.hpp"

namespace fourcade {
namespace {

std::string sprite_or(const Context& context, const std::string& own, const std::string& stock) {
    return context.sprites.has(own) ? own : stock;
}

/// Stars that drift past at three speeds.
class Starfield : public Vignette {
public:
    Starfield(Context& context, Size size) : Vignette(context), area_{0, 0, size.w, size.h} {
        constexpr int slowest_ms_a_pixel = 240;
        for (int star = 0; star < size.w / 6; ++star) {
            const Point at = somewhere_in(area_, context.random);
            const int pace = slowest_ms_a_pixel / (1 + star % 3);
            timeline_.add({.sprite = "hall/star", .position = at, .age = context.random.below(2000)},
                          forever(seq({move_by({-at.x, 0}, at.x * pace), move_by({size.w, 0}),
                                       move_by({at.x - size.w, 0}, (size.w - at.x) * pace)})));
        }
    }

    void draw(Painter& painter) const override {
        constexpr int bands = 9;
        for (int band = 0; band < bands; ++band) {
            const int top = area_.h * band / bands;
            painter.fill({0, top, area_.w, area_.h * (band + 1) / bands - top},
                         mix(palette::night0, palette::night3, static_cast<float>(band) / bands));
        }
        draw_layer(painter, 0);
    }

private:
    Rect area_;
};

class TaglineScreen final : public Starfield {
public:
    TaglineScreen(Context& context, const Game& game) : Starfield(context, miniature_size), game_(game) {}

    void draw(Painter& painter) const override {
        Starfield::draw(painter);
        const std::string words = text(game_.key("tagline"));
        const int width = miniature_size.w - 12;
        const int height = paragraph_height(context_.metrics, words, Font::bold, width);
        painter.paragraph(words, Rect::around({miniature_size.w / 2, miniature_size.h / 2}, {width, height}),
                          {.font = Font::bold,
                           .color = palette::blue4,
                           .align = Align::centre,
                           .outline = palette::night0});
    }

private:
    const Game& game_;
};

} // namespace

std::string mode_key(const Strings& strings, const Game& game, const Mode& mode, const std::string& part) {
    std::string own = game.key(mode, part);
    if (strings.has(own)) {
        return own;
    }
    if (part == "score" || part == "best") {
        return "stock." + part;
    }
    return game.modes.size() > 1 ? own : game.key(part == "name" ? "name" : "tagline");
}

std::string goal_key(const Strings& strings, const Game& game, const Goal& goal, const std::string& part) {
    const std::string key = "goals." + goal.id + "." + part;
    const bool is_stock = goal.stat == games_finished && strings.has("stock." + key);
    return is_stock && !strings.has(game.key(key)) ? "stock." + key : game.key(key);
}

std::string mode_picture(const Context& context, const Game& game, const Mode& mode) {
    return sprite_or(context, game.sprite("mode/" + mode.id), "hall/stock/mode");
}

std::string emblem_of(const Context& context, const Game& game) {
    return sprite_or(context, "hall/emblem/" + game.id, "hall/stock/emblem");
}

std::string music_if_any(const Context& context, const std::string& name) {
    const std::string stem = "music/" + name;
    return context.assets.has(stem + ".ogg") || context.assets.has(stem + ".wav") ? name : "";
}

std::unique_ptr<Vignette> miniature_of(Context& context, const Game& game) {
    return game.miniature ? game.miniature(context) : std::make_unique<TaglineScreen>(context, game);
}

std::unique_ptr<Vignette> title_backdrop_of(Context& context, const Game& game) {
    return game.title_backdrop ? game.title_backdrop(context)
                               : std::make_unique<Starfield>(context, screen.size());
}

} // namespace fourcade
