// An arcade with no window, on the shipped art and texts, whose catalogue is the small games g0, g1 and so
// on.
#pragma once

#include "content/problems.hpp"
#include "core/text.hpp"
#include "shell/small_game.hpp"
#include "stage/misfits.hpp"
#include "stage/scene_stack.hpp"
#include "support/folders.hpp"

#include <doctest/doctest.h>

namespace fourcade::test {

inline std::vector<Game> small_games(int count) {
    std::vector<Game> games;
    games.reserve(count);
    for (int index = 0; index < count; ++index) {
        games.push_back(small_game("g" + std::to_string(index)));
    }
    return games;
}

inline AssetStack with_texts_of(const std::vector<Game>& games, const ScratchFolder& folder) {
    Json texts = Json::object();
    for (const Game& game : games) {
        texts.set(game.id,
                  Json::object({{"name", game.id}, {"tagline", "Press on"}, {"intro", "Press it."}}));
    }
    folder.write("assets/strings/en.json", texts.dump());
    return AssetStack({checkout_folder() + "/assets", folder.path() + "/assets"});
}

/// About as wide as the real fonts.
struct NarrowMetrics : TextMetrics {
    int width(std::string_view text, Font font) override {
        return (font == Font::display ? 12 : (font == Font::bold ? 6 : 4)) *
               static_cast<int>(code_points(text).size());
    }
};

struct SmallArcade {
    /// `data` is the data folder's name. "a file" cannot be written to.
    explicit SmallArcade(int count, const std::string& data = "data")
        : games(small_games(count)), store(folder.path() + "/" + data, "Ann") {}

    /// Each step is drawn too, so that whatever a screen lacks is reported.
    void step(const std::vector<Input>& inputs = {}, int ms = 16) {
        scenes.step(inputs, ms);
        scenes.paint(1);
    }

    void press(Control control, Device device = Device::keyboard) {
        step({{.kind = Input::Kind::press, .device = device, .control = control}});
    }

    void click(const std::string& id) {
        const Widget* const widget = find_widget(scenes.top().widgets(), id);
        REQUIRE_MESSAGE(widget != nullptr, id);
        step({{.kind = Input::Kind::click, .at = widget->rect.centre()}});
    }

    /// What follows the prefix in each widget's id that has it, with spaces between.
    std::string listed(const std::string& prefix) const {
        std::string ids;
        for (const Widget& widget : scenes.top().widgets()) {
            if (widget.id.starts_with(prefix)) {
                ids.append(ids.empty() ? "" : " ").append(widget.id.substr(prefix.size()));
            }
        }
        return ids;
    }

    /// Once the picture is at rest: each problem with the assets, and each text that cannot be read whole.
    std::string faults() {
        step({}, 1000);
        step({}, 1000);
        std::string all;
        for (const std::string& problem : problems.take_new()) {
            all.append(problem).append("\n");
        }
        for (const Misfit& misfit :
             misfits_in(*scenes.paint(1).back().list, scenes.top().widgets(), metrics)) {
            all.append(misfit.fault).append(": ").append(misfit.text).append("\n");
        }
        return all;
    }

    ScratchFolder folder;
    std::string blocker = folder.write("a file", "");
    std::vector<Game> games;
    AssetStack assets = with_texts_of(games, folder);
    Problems problems;
    SpriteBook sprites{assets, problems};
    Strings strings{assets, "en", problems};
    NarrowMetrics metrics;
    Context context{assets, sprites, strings, metrics, problems, {}, Random()};
    Store store;
    Settings settings;
    Toasts toasts{context};
    Arcade arcade{context, games, store, settings, toasts};
    SceneStack scenes{context};
};

} // namespace fourcade::test
