// The odds page of both modes.
#pragma once

#include <memory>

namespace fourcade {
class Scene;
struct Arcade;
} // namespace fourcade

namespace fourcade::slots {

struct Situation;
struct Tables;

/// Neither keeps a reference to what it is given.
std::unique_ptr<Scene> make_classic_odds_screen(Arcade& arcade, const Tables& tables);
std::unique_ptr<Scene> make_run_odds_screen(Arcade& arcade, const Situation& now);

} // namespace fourcade::slots
