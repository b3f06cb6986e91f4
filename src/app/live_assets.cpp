#include "app/live_assets.hpp"

#include "content/languages.hpp"
#include "content/problems.hpp"
#include "stage/pacer.hpp"

#include <algorithm>
#include <utility>

namespace fourcade {
namespace {

constexpr int steps_between_looks = 24;

std::set<std::string> faults_in(Problems& problems) {
    const std::vector<std::string> faults = problems.take_new();
    return {faults.begin(), faults.end()};
}

std::vector<std::string> origins_of(const AssetStack& assets) {
    std::vector<std::string> origins;
    for (const AssetStack& layer : assets.layers()) {
        origins.push_back(layer.origin());
    }
    return origins;
}

} // namespace

struct LiveAssets::Reload {
    Reload(AssetStack stack, const SpriteBook::Reprinter& reprint, std::string_view language)
        : assets(std::move(stack)), strings(assets, language, problems), text_faults(faults_in(problems)),
          sprites(reprint(assets, problems)) {}

    AssetStack assets;
    Problems problems;
    Strings strings;
    std::set<std::string> text_faults;
    SpriteBook sprites;
    bool texts_usable = true;
};

LiveAssets::LiveAssets(AssetWatcher watcher, std::string language, Content content)
    : content_(std::move(content)), watcher_(std::move(watcher)), language_(std::move(language)),
      reprint_(content_.sprites.reprinter()), last_assets_(content_.assets) {
    Problems at_start = content_.problems;
    told_ = faults_in(at_start);
    old_text_faults_ = told_;
}

void LiveAssets::step(bool lockstep) {
    worker_.collect();
    ++steps_since_look_;
    if (lockstep && alerted_ && steps_since_look_ >= steps_per_second) {
        catch_up();
    } else if (!lockstep && steps_since_look_ >= steps_between_looks && !worker_.busy()) {
        post_look();
    }
}

void LiveAssets::catch_up() {
    alerted_ = false;
    post_look();
    worker_.finish();
    tell_faults();
}

void LiveAssets::use_language(const std::string& code) {
    worker_.finish();
    language_ = code;
    Problems problems;
    Strings strings(content_.assets, code, problems);
    content_.strings.swap_texts(strings);
    old_text_faults_ = faults_in(problems);
    for (const std::string& fault : old_text_faults_) {
        content_.problems.report(fault);
        told_.insert(fault);
    }
}

void LiveAssets::post_look() {
    steps_since_look_ = 0;
    worker_.post([this]() -> Worker::Result {
        try {
            return [this, reload = look()]() mutable {
                if (!reload) {
                    tell_faults();
                    return;
                }
                apply(*reload);
                // It now holds the old content, which takes a while to free.
                worker_.post([old = std::move(reload)]() mutable {
                    old.reset();
                    return Worker::Result();
                });
            };
        } catch (const std::exception& error) {
            return [this, message = std::string(error.what())] { content_.problems.report(message); };
        }
    });
}

std::shared_ptr<LiveAssets::Reload> LiveAssets::look() {
    std::optional<AssetChange> change = watcher_.poll();
    if (!change) {
        return nullptr;
    }
    if (language_files(change->assets, language_).empty()) {
        // It has gone with its mod.
        language_ = base_language;
    }
    auto reload = std::make_shared<Reload>(change->assets, reprint_, language_);
    const std::set<std::string>& faults = reload->text_faults;
    if (origins_of(std::exchange(last_assets_, change->assets)) != origins_of(change->assets)) {
        old_text_faults_ = faults;
    }
    // A file of texts that has just broken would take all its texts with it.
    reload->texts_usable =
        std::includes(old_text_faults_.begin(), old_text_faults_.end(), faults.begin(), faults.end());
    if (reload->texts_usable) {
        old_text_faults_ = faults;
    }
    for (std::string& fault : change->problems) {
        reload->problems.report(std::move(fault));
    }
    return reload;
}

void LiveAssets::apply(Reload& reload) {
    std::swap(content_.assets, reload.assets);
    content_.sprites.swap_art(reload.sprites);
    if (reload.texts_usable) {
        content_.strings.swap_texts(reload.strings);
    }
    content_.on_change(reload.problems);
    untold_ = faults_in(reload.problems);
    untold_->merge(reload.text_faults);
}

void LiveAssets::tell_faults() {
    if (!untold_) {
        return;
    }
    for (const std::string& fault : told_) {
        if (!untold_->contains(fault)) {
            content_.problems.forget(fault);
        }
    }
    told_ = *std::exchange(untold_, std::nullopt);
    for (const std::string& fault : told_) {
        content_.problems.report(fault);
    }
}

} // namespace fourcade
