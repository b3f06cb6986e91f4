#include "content/vetting.hpp"

#include "content/asset_source.hpp"
#include "content/problems.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <iterator>
#include <set>
#include <tuple>

namespace fourcade {
namespace {

using Faults = std::vector<std::string>;

class SourceWithout final : public AssetSource {
public:
    SourceWithout(SharedSource whole, std::set<std::string> hidden)
        : AssetSource(whole->origin()), whole_(std::move(whole)), hidden_(std::move(hidden)) {}

    std::string name(const std::string& path) const override { return whole_->name(path); }
    bool has(const std::string& path) const override { return !hidden_.contains(path) && whole_->has(path); }
    std::string read(const std::string& path) const override { return whole_->read(path); }
    std::uint64_t stamp(const std::string& path) const override {
        return has(path) ? whole_->stamp(path) : 0;
    }

    std::vector<std::string> paths_under(const std::string& folder) const override {
        std::vector<std::string> paths = whole_->paths_under(folder);
        std::erase_if(paths, [this](const std::string& path) { return hidden_.contains(path); });
        return paths;
    }

private:
    SharedSource whole_;
    std::set<std::string> hidden_;
};

AssetStack without(const AssetStack& assets, const std::vector<AssetFile>& files) {
    AssetStack::Sources sources = assets.sources();
    for (SharedSource& source : sources) {
        std::set<std::string> hidden;
        for (const AssetFile& file : files) {
            if (file.origin() == source->origin()) {
                hidden.insert(file.path());
            }
        }
        if (!hidden.empty()) {
            source = std::make_shared<const SourceWithout>(source, std::move(hidden));
        }
    }
    return AssetStack::of(std::move(sources));
}

/// Those in force, the topmost mod's first. A picture cannot break a rule.
std::vector<AssetFile> suspects_in(const AssetStack& assets, const std::string& game) {
    std::vector<AssetFile> files;
    std::set<std::string> seen;
    for (std::size_t layer = assets.sources().size() - 1; layer > 0; --layer) {
        const SharedSource& source = assets.sources()[layer];
        for (const std::string& folder : {"rules/" + game, "levels/" + game}) {
            for (const std::string& path : source->paths_under(folder)) {
                if (!path.ends_with(".png") && seen.insert(path).second) {
                    files.emplace_back(source, path);
                }
            }
        }
    }
    return files;
}

Faults faults_of(const AssetStack& assets, const FileCheck& check) {
    Problems problems;
    problems.attempt([&] { check(assets, problems); });
    return problems.take_new();
}

/// The suspect that a message names first, if it names any.
const AssetFile* named_in(const std::string& fault, const std::vector<AssetFile>& suspects) {
    const auto place = [&](const AssetFile& file) { return fault.find(file.name()); };
    const auto first = std::ranges::min_element(suspects, {}, place);
    return place(*first) == std::string::npos ? nullptr : &*first;
}

/// Texts are merged key by key, which leads people to expect the same of tables.
std::string with_advice(const std::string& fault, const AssetFile& file, const AssetStack& assets) {
    const bool is_partial = fault.starts_with(file.name() + ": \"") && fault.ends_with("\" is missing") &&
                            assets.layers().front().has(file.path());
    return is_partial ? fault + "; this file replaces the game's whole, so start from a copy of that" : fault;
}

/// For a fault that shows in another file, as when the shipped waves send an enemy that a mod's table lacks:
/// the one suspect without which it goes away, if there is one.
std::vector<AssetFile> causes_of(const std::string& fault, const AssetStack& assets,
                                 const std::vector<AssetFile>& suspects, const FileCheck& check) {
    constexpr std::size_t most_trials = 64;
    for (std::size_t at = 0; at < std::min(suspects.size(), most_trials); ++at) {
        if (std::ranges::count(faults_of(without(assets, {suspects[at]}), check), fault) == 0) {
            return {suspects[at]};
        }
    }
    return {};
}

bool in_natural_order(std::string_view one, std::string_view other) {
    const auto key = [](std::string_view name) {
        const std::size_t digits = name.find_last_not_of("0123456789") + 1;
        return std::tuple(name.substr(0, digits), name.size(), name);
    };
    return key(one) < key(other);
}

} // namespace

AssetStack without_broken(const AssetStack& assets, const std::string& game, const FileCheck& check,
                          Problems& problems) {
    // A fault may hide the next, so each round finds some more.
    constexpr int most_rounds = 24;
    int rounds = 0;
    AssetStack sound = assets;
    std::optional<Faults> built_in_faults;
    for (auto suspects = suspects_in(sound, game); !suspects.empty(); suspects = suspects_in(sound, game)) {
        Faults faults = faults_of(sound, check);
        if (!faults.empty() && !built_in_faults) {
            built_in_faults = faults_of(assets.layers().front(), check);
        }
        // Those are no mod's doing, and their game tells of them when it is opened.
        std::erase_if(faults, [&](const std::string& fault) {
            return std::ranges::count(*built_in_faults, fault) > 0;
        });
        if (faults.empty()) {
            break;
        }
        std::vector<AssetFile> broken;
        for (const std::string& fault : faults) {
            if (const AssetFile* const file = named_in(fault, suspects)) {
                problems.report(with_advice(fault, *file, assets));
                broken.push_back(*file);
            }
        }
        if (broken.empty()) {
            broken = causes_of(faults.front(), sound, suspects, check);
            for (const AssetFile& file : broken) {
                problems.report(fmt::format("{}: not used, since with it {}", file.name(), faults.front()));
            }
        }
        if (broken.empty() || ++rounds > most_rounds) {
            const std::string mod = (broken.empty() ? suspects : broken).front().origin();
            std::ranges::copy_if(suspects, std::back_inserter(broken),
                                 [&](const AssetFile& file) { return file.origin() == mod; });
            problems.report(
                fmt::format("{}: none of its files in rules/{}/ and levels/{}/ is used, since with them {}",
                            mod, game, game, faults.front()));
        }
        sound = without(sound, broken);
    }
    return sound;
}

std::vector<std::string> added_names(const AssetStack& assets, std::string_view folder,
                                     std::initializer_list<std::string_view> endings) {
    const std::vector<AssetStack> layers = assets.layers();
    std::vector<std::string> names;
    std::set<std::string> seen;
    for (const AssetStack& layer : std::span(layers).subspan(1)) {
        const auto first = static_cast<std::ptrdiff_t>(names.size());
        for (const std::string_view ending : endings) {
            for (const std::string& path : layer.list(folder, ending)) {
                const std::string stem = path.substr(0, path.size() - ending.size());
                const auto is_shipped = [&](std::string_view any) {
                    return layers.front().has(stem + std::string(any));
                };
                if (std::ranges::none_of(endings, is_shipped) && seen.insert(stem).second) {
                    names.push_back(stem.substr(folder.size() + 1));
                }
            }
        }
        std::sort(names.begin() + first, names.end(), in_natural_order);
    }
    return names;
}

std::string text_of_tables(const AssetStack& assets, std::initializer_list<std::string_view> paths) {
    std::string text;
    for (const std::string_view path : paths) {
        text += assets.read_json(path).copy().dump();
    }
    return text;
}

} // namespace fourcade
