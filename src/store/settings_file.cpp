#include "store/settings_file.hpp"

#include "core/error.hpp"
#include "core/files.hpp"
#include "core/json.hpp"
#include "store/data_folder.hpp"

#include <array>

namespace fourcade {
namespace {

constexpr std::array<std::string_view, 2> scaling_names{"fitted", "whole"};
constexpr std::array<std::string_view, 3> filter_names{"sharp", "smooth", "scanlines"};

/// The one list of the file's keys.
template <class AnySettings, class Visit>
void each_setting(AnySettings& settings, Visit visit) {
    visit("fullscreen", settings.fullscreen);
    visit("scaling", settings.scaling);
    visit("vsync", settings.vsync);
    visit("filter", settings.filter);
    visit("music-volume", settings.music_volume);
    visit("effects-volume", settings.effects_volume);
    visit("reduced-motion", settings.reduced_motion);
    visit("shake", settings.shake);
    visit("flashes", settings.flashes);
    visit("blood", settings.blood);
    visit("language", settings.language);
    visit("hints", settings.hints);
    visit("quick-spin", settings.quick_spin);
    visit("hidden-games", settings.hidden_games);
    visit("keys", settings.keys);
    visit("pad-buttons", settings.pad_buttons);
}

void read_value(const Field& field, bool& value) {
    value = field.boolean();
}

void read_value(const Field& field, int& volume) {
    volume = field.integer(0, Settings::max_volume);
}

void read_value(const Field& field, std::set<std::string>& ids) {
    for (const Field& id : field.items()) {
        ids.insert(id.text());
    }
}

void read_value(const Field& field, std::string& text) {
    text = field.text();
}

void read_value(const Field& field, Scaling& scaling) {
    scaling = static_cast<Scaling>(field.choice(scaling_names));
}

void read_value(const Field& field, Filter& filter) {
    filter = static_cast<Filter>(field.choice(filter_names));
}

void read_value(const Field& field, Settings::Rebound& rebound) {
    for (const auto& [control, names] : field.members()) {
        std::vector<std::string> texts;
        for (const Field& name : names.items()) {
            texts.push_back(name.text());
        }
        rebound[control] = std::move(texts);
    }
}

Json json_of(Scaling scaling) {
    return scaling_names[static_cast<std::size_t>(scaling)];
}

Json json_of(Filter filter) {
    return filter_names[static_cast<std::size_t>(filter)];
}

Json json_of(const Settings::Rebound& rebound) {
    Json controls = Json::object();
    for (const auto& [control, names] : rebound) {
        controls.set(control, Json::array_of(names));
    }
    return controls;
}

Json json_of(Json value) {
    return value;
}

Json json_of(const std::set<std::string>& ids) {
    return Json::array_of(ids);
}

std::string path_in(const std::string& data_folder) {
    return data_folder + "/settings.json";
}

struct SettingsFile {
    Settings settings;
    /// With the keys that this release does not know.
    Json whole = Json::object();
};

SettingsFile read_settings(const std::string& path, std::vector<std::string>& faults) {
    SettingsFile file;
    if (!is_file(path)) {
        return file;
    }
    try {
        const Field root = Field::parse(read_file(path), path);
        if (!root.is_object()) {
            root.fail("must be an object");
        }
        file.whole = root.copy();
        each_setting(file.settings, [&](std::string_view key, auto& value) {
            try {
                if (const std::optional<Field> field = root.find(key)) {
                    read_value(*field, value);
                }
            } catch (const Error& error) {
                faults.emplace_back(error.what());
            }
        });
    } catch (const Error& error) {
        faults.emplace_back(error.what());
    }
    return file;
}

} // namespace

Settings load_settings(const std::string& data_folder, std::vector<std::string>& faults) {
    return read_settings(path_in(data_folder), faults).settings;
}

void save_settings(const std::string& data_folder, const Settings& settings) {
    const std::string path = path_in(data_folder);
    std::vector<std::string> faults;
    Json whole = read_settings(path, faults).whole;
    if (!faults.empty()) {
        const std::string bytes = read_file(path);
        write_file(path_in(data_folder + "/" + DataFolder{data_folder}.new_damaged_folder()), bytes);
    }
    each_setting(settings,
                 [&whole](std::string_view key, const auto& value) { whole.set(key, json_of(value)); });
    write_file(path, whole.pretty());
}

} // namespace fourcade
