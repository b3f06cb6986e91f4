#include "content/asset_watcher.hpp"

#include "content/asset_source.hpp"
#include "content/problems.hpp"
#include "core/hash_mix.hpp"

#include <utility>

namespace fourcade {
namespace {

/// The order counts even for mods that share no path, since two files may supply one sprite or text.
std::uint64_t fingerprint_of(const AssetStack& assets) {
    std::uint64_t fingerprint = 0;
    for (const SharedSource& source : assets.sources()) {
        fingerprint = mixed(fingerprint, source->origin());
        for (const std::string& path : source->paths_under("")) {
            fingerprint = mixed(mixed(fingerprint, path), source->stamp(path));
        }
    }
    return fingerprint;
}

} // namespace

std::optional<AssetChange> AssetWatcher::poll() {
    Problems problems;
    const AssetStack scanned = scan_(problems);
    std::vector<std::string> faults = problems.take_new();
    std::uint64_t now = fingerprint_of(scanned);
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
