#include "games/slots/view/run/chips.hpp"

#include "stage/painter.hpp"

namespace fourcade::slots {

namespace {

constexpr int chip_height = 26;
constexpr int chip_margin = 7;

} // namespace

void Chips::pop(std::string text, std::string plate, Point at) {
    send(std::move(text), std::move(plate), at + Point{0, 8},
         seq({move_to(at, 140, Ease::out_back), wait(420), fade_to(0, 120)}));
}

void Chips::send(std::string text, std::string plate, Point at, const Action& flight) {
    clear();
    const Actor chip{.sprite = std::move(plate),
                     .text = std::move(text),
                     .position = at,
                     .scale = {1.4F, 1.4F},
                     .layer = Actor::unseen_layer,
                     .ambient = true};
    chips_ = {chips_[1], timeline_.spawn(chip, par({scale_to(1, 110, Ease::out_quad), flight}))};
}

void Chips::clear() {
    timeline_.stop(chips_[1]);
    timeline_.run(chips_[1], seq({fade_to(0, 50), vanish()}));
}

void Chips::draw(Painter& painter) const {
    for (const ActorId id : chips_) {
        if (timeline_.has(id)) {
            const Actor chip = timeline_.between(id, painter.blend());
            const int width = painter.width(chip.text, Font::display) + 2 * chip_margin;
            const Rect plate = Rect::around(chip.position.rounded(), {width, chip_height});
            const Painter::Scope faded = painter.fade(chip.opacity);
            painter.panel(chip.sprite, plate.grown(nearest((chip.scale.x - 1) * chip_height / 2)));
            painter.label(chip.text, plate,
                          {.font = Font::display, .align = Align::centre, .shadow = palette::night0});
        }
    }
}

} // namespace fourcade::slots
