// What the player's presses do in a battle. At most one of the ring, the cursor and an inspected unit is in
// hand at a time, and Back puts it down.
#include "games/defense/view/battle/battle_scene.hpp"
#include "stage/button_look.hpp"

namespace fourcade::defense {
namespace {

bool is_on_field(const Widget& widget) {
    return widget.id.starts_with("plot/") || widget.id.starts_with("next-wave") || widget.id == "notice";
}

/// The entry `by` places from `present`, going round. From outside the list, its first or last.
template <class Entry>
Entry stepped(const std::vector<Entry>& list, const Entry& present, int by) {
    const auto found = std::find(list.begin(), list.end(), present);
    const int place = found == list.end() ? std::min(by, 0) : static_cast<int>(found - list.begin()) + by;
    return list[wrap(place, static_cast<int>(list.size()))];
}

/// Where a spell is most likely wanted: on the walker nearest the gate.
Point front_line(const Battle& battle) {
    const Enemy* first = nullptr;
    for (const Enemy& enemy : battle.enemies) {
        if (!battle.airborne(enemy) &&
            (first == nullptr || battle.way_left(enemy) < battle.way_left(*first))) {
            first = &enemy;
        }
    }
    return first != nullptr ? in_pixels(first->at).rounded() : screen.centre();
}

} // namespace

bool BattleScene::intercept(const Input& input) {
    if (battle_.result || steer_cursor(input) || pick_unit(input)) {
        return true;
    }
    if (input.paging() != 0) {
        step_focus(input.paging());
        return true;
    }
    watch_ring(input);
    return GameScene::intercept(input);
}

bool BattleScene::steer_cursor(const Input& input) {
    if (!cursor_) {
        return false;
    }
    const Widget* under = input.at ? widget_at(widgets(), *input.at) : nullptr;
    const bool casts_by_finger = input.touch && cursor_->command().verb == Command::Verb::cast;
    const bool on_tag =
        casts_by_finger && input.at && tap_again_tag(context_, cursor_->fingertip()).contains(*input.at);
    const bool on_field = input.at && (on_tag || under == nullptr || is_on_field(*under));
    // A finger cannot show a spell's reach by hovering, so it casts only by tapping where the cursor already
    // is.
    if (casts_by_finger) {
        if (input.kind != Input::Kind::click || !on_field) {
            return on_field;
        }
        if (!on_tag && !cursor_->fingertip().contains(*input.at)) {
            cursor_->move_to(*input.at);
            play("ui/move");
            return true;
        }
    } else if (input.at) {
        cursor_->move_to(*input.at);
    }
    if ((input.kind == Input::Kind::click && on_field) || input.is(Control::confirm)) {
        const Command command = cursor_->command();
        cursor_.reset();
        if (allowed(battle_, command)) {
            order(command);
        } else {
            play("ui/refuse");
        }
        return true;
    }
    if (input.direction() != Point{}) {
        cursor_->push(input.direction(), clock());
    } else if (input.paging() != 0) {
        // From plot to plot, which crosses the field in a few presses.
        step_focus(input.paging());
        cursor_->move_to(battle_.level->site.onto_road(find_widget(widgets(), focused_id())->rect.centre()));
    }
    return input.direction() != Point{} || input.paging() != 0 || input.is(Control::cycle);
}

bool BattleScene::pick_unit(const Input& input) {
    if (input.is(Control::cycle) || (inspected_ != 0 && input.paging() != 0)) {
        step_unit(input.is(Control::previous) ? -1 : 1);
        return true;
    }
    if (input.direction() != Point{}) {
        inspected_ = 0;
    }
    if (input.kind != Input::Kind::click || !input.at || ring_open_ ||
        widget_at(widgets(), *input.at) != nullptr) {
        return false;
    }
    inspected_ = field_.troops().unit_at(*input.at);
    if (const Fighter* hero = battle_.hero(); hero != nullptr && hero->id == inspected_) {
        take_hero();
    } else if (inspected_ != 0) {
        play("ui/tick");
    } else if (const int plot = tower_top_at(*input.at); plot != none) {
        open_ring(plot);
    }
    return true;
}

void BattleScene::watch_ring(const Input& input) {
    const bool clicked = input.kind == Input::Kind::click && input.at;
    const RingMenu* menu = ring();
    if (menu == nullptr || !(clicked || input.is(Control::confirm))) {
        return;
    }
    const Widget* pressed = clicked ? widget_at(widgets(), *input.at) : find_widget(widgets(), focused_id());
    if (pressed == nullptr) {
        on_back();
    } else if (const RingChoice* choice = menu->find(pressed->id); choice != nullptr && choice->too_dear) {
        hud_.refuse();
    }
}

void BattleScene::on_back() {
    if (!ring_open_ && !cursor_ && inspected_ == 0) {
        GameScene::on_back();
        return;
    }
    close_ring();
    cursor_.reset();
    inspected_ = 0;
    play("ui/close");
}

void BattleScene::open_ring(int plot) {
    if (const RingMenu* menu = ring(); menu != nullptr && menu->plot() == plot) {
        on_back();
        return;
    }
    focus(ring_.emplace(context_, battle_, plot, room_, herald_.notice_rect()).choices().front().id);
    ring_open_ = true;
    inspected_ = 0;
    timeline_.run(ring_motion_, seq({value_to(0.3), value_to(1, 160, Ease::out_back)}));
    play("ui/open");
}

void BattleScene::close_ring() {
    if (const RingMenu* menu = ring()) {
        focus(plot_id(menu->plot()));
        ring_open_ = false;
        timeline_.run(ring_motion_, value_to(0, 120, Ease::in_quad));
    }
}

void BattleScene::choose(const RingChoice& choice) {
    using Verb = Command::Verb;
    if (choice.is(Verb::sell) && ring_ && !std::exchange(ring_->sale_armed, true)) {
        play("ui/tick");
    } else if (choice.is(Verb::rally)) {
        take_aim(choice.command, choice.id);
    } else {
        // Ranks and targeting leave the ring as it is, ready for another press.
        if (choice.is(Verb::buy) || choice.is(Verb::sell)) {
            close_ring();
        }
        order(choice.command);
    }
}

void BattleScene::take_hero() {
    const Fighter* hero = battle_.hero();
    take_aim(Command::move_hero(hero != nullptr ? in_pixels(hero->post).rounded() : Point{}), "hero");
}

void BattleScene::take_spell(int spell) {
    take_aim(Command::cast(spell, front_line(battle_)), bar_.spell_id(spell));
}

void BattleScene::take_aim(const Command& command, const std::string& source) {
    if (cursor_ && cursor_->source() == source) {
        on_back();
        return;
    }
    if (!allowed(battle_, command)) {
        play("ui/refuse");
        return;
    }
    close_ring();
    inspected_ = 0;
    Cursor& cursor = cursor_.emplace(battle_, command, source);
    cursor.move_to(context_.device == Device::mouse && !context_.touch ? context_.pointer.value_or(command.at)
                                                                       : command.at);
    play("ui/open", 3);
}

void BattleScene::step_focus(int by) {
    std::vector<std::string> ids;
    for (const Widget& widget : widgets()) {
        if (widget.focusable && (ring_open_ || is_on_field(widget))) {
            ids.push_back(widget.id);
        }
    }
    if (!ids.empty()) {
        focus(stepped(ids, focused_id(), by));
        play("ui/move");
    }
}

void BattleScene::step_unit(int by) {
    const std::vector<int> units = field_.troops().roll_call();
    if (units.empty()) {
        play("ui/refuse");
        return;
    }
    close_ring();
    inspected_ = stepped(units, inspected_, by);
    play("ui/move");
}

std::string_view BattleScene::aim() const {
    const bool elsewhere = is_covered() || cursor_ || (inspected_ != 0 && context_.device != Device::mouse);
    return is_aimed_at(focused_id()) && !elsewhere ? std::string_view(focused_id()) : std::string_view();
}

int BattleScene::unit_in_question() const {
    if (ring_open_ || cursor_ || battle_.result) {
        return 0;
    }
    const bool hovering = context_.device == Device::mouse && context_.pointer && aim().empty();
    const int hovered = hovering ? field_.troops().unit_at(*context_.pointer) : 0;
    return inspected_ != 0 ? inspected_ : hovered;
}

} // namespace fourcade::defense
