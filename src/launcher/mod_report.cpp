#include "launcher/mod_report.hpp"

#include "content/problems.hpp"
#include "core/files.hpp"

#include <algorithm>
#include <array>
#include <iterator>

namespace fourcade {
namespace {

constexpr std::array<std::string_view, 7> kinds{"sprites", "sounds", "music", "fonts",
                                                "strings", "rules",  "levels"};
constexpr std::size_t most_painted = 1000;

ModReport::Change change_under(const ModSource& mod, std::string_view kind) {
    constexpr std::size_t most_places = 8;
    ModReport::Change change{.kind = std::string(kind)};
    for (const std::string& path : mod.paths_under(change.kind)) {
        ++change.count;
        const std::string inner = path.substr(kind.size() + 1);
        const std::string place = inner.substr(0, inner.find_first_of("/."));
        if (change.places.size() < most_places && std::ranges::count(change.places, place) == 0) {
            change.places.push_back(place);
        }
    }
    return change;
}

} // namespace

ModReport survey_mod(const ModLibrary& library, const Mod& mod) {
    ModReport report{.label = {.name = mod.id}};
    Problems left_to_the_check;
    left_to_the_check.attempt([&] {
        const SharedMod source = library.open(mod.path);
        report.label = label_of(*source, left_to_the_check);
        for (const std::string_view kind : kinds) {
            if (ModReport::Change change = change_under(*source, kind); change.count > 0) {
                report.changes.push_back(std::move(change));
            }
        }
        report.needs_trimming = is_folder(mod.path) && source->paths_under("sprites").size() > most_painted;
        if (source->has("icon.png")) {
            report.changes.push_back({.kind = "icon", .count = 1});
        }
    });
    return report;
}

std::vector<std::string> problems_of_mod(const ModDesk& desk, const std::vector<Mod>& mods,
                                         std::size_t index) {
    Problems theirs;
    const std::vector<Mod> beneath(mods.begin() + static_cast<std::ptrdiff_t>(index) + 1, mods.end());
    return desk.check(desk.library.stack(beneath, theirs), mods[index].path);
}

void enter_problems(ModReport& report, const ModDesk& desk, const std::string& path,
                    std::vector<std::string> problems) {
    if (report.changes_any("fonts")) {
        std::ranges::move(desk.check_fonts(path), std::back_inserter(problems));
    }
    for (std::string& problem : problems) {
        if (problem.starts_with(path)) {
            problem.erase(0, problem.find_first_not_of("/: ", path.size()));
        }
    }
    report.problems = std::move(problems);
}

bool ModReport::changes_any(std::string_view kind) const {
    return std::ranges::count(changes, kind, &Change::kind) > 0;
}

} // namespace fourcade
