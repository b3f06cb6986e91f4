#include "content/asset_watcher.hpp"

#include "content/mod_source.hpp"
#include "content/problems.hpp"
#include "core/hash_mix.hpp"

#include <utility>

namespace fourcade {
namespace {

std::uint64_t fingerprint_of(const AssetSource& source) {
    std::uint64_t fingerprint = mixed(0, source.origin());
    for (const std::string& path : source.paths_under("")) {
        fingerprint = mixed(mixed(fingerprint, path), source.stamp(path));
    }
    return fingerprint;
}

} // namespace

std::optional<AssetChange> AssetWatcher::poll() {
    Problems problems;
    const AssetStack scanned = scan_(problems);
    std::vector<std::string> faults = problems.take_new();
    const Fingerprints before = std::exchange(of_mods_, {});
    std::uint64_t now = 0;
    // The order counts even for mods that share no path, since two files may supply one sprite or text.
    for (const SharedSource& source : scanned.sources()) {
        const auto known = before.find(source);
        const std::uint64_t own = known != before.end() ? known->second : fingerprint_of(*source);
        if (dynamic_cast<const ModSource*>(source.get()) != nullptr) {
            of_mods_.emplace(source, own);
        }
        now = mixed(now, own);
    }
    for (const std::string& fault : faults) {
        now = mixed(now, fault);
    }
    if (std::exchange(fingerprint_, now).value_or(now) == now) {
        return std::nullopt;
    }
    AssetChange change{vet_(scanned, problems), std::move(faults)};
    for (std::string& fault : problems.take_new()) {
        change.problems.push_back(std::move(fault));
    }
    return change;
}

} // namespace fourcade
