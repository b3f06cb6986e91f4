#include "launcher/sprite_browser.hpp"

#include "core/text.hpp"
#include "launcher/sprite_page.hpp"
#include "shell/screens/pager.hpp"
#include "shell/screens/panel_screen.hpp"
#include "stage/button_look.hpp"
#include "stage/widget_look.hpp"

#include <algorithm>

namespace fourcade {
namespace {

constexpr Size contents_size{596, 298};
constexpr int list_width = 372;
constexpr int tab_height = 20;
constexpr int field_height = 18;
constexpr Size list_grid{2, 9};
constexpr int row_pitch = 24;
constexpr std::string_view keys = "abcdefghijklmnopqrstuvwxyz-/0123456789";
constexpr int key_columns = 10;
constexpr std::size_t longest_query = 48;
constexpr int blink_ms = 450;
constexpr int copied_ms = 1500;
constexpr std::string_view row_prefix = "sprite/";

class SpriteBrowser final : public PanelScreen {
public:
    explicit SpriteBrowser(Arcade& arcade)
        : PanelScreen(arcade, "sprites", arcade.context.strings.live("sprites.heading"), contents_size),
          index_(context_), edition_(context_.sprites.edition()) {
        search();
    }

    bool wants_text() const override { return true; }

    Json view_state() const override {
        Json view = Json::object({{"query", query_}, {"found", found_.size()}});
        if (const IndexedSprite* const sprite = chosen()) {
            view.set("name", sprite->name);
            view.set("facts", Json::array_of(facts_of(context_, *sprite)));
            view.set("path", path_of_sprite(sprite->name));
        }
        return view;
    }

private:
    Rect field() const { return {area().x, area().y + tab_height + 6, list_width, field_height}; }
    Rect list() const { return {area().x, field().bottom() + 6, list_width, list_grid.h * row_pitch}; }
    Rect pager_row() const { return {area().x, bottom_row().y, list_width, button_height}; }
    Rect pane() const {
        const int left = area().x + list_width + 10;
        return {left, field().y, area().right() - left, list().bottom() - field().y};
    }

    const IndexedSprite* chosen() const { return chosen_ < std::ssize(found_) ? &found_[chosen_] : nullptr; }

    /// Stays on the sprite that was chosen, if it is still among those found.
    void search() {
        const std::string name = chosen() != nullptr ? chosen()->name : "";
        found_ = index_.search(group_, query_);
        const auto kept = std::find_if(found_.begin(), found_.end(),
                                       [&](const IndexedSprite& sprite) { return sprite.name == name; });
        chosen_ = kept == found_.end() ? 0 : static_cast<int>(kept - found_.begin());
        pager_.set_count(static_cast<int>(found_.size()));
        pager_.turn_to_item(chosen_);
    }

    void choose(int index) {
        if (std::exchange(chosen_, index) != index) {
            chosen_at_ = clock();
            copied_until_ = 0;
        }
    }

    void focus_chosen() {
        if (chosen() != nullptr && !keys_shown_) {
            focus(std::string(row_prefix) + chosen()->name);
        }
    }

    void update(int /*ms*/) override {
        if (std::exchange(edition_, context_.sprites.edition()) != context_.sprites.edition()) {
            index_ = SpriteIndex(context_);
            search();
        }
        const Widget* const focused = find_widget(widgets(), focused_id());
        for (int index = pager_.first(); focused != nullptr && index < pager_.end(); ++index) {
            if (focused->id == std::string(row_prefix) + found_[index].name) {
                choose(index);
            }
        }
    }

    void edit(std::string query) {
        if (query == query_ || query.size() > longest_query) {
            play("ui/refuse");
            return;
        }
        play("ui/type", query.size() < query_.size() ? -4 : 0);
        query_ = std::move(query);
        found_.clear();
        search();
        focus_chosen();
    }

    void erase() {
        const std::u32string letters = code_points(query_);
        edit(to_utf8(letters.substr(0, std::max<std::size_t>(letters.size(), 1) - 1)));
    }

    void turn_page(int step) {
        const int page = list_grid.w * list_grid.h;
        const int pages = std::max((static_cast<int>(found_.size()) + page - 1) / page, 1);
        choose(wrap(pager_.first() / page + step, pages) * page);
        pager_.turn_to_item(chosen_);
        play("ui/move");
        focus_chosen();
    }

