#include "app/script.hpp"

#include "app/application.hpp"
#include "core/files.hpp"
#include "core/text.hpp"
#include "platform/synthetic_events.hpp"
#include "platform/virtual_pads.hpp"
#include "stage/pacer.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cstdio>

namespace fourcade {
namespace {

constexpr std::int64_t longest_wait = 100'000'000;
constexpr int longest_idle = 600 * steps_per_second;
constexpr int most_pads = 8;
constexpr std::size_t longest_line = 65536;

/// The first word, and the rest.
std::pair<std::string_view, std::string_view> split(std::string_view line) {
    const std::size_t gap = std::min(line.find_first_of(" \t"), line.size());
    return {line.substr(0, gap), trimmed(line.substr(gap))};
}

/// Waiting for the disk at each step makes a script's outcome the same on a slow machine as on a fast one.
void step(Application& application) {
    application.poll_events();
    application.step();
    application.wait_for_saves();
    application.add_to_film();
}

Point target_of(const Application& application, std::string_view argument) {
    const auto [first, second] = split(argument);
    const std::optional<std::int64_t> x = parse_integer(first);
    const std::optional<std::int64_t> y = parse_integer(second);
    const auto near_screen = [](std::int64_t value) {
        return static_cast<int>(std::clamp<std::int64_t>(value, -10'000, 10'000));
    };
    const Viewport viewport = application.window().viewport();
    if (x && y) {
        return viewport.to_window({near_screen(*x), near_screen(*y)});
    }
    const Widgets& widgets = application.scene().widgets();
    if (const Widget* const widget = find_widget(widgets, argument)) {
        return viewport.to_window(widget->rect.centre());
    }
    std::vector<std::string_view> ids;
    for (const Widget& widget : widgets) {
        ids.emplace_back(widget.id);
    }
    throw Error(fmt::format("in the scene \"{}\", the widget {}", application.scene().name(),
                            unknown_name(argument, ids)));
}

void wait_steps(Application& application, const std::string& argument) {
    const std::optional<std::int64_t> count = parse_integer(argument);
    if (!count || *count < 0 || *count > longest_wait) {
        throw Error(fmt::format("expected a number of steps from 0 to {}, found \"{}\"", longest_wait,
                                shortened(argument, 40)));
    }
    for (std::int64_t done = 0; done < *count && application.running(); ++done) {
        step(application);
    }
}

void wait_until_idle(Application& application, const std::string& /*none*/) {
    application.live_assets().catch_up();
    application.wait_for_saves();
    for (int done = 0; application.busy() && application.running(); ++done) {
        if (done == longest_idle) {
            throw Error("still not idle after ten minutes of game time");
        }
        step(application);
    }
}

void print(const Json& value) {
    std::puts(value.dump().c_str());
    std::fflush(stdout);
}

void print_dump(Application& application, const std::string& /*none*/) {
    application.wait_for_saves();
    print(application.dump());
}

int pad_number(std::string_view word) {
    const std::int64_t number = parse_integer(word).value_or(0);
    if (number < 1 || number > most_pads) {
        throw Error(fmt::format("expected a pad's number from 1 to {}, found \"{}\"", most_pads,
                                shortened(word, 40)));
    }
    return static_cast<int>(number);
}

void press_pad(Application& /*application*/, const std::string& argument) {
    const auto [first, second] = split(argument);
    if (second.empty()) {
        synthetic::tap_pad_button(argument);
    } else {
        synthetic::tap_plugged_pad(pad_number(first), std::string(second));
    }
}

void plug_pad(Application& /*application*/, const std::string& argument) {
    const auto [number, family] = split(argument);
    synthetic::plug_pad(pad_number(number), family.empty() ? "xbox" : std::string(family));
}

template <bool Doubled>
void tap(Application& application, const std::string& place) {
    synthetic::touch(target_of(application, place), application.window().viewport().points, Doubled);
}

void probe(Application& application, const std::string& line);

struct Command {
    std::string_view name;
    /// What must follow the name; empty if nothing may.
    std::string_view needs;
    void (*perform)(Application&, const std::string& argument);
    /// An input is followed by one step, in which a scene hears it.
    bool is_input = true;
    /// It prints its answer, and draws no frame.
    bool is_question = false;
};

constexpr std::string_view a_place = "a widget's id, or X and Y";

constexpr std::array commands{
    Command{"wait", "a number of steps", wait_steps, false},
    Command{"idle", "", wait_until_idle, false},
    Command{"dump", "", print_dump, false, true},
    Command{"dump-text", "", [](Application& app, const std::string&) { print(app.dump_text()); }, false,
            true},
    Command{"prompts", "", [](Application& app, const std::string&) { print(app.prompts()); }, false, true},
    Command{"probe", "a line of input, such as key Left", probe, false, true},
    Command{"shot", "a file's name",
            [](Application& app, const std::string& file) { app.save_picture(file); }, false},
    Command{"film", "a file's name", [](Application& app, const std::string& file) { app.start_film(file); },
            false},
    Command{
        "click", a_place,
        [](Application& app, const std::string& place) { synthetic::click(target_of(app, place), false); }},
    Command{
        "right-click", a_place,
        [](Application& app, const std::string& place) { synthetic::click(target_of(app, place), true); }},
    Command{
        "hover", a_place,
        [](Application& app, const std::string& place) { synthetic::move_pointer(target_of(app, place)); }},
    Command{"key", "a key's name", [](Application&, const std::string& name) { synthetic::tap_key(name); }},
    Command{"tap", a_place, tap<false>},
    Command{"tap-again", a_place, tap<true>},
    Command{"pad", "a button's name", press_pad},
    Command{"plug", "a pad's number", plug_pad},
    Command{"unplug", "a pad's number",
            [](Application&, const std::string& number) { synthetic::unplug_pad(pad_number(number)); }},
    Command{"text", "something to type",
            [](Application&, const std::string& text) { synthetic::type(text); }},
    Command{"clipboard", "something to put there",
            [](Application&, const std::string& text) { Window::write_clipboard(text); }, false},
    Command{"drop", "a file's name",
            [](Application&, const std::string& path) { synthetic::drop_file(path); }},
    Command{"system", "an event's name",
            [](Application&, const std::string& name) { synthetic::system_event(name); }},
};

const Command& command_called(std::string_view name) {
    std::vector<std::string_view> names;
    for (const Command& command : commands) {
        if (command.name == ascii_lower(name)) {
            return command;
        }
        names.push_back(command.name);
    }
    throw Error("the command " + unknown_name(name, names));
}

/// Returns the command, having done all but draw.
const Command& obey(Application& application, std::string_view line) {
    const auto [name, argument] = split(line);
    const Command& command = command_called(name);
    if (argument.empty() != command.needs.empty()) {
        throw Error(fmt::format("{} needs {}", command.name,
                                command.needs.empty() ? "nothing after it" : command.needs));
    }
    application.live_assets().alert();
    command.perform(application, std::string(argument));
    if (command.is_input) {
        step(application);
    }
    return command;
}

void probe(Application& application, const std::string& line) {
    if (!command_called(split(line).first).is_input) {
        throw Error(fmt::format("probe needs a line of input, such as key Left, and found \"{}\"",
                                shortened(line, 40)));
    }
    obey(application, line);
    print(
        Json::object({{"scene", application.scene().name()}, {"focused", application.scene().focused_id()}}));
}

void perform(Application& application, std::string_view line) {
    if (obey(application, line).is_question) {
        return;
    }
    if (Window::is_real()) {
        application.draw(1);
        application.present();
    } else {
        application.rehearse();
    }
}

} // namespace

Script::Script(const std::string& path) : name_(path == "-" ? "standard input" : path) {
    if (path != "-") {
        text_ = decode_text(read_file(path));
    }
}

std::optional<std::string> Script::next_line() {
    if (text_) {
        if (read_ >= text_->size()) {
            return std::nullopt;
        }
        const std::size_t end = std::min(text_->find('\n', read_), text_->size());
        const std::size_t start = std::exchange(read_, end + 1);
        return text_->substr(start, end - start);
    }
    std::string line;
    int byte = 0;
    // A signal ends the read as the end of input does, so SIGTERM quits in good order.
    while ((byte = std::getchar()) != EOF && byte != '\n' && line.size() <= longest_line) {
        line.push_back(static_cast<char>(byte));
    }
    return byte == EOF && line.empty() ? std::nullopt : std::optional(decode_text(line));
}

std::optional<std::string> Script::run(Application& application) {
    for (int number = 1; application.running(); ++number) {
        const std::optional<std::string> line = next_line();
        if (!line) {
            break;
        }
        try {
            if (line->size() > longest_line) {
                throw Error(fmt::format("longer than the limit of {} bytes", longest_line));
            }
            if (const std::string_view words = trimmed(*line); !words.empty() && !words.starts_with('#')) {
                perform(application, words);
            }
        } catch (const Error& error) {
            return fmt::format("{}: line {}: {}", name_, number, error.what());
        }
        application.poll_events();
    }
    return std::nullopt;
}

} // namespace fourcade
