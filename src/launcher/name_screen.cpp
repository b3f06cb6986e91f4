#include "launcher/name_screen.hpp"

#include "core/text.hpp"
#include "shell/screens/typing_screen.hpp"
#include "stage/widget_look.hpp"

#include <algorithm>
#include <charconv>

namespace fourcade {
namespace {

constexpr int key_columns = 13;
constexpr int key_rows = 4;
constexpr Size key_pitch{33, 25};
constexpr int key_gap = 3;
constexpr int field_height = 30;
constexpr int avatars_top = field_height + 19;
constexpr int avatar_side = 30;
constexpr int keys_top = avatars_top + avatar_side + 8;
constexpr Size contents_size{key_columns * key_pitch.w - key_gap,
                             keys_top + (key_rows + 1) * key_pitch.h + 8 + button_height};

const char* refusal_of(NameFault fault) {
    switch (fault) {
    case NameFault::empty: return "profiles.refusal.empty";
    case NameFault::too_long: return "profiles.refusal.too-long";
    case NameFault::unprintable: return "profiles.refusal.unprintable";
    case NameFault::taken: return "profiles.refusal.taken";
    default: return "profiles.hint";
    }
}

class NameScreen final : public TypingScreen {
public:
    NameScreen(Arcade& arcade, const Profile& profile, std::function<void(const Profile&)> on_done)
        : TypingScreen(arcade, "name",
                       arcade.context.strings.live(profile.id == 0 ? "profiles.add" : "profiles.edit"),
                       contents_size),
          profile_(profile), name_(code_points(profile.name)), selected_(!name_.empty()),
          on_done_(std::move(on_done)) {}

    Json view_state() const override {
        return Json::object({{"name", to_utf8(name_)}, {"avatar", profile_.avatar}, {"message", message()}});
    }

private:
    std::string message() const {
        return text(is_focused("code") ? "profiles.code-hint" : refusal_of(fault_),
                    {{"most", max_name_length}});
    }
    /// The pages of keys are texts, so that a language can bring its own letters.
    static std::string page_key(int page) { return "profiles.keys." + std::to_string(page + 1); }
    int next_page() const { return context_.strings.has(page_key(page_ + 1) + ".name") ? page_ + 1 : 0; }

    Rect key_rect(int column, int row, int columns = 1) const {
        return {area().x + column * key_pitch.w, area().y + keys_top + row * key_pitch.h,
                columns * key_pitch.w - key_gap, button_height};
    }

    void lay_out(Widgets& widgets) override {
        lay_out_avatars(widgets);
        lay_out_letters(widgets);
        const auto add_tool = [&](const char* id, int column, int columns, std::string caption,
                                  Control shortcut, std::function<void()> on_press) {
            widgets.push_back({.id = id,
                               .rect = key_rect(column, key_rows, columns),
                               .text = std::move(caption),
                               .look = Look::custom,
                               .shortcut = shortcut,
                               .on_press = std::move(on_press)});
        };
        add_tool("shift", 0, 3, text("profiles.shift"), Control::extra, [this] {
            play("ui/toggle");
            capitals_ = !capitals_;
        });
        add_tool("letters", 3, 3, text(page_key(next_page()) + ".name"), Control::next, [this] {
            play("ui/toggle");
            page_ = next_page();
        });
        add_tool("code", 6, 1, text("profiles.code"), Control::none, [this] { convert_code(); });
        add_tool("space", 7, 3, text("profiles.space"), Control::previous, [this] { type(" "); });
        add_tool("erase", 10, 3, text("profiles.erase"), Control::action, [this] { erase(); });
        widgets.push_back({.id = "back",
                           .rect = column_of(bottom_row(), 0, 2),
                           .text = text("profiles.cancel"),
                           .icon = "ui/icon/cross",
                           .on_press = [this] { close(); }});
        widgets.push_back(done_button(text("profiles.done")));
    }

    void lay_out_avatars(Widgets& widgets) {
        const Rect row{area().x, area().y + avatars_top, area().w, avatar_side};
        for (int at = 0; at < std::ssize(avatars); ++at) {
            const std::string avatar(avatars[at]);
            widgets.push_back({.id = "avatar/" + avatar,
                               .rect = column_of(row, at, avatars.size()),
                               .icon = "ui/avatar/" + avatar,
                               .look = Look::custom,
                               .value = int{avatar == profile_.avatar},
                               .on_press = [this, avatar] {
                                   play("ui/toggle");
                                   profile_.avatar = avatar;
                               }});
        }
    }

    /// A key's id is its place, so that the focus stays put when the page or the case changes.
    void lay_out_letters(Widgets& widgets) {
        const std::u32string letters = code_points(text(page_key(page_) + (capitals_ ? ".upper" : ".lower")));
        for (int at = 0; at < std::ssize(letters) && at < key_columns * key_rows; ++at) {
            const std::string letter = to_utf8(letters.substr(at, 1));
            widgets.push_back({.id = "key/" + std::to_string(at),
                               .rect = key_rect(at % key_columns, at / key_columns),
                               .text = letter,
                               .look = Look::custom,
                               .preferred = at == 0 && context_.device == Device::pad,
                               .on_press = [this, letter] { type(letter); }});
        }
    }

