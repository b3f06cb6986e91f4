// The settings of one run: the file's, with the command line's laid over them. Only what changes after that
// is written, off the main thread, which is why a flag is never saved.
#pragma once

#include "core/worker.hpp"
#include "store/settings.hpp"

namespace fourcade {

struct Options;
class Problems;

class SettingsKeeper {
public:
    /// Writes the file if there is none.
    SettingsKeeper(const Options& options, Problems& problems);

    /// For anyone to change.
    Settings& settings() { return settings_; }
    /// If they have changed since the last call, it starts saving them and returns what they were.
    std::optional<Settings> keep();
    void finish() { writer_.finish(); }

private:
    void post_save();

    std::string folder_;
    Problems& problems_;
    Settings settings_;
    Settings kept_;
    /// The writer's own. It lags after a failure, so that the next save makes up for it.
    Settings written_;
    /// Last, so that its jobs end before anything that they use does.
    Worker writer_;
};

} // namespace fourcade
