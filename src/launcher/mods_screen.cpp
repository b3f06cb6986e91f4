#include "launcher/mods_screen.hpp"

#include "content/problems.hpp"
#include "core/files.hpp"
#include "core/worker.hpp"
#include "launcher/mod_page.hpp"
#include "launcher/sprite_browser.hpp"
#include "shell/screens/pager.hpp"
#include "shell/screens/panel_screen.hpp"

#include <algorithm>
#include <set>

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
constexpr int listing_ms = 500;
constexpr Size contents{580, rows_a_page* row_pitch + 2 * button_height + 10};

class ModsScreen final : public PanelScreen {
public:
    explicit ModsScreen(Arcade& arcade)
        : PanelScreen(arcade, "mods", arcade.context.strings.live("mods.heading"), contents),
          desk_(*arcade.mods) {
        list_mods();
        write_page();
    }

    bool busy() const override { return PanelScreen::busy() || worker_.busy(); }

    Json view_state() const override {
        const auto describe = [this](const Mod& mod) {
            const ModReport& report = reports_.at(mod.path);
            return Json::object({{"id", mod.id},
                                 {"name", report.label.name},
                                 {"on", mod.enabled},
                                 {"problems", report.problems ? Json::array_of(*report.problems) : Json()}});
        };
        return Json::object({{"mods", Json::array_of(mods_, describe)},
                             {"lines", Json::array_of(lines_, [](const ModLine& line) { return line.text; })},
                             {"first_line", line_pager_.first()},
                             {"shown_folder", shown_folder_}});
    }

private:
    int count() const { return static_cast<int>(mods_.size()); }
    static std::string id_of(const char* part, int at) { return part + std::to_string(at); }
    bool can_swap(int one, int other) const {
        return other >= 0 && other < count() && !mods_[one].given && !mods_[other].given;
    }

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
    bool offers_trim() const { return !mods_.empty() && reports_.at(mods_[chosen_].path).needs_trimming; }
    Rect trim_button() const {
        return {well().x + 4, well().bottom() - button_height - 3, 140, button_height};
    }
    Rect page_pager() const {
        return {offers_trim() ? trim_button().right() + 4 : well().centre().x - 66, trim_button().y, 132,
                button_height};
    }
    Rect page() const { return {well().x + 8, well().y + 6, well().w - 16, line_height(Font::regular)}; }

    /// Also finds what was dropped on the window, or changed in the file manager.
    void list_mods() {
        std::vector<Mod> found = desk_.library.mods(context_.problems);
        if (found == mods_ && context_.assets.sources() == sources_) {
            return;
        }
        sources_ = context_.assets.sources();
        const std::string chosen = mods_.empty() ? "" : mods_[chosen_].path;
        mods_ = std::move(found);
        int choice = static_cast<int>(std::ranges::find(mods_, chosen, &Mod::path) - mods_.begin()) %
                     std::max(count(), 1);
        for (int at = count() - 1; at >= 0; --at) {
            const Mod& mod = mods_[at];
            const bool is_new = reports_.try_emplace(mod.path, ModReport{.label = {.name = mod.id}}).second;
            choice = is_new ? at : choice;
            unchecked_.insert(mod.path);
        }
        pager_.set_count(count());
        choose(choice);
        survey();
    }

    void survey() {
        worker_.post([this, library = desk_.library, mods = mods_]() -> Worker::Result {
            std::map<std::string, ModReport> surveys;
            for (const Mod& mod : mods) {
                surveys[mod.path] = survey_mod(library, mod);
            }
            return [this, surveys] {
                for (const auto& [path, survey] : surveys) {
                    reports_[path].label = survey.label;
                    reports_[path].changes = survey.changes;
                    reports_[path].needs_trimming = survey.needs_trimming;
                }
                check_next();
            };
        });
    }

    /// One at a time, the chosen one first, so that leaving waits for one at most.
    void check_next() {
        write_page();
        auto next =
            std::ranges::find_if(mods_, [this](const Mod& mod) { return unchecked_.contains(mod.path); });
        if (next == mods_.end() || checking_) {
            return;
        }
        next = unchecked_.contains(mods_[chosen_].path) ? mods_.begin() + chosen_ : next;
        unchecked_.erase(next->path);
        checking_ = true;
        const auto index = static_cast<std::size_t>(next - mods_.begin());
        worker_.post([this, desk = desk_, mods = mods_, index]() -> Worker::Result {
            return [this, path = mods[index].path, problems = problems_of_mod(desk, mods, index)] {
                enter_problems(reports_[path], desk_, path, problems);
                checking_ = false;
                check_next();
            };
        });
    }

