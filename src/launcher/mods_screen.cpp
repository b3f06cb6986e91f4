#include "launcher/mods_screen.hpp"

#include "launcher/mod_page.hpp"
#include "launcher/mod_shelf.hpp"
#include "launcher/sprite_browser.hpp"
#include "launcher/sprite_index.hpp"
#include "shell/screens/pager.hpp"
#include "shell/screens/panel_screen.hpp"

#include <utility>

namespace fourcade {
namespace {

constexpr int rows_a_page = 5;
constexpr int lines_a_page = 15;
constexpr int row_pitch = 38;
constexpr int card_height = 34;
constexpr int list_width = 288;
constexpr int tool_width = 24;
constexpr int tool_pitch = tool_width + 5;
constexpr int switch_width = 40;
constexpr std::size_t most_thumbnails = 7;
constexpr Size contents{580, rows_a_page* row_pitch + 2 * button_height + 10};

class ModsScreen final : public PanelScreen {
public:
    explicit ModsScreen(Arcade& arcade)
        : PanelScreen(arcade, "mods", arcade.context.strings.live("mods.heading"), contents), shelf_(arcade) {
        follow_shelf();
    }

    bool busy() const override { return PanelScreen::busy() || shelf_.busy(); }

    Json view_state() const override {
        Json mods = Json::array();
        for (int at = 0; at < shelf_.count(); ++at) {
            const ModReport& report = shelf_.report(at);
            mods.push(
                Json::object({{"id", shelf_.mods()[at].id},
                              {"name", report.label.name},
                              {"on", shelf_.mods()[at].enabled},
                              {"problems", report.problems ? Json::array_of(*report.problems) : Json()}}));
        }
        return Json::object({{"mods", mods},
                             {"sprites", Json::array_of(sprites_)},
                             {"lines", Json::array_of(lines_, [](const ModLine& line) { return line.text; })},
                             {"first_line", line_pager_.first()},
                             {"shown_folder", shown_folder_}});
    }

private:
    using Chore = ModShelf::Chore;

    static std::string id_of(const char* part, int at) { return part + std::to_string(at); }
    bool is_working() const { return shelf_.chore() != Chore::none; }

    Rect row_of(int at) const {
        return {area().x, area().y + (at - pager_.first()) * row_pitch, list_width, card_height};
    }
    Rect card_of(int at) const { return {area().x, row_of(at).y, list_width - 2 * tool_pitch, card_height}; }
    Rect switch_of(int at) const {
        return {card_of(at).right() - switch_width, row_of(at).y, switch_width, card_height};
    }
    Rect list_foot() const {
        return {area().x, area().y + rows_a_page * row_pitch, list_width, button_height};
    }
    Rect list_pager() const { return {list_foot().right() - 132, list_foot().y, 132, button_height}; }
    Rect well() const {
        return {area().x + list_width + 8, area().y, area().w - list_width - 8,
                list_foot().bottom() - area().y};
    }
    bool offers_trim() const { return shelf_.count() > 0 && shelf_.report(chosen_).needs_trimming; }
    Rect trim_button() const {
        return {well().x + 4, well().bottom() - button_height - 3, 140, button_height};
    }
    Rect page_pager() const {
        return {offers_trim() ? trim_button().right() + 4 : well().centre().x - 66, trim_button().y, 132,
                button_height};
    }
    Rect page() const { return {well().x + 8, well().y + 6, well().w - 16, line_height(Font::regular)}; }

    void choose(int at) {
        shelf_.choose(at);
        follow_shelf();
    }

    void follow_shelf() {
        if (std::exchange(edition_, shelf_.edition()) == shelf_.edition()) {
            return;
        }
        if (std::exchange(chosen_, shelf_.chosen()) != shelf_.chosen()) {
            line_pager_.turn_to_item(0);
        }
        pager_.set_count(shelf_.count());
        pager_.turn_to_item(chosen_);
        if (shelf_.count() == 0) {
            sprites_.clear();
            lines_ = lines_of_welcome(context_, page().w);
        } else {
            const Mod& mod = shelf_.mods()[chosen_];
            const ModReport& report = shelf_.report(chosen_);
            sprites_ = report.changes_any("sprites") && mod.enabled && !report.needs_trimming
                           ? SpriteIndex(context_).supplied_by(mod.id, most_thumbnails)
                           : std::vector<std::string>();
            lines_ = lines_about(context_, mod, report, sprites_, page().w);
        }
        line_pager_.set_count(static_cast<int>(lines_.size()));
    }

