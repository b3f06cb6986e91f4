#include "app/script_lines.hpp"

#include "app/application.hpp"
#include "core/text.hpp"
#include "platform/synthetic_events.hpp"
#include "platform/virtual_pads.hpp"
#include "stage/pacer.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cstdio>

namespace fourcade {
namespace {

using synthetic::Stroke;

constexpr std::int64_t longest_wait = 100'000'000;
constexpr int longest_idle = 600 * steps_per_second;
constexpr int most_pads = 8;
constexpr int largest_window = 8192;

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

std::int64_t number_in(std::string_view word, std::string_view what, std::int64_t least, std::int64_t most) {
    const std::optional<std::int64_t> number = parse_integer(word);
    if (!number || *number < least || *number > most) {
        throw Error(
            fmt::format("expected {} from {} to {}, found \"{}\"", what, least, most, shortened(word, 40)));
    }
    return *number;
}

Point two_numbers_in(std::string_view words, int least, int most) {
    const auto [first, second] = split(words);
    const auto x = static_cast<int>(number_in(first, "two numbers", least, most));
    return {x, static_cast<int>(number_in(second, "two numbers", least, most))};
}

void wait_steps(Application& application, const std::string& argument) {
    const std::int64_t count = number_in(argument, "a number of steps", 0, longest_wait);
    for (std::int64_t done = 0; done < count && application.running(); ++done) {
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
    return static_cast<int>(number_in(word, "a pad's number", 1, most_pads));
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

template <Stroke Half>
void click(Application& application, const std::string& place) {
    synthetic::click(target_of(application, place), false, Half);
}

template <Stroke Half>
void strike_key(Application& /*application*/, const std::string& name) {
    synthetic::strike_key(name, Half);
}

void resize(Application& application, const std::string& argument) {
    const Point size = two_numbers_in(argument, 1, largest_window);
    synthetic::resize(application.window(), {size.x, size.y});
}

void show_frame(Application& application, const std::string& /*none*/) {
    application.draw(0.5F);
    application.present();
}

void print_textures(Application& /*application*/, const std::string& /*none*/) {
    const TextureUse use = textures_in_use();
    print(Json::object({{"count", use.count}, {"pixels", use.pixels}}));
}

void probe(Application& application, const std::string& line);
void queue(Application& application, const std::string& line);

/// What follows a line. An input has a step, in which a scene hears it, and then a frame.
enum class Sequel : std::uint8_t { step, frame, nothing };

struct Command {
    std::string_view name;
    /// What must follow the name; empty if nothing may.
    std::string_view needs;
    void (*perform)(Application&, const std::string& argument);
    Sequel sequel = Sequel::step;
};

constexpr std::string_view a_place = "a widget's id, or X and Y";
constexpr std::string_view a_key = "a key's name";
constexpr std::string_view an_input = "a line of input, such as key Left";

constexpr std::array commands{
    Command{"wait", "a number of steps", wait_steps, Sequel::frame},
    Command{"idle", "", wait_until_idle, Sequel::frame},
    Command{"dump", "", print_dump, Sequel::nothing},
    Command{"dump-text", "", [](Application& app, const std::string&) { print(app.dump_text()); },
            Sequel::nothing},
    Command{"prompts", "", [](Application& app, const std::string&) { print(app.prompts()); },
            Sequel::nothing},
    Command{"textures", "", print_textures, Sequel::nothing},
    Command{"probe", an_input, probe, Sequel::nothing},
    Command{"queue", an_input, queue, Sequel::nothing},
    Command{"frame", "", show_frame, Sequel::nothing},
    Command{"shot", "a file's name",
            [](Application& app, const std::string& file) { app.save_picture(file); }, Sequel::frame},
    Command{"film", "a file's name", [](Application& app, const std::string& file) { app.start_film(file); },
            Sequel::frame},
    Command{"click", a_place, click<Stroke::both>},
    Command{"mouse-down", a_place, click<Stroke::down>},
    Command{"mouse-up", a_place, click<Stroke::up>},
    Command{
        "right-click", a_place,
        [](Application& app, const std::string& place) { synthetic::click(target_of(app, place), true); }},
    Command{
        "hover", a_place,
        [](Application& app, const std::string& place) { synthetic::move_pointer(target_of(app, place)); }},
    Command{"key", a_key, strike_key<Stroke::both>},
    Command{"key-down", a_key, strike_key<Stroke::down>},
    Command{"key-up", a_key, strike_key<Stroke::up>},
    Command{"tap", a_place, tap<false>},
    Command{"tap-again", a_place, tap<true>},
    Command{"pad", "a button's name", press_pad},
    Command{"stick", "how far to the right and down",
            [](Application&, const std::string& tilt) {
                synthetic::tilt_stick(two_numbers_in(tilt, -100, 100));
            }},
    Command{"plug", "a pad's number", plug_pad},
    Command{"unplug", "a pad's number",
            [](Application&, const std::string& number) { synthetic::unplug_pad(pad_number(number)); }},
    Command{"text", "something to type",
            [](Application&, const std::string& text) { synthetic::type(text); }},
    Command{"clipboard", "something to put there",
            [](Application&, const std::string& text) { Window::write_clipboard(text); }, Sequel::frame},
    Command{"drop", "a file's name",
            [](Application&, const std::string& path) { synthetic::drop_file(path); }},
    Command{"resize", "a width and a height", resize},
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

/// Returns the command, whose input has yet to be heard.
const Command& obey(Application& application, std::string_view line) {
    const auto [name, argument] = split(line);
    const Command& command = command_called(name);
    if (argument.empty() != command.needs.empty()) {
        throw Error(fmt::format("{} needs {}", command.name,
                                command.needs.empty() ? "nothing after it" : command.needs));
    }
    application.live_assets().alert();
    command.perform(application, std::string(argument));
    return command;
}

void obey_input(Application& application, std::string_view line, std::string_view asker) {
    if (command_called(split(line).first).sequel != Sequel::step) {
        throw Error(fmt::format("{} needs {}, and found \"{}\"", asker, an_input, shortened(line, 40)));
    }
    obey(application, line);
}

void queue(Application& application, const std::string& line) {
    obey_input(application, line, "queue");
}

void probe(Application& application, const std::string& line) {
    obey_input(application, line, "probe");
    step(application);
    print(
        Json::object({{"scene", application.scene().name()}, {"focused", application.scene().focused_id()}}));
}

} // namespace

void perform_line(Application& application, std::string_view line) {
    const Command& command = obey(application, line);
    if (command.sequel == Sequel::step) {
        step(application);
    }
    if (command.sequel == Sequel::nothing) {
        return;
    }
    if (Window::is_real()) {
        application.draw(1);
        application.present();
    } else {
        application.rehearse();
    }
}

} // namespace fourcade
