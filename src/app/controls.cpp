#include "app/controls.hpp"

#include "content/problems.hpp"
#include "platform/button_names.hpp"
#include "stage/rebinding.hpp"
#include "stage/scene.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

namespace fourcade {
namespace {

/// It has no words once the pad is back, which withdraws its toast.
LiveText while_unplugged(const Context& context, int number, std::string_view key) {
    return LiveText::of([&context, number, words = context.strings.live(key, {{"number", number}})] {
        return std::ranges::count(context.pads, number, &Pad::number) == 0 ? words() : std::string();
    });
}

} // namespace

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
    for (const Pad pad : std::exchange(arcade.context.pads, std::move(plugged))) {
        if (std::ranges::count(arcade.context.pads, pad.number, &Pad::number) == 0) {
            arcade.toasts.post(
                {.icon = "ui/gamepad",
                 .heading = while_unplugged(arcade.context, pad.number, "controls.unplugged.heading"),
                 .text = while_unplugged(arcade.context, pad.number, "controls.unplugged.text")});
        }
    }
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
