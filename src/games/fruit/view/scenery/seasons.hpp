// The four places where Orchard is played, and what lives in each.
#pragma once

#include <memory>
#include <string_view>

namespace fourcade {
class Vignette;
struct Context;
} // namespace fourcade

namespace fourcade::fruit {

/// Null unless `season` is "spring", "summer", "autumn" or "winter".
std::unique_ptr<Vignette> make_season(Context& context, std::string_view season);

} // namespace fourcade::fruit
