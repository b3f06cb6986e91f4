#include "shell/screens/controls_screen.hpp"

#include "shell/screens/panel_screen.hpp"
#include "shell/screens/question_screen.hpp"
#include "stage/button_look.hpp"
#include "stage/button_spelling.hpp"
#include "stage/rebinding.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

namespace fourcade {
namespace {

constexpr int rows = 9;
constexpr int row_pitch = 25;
constexpr int heading_height = 15;
constexpr int message_height = 22;
constexpr int table_width = 288;
constexpr int table_gap = 16;
constexpr Size contents{2 * table_width + table_gap,
                        heading_height + rows* row_pitch + message_height + button_height};

struct Column {
    /// Starts its widgets' ids, and names its heading.
    std::string_view name;
    Device device;
    std::size_t slot;
    int x;
    int width;
};

constexpr std::array columns{Column{"key", Device::keyboard, 0, 80, 68},
                             Column{"second-key", Device::keyboard, 1, 151, 82},
                             Column{"pad", Device::pad, 0, 236, 52}};
constexpr int remover_width = 20;

/// A place for one key or button.
struct Cell {
    Control control;
    const Column* column;

    std::string id() const { return fmt::format("{}/{}", column->name, name_of(control)); }
    std::string remover_id() const { return fmt::format("remove/{}", name_of(control)); }
};

std::vector<Cell> all_cells() {
    std::vector<Cell> cells;
    for (const Control control : bindable_controls(Device::keyboard)) {
        for (const Column& column : columns) {
            if (std::ranges::count(bindable_controls(column.device), control) > 0) {
                cells.push_back({control, &column});
            }
        }
    }
    return cells;
}

class ControlsScreen final : public PanelScreen {
public:
    explicit ControlsScreen(Arcade& arcade)
        : PanelScreen(arcade, "controls", arcade.context.strings.live("controls.heading"), contents) {}

    Json view_state() const override {
        return Json::object(
            {{"listening", awaited_ ? Json(awaited_->id()) : Json()}, {"message", message()}});
    }

private:
    /// What the last change did. It stays until the focus moves on.
    struct News {
        std::string words;
        std::string focused_id;
        /// The other control that was involved.
        Control other = Control::none;
        bool is_refusal = false;
    };

    const Bindings& bindings() const { return context_.bindings; }

    std::string title_of(Control control) const {
        return text(fmt::format("controls.names.{}.name", name_of(control)));
    }

    /// Nothing for an empty place.
    std::optional<ButtonPicture> picture_in(Cell cell) const {
        const Bindings::Buttons& buttons = bindings().buttons(cell.column->device, cell.control);
        if (cell.column->slot >= buttons.size()) {
            return std::nullopt;
        }
        return picture_of_button(context_, cell.column->device, buttons[cell.column->slot]);
    }

    bool can_be_emptied(Cell cell) const { return cell.column->slot > 0 && picture_in(cell); }

    Rect row_of(Control control) const {
        const auto controls = bindable_controls(Device::keyboard);
        const auto index = static_cast<int>(std::ranges::find(controls, control) - controls.begin());
        return {area().x + index / rows * (table_width + table_gap),
                area().y + heading_height + index % rows * row_pitch, table_width, button_height};
    }

    Rect rect_of(Cell cell) const {
        const Rect row = row_of(cell.control);
        return {row.x + cell.column->x, row.y,
                cell.column->width - (can_be_emptied(cell) ? remover_width : 0), row.h};
    }