    void choose(int at) {
        if (std::exchange(chosen_, at) != at) {
            line_pager_.turn_to_item(0);
        }
        pager_.turn_to_item(at);
        write_page();
    }

    void write_page() {
        lines_ = mods_.empty()
                     ? lines_of_welcome(context_, page().w)
                     : lines_about(context_, mods_[chosen_], reports_.at(mods_[chosen_].path), page().w);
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
        since_listing_ += ms;
        if (since_listing_ >= listing_ms) {
            since_listing_ = 0;
            list_mods();
        }
        if (context_.lockstep) {
            worker_.finish();
        }
        worker_.collect();
        follow_focus();
    }

    void lay_out(Widgets& widgets) override {
        for (int at = pager_.first(); at < pager_.end(); ++at) {
            lay_out_row(widgets, at);
        }
        pager_.lay_out(widgets, list_pager(), [this](int /*step*/) { choose(pager_.first()); });
        const std::size_t first_arrow = widgets.size();
        line_pager_.lay_out(widgets, page_pager(), [](int /*step*/) {});
        for (Widget& arrow : std::span(widgets).subspan(first_arrow)) {
            arrow.id.insert(0, "about/");
        }
        if (offers_trim()) {
            widgets.push_back({.id = "trim",
                               .rect = trim_button(),
                               .text = text(trimming_ ? "mods.trim.working" : "mods.trim.button"),
                               .icon = "ui/icon/bin",
                               .enabled = !trimming_,
                               .on_press = [this] { trim(); }});
        }
        lay_out_bar(widgets);
    }

