// Finds out what has changed among the assets: a file of a mod or of the built-in folder, and the mods
// themselves as they come, go, are switched or change places. Options::watcher() makes the program's.
#pragma once

#include "content/asset_stack.hpp"

#include <functional>
#include <map>
#include <optional>

namespace fourcade {

class Problems;

struct AssetChange {
    /// To be assigned over the stack in use. Handles on the old one's files stay safe to use.
    AssetStack assets;
    /// To be reported: mods that cannot be opened, and tables that were set aside.
    std::vector<std::string> problems;
};

class AssetWatcher {
public:
    /// Opens a mod again only if it has changed, as ModLibrary does, and reads no file.
    using Scan = std::function<AssetStack(Problems&)>;
    /// What is slower, and so is done only after a change.
    using Vet = std::function<AssetStack(const AssetStack&, Problems&)>;

    /// Touches no file.
    AssetWatcher(Scan scan, Vet vet) : scan_(std::move(scan)), vet_(std::move(vet)) {}

    /// What has changed since the last call, if anything. The first call only takes stock, so make it at
    /// start-up. It throws no Error, and may run on any one thread at a time.
    std::optional<AssetChange> poll();

private:
    using Fingerprints = std::map<std::shared_ptr<const AssetSource>, std::uint64_t>;

    Scan scan_;
    Vet vet_;
    std::optional<std::uint64_t> fingerprint_;
    /// Spares a second look at each file of a mod that the scan has found unchanged.
    Fingerprints of_mods_;
};

} // namespace fourcade
