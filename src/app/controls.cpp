#include "app/controls.hpp"

#include "content/problems.hpp"
#include "platform/button_names.hpp"
#include "stage/rebinding.hpp"
#include "stage/scene.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace fourcade {

void apply_bindings(const Settings& settings, const std::string& path, Context& context, InputQueue& inputs) {
    Bindings bindings;
    const auto read = [&](Device device, std::string_view field, const Settings::Rebound& rebound) {
        if (rebound.empty()) {
            return;
        }
        for (const std::string& fault : adopt(bindings, device, rebound, button_names(device))) {
            context.problems.report(fmt::format("{}: {}.{}", path, field, fault));
        }
    };
    read(Device::keyboard, "keys", settings.keys);
    read(Device::pad, "pad-buttons", settings.pad_buttons);
    if (bindings != context.bindings) {
        inputs.use(bindings);
        context.bindings = std::move(bindings);
    }
}

void follow_pads(Arcade& arcade, std::vector<Pad> plugged) {
    const Strings& strings = arcade.context.strings;
    for (const Pad pad : arcade.context.pads) {
        if (std::ranges::find(plugged, pad) == plugged.end()) {
            arcade.toasts.post({.icon = "ui/gamepad",
                                .heading = strings("controls.unplugged.heading", {{"number", pad.number}}),
                                .text = strings("controls.unplugged.text")});
        }
    }
    arcade.context.pads = std::move(plugged);
}

Json prompts_of(const Scene& scene, Context& context) {
    Json shown = Json::object();
    context.on_prompt = [&shown](Control control, const std::string& name) {
        shown.set(std::string(name_of(control)), name);
    };
    DrawList unseen;
    Painter painter(context, unseen, 1);
    scene.draw(painter);
    context.on_prompt = nullptr;
    return shown;
}

} // namespace fourcade
