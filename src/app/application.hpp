// The running arcade: it owns the content, the platform, the store and the scenes, and joins them up.
// Time is not its business. The real-time loop or a script decides when to step and when to draw.
#pragma once

#include "app/film.hpp"
#include "app/language_choice.hpp"
#include "app/live_assets.hpp"
#include "app/log.hpp"
#include "app/play.hpp"
#include "app/settings_keeper.hpp"
#include "content/problems.hpp"
#include "content/topmost.hpp"
#include "launcher/mod_desk.hpp"
#include "platform/audio.hpp"
#include "platform/events.hpp"
#include "platform/renderer.hpp"
#include "shell/arcade.hpp"
#include "stage/scene_stack.hpp"
#include "stage/window_place.hpp"

namespace fourcade {

class Application {
public:
    /// With no game in the request, it opens in the hall.
    Application(const Options& options, const std::vector<Game>& games, const PlayRequest& request);

    bool running() const { return !context_.quit; }
    void poll_events();
    void step();
    void draw(float blend);
    /// In place of draw when nobody watches: a missing picture still comes to light.
    void rehearse();
    void present();
    /// Stops the sound, and sleeps until something happens.
    void rest();
    /// Saves what is open. Nothing may be called after it.
    void close();

    /// Whether a transition or a finite animation is under way.
    bool busy() const { return scenes_.busy(); }
    void wait_for_saves();
    LiveAssets& live_assets() { return live_; }
    void save_picture(const std::string& path);
    void start_film(const std::string& path) { film_.emplace(path); }
    /// Does nothing until a film has been started.
    void add_to_film();
    const Window& window() const { return window_; }
    const Scene& scene() const { return scenes_.top(); }
    Json dump() const;
    Json prompts();
    Json dump_text();

private:
    Frame paint(float blend);
    void open_first_scenes(const PlayRequest& request);
    void apply_settings(const Settings& before);
    void follow_window(std::optional<WindowPlace> new_place);
    void follow_assets(Problems& problems);
    /// After a change to the setting or to the assets.
    void follow_language();
    void tell_language_fault();
    void choose_icon(Problems& problems);
    void tell_news();
    void warn(std::string_view heading_key, const std::string& message);

    std::string data_folder_;
    Log log_;
    Problems problems_;
    ModDesk mods_;
    /// It takes stock before anything is read, and then goes to `live_`.
    AssetWatcher watcher_;
    AssetStack assets_;
    SpriteBook sprites_;
    SettingsKeeper keeper_;
    Settings& settings_;
    Fonts fonts_;
    LanguageChoice language_;
    Strings strings_;
    Store store_;

    Window window_;
    PlaceWatcher place_watcher_;
    bool remembers_window_;
    /// The window holds the picture.
    Topmost<bool> icon_;
    Renderer renderer_;
    Audio audio_;
    Events events_;
    InputQueue inputs_;

    Context context_;
    Toasts toasts_;
    Arcade arcade_;
    SceneStack scenes_;
    LiveAssets live_;
    /// What was last put on the clipboard. A dump shows this, and never what another program put there.
    std::string copied_;
    DrawList news_;
    std::optional<Film> film_;
    std::int64_t steps_ = 0;
    int problems_shown_ = 0;
    /// Of the texts that the scenes have been told of.
    int edition_ = 0;
};

} // namespace fourcade