    /// Back takes a letter at a time, and leaves only when that loses nothing.
    void on_back() override {
        if (selected_ || name_.empty()) {
            PanelScreen::on_back();
        } else {
            erase();
        }
    }

    void type(std::string_view typed) override {
        if (std::exchange(selected_, false)) {
            name_.clear();
        }
        for (const char32_t letter : code_points(typed)) {
            if (!is_printable(letter) || std::ssize(name_) == max_name_length) {
                refuse(is_printable(letter) ? NameFault::too_long : NameFault::unprintable);
                return;
            }
            name_.push_back(letter);
        }
        capitals_ = capitals_ && name_.size() != 1;
        fault_ = NameFault::none;
        note_edit(false);
    }

    /// Turns "+73A9" at the end of the name into that character, which puts all of Unicode within a pad's
    /// reach.
    void convert_code() {
        const std::size_t plus = name_.rfind(U'+');
        const std::string digits = plus == std::u32string::npos ? "" : to_utf8(name_.substr(plus + 1));
        std::uint32_t code = 0;
        const char* const end = digits.data() + digits.size();
        const bool is_number = std::from_chars(digits.data(), end, code, 16).ptr == end;
        const std::u32string letter(1, code);
        if (!is_number || code > 0x10FFFF || code_points(to_utf8(letter)) != letter || !is_printable(code)) {
            play("ui/refuse");
            return;
        }
        name_.resize(plus);
        selected_ = false;
        type(to_utf8(letter));
    }

    void erase() override {
        if (name_.empty()) {
            play("ui/refuse");
            return;
        }
        selected_ = false;
        name_.pop_back();
        capitals_ = capitals_ || name_.empty();
        fault_ = NameFault::none;
        note_edit(true);
    }

    void refuse(NameFault fault) {
        fault_ = fault;
        note_refusal();
    }

    void submit() override {
        profile_.name = tidy_name(to_utf8(name_));
        if (const NameFault fault = arcade_.store.judge_name(profile_.name, profile_.id);
            fault != NameFault::none) {
            refuse(fault);
            return;
        }
        close();
        on_done_(profile_);
    }

    void draw_contents(Painter& painter) const override {
        draw_field(painter);
        painter.label(
            message(), {area().x, area().y + field_height + 3, area().w, 12},
            {.color = fault_ == NameFault::none ? palette::stone4 : palette::red4, .align = Align::centre});
        for (const Widget& widget : widgets()) {
            if (widget.look == Look::custom && !is_focused(widget.id)) {
                draw_key(painter, widget);
            }
        }
        // Last, since its brackets reach over its neighbours.
        if (const Widget* focused = find_widget(widgets(), focused_id());
            focused && focused->look == Look::custom) {
            draw_key(painter, *focused);
        }
    }

    void draw_front(Painter& painter) const override {
        if (context_.device == Device::pad && clock() > slide_ms) {
            const Rect done = column_of(bottom_row(), 1, 2);
            draw_control(painter, Control::pause, {done.x + 11, done.centre().y - 1});
        }
    }

    void draw_key(Painter& painter, const Widget& key) const {
        const bool focused = is_focused(key.id);
        if (!key.icon.empty()) {
            painter.panel(key.value != 0 ? "ui/card-focus" : "ui/well", key.rect);
            painter.sprite(key.icon, key.rect.centre());
            if (key.value != 0) {
                painter.sprite("ui/icon/check", key.rect.centre() + Point{15, 6});
            }
            if (focused) {
                painter.panel("ui/focus", key.rect.grown(3), {.age = clock()});
            }
            return;
        }
        draw_typing_key(painter, key, {focused, is_pressed(key.id), clock()});
    }

    void draw_field(Painter& painter) const {
        const Painter::Scope shaken = shaken_field(painter);
        const Rect well{area().x, area().y, area().w, field_height};
        painter.panel("ui/well", well);
        painter.sprite("ui/avatar/" + profile_.avatar, Point{well.x + 16, well.centre().y});
        painter.label(text("profiles.length", {{"length", name_.size()}, {"most", max_name_length}}),
                      well.grown(-7), {.color = palette::stone3, .align = Align::right});
        const Rect line{well.x + 33, well.centre().y - 7, well.w - 33 - 44, 14};
        const Painter::Scope inside = painter.clip(line);
        const std::string name = to_utf8(name_);
        const int width = painter.width(name, Font::bold);
        // A name wider than the field shows its end.
        const int left = std::min(line.x + 2, line.right() - 3 - width);
        if (selected_) {
            painter.fill({left - 2, line.y, width + 3, line.h}, palette::blue1);
        }
        painter.text(name, {left, line.y + 1}, {.font = Font::bold});
        if (is_caret_lit()) {
            painter.fill({left + width + 1, line.y + 1, 1, line.h - 2}, palette::gold3);
        }
    }

    Profile profile_;
    std::u32string name_;
    /// The old name is untouched, and the first letter typed replaces it.
    bool selected_;
    bool capitals_ = true;
    int page_ = 0;
    NameFault fault_ = NameFault::none;
    std::function<void(const Profile&)> on_done_;
};

} // namespace

std::unique_ptr<Scene> make_name_screen(Arcade& arcade, const Profile& profile,
                                        std::function<void(const Profile&)> on_done) {
    return std::make_unique<NameScreen>(arcade, profile, std::move(on_done));
}

} // namespace fourcade