    bool intercept(const Input& input) override {
        if (input.kind == Input::Kind::typed) {
            edit(query_ + ascii_lower(input.text));
        } else if (input.kind == Input::Kind::press && input.text == "Backspace") {
            erase();
        } else if (input.paging() != 0) {
            turn_page(input.paging());
        } else if (input.is(Control::back) && keys_shown_) {
            show_keys(false);
        } else {
            return false;
        }
        return true;
    }

    void show_keys(bool shown) {
        play("ui/toggle");
        keys_shown_ = shown;
        focus(shown ? "key/a" : "search");
        focus_chosen();
    }

    void lay_out(Widgets& widgets) override {
        const std::vector<std::string>& groups = index_.groups();
        for (int at = 0; at < std::ssize(groups); ++at) {
            const std::string& group = groups[at];
            const bool is_folder = group != SpriteIndex::everything && group != SpriteIndex::modded;
            const std::string id = is_folder ? group : (group == SpriteIndex::modded ? "modded" : "all");
            widgets.push_back({.id = "group/" + id,
                               .rect = column_of({area().x, area().y, area().w, tab_height}, at,
                                                 static_cast<int>(groups.size())),
                               .text = is_folder ? group : text("sprites." + id),
                               .icon = group == group_ ? "ui/icon/check" : "",
                               .look = group == group_ ? Look::primary : Look::button,
                               .on_press = [this, group] {
                                   group_ = group;
                                   found_.clear();
                                   search();
                               }});
        }
        widgets.push_back({.id = "search",
                           .rect = field(),
                           .text = query_,
                           .look = Look::custom,
                           .shortcut = Control::extra,
                           .on_press = [this] { show_keys(!keys_shown_); }});
        if (keys_shown_) {
            lay_out_keys(widgets);
        } else {
            lay_out_rows(widgets);
        }
        widgets.push_back(back_button(Rect{pane().x, bottom_row().y, pane().w, button_height}));
    }

    void lay_out_rows(Widgets& widgets) {
        for (int index = pager_.first(); index < pager_.end(); ++index) {
            const int place = index - pager_.first();
            const Rect row{list().x, list().y + place % list_grid.h * row_pitch, list().w, row_pitch - 1};
            widgets.push_back({.id = std::string(row_prefix) + found_[index].name,
                               .rect = column_of(row, place / list_grid.h, list_grid.w),
                               .text = found_[index].name,
                               .look = Look::custom,
                               .preferred = index == chosen_,
                               .value = index,
                               .on_press = [this, index] {
                                   play("ui/press");
                                   choose(index);
                                   context_.clipboard.write(path_of_sprite(found_[index].name));
                                   copied_until_ = clock() + copied_ms;
                               }});
        }
        pager_.lay_out(widgets, pager_row(), [this](int /*step*/) { choose(pager_.first()); });
    }

    void lay_out_keys(Widgets& widgets) {
        const auto cell = [this](int at, int columns) {
            constexpr Size pitch{list_width / key_columns, 36};
            return Rect{list().x + 3 + at % key_columns * pitch.w, list().y + 30 + at / key_columns * pitch.h,
                        columns * pitch.w - 4, pitch.h - 7};
        };
        for (int at = 0; at < std::ssize(keys); ++at) {
            const std::string letter(1, keys[at]);
            widgets.push_back(
                {.id = "key/" + letter, .rect = cell(at, 1), .text = letter, .on_press = [this, letter] {
                     edit(query_ + letter);
                 }});
        }
        widgets.push_back({.id = "erase",
                           .rect = cell(static_cast<int>(keys.size()), 2),
                           .text = text("profiles.erase"),
                           .shortcut = Control::action,
                           .on_press = [this] { erase(); }});
        widgets.push_back({.id = "done",
                           .rect = cell(4 * key_columns, key_columns),
                           .text = text("sprites.show", {{"count", found_.size()}}),
                           .look = Look::primary,
                           .on_press = [this] { show_keys(false); }});
    }

