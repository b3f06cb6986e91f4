#include "games/slots/view/shop/shop_keeper.hpp"

#include "games/slots/view/shop/shop_layout.hpp"
#include "stage/passage.hpp"

namespace fourcade::slots {
namespace {

constexpr int bubble_width = 102;
constexpr int bubble_margin = 6;
constexpr int gesture_ms = 720;
constexpr int speech_ms = 5000;
constexpr int fade_ms = 150;
constexpr const char* idle_sprite = "slots/shop/keeper/idle";

} // namespace

ShopKeeper::ShopKeeper(Timeline& timeline)
    : timeline_(timeline), figure_(timeline.add({.sprite = idle_sprite,
                                                 .position = shop_layout::keeper_foot,
                                                 .layer = Actor::unseen_layer,
                                                 .ambient = true})),
      bubble_(timeline.add({.layer = Actor::unseen_layer, .ambient = true})) {}

void ShopKeeper::say(LiveText words, Mood mood) {
    words_ = std::move(words);
    mood_ = mood;
    timeline_.stop(bubble_);
    timeline_.run(bubble_, seq({fade_to(1), offset_to({0, 5}), offset_to({}, 200, Ease::out_back),
                                wait(speech_ms), fade_to(0, fade_ms)}));
    if (mood != Mood::calm) {
        timeline_.stop(figure_);
        timeline_.run(figure_, seq({frames(mood == Mood::pleased ? "slots/shop/keeper/pleased"
                                                                 : "slots/shop/keeper/sorry",
                                           gesture_ms),
                                    show(idle_sprite)}));
    }
}

void ShopKeeper::hush() {
    timeline_.run(bubble_, fade_to(0, fade_ms));
}

void ShopKeeper::draw(Painter& painter) const {
    painter.actor(timeline_[figure_]);
    const int width = bubble_width - 2 * bubble_margin;
    const int height =
        paragraph_height(painter.context().metrics, words(), Font::regular, width) + 2 * bubble_margin - 2;
    const Actor speech = timeline_.between(bubble_, painter.blend());
    const Painter::Scope fading = painter.fade(speech.opacity);
    const Point tip = shop_layout::speech_tip + speech.offset.rounded();
    const Rect bubble{tip.x - bubble_width / 2, tip.y - 5 - height, bubble_width, height};
    painter.panel("slots/shop/bubble", bubble);
    painter.sprite("slots/shop/bubble-tail", tip + Point{20, 0});
    draw_passage(painter, words(), bubble.grown(-bubble_margin).moved({0, -2}),
                 {.color = mood_ == Mood::sorry ? palette::red1 : palette::night1, .align = Align::centre});
}

} // namespace fourcade::slots