    void lay_out_row(Widgets& widgets, int at) {
        widgets.push_back({.id = id_of("mod/", at),
                           .rect = card_of(at),
                           .text = reports_.at(mods_[at].path).label.name,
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
                               .enabled = can_swap(at, at + step),
                               .on_press = [this, at, step] { move(at, step); }});
        }
    }

    void lay_out_bar(Widgets& widgets) {
        auto next = [this, left = area().x](int width) mutable {
            return Rect{std::exchange(left, left + width + 8), bottom_row().y, width, button_height};
        };
        widgets.push_back({.id = "starter",
                           .rect = next(166),
                           .text = text(making_starter_ ? "mods.starter.working" : "mods.starter.button"),
                           .icon = "ui/icon/plus",
                           .look = mods_.empty() ? Look::primary : Look::button,
                           .enabled = !making_starter_,
                           .preferred = mods_.empty(),
                           .on_press = [this] { make_starter(); }});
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
    }

    /// False, with a toast, if the change cannot be made.
    bool attempt(const std::function<void()>& change) {
        try {
            change();
            return true;
        } catch (const Error& error) {
            arcade_.toasts.post({.heading = live_text("mods.failed"), .text = error.what()});
            return false;
        }
    }

    void flip(int at) {
        choose(at);
        std::vector<Mod> changed = mods_;
        changed[at].enabled = !changed[at].enabled;
        const bool done = !changed[at].given && attempt([&] { desk_.library.keep(changed); });
        play(done ? "ui/press" : "ui/refuse");
        list_mods();
    }

    /// The focus goes with the mod, so that a second press moves it further.
    void move(int at, int step) {
        choose(at);
        std::vector<Mod> changed = mods_;
        std::swap(changed[at], changed[at + step]);
        if (attempt([&] { desk_.library.keep(changed); })) {
            list_mods();
            const char* const tool = step < 0 ? "up/" : "down/";
            focus(id_of(can_swap(chosen_, chosen_ + step) ? tool : "mod/", chosen_));
            displaced_ = at;
            timeline_.run(slide_, seq({offset_to(Vec(Point{0, -step * row_pitch})),
                                       offset_to({}, 160, Ease::out_cubic)}));
        }
    }

    void show_folder() {
        const std::string& folder = desk_.library.folder();
        if (!attempt([&] { make_folder(folder); })) {
            return;
        }
        shown_folder_ = folder;
        if (!desk_.show_folder(folder)) {
            arcade_.toasts.post(
                {.icon = "ui/icon/folder", .heading = live_text("mods.folder.is-at"), .text = folder});
        }
    }

    void make_starter() {
        making_starter_ = true;
        worker_.post([this, desk = desk_]() -> Worker::Result {
            std::string id;
            Problems problems;
            problems.attempt([&] {
                id = desk.library.add("my-mod", desk.write_starter);
                // On top, its unchanged pictures would hide those of every other mod.
                Problems told_by_the_list;
                std::vector<Mod> mods = desk.library.mods(told_by_the_list);
                std::stable_partition(mods.begin(), mods.end(), [&](const Mod& mod) { return mod.id != id; });
                desk.library.keep(mods);
            });
            return [this, id, faults = problems.take_new()] {
                making_starter_ = false;
                arcade_.toasts.post(faults.empty()
                                        ? Toast{.icon = "ui/icon/pencil",
                                                .heading = live_text("mods.starter.done"),
                                                .text = live_text("mods.starter.next", {{"name", id}})}
                                        : Toast{.heading = live_text("mods.failed"), .text = faults.front()});
                list_mods();
                focus("folder");
            };
        });
    }

    void trim() {
        trimming_ = true;
        worker_.post([this, desk = desk_, path = mods_[chosen_].path]() -> Worker::Result {
            int deleted = 0;
            Problems problems;
            problems.attempt([&] { deleted = desk.trim_starter(path); });
            return [this, deleted, faults = problems.take_new()] {
                trimming_ = false;
                arcade_.toasts.post(faults.empty()
                                        ? Toast{.icon = "ui/icon/bin",
                                                .heading = live_text("mods.trim.done", {{"count", deleted}}),
                                                .text = live_text("mods.trim.next")}
                                        : Toast{.heading = live_text("mods.failed"), .text = faults.front()});
                survey();
                focus("folder");
            };
        });
    }

    void draw_contents(Painter& painter) const override {
        for (int at = pager_.first(); at < pager_.first() + rows_a_page; ++at) {
            painter.panel("ui/well", at < count() ? card_of(at) : row_of(at), {.opacity = 0.45F});
        }
        const Vec slide = shown(painter, slide_).offset;
        for (int at = pager_.first(); at < pager_.end(); ++at) {
            if (at != chosen_) {
                const Painter::Scope sliding = painter.shift(at == displaced_ ? slide * -1 : Vec{});
                draw_card(painter, at);
            }
        }
        if (mods_.empty()) {
            painter.label(text("mods.none"), row_of(0), {.color = palette::stone3, .align = Align::centre});
        } else {
            const Painter::Scope sliding = painter.shift(slide);
            draw_card(painter, chosen_);
        }
        if (count() > 1) {
            painter.label(text("mods.order"), list_foot().moved({2, -1}), {.color = palette::stone3});
        }
        pager_.draw(painter, list_pager());

        painter.panel("ui/well", well());
        for (int at = line_pager_.first(); at < line_pager_.end(); ++at) {
            draw_mod_line(painter, lines_[at], page().moved({0, (at - line_pager_.first()) * page().h}));
        }
        line_pager_.draw(painter, page_pager());
    }

    void draw_card(Painter& painter, int at) const {
        const Mod& mod = mods_[at];
        const ModReport& report = reports_.at(mod.path);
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

    const ModDesk& desk_;
    std::vector<Mod> mods_;
    /// Those in force when the mods were last listed: the stack is replaced whenever a file changes.
    AssetStack::Sources sources_;
    /// These two go by a mod's path.
    std::map<std::string, ModReport> reports_;
    std::set<std::string> unchecked_;
    int chosen_ = 0;
    /// The row that the last mod to be moved has left.
    int displaced_ = -1;
    ActorId slide_ = timeline_.add({.layer = Actor::unseen_layer});
    Pager pager_{rows_a_page};
    std::vector<ModLine> lines_;
    Pager line_pager_{lines_a_page};
    int since_listing_ = 0;
    bool checking_ = false;
    bool making_starter_ = false;
    bool trimming_ = false;
    std::string shown_folder_;
    Worker worker_;
};

} // namespace

std::unique_ptr<Scene> make_mods_screen(Arcade& arcade) {
    return std::make_unique<ModsScreen>(arcade);
}

} // namespace fourcade
