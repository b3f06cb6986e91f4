#pragma once

#include <memory>

namespace fourcade {
class GameScene;
struct Arcade;
struct Sitting;
} // namespace fourcade

namespace fourcade::fruit {

/// Plays a stage of Orchard, new or saved. Throws Error for a save or a stage that cannot be used.
std::unique_ptr<GameScene> open_orchard(Arcade& arcade, const Sitting& sitting);

} // namespace fourcade::fruit
