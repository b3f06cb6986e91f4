// The rule for a sound, music, a font or the icon: the topmost version that can be read is used, and one
// that breaks while it is in use stays as it was.
#pragma once

#include "content/asset_stack.hpp"
#include "content/problems.hpp"

namespace fourcade {

/// The files called `stem` with one of the endings, from the top. If there are none, the one that is missing.
std::vector<AssetFile> versions_of(const AssetStack& assets, const std::string& stem,
                                   std::initializer_list<const char*> endings);

template <class Made>
class Topmost {
public:
    /// Empty if no version could be read.
    const Made& get() const { return made_; }

    /// `versions` run from the top. `load` is given a file, and throws Error. Returns whether it changed.
    template <class Load>
    bool choose(const std::vector<AssetFile>& versions, Problems& problems, Load load) {
        for (const AssetFile& file : versions) {
            const std::uint64_t stamp = file.stamp();
            const bool in_use = made_ && file == file_;
            if (in_use && stamp == stamp_) {
                return false;
            }
            try {
                made_ = load(file);
                file_ = file;
                stamp_ = stamp;
                return true;
            } catch (const Error& error) {
                problems.report(error.what());
            }
            if (in_use) {
                return false;
            }
        }
        const bool had_one = static_cast<bool>(made_);
        made_ = {};
        return had_one;
    }

private:
    Made made_{};
    AssetFile file_;
    std::uint64_t stamp_ = 0;
};

} // namespace fourcade
