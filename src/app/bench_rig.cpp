#include "app/bench_rig.hpp"

#include "core/error.hpp"
#include "core/files.hpp"
#include "core/paths.hpp"
#include "stage/pacer.hpp"

#include <fmt/core.h>

namespace fourcade {

TemporaryFolder::TemporaryFolder()
    : path_(fmt::format("{}/fourcade-bench-{:x}", to_utf8(std::filesystem::temp_directory_path()),
                        fresh_seed())) {
    make_folder(path_);
}

TemporaryFolder::~TemporaryFolder() {
    std::error_code ignored;
    std::filesystem::remove_all(to_path(path_), ignored);
}

BenchContent::BenchContent(const AssetStack& assets)
    : sprites(assets, problems), strings(assets, "en", problems),
      fonts(assets, problems), context{assets,   sprites,
                                       strings,  fonts,
                                       problems, [](std::string_view key) { return std::string(key); },
                                       Random(0)} {}

BenchRig::BenchRig(BenchContent& content, const std::vector<Game>& games, const std::string& data_folder)
    : store(data_folder, "Bench"),
      toasts(content.context), arcade{content.context, games, store, settings, toasts},
      scenes(content.context) {
    if (const std::optional<StoreNotice> failure = store.failure()) {
        throw Error(failure->detail);
    }
}

bool BenchRig::frame(const std::vector<Input>& inputs) {
    scenes.step(inputs, step_ms(steps++));
    const bool saves = store.saving();
    store.commit();
    picture = scenes.paint(1);
    arcade.context.sounds.clear();
    return saves;
}

} // namespace fourcade
