#include "app/settings_keeper.hpp"

#include "app/options.hpp"
#include "content/problems.hpp"
#include "store/settings_file.hpp"

#include <utility>

namespace fourcade {
namespace {

Settings first_settings(const Options& options, Problems& problems) {
    std::vector<std::string> faults;
    Settings settings = load_settings(options.data_folder(), faults);
    for (std::string& fault : faults) {
        problems.report(std::move(fault));
    }
    settings.fullscreen = options.fullscreen.value_or(settings.fullscreen);
    settings.language = options.language.value_or(settings.language);
    return settings;
}

} // namespace

SettingsKeeper::SettingsKeeper(const Options& options, Problems& problems)
    : folder_(options.data_folder()), problems_(problems), settings_(first_settings(options, problems)),
      kept_(settings_), written_(settings_) {
    post_save();
}

std::optional<Settings> SettingsKeeper::keep() {
    writer_.collect();
    if (settings_ == kept_) {
        return std::nullopt;
    }
    post_save();
    return std::exchange(kept_, settings_);
}

void SettingsKeeper::post_save() {
    writer_.post([this, settings = settings_]() -> Worker::Result {
        try {
            const std::string set_aside = save_settings(folder_, written_, settings);
            written_ = settings;
            if (!set_aside.empty()) {
                return [this, set_aside] {
                    problems_.report(
                        "settings.json: it could not be read, and has been written afresh; the old one is " +
                        set_aside);
                };
            }
        } catch (const Error& error) {
            // A file that would hold only the defaults is no loss.
            if (settings != written_) {
                return [this, message = std::string(error.what())] { problems_.report(message); };
            }
        }
        return {};
    });
}

} // namespace fourcade