    /// The mouse chooses by a click, so that it can cross other rows on its way to the page's arrows.
    void follow_focus() {
        for (int at = pager_.first(); at < pager_.end() && context_.device != Device::mouse; ++at) {
            if (at != chosen_ && (is_focused(id_of("mod/", at)) || is_focused(id_of("up/", at)) ||
                                  is_focused(id_of("down/", at)))) {
                choose(at);
            }
        }
    }

    void update(int ms) override {
        const bool was_working = is_working();
        shelf_.update(ms);
        follow_shelf();
        if (was_working && !is_working()) {
            focus("folder");
        }
        follow_focus();
    }

    /// Closing would wait for the work, with the picture frozen.
    void on_back() override {
        if (is_working()) {
            play("ui/refuse");
        } else {
            PanelScreen::on_back();
        }
    }

    void lay_out(Widgets& widgets) override {
        for (int at = pager_.first(); at < pager_.end(); ++at) {
            lay_out_row(widgets, at);
        }
        pager_.lay_out(widgets, list_pager(), [this](int /*step*/) { choose(pager_.first()); });
        if (!is_working()) {
            lay_out_page(widgets);
        }
        lay_out_bar(widgets);
    }

    void lay_out_page(Widgets& widgets) {
        const std::size_t first_arrow = widgets.size();
        line_pager_.lay_out(widgets, page_pager(), [](int /*step*/) {});
        for (Widget& arrow : std::span(widgets).subspan(first_arrow)) {
            arrow.id.insert(0, "about/");
        }
        if (offers_trim()) {
            widgets.push_back({.id = "trim",
                               .rect = trim_button(),
                               .text = text("mods.trim.button"),
                               .icon = "ui/icon/bin",
                               .on_press = [this] { shelf_.trim_chosen(); }});
        }
    }

    void lay_out_row(Widgets& widgets, int at) {
        widgets.push_back({.id = id_of("mod/", at),
                           .rect = card_of(at),
                           .text = shelf_.report(at).label.name,
                           .look = Look::custom,
                           .preferred = at == chosen_,
                           .on_press = [this, at] {
                               if (context_.device == Device::mouse) {
                                   play("ui/move");
                                   choose(at);
                               } else {
                                   flip(at);
                               }
                           }});
        widgets.push_back({.id = id_of("switch/", at),
                           .rect = switch_of(at),
                           .look = Look::custom,
                           .focusable = false,
                           .on_press = [this, at] { flip(at); }});
        Rect tool{card_of(at).right() + 5, row_of(at).centre().y - button_height / 2, tool_width,
                  button_height};
        for (const int step : {-1, 1}) {
            widgets.push_back({.id = id_of(step < 0 ? "up/" : "down/", at),
                               .rect = std::exchange(tool, tool.moved({tool_pitch, 0})),
                               .icon = step < 0 ? "ui/icon/up" : "ui/icon/down",
                               .enabled = shelf_.can_swap(at, at + step),
                               .on_press = [this, at, step] { move(at, step); }});
        }
    }

    void lay_out_bar(Widgets& widgets) {
        auto next = [this, left = area().x](int width) mutable {
            return Rect{std::exchange(left, left + width + 8), bottom_row().y, width, button_height};
        };
        widgets.push_back({.id = "starter",
                           .rect = next(166),
                           .text = text("mods.starter.button"),
                           .icon = "ui/icon/plus",
                           .look = shelf_.count() == 0 ? Look::primary : Look::button,
                           .enabled = !is_working(),
                           .preferred = shelf_.count() == 0,
                           .on_press = [this] { shelf_.make_starter(); }});
        widgets.push_back({.id = "folder",
                           .rect = next(158),
                           .text = text("mods.folder.button"),
                           .icon = "ui/icon/folder",
                           .on_press = [this] { show_folder(); }});
        widgets.push_back({.id = "sprites",
                           .rect = next(144),
                           .text = text("mods.browser"),
                           .icon = "ui/icon/picture",
                           .on_press = [this] { open(make_sprite_browser(arcade_)); }});
        widgets.push_back(back_button(next(88)));
        widgets.back().enabled = !is_working();
    }

    void flip(int at) {
        choose(at);
        play(shelf_.flip(at) ? "ui/press" : "ui/refuse");
        follow_shelf();
    }

    /// The focus goes with the mod, so that a second press moves it further.
    void move(int at, int step) {
        choose(at);
        const bool moved = shelf_.swap(at, at + step);
        follow_shelf();
        if (moved) {
            const char* const tool = step < 0 ? "up/" : "down/";
            focus(id_of(shelf_.can_swap(chosen_, chosen_ + step) ? tool : "mod/", chosen_));
            displaced_ = at;
            timeline_.run(slide_, seq({offset_to(Vec(Point{0, -step * row_pitch})),
                                       offset_to({}, 160, Ease::out_cubic)}));
        }
    }

