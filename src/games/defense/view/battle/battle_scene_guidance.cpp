// What guides the player in a battle: the hint, the hand that points, the prompts, and a unit's card.
#include "games/defense/view/battle/battle_scene.hpp"

namespace fourcade::defense {

bool BattleScene::has_hands_full() const {
    return cursor_ || ring_open_ || planning_ || unit_in_question() != 0;
}

std::string BattleScene::hint() const {
    if (cursor_) {
        const Command::Verb verb = cursor_->command().verb;
        return text(verb == Command::Verb::cast
                        ? "defense.hints.cast"
                        : (verb == Command::Verb::rally ? "defense.hints.rally" : "defense.hints.hero"));
    }
    if (planning_) {
        return text("defense.hints.planning");
    }
    const std::optional<Tip> tip = coach_.tip();
    return tip && !has_hands_full() ? text("defense.hints." + tip->name) : "";
}

void BattleScene::draw_hand(Painter& painter) const {
    constexpr int clearance = 9;
    const std::optional<Tip> tip = coach_.tip();
    const Widget* const target = tip && !has_hands_full() ? find_widget(widgets(), tip->widget) : nullptr;
    if (target == nullptr) {
        return;
    }
    // It comes from the middle of the field, since the edges hold flags and panels.
    const Rect rect = target->rect;
    const bool from_right = rect.centre().x < screen.centre().x;
    painter.sprite("ui/pointer",
                   Point{from_right ? rect.right() + clearance : rect.x - clearance, rect.centre().y},
                   {.age = clock(), .flipped = from_right});
}

std::vector<Prompt> BattleScene::prompts() const {
    const auto prompt = [this](Control control, const std::string& name) {
        return Prompt{control, text("defense.prompts." + name)};
    };
    if (context_.device == Device::mouse) {
        return {};
    }
    if (cursor_) {
        return {prompt(Control::confirm, "here"), prompt(Control::next, "jump"),
                prompt(Control::back, "close")};
    }
    return {prompt(Control::confirm, "choose"), prompt(Control::next, ring_open_ ? "next" : "next-plot"),
            ring_open_ ? prompt(Control::back, "close") : prompt(Control::cycle, "units")};
}

Rect BattleScene::unit_card_rect() const {
    std::vector<Rect> avoided = room_.claimed();
    std::erase(avoided, guidance_rect_);
    avoided.push_back(herald_.notice_rect());
    return room_.find({{unit_card_size, guidance_rect_.centre()}}, Room::Habit::edge, avoided).rect;
}

void BattleScene::draw_guidance(Painter& painter) const {
    if (const int unit = unit_in_question(); unit != 0) {
        draw_unit_card(painter, unit_card_rect(), battle_, unit);
        return;
    }
    const std::string words = hint();
    const std::vector<Prompt> controls = prompts();
    if (words.empty() && controls.empty()) {
        return;
    }
    constexpr Size cell{192, 20};
    const Rect slot = guidance_rect_;
    const Rect alone{slot.centre().x - cell.w / 2, slot.y < screen.h / 2 ? slot.y : slot.bottom() - cell.h,
                     cell.w, cell.h};
    const Rect plate = words.empty() || controls.empty() ? alone : slot;
    painter.panel("defense/hud/panel", plate);
    painter.label(words, {plate.x + 4, plate.y, cell.w - 8, cell.h},
                  {.color = palette::gold4, .align = Align::centre});
    draw_prompts(painter, controls, {plate.right() - cell.w / 2, plate.bottom() - cell.h / 2}, Align::centre);
}

} // namespace fourcade::defense
