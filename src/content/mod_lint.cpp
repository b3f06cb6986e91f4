#include "content/mod_lint.hpp"

#include "content/mod_library.hpp"
#include "content/problems.hpp"

namespace fourcade {

void lint_mods(const AssetStack& assets, Problems& problems) {
    for (const SharedSource& source : assets.sources()) {
        if (const auto* const mod = dynamic_cast<const ModSource*>(source.get())) {
            for (const std::string& fault : mod->faults()) {
                problems.report(fault);
            }
            label_of(*mod, problems);
            lint_files(*mod, assets, problems);
            lint_texts(*mod, assets, problems);
        }
    }
}

} // namespace fourcade
