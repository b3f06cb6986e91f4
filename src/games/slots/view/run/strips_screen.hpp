// The strips during a round: their order, where each reel stands, what each symbol pays, and the pay lines.
#pragma once

#include "games/slots/rules/run_situation.hpp"

namespace fourcade {
class Scene;
struct Arcade;
} // namespace fourcade

namespace fourcade::slots {

/// An overlay. It keeps a copy of `now`.
std::unique_ptr<Scene> make_strips_screen(Arcade& arcade, const Situation& now);

} // namespace fourcade::slots
