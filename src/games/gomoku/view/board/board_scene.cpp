#include "games/gomoku/view/board/board_scene.hpp"

#include "games/gomoku/rules/notation.hpp"
#include "games/gomoku/rules/renju.hpp"
#include "games/gomoku/view/board/aids_screen.hpp"
#include "games/gomoku/view/play/results_panel.hpp"
#include "games/gomoku/view/review/record_words.hpp"
#include "stage/particles.hpp"

#include <algorithm>
#include <utility>

namespace fourcade::gomoku {
namespace {

enum class Moment : std::uint8_t { last_stone_lands, results_due };

constexpr int admire_ms = 200;

Action lead_to_results(int ms) {
    return seq({value_to(1, ms, Ease::out_cubic), cue(Moment::results_due)});
}

/// The computer answers too soon for the last move alone to be looked at.
Line recent_overline(Match match) {
    if (match.result()) {
        return {};
    }
    const Line last = match.overline();
    return last.empty() && match.undo() ? match.overline() : last;
}

} // namespace

BoardScene::BoardScene(Arcade& arcade, const Sitting& sitting, int size)
    : GameScene(arcade, sitting), thinker_(context_.lockstep), board_(context_, size), seats_(context_),
      messages_(context_), aids_(recall_options(arcade.store, aids_group)),
      director_(timeline_.add({.layer = Actor::unseen_layer}, sound("gomoku/sweep"))) {}

bool BoardScene::busy() const {
    return GameScene::busy() || board_.busy() || seats_.busy() || messages_.busy() || thinker_.busy();
}

std::string BoardScene::id_of(Spot spot) const {
    return "point/" + point_name(spot, board_.grid().size);
}

Spot BoardScene::centre_of_play() const {
    return match().moves().empty() ? match().board().centre() : match().moves().back();
}

void BoardScene::lay_out(Widgets& widgets) {
    const int size = board_.grid().size;
    const bool focusable = !awaits_button();
    const Spot centre = centre_of_play();
    for (int index = 0; index < size * size; ++index) {
        const Spot spot{index % size, index / size};
        widgets.push_back({.id = id_of(spot),
                           .rect = board_.grid().cell(spot),
                           .look = Look::custom,
                           .focusable = focusable,
                           .preferred = spot == centre,
                           .on_press = [this, spot] { press_point(spot); }});
    }
    lay_out_controls(widgets);
    widgets.push_back(side_button("aids", button::aids, "gomoku/icon/aids", Control::previous, true,
                                  [this] { open(make_aids_screen(arcade_)); }));
    widgets.push_back(pause_button(button::pause));
}

Widget BoardScene::side_button(std::string id, Rect rect, std::string icon, Control shortcut, bool enabled,
                               std::function<void()> action) const {
    std::string words = rect.w > button::pause.w ? text("gomoku." + id) : "";
    return {.id = std::move(id),
            .rect = rect,
            .text = std::move(words),
            .icon = std::move(icon),
            .enabled = enabled,
            .focusable = false,
            .shortcut = shortcut,
            .on_press = std::move(action)};
}

void BoardScene::update(int ms) {
    board_.step(ms);
    seats_.step(ms);
    messages_.step(ms);
    pass_time(ms);
    thinker_.step(ms);
    refresh_words();
}

void BoardScene::on_cue(const Cue& cue) {
    if (cue.is(Moment::last_stone_lands)) {
        celebrate();
    } else if (cue.is(Moment::results_due)) {
        open_results();
    }
}

void BoardScene::open_results() {
    const Side covered = opponent(match().winner().value_or(Side::black));
    Report report{outcome(), covered, occupant(covered), rating_changes(),
                  !std::exchange(results_shown_, true)};
    open(make_results_panel(arcade_, *this, std::move(report)));
}

void BoardScene::on_reveal() {
    aids_ = recall_options(arcade_.store, aids_group);
    apply_aids();
    if (arcade_.heading_for_hall) {
        leave_for_hall();
    } else if (results_shown_) {
        timeline_.run(director_, cue(Moment::results_due));
    }
}

void BoardScene::on_back() {
    if (std::exchange(pending_, std::nullopt)) {
        play("ui/back");
    } else {
        GameScene::on_back();
    }
}

void BoardScene::press_point(Spot spot) {
    const std::optional<Refusal> refusal = match().refusal(spot);
    if (in_finale_) {
        timeline_.stop(director_);
        timeline_.run(director_, lead_to_results(0));
    } else if (!takes_stone()) {
        press_out_of_turn(spot);
    } else if (refusal == Refusal::forbidden) {
        const Foul foul = foul_at(match().board(), spot).value_or(Foul::overline);
        refuse(spot, text("gomoku.forbidden." + std::string(name_of(foul))));
    } else if (refusal) {
        board_.rattle(spot);
        refuse(spot, text("gomoku.taken"));
    } else if ((wants(option::confirm) || context_.touch) && pending_ != spot) {
        play("ui/move");
        messages_.dismiss_notice();
        pending_ = spot;
    } else {
        play("ui/tick", 0, 0.5F);
        place(spot);
    }
}

void BoardScene::refuse(Spot spot, std::string words) {
    play("ui/refuse");
    refused_ = spot;
    messages_.notify(std::move(words), true);
}

void BoardScene::notify(std::string words) {
    refused_.reset();
    messages_.notify(std::move(words), false);
}

void BoardScene::show_position() {
    thinker_.withdraw();
    pending_.reset();
    hint_.reset();
    messages_.dismiss_notice();
    settling_ms_ = board_.show(match());
    overline_ = recent_overline(match());
    apply_aids();
    if (!warnings_.empty()) {
        timeline_.spawn({.layer = Actor::unseen_layer}, seq({wait(settling_ms_), sound("gomoku/warning")}));
    }
}

void BoardScene::apply_aids() {
    board_.show_numbers(wants(option::numbers));
    warnings_.clear();
    if (wants(option::warnings) && takes_stone() && engine_can_help()) {
        warnings_ = engine::warnings(match());
        // A three is no matter beside a four.
        const engine::Danger worst = warnings_.empty() ? engine::Danger::four : warnings_.front().danger;
        std::erase_if(warnings_, [worst](const engine::Warning& warning) { return warning.danger != worst; });
    }
    refresh_words();
}

void BoardScene::think_of_hint(std::function<Spot(const engine::StopFlag*)> find) {
    thinker_.ask(
        [this, find = std::move(find)](const engine::StopFlag* stop) -> Worker::Result {
            return [this, spot = find(stop)] {
                play("gomoku/hint");
                messages_.dismiss_notice();
                hint_ = spot;
                focus_point(spot);
            };
        },
        0);
}

void BoardScene::on_new_texts() {
    messages_.dismiss_notice();
    refresh_words();
}

void BoardScene::refresh_words() {
    for (const Side side : {Side::black, Side::white}) {
        seats_.seat(side, occupant(side));
    }
    const Banner shown = urgent_banner();
    messages_.set_banner(shown.words, shown.alarming);
}

BoardScene::Banner BoardScene::urgent_banner() const {
    if (match().result()) {
        return banner();
    }
    if (const std::string name = pointed_name(); !name.empty()) {
        return {name};
    }
    if (pending_) {
        return {text("gomoku.banner.confirm", {{"point", printed_name(*pending_, board_.grid().size)}})};
    }
    if (hint_) {
        return {text("gomoku.banner.hint", {{"point", printed_name(*hint_, board_.grid().size)}})};
    }
    if (thinker_.busy() && takes_stone()) {
        return {text("gomoku.banner.seeking")};
    }
    if (!overline_.empty()) {
        return {text("gomoku.banner.overline", {{"length", overline_.size()}}), true};
    }
    if (!warnings_.empty()) {
        const bool four = warnings_.front().danger == engine::Danger::four;
        const std::string side = side_words(context_.strings, opponent(match().to_move()));
        return {text(four ? "gomoku.banner.four" : "gomoku.banner.three", {{"side", side}}), true};
    }
    return banner();
}

void BoardScene::begin_finale() {
    in_finale_ = true;
    const int lit_ms = std::max(settling_ms_ - Stones::flight_ms, 0);
    timeline_.run(director_, seq({wait(Stones::flight_ms), cue(Moment::last_stone_lands),
                                  lead_to_results(lit_ms + admire_ms)}));
}

void BoardScene::cancel_finale() {
    in_finale_ = false;
    results_shown_ = false;
    timeline_.stop(director_);
    timeline_.run(director_, value_to(0, 200));
}

void BoardScene::celebrate() {
    if (match().winning_lines().empty()) {
        return;
    }
    play("gomoku/line");
    shake_screen(2, 200);
    for (const Line& line : match().winning_lines()) {
        for (const Spot spot : line) {
            burst(timeline_, context_.random,
                  {.sprites = {"gomoku/petal", "gomoku/petal", "ui/sparkle"},
                   .from = board_.grid().crossing(spot),
                   .count = 6,
                   .spread = {44, 26},
                   .fall = 8,
                   .lift = 30,
                   .ms = 460,
                   .layer = layer::flying});
        }
    }
}

Json BoardScene::view_state() const {
    Json state = Json::object();
    const auto name = [this](Spot spot) { return Json(point_name(spot, board_.grid().size)); };
    const auto words = [](const std::string& shown) { return shown.empty() ? Json() : Json(shown); };
    state.set("notice", words(messages_.notice()))
        .set("banner", words(messages_.banner()))
        .set("thinking", thinker_.busy())
        .set("hint", hint_ ? name(*hint_) : Json())
        .set("pending", pending_ ? name(*pending_) : Json())
        .set("warnings", Json::array_of(warnings_, [&name](const engine::Warning& warning) {
                 return name(warning.point);
             }));
    return state;
}

std::optional<Spot> BoardScene::aimed_spot() const {
    const Widget* const widget = find_widget(widgets(), focused_id());
    if (widget == nullptr || widget->look != Look::custom || !is_aimed_at(widget->id) || is_covered() ||
        in_finale_) {
        return std::nullopt;
    }
    const Grid& grid = board_.grid();
    const Point from_first = widget->rect.centre() - grid.first;
    return Spot{from_first.x / grid.pitch.w, from_first.y / grid.pitch.h};
}

std::string BoardScene::pointed_name() const {
    if (context_.device != Device::mouse || context_.touch || !context_.pointer) {
        return {};
    }
    for (const Widget& widget : widgets()) {
        const bool has_only_an_icon = widget.rect == button::way_out || widget.rect == button::aids;
        if (has_only_an_icon && widget.rect.contains(*context_.pointer)) {
            return text("gomoku." + widget.id);
        }
    }
    return {};
}

void BoardScene::draw(Painter& painter) const {
    const auto dusk = static_cast<float>(shown(painter, director_).value);
    const std::optional<Spot> aim = aimed_spot();
    board_.draw_room(painter, aim, dusk);
    board_.draw_caption(painter, caption());
    board_.draw_air(painter);
    seats_.draw(painter);
    board_.draw_stones(painter);
    draw_layer(painter, layer::flying);
    draw_marks(painter, aim);
    seats_.draw_speech(painter);
    messages_.draw(painter);
    // The buttons give way to the results.
    const Painter::Scope fading = painter.fade(1 - dusk);
    draw_widgets(painter);
}

void BoardScene::draw_marks(Painter& painter, std::optional<Spot> aim) const {
    for (const Spot spot : overline_) {
        board_.draw_alarm(painter, spot);
    }
    for (const engine::Warning& warning : warnings_) {
        for (const Spot spot : warning.stones) {
            board_.draw_alarm(painter, spot);
        }
        // A forbidden point keeps its cross.
        if (!match().refusal(warning.point)) {
            board_.draw_mark(painter, "danger", warning.point);
        }
    }
    if (refused_ && !messages_.notice().empty()) {
        board_.draw_alarm(painter, *refused_);
    }
    if (pending_) {
        board_.draw_ghost(painter, {*pending_, match().to_move()}, 1.5F);
        board_.draw_mark(painter, "chosen", *pending_);
    }
    if (aim && aim != pending_ && takes_stone() && !match().refusal(*aim)) {
        board_.draw_ghost(painter, {*aim, match().to_move()});
    }
    draw_over_stones(painter, board_);
    if (hint_) {
        board_.draw_mark(painter, "hint", *hint_);
    }
    if (aim) {
        board_.draw_cursor(painter, *aim);
    }
}

std::string BoardScene::caption() const {
    if (match().moves().empty()) {
        return stakes();
    }
    return text("gomoku.last-move", {{"stakes", stakes()},
                                     {"number", match().move_count()},
                                     {"point", printed_name(match().moves().back(), board_.grid().size)}});
}

} // namespace fourcade::gomoku