    void show_folder() {
        if (shelf_.show_folder()) {
            shown_folder_ = arcade_.mods->library.folder();
        }
    }

    void draw_contents(Painter& painter) const override {
        for (int at = pager_.first(); at < pager_.first() + rows_a_page; ++at) {
            painter.panel("ui/well", at < shelf_.count() ? card_of(at) : row_of(at), {.opacity = 0.45F});
        }
        const Vec slide = shown(painter, slide_).offset;
        for (int at = pager_.first(); at < pager_.end(); ++at) {
            if (at != chosen_) {
                const Painter::Scope sliding = painter.shift(at == displaced_ ? slide * -1 : Vec{});
                draw_card(painter, at);
            }
        }
        if (shelf_.count() == 0) {
            painter.label(text("mods.none"), row_of(0), {.color = palette::stone3, .align = Align::centre});
        } else {
            const Painter::Scope sliding = painter.shift(slide);
            draw_card(painter, chosen_);
        }
        if (shelf_.count() > 1) {
            painter.label(text("mods.order"), list_foot().moved({2, -1}), {.color = palette::stone3});
        }
        pager_.draw(painter, list_pager());

        painter.panel("ui/well", well());
        if (is_working()) {
            draw_progress(painter);
            return;
        }
        for (int at = line_pager_.first(); at < line_pager_.end(); ++at) {
            draw_mod_line(painter, lines_[at], page().moved({0, (at - line_pager_.first()) * page().h}),
                          clock());
        }
        line_pager_.draw(painter, page_pager());
    }

    void draw_progress(Painter& painter) const {
        const Rect track = Rect::around(well().centre(), {200, 8});
        const int percent = shelf_.percent_done();
        painter.label(text(shelf_.chore() == Chore::trim ? "mods.trim.working" : "mods.starter.working"),
                      track.grown(30).moved({0, -16}),
                      {.font = Font::bold, .color = palette::gold4, .align = Align::centre});
        painter.label(std::to_string(percent) + "%", track.grown(4).moved({0, 16}),
                      {.color = palette::stone4, .align = Align::centre});
        painter.panel("ui/slider-track", track);
        const Painter::Scope filled = painter.clip({track.x, track.y, track.w * percent / 100, track.h});
        painter.panel("ui/slider-fill", track);
    }

    void draw_card(Painter& painter, int at) const {
        const Mod& mod = shelf_.mods()[at];
        const ModReport& report = shelf_.report(at);
        const Rect card = card_of(at).moved({0, int{is_pressed(id_of("mod/", at))}});
        painter.panel(at == chosen_ ? "ui/card-focus" : "ui/card", card, {.age = clock()});
        const std::size_t problems = report.problems ? report.problems->size() : 0;
        painter.sprite(problems > 0 ? "ui/icon/warning" : "ui/icon/puzzle",
                       Point{card.x + 15, card.centre().y}, {.opacity = mod.enabled ? 1 : 0.45F});
        const Rect name{card.x + 28, card.y + 5, card.w - 28 - switch_width, 12};
        painter.label(report.label.name, name,
                      {.font = Font::bold, .color = mod.enabled ? palette::stone5 : palette::stone3});
        const std::string state = text(mod.given ? "mods.given" : (mod.enabled ? "mods.on" : "mods.off"));
        if (problems > 0) {
            painter.label(text("mods.with-problems", {{"state", state}, {"count", problems}}),
                          name.moved({0, 12}), {.color = palette::red4});
        } else {
            painter.label(state, name.moved({0, 12}),
                          {.color = mod.enabled ? palette::green5 : palette::stone3});
        }
        const char* const mark =
            mod.given ? "ui/icon/lock" : (mod.enabled ? "ui/switch-on" : "ui/switch-off");
        painter.sprite(mark, Point{switch_of(at).centre().x, card.centre().y});
        if (is_focused(id_of("mod/", at))) {
            painter.panel("ui/focus", card.grown(2), {.age = clock()});
        }
    }

    ModShelf shelf_;
    /// These two are the shelf's, as the page was last written.
    int edition_ = -1;
    int chosen_ = 0;
    /// The row that the last mod to be moved has left.
    int displaced_ = -1;
    ActorId slide_ = timeline_.add({.layer = Actor::unseen_layer});
    Pager pager_{rows_a_page};
    std::vector<ModLine> lines_;
    Pager line_pager_{lines_a_page};
    /// Some of the chosen mod's.
    std::vector<std::string> sprites_;
    std::string shown_folder_;
};

} // namespace

std::unique_ptr<Scene> make_mods_screen(Arcade& arcade) {
    return std::make_unique<ModsScreen>(arcade);
}

} // namespace fourcade
