#include "content/map.hpp"

#include "core/error.hpp"
#include "core/text.hpp"

#include <fmt/core.h>

namespace fourcade {

std::string MapPart::text(std::string_view property, std::string_view fallback) const {
    const auto found = properties.find(property);
    return found == properties.end() ? std::string(fallback) : found->second;
}

bool MapPart::flag(std::string_view property) const {
    const std::string value = ascii_lower(trimmed(text(property, "false")));
    if (value != "true" && value != "false") {
        fail(fmt::format(R"(the property "{}" must be true or false, not "{}")", property,
                         shortened(value, 40)));
    }
    return value == "true";
}

void MapPart::fail(std::string_view cause) const {
    throw Error(fmt::format("{}: {}", place, cause));
}

} // namespace fourcade
