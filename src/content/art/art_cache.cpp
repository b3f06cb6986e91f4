#include "content/art/art_cache.hpp"

#include "content/problems.hpp"

#include <algorithm>
#include <optional>

namespace fourcade {
namespace {

std::uint64_t stamp_of(const AssetStack& assets, const std::string& path) {
    const AssetFile file = assets.file(path);
    return file.stamp() ^ std::hash<std::string>{}(file.origin());
}

} // namespace

void ArtCache::Notes::depend_on(const std::string& path) {
    if (!stamps_.contains(path)) {
        stamps_.emplace(path, stamp_of(assets_, path));
    }
}

ArtCache::Anything ArtCache::fetch_any(const Request& request, Problems& problems,
                                       const std::function<Anything(Notes&)>& make) {
    std::optional<Entry> entry;
    if (const std::scoped_lock lock(mutex_); entries_.contains(request.key)) {
        entry = entries_.at(request.key);
    }
    const auto stands = [&](const auto& stamp) {
        return stamp_of(request.assets, stamp.first) == stamp.second;
    };
    if (!entry || entry->salt != request.salt ||
        !std::all_of(entry->stamps.begin(), entry->stamps.end(), stands)) {
        Anything made = entry ? entry->made : nullptr;
        Notes notes(request.assets);
        try {
            made = make(notes);
        } catch (const Error& error) {
            notes.warn(error.what());
        }
        entry = Entry{std::move(made), request.salt, std::move(notes.stamps_), std::move(notes.warnings_)};
    }
    for (const std::string& warning : entry->warnings) {
        problems.report(warning);
    }
    entry->book = books_;
    const std::scoped_lock lock(mutex_);
    return entries_.insert_or_assign(request.key, std::move(*entry)).first->second.made;
}

bool ArtCache::holds(const std::string& key) const {
    const std::scoped_lock lock(mutex_);
    const auto found = entries_.find(key);
    return found != entries_.end() && found->second.made;
}

void ArtCache::end_book() {
    // Freed once the lock is released.
    std::map<std::string, Entry> unused;
    const std::scoped_lock lock(mutex_);
    for (auto entry = entries_.begin(); entry != entries_.end();) {
        if (const auto here = entry++; here->second.book != books_) {
            unused.insert(entries_.extract(here));
        }
    }
}

} // namespace fourcade