    void lay_out(Widgets& widgets) override {
        if (awaited_) {
            widgets.push_back({.id = "cancel",
                               .rect = Rect::around(bottom_row().centre(), {140, button_height}),
                               .text = text("controls.cancel"),
                               .icon = "ui/icon/cross",
                               .focusable = false,
                               .shortcut = Control::back});
            return;
        }
        for (const Cell cell : cells_) {
            const Rect rect = rect_of(cell);
            widgets.push_back({.id = cell.id(),
                               .rect = rect,
                               .text = picture_in(cell).value_or(ButtonPicture{}).name,
                               .look = Look::custom,
                               .on_press = [this, cell] {
                                   play("ui/press");
                                   awaited_ = cell;
                                   news_ = {};
                               }});
            if (can_be_emptied(cell)) {
                widgets.push_back({.id = cell.remover_id(),
                                   .rect = {rect.right(), rect.y, remover_width, rect.h},
                                   .icon = "ui/icon/cross",
                                   .on_press = [this, cell] { empty(cell); }});
            }
        }
        widgets.push_back(back_button(column_of(bottom_row(), 1, 4)));
        widgets.push_back({.id = "reset",
                           .rect = column_of(bottom_row(), 2, 4),
                           .text = text("controls.reset.button"),
                           .icon = "ui/icon/undo",
                           .enabled = !arcade_.settings.keys.empty() || !arcade_.settings.pad_buttons.empty(),
                           .on_press = [this] { offer_reset(); }});
    }

    bool intercept(const Input& input) override {
        if (!awaited_) {
            return false;
        }
        const Cell cell = *awaited_;
        if (input.kind == Input::Kind::press && input.device == cell.column->device &&
            !input.is(Control::back)) {
            can_be_bound(input.text) ? bind(cell, input.text) : refuse(cell);
        } else if (input.is(Control::back) || input.kind == Input::Kind::click ||
                   input.kind == Input::Kind::right_click || input.kind == Input::Kind::interruption) {
            play("ui/back");
            // It may have been meant for this place.
            const bool ambiguous = input.is(Control::back) && input.device == cell.column->device &&
                                   cell.control != Control::back;
            conclude(cell,
                     {.words = text(ambiguous ? "controls.back-cancels" : "controls.cancelled",
                                    {{"button", control_name(context_, input.device, Control::back)}})});
        }
        return true;
    }

    /// It goes on listening.
    void refuse(Cell cell) {
        play("ui/refuse");
        news_ = {.words = text("controls.cannot-bind", {{"control", title_of(cell.control)}}),
                 .is_refusal = true};
    }

    void bind(Cell cell, const std::string& button) {
        using Outcome = Rebinding::Outcome;
        const Device device = cell.column->device;
        const std::string before = picture_in(cell).value_or(ButtonPicture{}).name;
        Bindings changed = bindings();
        const Rebinding result = rebind(changed, device, cell.control, cell.column->slot, button);
        keep(changed, device);
        const bool refused = result.outcome == Outcome::refused;
        play(refused ? "ui/refuse" : "ui/toggle");
        constexpr std::array outcomes{"bound", "swapped", "taken", "refused"};
        const std::string words =
            text(fmt::format("controls.{}", outcomes.at(static_cast<std::size_t>(result.outcome))),
                 {{"button", picture_of_button(context_, device, button).name},
                  {"control", title_of(cell.control)},
                  {"other", result.other != Control::none ? title_of(result.other) : ""},
                  {"before", before}});
        conclude(cell, {.words = words, .other = result.other, .is_refusal = refused});
    }

    void empty(Cell cell) {
        Bindings changed = bindings();
        unbind(changed, cell.column->device, cell.control, cell.column->slot);
        keep(changed, cell.column->device);
        conclude(cell, {});
    }

    void conclude(Cell cell, News news) {
        awaited_.reset();
        focus(cell.id());
        news_ = std::move(news);
        news_.focused_id = cell.id();
    }

    /// The loop puts them in force, and saves them.
    void keep(const Bindings& changed, Device device) {
        Settings& settings = arcade_.settings;
        (device == Device::pad ? settings.pad_buttons : settings.keys) = differences_of(changed, device);
    }

    void reset() {
        keep(Bindings::defaults(), Device::keyboard);
        keep(Bindings::defaults(), Device::pad);
    }

    void offer_reset() {
        open(make_question_screen(arcade_, {text("controls.reset.heading"), text("controls.reset.text"),
                                            text("controls.reset.yes"), text("controls.reset.no"),
                                            [this] { reset(); }}));
    }

