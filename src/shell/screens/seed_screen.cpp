#include "shell/screens/seed_screen.hpp"

#include "shell/screens/typing_screen.hpp"
#include "stage/widget_look.hpp"

#include <algorithm>

namespace fourcade {
namespace {

constexpr std::string_view digit_keys = "1234567890";
constexpr int key_columns = 5;
constexpr int field_height = 32;
constexpr int keys_top = field_height + 22;
constexpr Size contents_size{292, keys_top + 3 * button_pitch + 8 + button_height};
constexpr int widest_slot = 18;

std::string_view longest_number_in(std::string_view text) {
    std::string_view longest;
    for (std::size_t start = text.find_first_of(digit_keys); start != std::string_view::npos;) {
        const std::size_t end = std::min(text.find_first_not_of(digit_keys, start), text.size());
        longest = end - start > longest.size() ? text.substr(start, end - start) : longest;
        start = text.find_first_of(digit_keys, end);
    }
    return longest;
}

class SeedScreen final : public TypingScreen {
public:
    SeedScreen(Arcade& arcade, SeedRequest request)
        : TypingScreen(arcade, "seed", request.heading, contents_size), request_(std::move(request)) {}

    Json view_state() const override { return Json::object({{"seed", digits_}, {"message", message()}}); }

private:
    std::string message() const {
        return refusal_.empty() ? request_.hint
                                : text("seed.refusal." + refusal_, {{"most", request_.most_digits}});
    }
    Rect key_row(int row) const {
        return {area().x, area().y + keys_top + row * button_pitch, area().w, button_height};
    }

    void lay_out(Widgets& widgets) override {
        for (int at = 0; at < std::ssize(digit_keys); ++at) {
            const std::string digit(1, digit_keys[at]);
            widgets.push_back({.id = "key/" + digit,
                               .rect = column_of(key_row(at / key_columns), at % key_columns, key_columns),
                               .text = digit,
                               .look = Look::custom,
                               .preferred = at == 0 && context_.device == Device::pad,
                               .on_press = [this, digit] { type(digit); }});
        }
        widgets.push_back({.id = "paste",
                           .rect = column_of(key_row(2), 0, 2),
                           .text = text("seed.paste"),
                           .look = Look::custom,
                           .shortcut = Control::extra,
                           .on_press = [this] { paste(); }});
        widgets.push_back({.id = "erase",
                           .rect = column_of(key_row(2), 1, 2),
                           .text = text("seed.erase"),
                           .look = Look::custom,
                           .shortcut = Control::action,
                           .on_press = [this] { erase(); }});
        widgets.push_back(back_button(column_of(bottom_row(), 0, 2)));
        widgets.push_back(done_button(text("seed.done")));
    }

    bool intercept(const Input& input) override {
        if (!input.is(Control::paste)) {
            return TypingScreen::intercept(input);
        }
        paste();
        focus("done");
        return true;
    }

    void type(std::string_view typed) override {
        if (typed.find_first_not_of(digit_keys) != std::string_view::npos) {
            refuse("not-a-digit");
        } else {
            change_to(digits_ + std::string(typed));
        }
    }

    void paste() {
        const std::string copied = context_.clipboard.read();
        if (const std::string_view number = longest_number_in(copied); number.empty()) {
            refuse("nothing-to-paste");
        } else {
            change_to(std::string(number));
        }
    }

    void erase() override {
        if (digits_.empty()) {
            play("ui/refuse");
        } else {
            change_to(digits_.substr(0, digits_.size() - 1));
        }
    }

    void change_to(std::string digits) {
        if (std::ssize(digits) > request_.most_digits) {
            refuse("too-long");
            return;
        }
        note_edit(digits.size() < digits_.size());
        digits_ = std::move(digits);
        refusal_.clear();
    }

    void refuse(std::string refusal) {
        refusal_ = std::move(refusal);
        note_refusal();
    }

    void submit() override {
        if (digits_.empty()) {
            refuse("empty");
            return;
        }
        close();
        request_.on_done(std::stoull(digits_));
    }

    void draw_contents(Painter& painter) const override {
        draw_field(painter);
        painter.label(message(), {area().x, area().y + field_height + 4, area().w, 12},
                      {.color = refusal_.empty() ? palette::stone4 : palette::red4, .align = Align::centre});
        for (const Widget& key : widgets()) {
            if (key.look == Look::custom) {
                draw_typing_key(painter, key, {is_focused(key.id), is_pressed(key.id), clock()});
            }
        }
    }

    /// Each digit has a slot, so that it is plain how many there may be.
    void draw_field(Painter& painter) const {
        const Painter::Scope shaken = shaken_field(painter);
        const Rect well{area().x, area().y, area().w, field_height};
        painter.panel("ui/well", well);
        const int pitch = std::min(widest_slot, (well.w - 8) / request_.most_digits);
        for (int at = 0; at < request_.most_digits; ++at) {
            const Rect slot{well.centre().x - pitch * request_.most_digits / 2 + at * pitch, well.y + 4,
                            pitch, 20};
            if (at < std::ssize(digits_)) {
                painter.label(digits_.substr(at, 1), slot, heading_style);
            }
            painter.fill({slot.x + 2, slot.bottom() + 1, slot.w - 4, 2},
                         at == std::ssize(digits_) && is_caret_lit() ? palette::gold3 : palette::night4);
        }
    }

    SeedRequest request_;
    std::string digits_;
    /// The last part of a text's key, or empty.
    std::string refusal_;
};

} // namespace

std::unique_ptr<Scene> make_seed_screen(Arcade& arcade, SeedRequest request) {
    return std::make_unique<SeedScreen>(arcade, std::move(request));
}

} // namespace fourcade
