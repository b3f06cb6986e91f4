#include "stage/rebinding.hpp"

#include "core/random.hpp"

#include <doctest/doctest.h>

#include <array>

namespace fourcade {
namespace {

constexpr std::array<std::string_view, 26> known{
    "Up",  "Down", "Left", "Right", "W", "S", "A", "D", "Return", "Space", "Escape", "P",      "Pause",
    "Tab", "Z",    "X",    "Q",     "E", "R", "C", "1", "2",      "3",     "4",      "PageUp", "PageDown"};

/// Every control has a key, and each of its keys means it.
bool locks_nobody_out(const Bindings& bindings) {
    for (const Control control : bindable_controls(Device::keyboard)) {
        const Bindings::Buttons& keys = bindings.buttons(Device::keyboard, control);
        for (const std::string& key : keys) {
            if (bindings.control_for(Device::keyboard, key) != control) {
                return false;
            }
        }
        if (keys.empty()) {
            return false;
        }
    }
    return true;
}

Control any_control(Random& random) {
    const auto controls = bindable_controls(Device::keyboard);
    return controls[random.between(0, static_cast<int>(controls.size()) - 1)];
}

std::string any_key(Random& random) {
    return std::string(known.at(random.between(0, known.size() - 1)));
}

std::vector<std::string> faults_of(const Differences& differences) {
    Bindings bindings;
    std::vector<std::string> faults = adopt(bindings, Device::keyboard, differences, known);
    CHECK(bindings == Bindings::defaults());
    return faults;
}

} // namespace

TEST_CASE("no run of rebindings locks a player out, and each survives the settings file") {
    Random random(7);
    Bindings bindings;
    for (int round = 0; round < 150; ++round) {
        const Control control = any_control(random);
        const auto slot = static_cast<std::size_t>(random.between(0, 1));
        if (round % 5 == 0) {
            unbind(bindings, Device::keyboard, control, slot);
        } else {
            const std::string key = any_key(random);
            const bool refused =
                rebind(bindings, Device::keyboard, control, slot, key).outcome == Rebinding::Outcome::refused;
            REQUIRE((bindings.control_for(Device::keyboard, key) == control) != refused);
        }
        REQUIRE(locks_nobody_out(bindings));
        Bindings read;
        REQUIRE(adopt(read, Device::keyboard, differences_of(bindings, Device::keyboard), known).empty());
        REQUIRE(read == bindings);
    }
}

TEST_CASE("nothing typed into the settings locks a player out") {
    Random random(8);
    for (int round = 0; round < 150; ++round) {
        Differences typed;
        for (int entry = 0; entry < round % 7; ++entry) {
            const std::string name(name_of(any_control(random)));
            typed[name].push_back(any_key(random));
        }
        Bindings bindings;
        adopt(bindings, Device::keyboard, typed, known);
        REQUIRE(locks_nobody_out(bindings));
    }
}

TEST_CASE("a wrong entry names its cause, and leaves the default") {
    using Faults = std::vector<std::string>;
    CHECK(faults_of({{"up", {}}}) == Faults{"up: the list is empty"});
    CHECK(faults_of({{"confrim", {"W"}}}) ==
          Faults{R"(confrim: the control "confrim" is unknown; did you mean "confirm"?)"});
    CHECK(faults_of({{"action", {"x"}}}) == Faults{R"(action: "X" is needed for "extra")"});
}

TEST_CASE("the keypad stands in for its twins until it is bound, and the stick always steers") {
    Bindings bindings;
    CHECK(bindings.control_for(Device::keyboard, "Keypad Enter") == Control::confirm);
    CHECK(bindings.control_for(Device::keyboard, "Keypad 2") == Control::hotkey_2);
    rebind(bindings, Device::keyboard, Control::down, 0, "Keypad 2");
    CHECK(bindings.control_for(Device::keyboard, "Keypad 2") == Control::down);
    rebind(bindings, Device::pad, Control::confirm, 0, "dpup");
    CHECK(bindings.control_for(Device::pad, "a") == Control::up);
    CHECK(bindings.control_for(Device::pad, stick_name(Control::up)) == Control::up);
}

} // namespace fourcade
