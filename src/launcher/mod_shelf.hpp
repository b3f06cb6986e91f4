// What the Mods screen shows: the player's mods as they are on the disk, a report on each, and the one that
// is chosen. Whatever is slow runs on a worker.
#pragma once

#include "core/worker.hpp"
#include "launcher/mod_report.hpp"

#include <atomic>
#include <set>

namespace fourcade {

class ModShelf {
public:
    enum class Chore { none, starter, trim };

    /// Needs Arcade::mods. How a change went is told in a toast.
    explicit ModShelf(Arcade& arcade);

    /// Also finds what was dropped on the window, or changed in the file manager.
    void update(int ms);
    bool busy() const { return worker_.busy(); }
    /// Goes up whenever the list, a report or the choice has changed.
    int edition() const { return edition_; }

    /// From the top.
    const std::vector<Mod>& mods() const { return mods_; }
    int count() const { return static_cast<int>(mods_.size()); }
    const ModReport& report(int at) const { return reports_.at(mods_[at].path); }
    /// It follows its mod through the list, and goes to one that is new.
    int chosen() const { return chosen_; }
    void choose(int at);

    bool can_swap(int one, int other) const;
    /// These three are false if they could not be done.
    bool swap(int one, int other);
    bool flip(int at);
    bool show_folder();

    /// One at a time.
    Chore chore() const { return chore_; }
    int percent_done() const { return percent_; }
    void make_starter();
    void trim_chosen();

private:
    void list();
    void survey();
    void check_next();
    bool attempt(const std::function<void()>& change);
    bool keep(const std::vector<Mod>& changed);
    /// `work` runs on the worker, where it may make live texts but not word them.
    void start(Chore chore, std::function<Toast()> work);

    Arcade& arcade_;
    const ModDesk& desk_;
    std::vector<Mod> mods_;
    /// Those in force when the mods were last listed: the stack is replaced whenever a file changes.
    AssetStack::Sources sources_;
    /// These two go by a mod's path.
    std::map<std::string, ModReport> reports_;
    std::set<std::string> unchecked_;
    int chosen_ = 0;
    int edition_ = 0;
    int since_listing_ = 0;
    bool checking_ = false;
    Chore chore_ = Chore::none;
    std::atomic<int> percent_ = 0;
    /// Last, so that its job ends before anything that it uses does.
    Worker worker_;
};

} // namespace fourcade