    void draw_contents(Painter& painter) const override {
        draw_field(painter);
        for (const Widget& widget : widgets()) {
            if (widget.id.starts_with(row_prefix) && widget.value < std::ssize(found_)) {
                draw_row(painter, widget);
            }
        }
        if (!keys_shown_) {
            pager_.draw(painter, pager_row());
        }
        if (chosen() != nullptr) {
            draw_sprite_page(painter, *chosen(), pane(), clock() - chosen_at_, clock() < copied_until_);
            if (focused_id().starts_with(row_prefix)) {
                draw_copy_prompt(painter, {pane().right(), pane().bottom() - 6});
            }
        } else {
            painter.paragraph(
                text(group_ == SpriteIndex::modded && query_.empty() ? "sprites.no-mods" : "sprites.none"),
                {list().x, list().y + (keys_shown_ ? 8 : 90), list().w, 24},
                {.color = palette::stone4, .align = Align::centre});
        }
        if (const Widget* focused = find_widget(widgets(), focused_id());
            focused && focused->look == Look::custom) {
            painter.panel("ui/focus", focused->rect.grown(3), {.age = clock()});
        }
    }

    void draw_field(Painter& painter) const {
        painter.panel("ui/well", field());
        Rect line{field().x + 7, field().y, field().w - 14, field().h};
        painter.label(text("sprites.count", {{"count", found_.size()}}), line,
                      {.color = palette::stone3, .align = Align::right});
        if (context_.device == Device::pad) {
            line.x += draw_control(painter, Control::extra, {line.x - 2, line.centre().y}) + 2;
        }
        const int width = std::min(painter.width(query_, Font::bold), line.w - 90);
        painter.label(query_, {line.x, line.y, width, line.h}, {.font = Font::bold});
        if (query_.empty()) {
            painter.label(text(context_.device == Device::pad ? "sprites.search" : "sprites.type"),
                          line.moved({6, 0}), {.color = palette::stone3});
        }
        if (context_.comfort.flash(clock()) / blink_ms % 2 == 0) {
            painter.fill({line.x + width + 1, line.y + 4, 1, line.h - 8}, palette::gold3);
        }
    }

    void draw_row(Painter& painter, const Widget& row) const {
        const IndexedSprite& sprite = found_[row.value];
        const bool is_chosen = row.value == chosen_;
        painter.panel(is_chosen ? "ui/card-focus" : "ui/well", row.rect);
        const Rect thumbnail{row.rect.x + 3, row.rect.y + 2, row.rect.h - 2, row.rect.h - 4};
        draw_thumbnail(painter, sprite.name, thumbnail, clock());
        Rect line{thumbnail.right() + 3, row.rect.y, row.rect.right() - thumbnail.right() - 11, row.rect.h};
        if (!sprite.mods.empty()) {
            painter.label(text("sprites.mod-mark"), line,
                          {.font = Font::bold, .color = palette::green5, .align = Align::right});
            line.w -= painter.width(text("sprites.mod-mark"), Font::bold) + 2;
        }
        // A long name loses its leading folders, since its end is what tells it from its neighbours.
        std::string name = sprite.name;
        for (std::size_t slash = name.find('/'); slash != std::string::npos && painter.width(name) > line.w;
             slash = name.find('/', name.find('/') + 1)) {
            name.replace(0, slash, "…");
        }
        painter.label(name, line,
                      {.color = is_chosen ? palette::gold4 : palette::stone5, .shadow = palette::night0});
    }

    /// Letters type here, so the key that confirms is the default one, whatever is bound.
    void draw_copy_prompt(Painter& painter, Point end) const {
        const std::string words = text("sprites.copy");
        if (context_.device != Device::keyboard) {
            draw_prompts(painter, {{Control::confirm, words}}, end);
            return;
        }
        const ButtonPicture key = picture_of_button(
            context_, Device::keyboard, Bindings::defaults().button_for(Device::keyboard, Control::confirm));
        const Point start = end - Point{painter.width(words), 0};
        draw_button_picture(painter, key, start - Point{key.width + 4, 0});
        painter.text(words, start - Point{0, 6}, {.shadow = palette::night0});
    }

    SpriteIndex index_;
    int edition_;
    std::string group_{SpriteIndex::everything};
    std::string query_;
    std::vector<IndexedSprite> found_;
    int chosen_ = 0;
    Pager pager_{list_grid.w * list_grid.h};
    /// In place of the list, so that a pad or a mouse can search too.
    bool keys_shown_ = false;
    std::int64_t chosen_at_ = 0;
    std::int64_t copied_until_ = 0;
};

} // namespace

std::unique_ptr<Scene> make_sprite_browser(Arcade& arcade) {
    return std::make_unique<SpriteBrowser>(arcade);
}

} // namespace fourcade
