#include "games/slots/view/shop_keeper.hpp"

#include "games/slots/view/shop_layout.hpp"
#include "stage/painter.hpp"

namespace fourcade::slots {
namespace {

constexpr int bubble_width = 102;
constexpr int bubble_margin = 6;
constexpr int gesture_ms = 720;
constexpr const char* idle_sprite = "slots/shop/keeper/idle";

} // namespace

ShopKeeper::ShopKeeper(Timeline& timeline)
    : timeline_(timeline), figure_(timeline.add({.sprite = idle_sprite,
                                                 .position = shop_layout::keeper_foot,
                                                 .layer = Actor::unseen_layer,
                                                 .ambient = true})),
      bubble_(timeline.add({.layer = Actor::unseen_layer})) {}

void ShopKeeper::say(std::string words, Mood mood) {
    words_ = std::move(words);
    mood_ = mood;
    timeline_.run(bubble_, seq({offset_to({0, 5}), offset_to({}, 200, Ease::out_back)}));
    if (mood != Mood::calm) {
        timeline_.stop(figure_);
        timeline_.run(figure_, seq({frames(mood == Mood::pleased ? "slots/shop/keeper/pleased"
                                                                 : "slots/shop/keeper/sorry",
                                           gesture_ms),
                                    show(idle_sprite)}));
    }
}

void ShopKeeper::draw(Painter& painter) const {
    painter.actor(timeline_[figure_]);
    const int width = bubble_width - 2 * bubble_margin;
    const auto lines =
        static_cast<int>(wrap_text(painter.context().metrics, words_, Font::regular, width).size());
    const int height = lines * line_height(Font::regular) + 2 * bubble_margin - 2;
    const Point tip = shop_layout::speech_tip + timeline_.between(bubble_, painter.blend()).offset.rounded();
    const Rect bubble{tip.x - bubble_width / 2, tip.y - 5 - height, bubble_width, height};
    painter.panel("slots/shop/bubble", bubble);
    painter.sprite("slots/shop/bubble-tail", tip + Point{20, 0});
    painter.paragraph(
        words_, bubble.grown(-bubble_margin).moved({0, -2}),
        {.color = mood_ == Mood::sorry ? palette::red1 : palette::night1, .align = Align::centre});
}

} // namespace fourcade::slots
