// The loop's part in the controls: it puts the settings' bindings in force, and follows the pads.
#pragma once

#include "core/json.hpp"
#include "shell/arcade.hpp"
#include "stage/input_queue.hpp"

namespace fourcade {

class Scene;

/// An entry that is wrong keeps its default, and is reported as a problem of the file at `path`.
void apply_bindings(const Settings& settings, const std::string& path, Context& context, InputQueue& inputs);

/// Tells the player of each pad that has gone.
void follow_pads(Arcade& arcade, std::vector<Pad> plugged);

/// For a script: each control that the scene shows now, and the name that it is shown under.
Json prompts_of(const Scene& scene, Context& context);

} // namespace fourcade
