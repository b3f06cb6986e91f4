#pragma once

#include <memory>

namespace fourcade {
class GameScene;
struct Arcade;
struct Sitting;
} // namespace fourcade

namespace fourcade::fruit {

/// Plays a run of Classic, new or saved. Throws Error for a save or a table that cannot be used.
std::unique_ptr<GameScene> open_classic(Arcade& arcade, const Sitting& sitting);

} // namespace fourcade::fruit
