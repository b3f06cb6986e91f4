// Changes to the bindings that cannot lock a player out: after each, every control has a button on each
// device, and no button has two controls.
#pragma once

#include "stage/bindings.hpp"

namespace fourcade {

struct Rebinding {
    enum class Outcome {
        bound,
        /// `other` had the button, and got the one that it replaces.
        swapped,
        /// `other` had the button, and has another left.
        taken,
        /// It is all that `other` has, and there is none to give in return. Nothing has changed.
        refused,
    };

    Outcome outcome = Outcome::bound;
    Control other = Control::none;
};

/// Puts the button in the place `slot` of the control's list, or after its end.
Rebinding rebind(Bindings& bindings, Device device, Control control, std::size_t slot,
                 const std::string& button);
/// A control's last button stays.
void unbind(Bindings& bindings, Device device, Control control, std::size_t slot);

/// By the names of controls, as the settings hold them.
using Differences = std::map<std::string, Bindings::Buttons>;

/// From the defaults.
Differences differences_of(const Bindings& bindings, Device device);

/// Makes the device's bindings the defaults with these differences, whose buttons must be among `known`, in
/// any case. A button is taken from the control that has it by default. An entry that is wrong, or that would
/// break the rule above, is left out. Returns "CONTROL: cause" for each of those.
std::vector<std::string> adopt(Bindings& bindings, Device device, const Differences& differences,
                               std::span<const std::string_view> known);

} // namespace fourcade
