#pragma once

#include "stage/test_stage.hpp"

namespace fourcade::slots {

/// Chinese characters are as wide as in the real fonts, so that they wrap as they do on screen.
class RoughMetrics : public TextMetrics {
public:
    int width(std::string_view text, Font /*font*/) override {
        int sum = 0;
        for (const char32_t point : code_points(text)) {
            sum += point >= U'\u3000' ? 12 : 5;
        }
        return sum;
    }
};

/// A context with the real sprites and texts.
struct ShippedStage {
    std::string language = "en";
    AssetStack assets = test::shipped_assets();
    Problems problems;
    SpriteBook sprites{assets, problems};
    Strings strings{assets, language, problems};
    RoughMetrics metrics;
    Context context{assets,  sprites,  strings,
                    metrics, problems, [](std::string_view key) { return std::string(key); },
                    Random()};
};

} // namespace fourcade::slots
