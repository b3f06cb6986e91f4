#include "stage/rebinding.hpp"

#include "core/error.hpp"
#include "core/text.hpp"
#include "stage/button_spelling.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

namespace fourcade {
namespace {

using Buttons = Bindings::Buttons;
using Wishes = std::map<Control, Buttons>;

bool holds(const Buttons& buttons, const std::string& button) {
    return std::ranges::find(buttons, button) != buttons.end();
}

Control owner_of(const Bindings& bindings, Device device, const std::string& button) {
    for (const Control control : bindable_controls(device)) {
        if (holds(bindings.buttons(device, control), button)) {
            return control;
        }
    }
    return Control::none;
}

Control control_called(std::string_view name, Device device) {
    std::vector<std::string_view> names;
    for (const Control control : bindable_controls(device)) {
        if (name_of(control) == name) {
            return control;
        }
        names.push_back(name_of(control));
    }
    throw Error(fmt::format("the control {}", unknown_name(name, names)));
}

/// In SDL's spelling, and each once.
Buttons spelt_properly(Device device, const Buttons& buttons, std::span<const std::string_view> known) {
    Buttons spelt;
    for (const std::string& button : buttons) {
        const std::string meant(button_meant(device, button, known));
        if (meant.empty()) {
            throw Error(unknown_name(button, known));
        }
        if (!can_be_bound(meant)) {
            throw Error(fmt::format("\"{}\" belongs to the desktop", meant));
        }
        if (!holds(spelt, meant)) {
            spelt.push_back(meant);
        }
    }
    if (spelt.empty()) {
        throw Error("the list is empty");
    }
    return spelt;
}

struct Clash {
    Control culprit = Control::none;
    std::string cause;
};

/// Stops at the first wish that cannot be granted.
std::optional<Clash> grant(Bindings& bindings, Device device, const Wishes& wishes) {
    for (const Control control : bindable_controls(device)) {
        bindings.set(device, control,
                     wishes.contains(control) ? Buttons() : Bindings::defaults().buttons(device, control));
    }
    for (const auto& [control, buttons] : wishes) {
        for (const std::string& button : buttons) {
            const Control other = owner_of(bindings, device, button);
            if (other == Control::none) {
                continue;
            }
            Buttons left = bindings.buttons(device, other);
            std::erase(left, button);
            if (left.empty() || wishes.contains(other)) {
                return Clash{control, fmt::format("\"{}\" is needed for \"{}\"", button, name_of(other))};
            }
            bindings.set(device, other, std::move(left));
        }
        bindings.set(device, control, buttons);
    }
    return std::nullopt;
}

} // namespace

Rebinding rebind(Bindings& bindings, Device device, Control control, std::size_t slot,
                 const std::string& button) {
    const Control other = owner_of(bindings, device, button);
    Buttons own = bindings.buttons(device, control);
    const bool replaces = slot < own.size();
    if (other == control) {
        if (replaces) {
            std::swap(own[slot], *std::ranges::find(own, button));
            bindings.set(device, control, std::move(own));
        }
        return {};
    }
    Rebinding result{.other = other};
    if (other != Control::none) {
        Buttons theirs = bindings.buttons(device, other);
        if (replaces) {
            *std::ranges::find(theirs, button) = own[slot];
        } else {
            std::erase(theirs, button);
        }
        if (theirs.empty()) {
            return {Rebinding::Outcome::refused, other};
        }
        result.outcome = replaces ? Rebinding::Outcome::swapped : Rebinding::Outcome::taken;
        bindings.set(device, other, std::move(theirs));
    }
    (replaces ? own[slot] : own.emplace_back()) = button;
    bindings.set(device, control, std::move(own));
    return result;
}

void unbind(Bindings& bindings, Device device, Control control, std::size_t slot) {
    if (Buttons own = bindings.buttons(device, control); own.size() > 1 && slot < own.size()) {
        own.erase(own.begin() + static_cast<std::ptrdiff_t>(slot));
        bindings.set(device, control, std::move(own));
    }
}

Differences differences_of(const Bindings& bindings, Device device) {
    Differences differences;
    for (const Control control : bindable_controls(device)) {
        if (const Buttons& own = bindings.buttons(device, control);
            own != Bindings::defaults().buttons(device, control)) {
            differences.emplace(name_of(control), own);
        }
    }
    return differences;
}

std::vector<std::string> adopt(Bindings& bindings, Device device, const Differences& differences,
                               std::span<const std::string_view> known) {
    std::vector<std::string> faults;
    Wishes wishes;
    for (const auto& [name, buttons] : differences) {
        try {
            const Control control = control_called(name, device);
            wishes.emplace(control, spelt_properly(device, buttons, known));
        } catch (const Error& error) {
            faults.push_back(fmt::format("{}: {}", shortened(name, 40), error.what()));
        }
    }
    // A control that falls back wants its own buttons again, which may undo another wish.
    while (const std::optional<Clash> clash = grant(bindings, device, wishes)) {
        faults.push_back(fmt::format("{}: {}", name_of(clash->culprit), clash->cause));
        wishes.erase(clash->culprit);
    }
    return faults;
}

} // namespace fourcade
