// FruitFest while nobody is playing it.
#pragma once

#include <memory>

namespace fourcade {
class Vignette;
struct Context;
} // namespace fourcade

namespace fourcade::fruit {

std::unique_ptr<Vignette> make_title_backdrop(Context& context);
/// The greedy bot playing Classic, on as many rows as fit a cabinet's screen.
std::unique_ptr<Vignette> make_miniature(Context& context);

} // namespace fourcade::fruit
