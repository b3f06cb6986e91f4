#pragma once

#include "stage/test_stage.hpp"

namespace fourcade::slots {

/// A context with the real sprites and texts.
struct ShippedStage {
    AssetStack assets = test::shipped_assets();
    Problems problems;
    SpriteBook sprites{assets, problems};
    Strings strings{assets, "en", problems};
    test::EvenMetrics metrics;
    Context context{assets,  sprites,  strings,
                    metrics, problems, [](std::string_view key) { return std::string(key); },
                    Random()};
};

} // namespace fourcade::slots
