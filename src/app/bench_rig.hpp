// The arcade without a window, for benchmarks: its scenes step and fill draw lists, and nothing is shown.
#pragma once

#include "content/problems.hpp"
#include "platform/fonts.hpp"
#include "shell/arcade.hpp"
#include "stage/scene_stack.hpp"

namespace fourcade {

class TemporaryFolder {
public:
    TemporaryFolder();
    ~TemporaryFolder();
    TemporaryFolder(const TemporaryFolder&) = delete;
    TemporaryFolder& operator=(const TemporaryFolder&) = delete;

    const std::string& path() const { return path_; }

private:
    std::string path_;
};

/// What is loaded once, whatever the data folder.
struct BenchContent {
    explicit BenchContent(const AssetStack& assets);

    Problems problems;
    SpriteBook sprites;
    Strings strings;
    Fonts fonts;
    Context context;
};

struct BenchRig {
    /// Throws Error if the folder cannot be written, since the figures would then mean nothing.
    BenchRig(BenchContent& content, const std::vector<Game>& games, const std::string& data_folder);

    /// One step and its draw list. Returns whether it left the store something to save.
    bool frame(const std::vector<Input>& inputs = {});

    Store store;
    Settings settings;
    Toasts toasts;
    Arcade arcade;
    SceneStack scenes;
    Frame picture;
    std::int64_t steps = 0;
};

} // namespace fourcade
