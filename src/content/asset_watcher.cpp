#include "content/asset_watcher.hpp"

#include "content/asset_source.hpp"
#include "content/problems.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

namespace fourcade {

std::optional<AssetChange> AssetWatcher::poll() {
    constexpr std::uint64_t odd_mixer = 0x100000001b3;
    Problems problems;
    const AssetStack scanned = scan_(problems);
    Stock stock;
    for (const SharedSource& source : scanned.sources()) {
        const std::uint64_t origin = std::hash<std::string>{}(source->origin());
        for (const std::string& path : source->paths_under("")) {
            std::uint64_t& mix = stock[path];
            mix = (mix * odd_mixer + origin) * odd_mixer + source->stamp(path);
        }
    }
    std::vector<std::string> faults = problems.take_new();
    const bool same_faults = std::exchange(scan_problems_, faults) == faults;
    const std::optional<Stock> before = std::exchange(stock_, std::move(stock));
    if (!before || (*before == *stock_ && same_faults)) {
        return std::nullopt;
    }

    std::vector<std::pair<std::string, std::uint64_t>> differences;
    std::set_symmetric_difference(before->begin(), before->end(), stock_->begin(), stock_->end(),
                                  std::back_inserter(differences));
    AssetChange change{vet_(scanned, problems), {}, std::move(faults)};
    for (const auto& difference : differences) {
        if (change.paths.empty() || change.paths.back() != difference.first) {
            change.paths.push_back(difference.first);
        }
    }
    for (std::string& fault : problems.take_new()) {
        change.problems.push_back(std::move(fault));
    }
    return change;
}

} // namespace fourcade
