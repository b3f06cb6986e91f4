// What the Mods screen tells of one mod. Making a report reads files, so it is done on a worker.
#pragma once

#include "launcher/mod_desk.hpp"

namespace fourcade {

struct ModReport {
    /// The mod's files of one kind.
    struct Change {
        /// Its text is mods.kinds.KIND.
        std::string kind;
        int count = 0;
        /// The folders, or else the files, that they are in or are.
        std::vector<std::string> places;
    };

    ModLabel label;
    std::vector<Change> changes;
    /// Without the mod's own path. Nothing until it has been checked.
    std::optional<std::vector<std::string>> problems;
    /// A folder of more pictures than anyone paints, as a starter mod is.
    bool needs_trimming = false;

    bool changes_any(std::string_view kind) const;
};

/// Quick: all but the problems.
ModReport survey_mod(const ModLibrary& library, const Mod& mod);
/// Of `mods[index]`, over those of the rest of the list that are on.
std::vector<std::string> problems_of_mod(const ModDesk& desk, const std::vector<Mod>& mods,
                                         std::size_t index);
/// Back on the main thread, with those problems.
void enter_problems(ModReport& report, const ModDesk& desk, const std::string& path,
                    std::vector<std::string> problems);

} // namespace fourcade
