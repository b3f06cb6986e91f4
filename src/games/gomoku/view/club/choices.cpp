#include "games/gomoku/view/club/choices.hpp"

#include "core/error.hpp"
#include "core/json.hpp"
#include "store/store.hpp"

#include <algorithm>

namespace fourcade::gomoku {
namespace {

struct TimeControl {
    int minutes = 0;
    int increment_seconds = 0;
};

constexpr std::array<TimeControl, option::clock_values.size()> time_controls{{{}, {2, 2}, {5, 3}, {15, 10}}};
constexpr int seconds_a_minute = 60;
static_assert(option::board_values.size() == board_sizes.size());

std::string slot_of(std::string_view group) {
    return std::string("options/").append(group);
}

} // namespace

int Option::index_in(const Options& options) const {
    const auto chosen = options.find(std::string(name));
    const auto found =
        chosen == options.end() ? values.end() : std::find(values.begin(), values.end(), chosen->second);
    return found == values.end() ? 0 : static_cast<int>(found - values.begin());
}

std::string text_in(const Options& options, const char* name) {
    const auto found = options.find(name);
    return found == options.end() ? "" : found->second;
}

Setup setup_in(const Options& options) {
    return {board_sizes.at(option::board.index_in(options)),
            static_cast<Rule>(option::rule.index_in(options))};
}

Terms terms_in(const Options& options) {
    const TimeControl time = time_controls.at(option::clock.index_in(options));
    return {option::opening.value_in(options) == "swap2", time.minutes * seconds_a_minute,
            time.increment_seconds};
}

Options recall_options(const Store& store, std::string_view group) {
    const std::string text = store.saved_game("gomoku", slot_of(group)).value_or("{}");
    try {
        Options options;
        for (const auto& [name, value] : Field::parse(text, "options").members()) {
            options[name] = value.text();
        }
        return options;
    } catch (const Error&) {
        // They take seconds to choose again, which is not worth a complaint.
        return {};
    }
}

void remember_options(Store& store, std::string_view group, const Options& options) {
    Json saved = Json::object();
    for (const auto& [name, value] : options) {
        saved.set(name, value);
    }
    store.save_game("gomoku", slot_of(group), saved.dump());
}

} // namespace fourcade::gomoku
