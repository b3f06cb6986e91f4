#include "store/settings_file.hpp"

#include "core/error.hpp"
#include "core/files.hpp"
#include "core/json.hpp"
#include "core/json_text.hpp"
#include "core/spelling.hpp"
#include "core/text.hpp"
#include "store/data_folder.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <span>

namespace fourcade {
namespace {

constexpr std::array<std::string_view, 2> scaling_names{"fitted", "whole"};
constexpr std::array<std::string_view, 3> filter_names{"sharp", "smooth", "scanlines"};

/// The one list of the file's keys.
template <class Visit>
void each_setting(Visit visit) {
    visit("language", &Settings::language);
    visit("music-volume", &Settings::music_volume);
    visit("effects-volume", &Settings::effects_volume);
    visit("hints", &Settings::hints);
    visit("quick-spin", &Settings::quick_spin);
    visit("hidden-games", &Settings::hidden_games);
    visit("fullscreen", &Settings::fullscreen);
    visit("scaling", &Settings::scaling);
    visit("filter", &Settings::filter);
    visit("vsync", &Settings::vsync);
    visit("reduced-motion", &Settings::reduced_motion);
    visit("shake", &Settings::shake);
    visit("flashes", &Settings::flashes);
    visit("blood", &Settings::blood);
    visit("keys", &Settings::keys);
    visit("pad-buttons", &Settings::pad_buttons);
    visit("window", &Settings::window);
}

/// In any letter case.
std::size_t choice_of(const Field& field, std::span<const std::string_view> names) {
    const auto found = std::ranges::find(names, field.is_text() ? ascii_lower(trimmed(field.text())) : "");
    if (found == names.end()) {
        std::string allowed;
        for (const std::string_view name : names) {
            allowed += fmt::format("{}\"{}\"",
                                   name == names.front() ? "" : (name == names.back() ? " or " : ", "), name);
        }
        field.fail(fmt::format("expected {}, found {}", allowed, shortened(field.copy().dump(), 40)));
    }
    return static_cast<std::size_t>(found - names.begin());
}

/// One name may stand for a list of one.
std::vector<std::string> names_of(const Field& field) {
    std::vector<std::string> names;
    for (const Field& name : field.is_text() ? std::vector{field} : field.items()) {
        names.push_back(name.text());
    }
    return names;
}

class Reader {
public:
    explicit Reader(std::vector<std::string>& faults) : faults_(faults) {}

    /// Leaves `value` alone if the field is wrong.
    template <class Value>
    bool attempt(const Field& field, Value& value) {
        try {
            read(field, value);
            return true;
        } catch (const Error& error) {
            faults_.emplace_back(error.what());
            return false;
        }
    }

private:
    static void read(const Field& field, bool& on) { on = field.boolean(); }
    static void read(const Field& field, int& volume) { volume = field.integer(0, Settings::max_volume); }
    static void read(const Field& field, std::string& text) { text = trimmed(field.text()); }
    static void read(const Field& field, std::vector<std::string>& names) { names = names_of(field); }

    static void read(const Field& field, Scaling& scaling) {
        scaling = static_cast<Scaling>(choice_of(field, scaling_names));
    }

    static void read(const Field& field, Filter& filter) {
        filter = static_cast<Filter>(choice_of(field, filter_names));
    }

    static void read(const Field& field, std::set<std::string>& ids) {
        for (const std::string& id : names_of(field)) {
            ids.insert(ascii_lower(trimmed(id)));
        }
    }

    static void read(const Field& field, std::optional<WindowPlace>& place) {
        constexpr int furthest = 1'000'000;
        field.allow_only({"x", "y", "width", "height", "maximised"});
        const std::optional<Field> maximised = field.find("maximised");
        place = WindowPlace{{field["x"].integer(-furthest, furthest), field["y"].integer(-furthest, furthest),
                             field["width"].integer(1, furthest), field["height"].integer(1, furthest)},
                            maximised && maximised->boolean()};
    }

    void read(const Field& field, Settings::Rebound& rebound) {
        for (const auto& [control, bound] : field.members()) {
            if (std::vector<std::string> names; attempt(bound, names)) {
                rebound[control] = std::move(names);
            }
        }
    }

