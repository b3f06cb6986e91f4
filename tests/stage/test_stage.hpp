// A context with no SDL behind it: one small sheet, and a font whose every character is 5 wide.
#pragma once

#include "content/problems.hpp"
#include "core/text.hpp"
#include "stage/context.hpp"
#include "support/folders.hpp"

namespace fourcade::test {

class EvenMetrics : public TextMetrics {
public:
    int width(std::string_view text, Font /*font*/) override {
        return 5 * static_cast<int>(code_points(text).size());
    }
};

inline AssetStack small_assets(const ScratchFolder& folder) {
    folder.write("strings/en.json", "{}");
    folder.write("sprites/test.json", R"({"frames": {
        "test/trimmed": {"frame": {"x": 10, "y": 20, "w": 4, "h": 6}, "spriteSourceSize": {"x": 1, "y": 2, "w": 4, "h": 6},
                    "sourceSize": {"w": 10, "h": 10}, "pivot": {"x": 0.5, "y": 1}},
        "test/frame": {"frame": {"x": 0, "y": 0, "w": 9, "h": 9}, "scale9Borders": {"x": 4, "y": 4, "w": 1, "h": 1}}}})");
    return AssetStack({folder.path()});
}

struct Stage {
    ScratchFolder folder;
    AssetStack assets = small_assets(folder);
    Problems problems;
    SpriteBook sprites{assets, problems};
    Strings strings{assets, "en", problems};
    EvenMetrics metrics;
    Context context{assets, sprites, strings, metrics, problems, {}, Random()};
};

} // namespace fourcade::test
