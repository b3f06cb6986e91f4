// Keeps the running game's content as its files are. A worker looks for changes, and reads and decodes what
// has changed; the result is swapped in between two steps.
#pragma once

#include "content/asset_watcher.hpp"
#include "content/sprite_book.hpp"
#include "content/strings.hpp"
#include "core/worker.hpp"

#include <set>

namespace fourcade {

class LiveAssets {
public:
    struct Content {
        AssetStack& assets;
        SpriteBook& sprites;
        Strings& strings;
        Problems& problems;
        /// Called after each swap, for what the platform holds. It reports to the Problems that it is given.
        std::function<void(Problems&)> on_change;
    };

    /// The watcher must have taken stock before the content was read.
    LiveAssets(AssetWatcher watcher, std::string language, Content content);

    /// Call it each step. It never waits, but in lockstep, where it catches up once a second if it was
    /// alerted.
    void step(bool lockstep);
    /// For a script, whose files change between its lines, and whose long waits need no looks.
    void alert() { alerted_ = true; }
    /// Returns when every change so far is in force.
    void catch_up();
    /// Swaps the texts at once, and keeps to this language from now on.
    void use_language(const std::string& code);

private:
    struct Reload;

    void post_look();
    /// This one runs on the worker. Null if nothing has changed.
    std::shared_ptr<Reload> look();
    void apply(Reload& reload);
    void tell_faults();

    Content content_;
    /// The worker's own, from here...
    AssetWatcher watcher_;
    std::string language_;
    SpriteBook::Reprinter reprint_;
    AssetStack last_assets_;
    /// ...to here: the faults in the texts as the mods in use first had them.
    std::set<std::string> old_text_faults_;

    /// A file that is being written is broken only for a moment, so faults wait for a look that finds no
    /// change.
    std::optional<std::set<std::string>> untold_;
    std::set<std::string> told_;
    std::int64_t steps_since_look_ = 0;
    bool alerted_ = false;
    /// Last, so that its job ends before anything that it uses does.
    Worker worker_;
};

} // namespace fourcade
