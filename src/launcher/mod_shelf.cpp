#include "launcher/mod_shelf.hpp"

#include "content/problems.hpp"
#include "core/files.hpp"

#include <algorithm>

namespace fourcade {
namespace {

constexpr int listing_ms = 500;

Toast failure(const Strings& strings, const std::string& cause) {
    return {.heading = strings.live("mods.failed"), .text = cause};
}

void put_at_bottom(const ModLibrary& library, const std::string& id) {
    Problems told_by_the_list;
    std::vector<Mod> mods = library.mods(told_by_the_list);
    std::stable_partition(mods.begin(), mods.end(), [&](const Mod& mod) { return mod.id != id; });
    library.keep(mods);
}

} // namespace

ModShelf::ModShelf(Arcade& arcade) : arcade_(arcade), desk_(*arcade.mods) {
    list();
}

void ModShelf::update(int ms) {
    since_listing_ += ms;
    if (since_listing_ >= listing_ms || arcade_.context.assets.sources() != sources_) {
        list();
    }
    if (arcade_.context.lockstep) {
        worker_.finish();
    }
    worker_.collect();
}

void ModShelf::choose(int at) {
    chosen_ = at;
    ++edition_;
}

void ModShelf::list() {
    since_listing_ = 0;
    Context& context = arcade_.context;
    std::vector<Mod> found = desk_.library.mods(context.problems);
    if (found == mods_ && context.assets.sources() == sources_) {
        return;
    }
    sources_ = context.assets.sources();
    const std::string chosen = mods_.empty() ? "" : mods_[chosen_].path;
    mods_ = std::move(found);
    int choice =
        static_cast<int>(std::ranges::find(mods_, chosen, &Mod::path) - mods_.begin()) % std::max(count(), 1);
    for (int at = count() - 1; at >= 0; --at) {
        const Mod& mod = mods_[at];
        const bool is_new = reports_.try_emplace(mod.path, ModReport{.label = {.name = mod.id}}).second;
        choice = is_new ? at : choice;
        unchecked_.insert(mod.path);
    }
    choose(choice);
    survey();
}

void ModShelf::survey() {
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
void ModShelf::check_next() {
    ++edition_;
    auto next = std::ranges::find_if(mods_, [this](const Mod& mod) { return unchecked_.contains(mod.path); });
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

bool ModShelf::attempt(const std::function<void()>& change) {
    try {
        change();
        return true;
    } catch (const Error& error) {
        arcade_.toasts.post(failure(arcade_.context.strings, error.what()));
        return false;
    }
}

bool ModShelf::keep(const std::vector<Mod>& changed) {
    const bool kept = attempt([&] { desk_.library.keep(changed); });
    list();
    return kept;
}

bool ModShelf::can_swap(int one, int other) const {
    return other >= 0 && other < count() && !mods_[one].given && !mods_[other].given;
}

bool ModShelf::swap(int one, int other) {
    std::vector<Mod> changed = mods_;
    std::swap(changed[one], changed[other]);
    return keep(changed);
}

bool ModShelf::flip(int at) {
    std::vector<Mod> changed = mods_;
    changed[at].enabled = !changed[at].enabled;
    return !changed[at].given && keep(changed);
}

bool ModShelf::show_folder() {
    const std::string& folder = desk_.library.folder();
    if (!attempt([&] { make_folder(folder); })) {
        return false;
    }
    if (!desk_.show_folder(folder)) {
        arcade_.toasts.post({.icon = "ui/icon/folder",
                             .heading = arcade_.context.strings.live("mods.folder.is-at"),
                             .text = folder});
    }
    return true;
}

void ModShelf::start(Chore chore, std::function<Toast()> work) {
    chore_ = chore;
    percent_ = 0;
    worker_.post([this, work = std::move(work)]() -> Worker::Result {
        Toast news;
        try {
            news = work();
        } catch (const Error& error) {
            news = failure(arcade_.context.strings, error.what());
        }
        return [this, news] {
            chore_ = Chore::none;
            arcade_.toasts.post(news);
            list();
            survey();
        };
    });
}

void ModShelf::make_starter() {
    start(Chore::starter, [this]() -> Toast {
        const std::string id = desk_.library.add("my-mod", [this](const std::string& folder) {
            desk_.write_starter(folder, [this](int percent) { percent_ = percent; });
        });
        // On top, its unchanged pictures would hide those of every other mod.
        put_at_bottom(desk_.library, id);
        const Strings& strings = arcade_.context.strings;
        return {.icon = "ui/icon/pencil",
                .heading = strings.live("mods.starter.done"),
                .text = strings.live("mods.starter.next", {{"name", id}})};
    });
}

void ModShelf::trim_chosen() {
    start(Chore::trim, [this, path = mods_[chosen_].path]() -> Toast {
        const int deleted = desk_.trim_starter(path, [this](int percent) { percent_ = percent; });
        const Strings& strings = arcade_.context.strings;
        return {.icon = "ui/icon/bin",
                .heading = strings.live("mods.trim.done", {{"count", deleted}}),
                .text = strings.live("mods.trim.next")};
    });
}

} // namespace fourcade