    void update(int /*ms*/) override {
        if (!awaited_ && !is_focused(news_.focused_id)) {
            news_ = {};
        }
    }

    std::string message() const {
        if (!news_.words.empty()) {
            return news_.words;
        }
        if (awaited_) {
            const std::string control = title_of(awaited_->control);
            if (awaited_->column->device == Device::pad) {
                return text("controls.press-button", {{"control", control}});
            }
            // Said beforehand, since the desktop's keys may never get here.
            return context_.strings.sentences(
                {text("controls.press-key", {{"control", control}}), text("controls.desktop-keys")});
        }
        for (const Cell cell : cells_) {
            if (is_focused(cell.remover_id())) {
                return text("controls.remove");
            }
            if (is_focused(cell.id())) {
                return text(fmt::format("controls.names.{}.hint", name_of(cell.control)));
            }
        }
        return text("controls.hint");
    }

    void draw_contents(Painter& painter) const override {
        for (const int left : {area().x, area().right() - table_width}) {
            for (const Column& column : columns) {
                painter.label(text(fmt::format("controls.columns.{}", column.name)),
                              {left + column.x, area().y, column.width, line_height(Font::bold)},
                              {.font = Font::bold, .color = palette::gold3, .align = Align::centre});
            }
        }
        for (const Control control : bindable_controls(Device::keyboard)) {
            draw_title(painter, control);
        }
        for (const Cell cell : cells_) {
            draw_cell(painter, cell);
        }
        // Last, since the brackets reach over its neighbours.
        for (const Cell cell : cells_) {
            if (is_lit(cell)) {
                painter.panel("ui/focus", rect_of(cell).grown(3), {.age = clock()});
            }
        }
        const bool is_news = awaited_ || !news_.words.empty();
        const Color usual = is_news ? palette::gold4 : palette::stone4;
        painter.label(message(), {area().x, bottom_row().y - message_height - 2, area().w, message_height},
                      {.font = is_news ? Font::bold : Font::regular,
                       .color = news_.is_refusal ? palette::red4 : usual,
                       .align = Align::centre});
    }

    bool is_lit(Cell cell) const { return awaited_ ? awaited_->id() == cell.id() : is_focused(cell.id()); }

    void draw_title(Painter& painter, Control control) const {
        const Rect row = row_of(control);
        const Rect box{row.x, row.y, columns.front().x - 3, row.h - 1};
        const bool involved = control == news_.other;
        painter.panel("ui/row", box);
        painter.label(title_of(control), {box.x + 4, box.y, box.w - 18, box.h},
                      {.font = Font::bold, .color = involved ? palette::gold4 : palette::stone5});
        if (involved) {
            painter.sprite("ui/icon/warning", Point{box.right() - 8, box.centre().y});
        }
    }

    void draw_cell(Painter& painter, Cell cell) const {
        const Rect rect = rect_of(cell);
        const bool listening = awaited_ && is_lit(cell);
        const Painter::Scope resting = painter.fade(awaited_ && !listening ? 0.45F : 1);
        painter.panel(listening ? "ui/primary-focus" : (is_lit(cell) ? "ui/button-focus" : "ui/button"), rect,
                      {.age = clock()});
        const Rect face{rect.x, rect.y, rect.w, rect.h - 2};
        std::optional<ButtonPicture> picture = picture_in(cell);
        if (listening) {
            painter.sprite("ui/icon/help", face.centre());
        } else if (picture) {
            picture->width = std::min(picture->width, face.w - 4);
            draw_button_picture(painter, *picture, face.centre() - Point{picture->width / 2, 0});
        }
    }

    std::vector<Cell> cells_ = all_cells();
    /// The place that the next key or button goes into.
    std::optional<Cell> awaited_;
    News news_;
};

} // namespace

std::unique_ptr<Scene> make_controls_screen(Arcade& arcade) {
    return std::make_unique<ControlsScreen>(arcade);
}

} // namespace fourcade
