// One profile's way through Orchard, kept among its statistics (docs/save-formats.md lists their names).
//
// The shipped stages open one after another. A stage that a mod adds is open at once and bars no other.
#pragma once

#include "shell/progress_notes.hpp"

#include <vector>

namespace fourcade {
struct Arcade;
}

namespace fourcade::fruit {

class OrchardProgress : public ProgressNotes {
public:
    static constexpr int most_stars = 3;

    /// What to add to one of the statistics that earn goals.
    struct Gain {
        std::string stat;
        int amount = 0;
    };

    /// Throws Error if the list of stages cannot be used.
    explicit OrchardProgress(Arcade& arcade);

    /// Their ids, in playing order.
    const std::vector<std::string>& stages() const { return stages_; }
    /// 0 until it is won.
    int stars(const std::string& stage) const;
    int stars_earned() const;
    int stars_possible() const;
    /// The command line can ask for any stage, but only an open one is ranked and earns stars and goals.
    bool is_open(const std::string& stage) const;
    /// The stage whose win opens it; empty for one that is always open.
    std::string opened_by(const std::string& stage) const;
    /// Empty after the last.
    std::string next(const std::string& stage) const;

    /// For an open stage. Goals have sums of their own, which a win under changed rules adds nothing to.
    std::vector<Gain> note_win(const std::string& stage, int stars, bool modded);

private:
    std::vector<std::string> stages_;
    std::vector<std::string> shipped_;
};

} // namespace fourcade::fruit