    std::vector<std::string>& faults_;
};

Json json_of(Json value) {
    return value;
}

Json json_of(Scaling scaling) {
    return scaling_names[static_cast<std::size_t>(scaling)];
}

Json json_of(Filter filter) {
    return filter_names[static_cast<std::size_t>(filter)];
}

Json json_of(const std::set<std::string>& ids) {
    return Json::array_of(ids);
}

Json json_of(const Settings::Rebound& rebound) {
    Json controls = Json::object();
    for (const auto& [control, names] : rebound) {
        controls.set(control, Json::array_of(names));
    }
    return controls;
}

Json json_of(const std::optional<WindowPlace>& place) {
    if (!place) {
        return {};
    }
    const Rect area = place->area;
    return Json::object({{"x", area.x},
                         {"y", area.y},
                         {"width", area.w},
                         {"height", area.h},
                         {"maximised", place->maximised}});
}

std::string default_text() {
    const Settings defaults;
    Json whole = Json::object();
    each_setting([&](std::string_view key, auto member) { whole.set(key, json_of(defaults.*member)); });
    return whole.pretty();
}

/// Empty for a file that is missing or blank.
std::string bytes_of(const std::string& path) {
    const std::string bytes = is_file(path) ? read_file(path) : "";
    return trimmed(decode_text(bytes)).empty() ? "" : bytes;
}

Field object_in(std::string_view bytes, const std::string& path) {
    const Field root = Field::parse(bytes, path);
    if (!root.is_object()) {
        root.fail("must be an object");
    }
    return root;
}

bool holds_an_object(std::string_view bytes) {
    try {
        object_in(bytes, "");
        return true;
    } catch (const Error&) {
        return false;
    }
}

/// It stands for "filter": "scanlines" in a file that names no filter.
constexpr std::string_view scanlines_key = "scanlines";

void name_unknown_keys(const Field& root, const std::string& path, std::vector<std::string>& faults) {
    std::vector<std::string_view> keys;
    each_setting([&keys](std::string_view key, auto /*member*/) { keys.push_back(key); });
    for (const auto& [key, value] : root.members()) {
        if (key != scanlines_key && std::ranges::find(keys, key) == keys.end()) {
            const std::string_view nearest = nearest_name(key, keys);
            faults.push_back(
                fmt::format("{}: \"{}\" is not a setting{}", path, shortened(key, 60),
                            nearest.empty() ? "" : fmt::format("; did you mean \"{}\"?", nearest)));
        }
    }
}

} // namespace

std::string settings_file_in(const std::string& data_folder) {
    return data_folder + "/settings.json";
}

Settings load_settings(const std::string& data_folder, std::vector<std::string>& faults) {
    const std::string path = settings_file_in(data_folder);
    Settings settings;
    try {
        if (const std::string bytes = bytes_of(path); !bytes.empty()) {
            const Field root = object_in(bytes, path);
            Reader reader(faults);
            if (const std::optional<Field> field = root.find(scanlines_key)) {
                bool scanlines = false;
                reader.attempt(*field, scanlines);
                settings.filter = scanlines ? Filter::scanlines : settings.filter;
            }
            each_setting([&](std::string_view key, auto member) {
                if (const std::optional<Field> field = root.find(key)) {
                    reader.attempt(*field, settings.*member);
                }
            });
            name_unknown_keys(root, path, faults);
        }
    } catch (const Error& error) {
        faults.push_back(
            fmt::format("All settings are at their defaults until this is mended. {}", error.what()));
    }
    return settings;
}

std::string save_settings(const std::string& data_folder, const Settings& before, const Settings& after) {
    const std::string path = settings_file_in(data_folder);
    std::string bytes = bytes_of(path);
    std::string set_aside;
    if (!bytes.empty() && !holds_an_object(bytes)) {
        Settings only_moved = before;
        only_moved.window = after.window;
        // The window's place is not worth taking away a file that lacks only a comma.
        if (only_moved == after) {
            return {};
        }
        set_aside = settings_file_in(data_folder + "/" + DataFolder{data_folder}.new_damaged_folder());
        write_file(set_aside, std::exchange(bytes, {}));
    }
    if (!bytes.empty() && before == after) {
        return {};
    }
    // A new file gets all that is in force, bar the two settings that a flag may have made.
    const Settings in_file =
        bytes.empty() ? Settings{.fullscreen = before.fullscreen, .language = before.language} : before;
    std::string text = bytes.empty() ? default_text() : decode_text(bytes);
    each_setting([&](std::string_view key, auto member) {
        if (in_file.*member != after.*member) {
            text = with_member(std::move(text), key, json_of(after.*member));
        }
    });
    write_file(path, text);
    return set_aside;
}

} // namespace fourcade
