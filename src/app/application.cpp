#include "app/application.hpp"

#include "app/controls.hpp"
#include "app/dumps.hpp"
#include "app/mod_commands.hpp"
#include "core/text.hpp"
#include "launcher/hall_scene.hpp"
#include "platform/button_names.hpp"
#include "platform/images.hpp"
#include "shell/game_scene.hpp"
#include "shell/hidden_games.hpp"
#include "shell/quitting.hpp"
#include "shell/screens/title_screen.hpp"
#include "stage/pacer.hpp"
#include "store/settings_file.hpp"

#include <fmt/core.h>

#include <cstdlib>

namespace fourcade {
namespace {

std::uint64_t default_seed() {
    const char* const chosen = std::getenv("FOURCADE_SEED");
    if (chosen == nullptr || *chosen == '\0') {
        return fresh_seed();
    }
    const std::int64_t seed = parse_integer(chosen).value_or(-1);
    if (seed < 0) {
        throw Error(fmt::format("FOURCADE_SEED: expected a whole number from 0, found \"{}\"",
                                shortened(chosen, 40)));
    }
    return static_cast<std::uint64_t>(seed);
}

AssetStack assets_for(const Options& options, Problems& problems) {
    AssetStack assets = options.assets(problems);
    if (options.language) {
        check_language_flag(*options.language, assets);
    }
    return assets;
}

AssetWatcher started(AssetWatcher watcher) {
    watcher.poll();
    return watcher;
}

/// Squared, since the ear hears ratios.
float loudness(int volume) {
    const float share = static_cast<float>(volume) / Settings::max_volume;
    return share * share;
}

} // namespace

Application::Application(const Options& options, const std::vector<Game>& games, const PlayRequest& request)
    : data_folder_(options.data_folder()), log_(data_folder_), mods_(mod_desk(options)),
      watcher_(started(options.watcher())), assets_(assets_for(options, problems_)),
      sprites_(assets_, problems_, image_codec()), keeper_(options, problems_), settings_(keeper_.settings()),
      fonts_(assets_, problems_), language_(choose_language(settings_.language, assets_, fonts_)),
      strings_(assets_, language_.code, problems_),
      store_(data_folder_, options.profile.value_or(strings_("shell.first-player"))),
      window_(options.size, settings_.fullscreen, settings_.vsync && options.script.empty(),
              settings_.window),
      place_watcher_(window_.opened_at()), remembers_window_(!options.size && Window::is_real()),
      renderer_(window_, sprites_, fonts_, problems_), audio_(assets_, problems_, options.mute),
      events_(window_, !options.script.empty()),
      // A script sees the same sparks each time, so that its pictures can be compared.
      context_{assets_,
               sprites_,
               strings_,
               fonts_,
               problems_,
               key_label,
               Random(options.script.empty() ? fresh_seed() : 0)},
      toasts_(context_), arcade_{context_,  games,   store_,
                                 settings_, toasts_, request.seed.value_or(default_seed())},
      scenes_(context_), live_(std::move(watcher_), strings_.language(),
                               {assets_, sprites_, strings_, problems_,
                                [this](Problems& problems) { follow_assets(problems); }}) {
    arcade_.mods = &mods_;
    context_.lockstep = !options.script.empty();
    context_.clipboard = {Window::read_clipboard, [this](const std::string& text) {
                              copied_ = text;
                              Window::write_clipboard(text);
                          }};
    if (options.profile) {
        store_.play_as(*options.profile);
    }
    choose_icon(problems_);
    apply_settings(settings_);
    open_first_scenes(request);
    store_.commit();
    tell_language_fault();
    tell_news();
}

void Application::open_first_scenes(const PlayRequest& request) {
    if (request.game != nullptr && is_hidden(arcade_, *request.game)) {
        throw Error(strings_("shell.hidden-game", {{"game", strings_(request.game->key("name"))}}));
    }
    scenes_.push(make_hall_scene(arcade_, request.game));
    if (request.game != nullptr) {
        const Game& game = *request.game;
        scenes_.push(make_title_screen(arcade_, game, cabinet_screen(arcade_, game)));
        scenes_.push(
            request.fresh
                ? game.open(arcade_, new_sitting(arcade_, game, *request.mode, request.choice))
                : resume_or_start(arcade_, game, *request.mode, request.choice, request.seed.has_value()));
    }
}

void Application::poll_events() {
    const WindowNews news = events_.poll(inputs_);
    if (news.closed) {
        close_window(scenes_, arcade_);
        if (running()) {
            window_.bring_forward();
        }
    } else {
        context_.quit = context_.quit || news.quit;
    }
    follow_pads(arcade_, events_.pads());
    settings_.fullscreen = settings_.fullscreen != news.toggle_fullscreen;
    if (news.textures_lost) {
        renderer_.drop_textures();
    }
    if (news.dropped_file && can_be_installed(*news.dropped_file)) {
        install_dropped_mod(arcade_, *news.dropped_file);
    } else if (news.dropped_file) {
        scenes_.offer_file(*news.dropped_file);
    }
}

void Application::step() {
    live_.step(context_.lockstep);
    if (strings_.edition() != edition_) {
        follow_language();
    }
    const int ms = step_ms(steps_++);
    scenes_.step(inputs_.take_for_step(), ms);
    toasts_.keep_low(scenes_.top().is_overlay());
    toasts_.step(ms);
    store_.commit();
    follow_window(place_watcher_.step(window_.place()));
    if (const std::optional<Settings> before = keeper_.keep()) {
        apply_settings(*before);
    }
    tell_news();

    if (const std::optional<std::string> news = audio_.step(ms)) {
        log_.write(*news);
    }
    for (const SoundRequest& sound : std::exchange(context_.sounds, {})) {
        audio_.play(sound);
    }
    audio_.keep_music(scenes_.music());
    Window::set_typing(scenes_.top().wants_text());
    Window::set_pointer_shown(context_.device == Device::mouse || !settings_.fullscreen);
}

void Application::follow_assets(Problems& problems) {
    if (fonts_.refresh(assets_, problems)) {
        renderer_.drop_glyphs();
    }
    audio_.refresh(problems);
    choose_icon(problems);
    problems_shown_ = 0;
}

void Application::follow_language() {
    const LanguageChoice before =
        std::exchange(language_, choose_language(settings_.language, assets_, fonts_));
    if (language_.code != strings_.language()) {
        live_.use_language(language_.code);
    }
    if (language_ != before) {
        tell_language_fault();
    }
    edition_ = strings_.edition();
    scenes_.follow_texts();
}

void Application::tell_language_fault() {
    if (language_.fault != LanguageChoice::Fault::none) {
        const std::string keys =
            language_.fault == LanguageChoice::Fault::no_font ? "language.no-font." : "language.unknown.";
        const std::string code = shortened(language_.wanted, 40);
        Toast toast{.heading = strings_.live(keys + "heading", {{"code", code}}),
                    .text = strings_.live(keys + "text", {{"code", code}})};
        log_.write(toast.heading() + ": " + toast.text());
        toasts_.post(std::move(toast));
    }
}

void Application::choose_icon(Problems& problems) {
    icon_.choose(versions_of(assets_, "icon", {".png"}), problems, [this](const AssetFile& file) {
        window_.set_icon(file);
        return true;
    });
}

void Application::apply_settings(const Settings& before) {
    if (settings_.fullscreen != before.fullscreen) {
        window_.set_fullscreen(settings_.fullscreen);
    }
    if (settings_.vsync != before.vsync && !window_.set_vsync(settings_.vsync)) {
        warn("settings.vsync.name", strings_("settings.vsync.later"));
    }
    if (settings_.language != before.language) {
        follow_language();
    }
    window_.set_scaling(settings_.scaling);
    audio_.set_volumes(loudness(settings_.music_volume), loudness(settings_.effects_volume));
    apply_bindings(settings_, settings_file_in(data_folder_), context_, inputs_);
    context_.comfort = {
        .reduced_motion = settings_.reduced_motion, .shake = settings_.shake, .flashes = settings_.flashes};
}

void Application::follow_window(std::optional<WindowPlace> new_place) {
    if (new_place && remembers_window_) {
        settings_.window = new_place;
    }
}

void Application::warn(std::string_view heading_key, const std::string& message) {
    toasts_.post({.heading = strings_.live(heading_key), .text = message});
}

void Application::tell_news() {
    // One broken sheet can mean hundreds of problems, and the player needs only the first few.
    constexpr int most_problems_shown = 3;
    for (const std::string& problem : problems_.take_new()) {
        log_.write(problem);
        if (++problems_shown_ <= most_problems_shown) {
            warn("shell.file-problem", problem);
        } else if (problems_shown_ == most_problems_shown + 1) {
            warn("shell.file-problem", strings_("shell.more-problems", {{"log", log_.path()}}));
        }
    }
    const auto words_of = [this](const StoreNotice& notice) {
        return strings_("store." + notice.kind, {{"detail", notice.detail}});
    };
    for (const StoreNotice& notice : store_.take_notices()) {
        log_.write(words_of(notice));
        warn("shell.store-notice", words_of(notice));
    }
    const std::optional<StoreNotice> failure = store_.failure();
    if (const std::string warning = failure ? words_of(*failure) : ""; warning != toasts_.warning()) {
        toasts_.set_warning(warning);
        if (failure) {
            log_.write(warning);
        }
    }
}

Frame Application::paint(float blend) {
    Frame frame = scenes_.paint(blend);
    news_.clear();
    Painter painter(context_, news_, blend);
    toasts_.keep_clear_of(frame, scenes_.top().widgets());
    toasts_.draw(painter);
    frame.push_back({&news_});
    return frame;
}

void Application::draw(float blend) {
    renderer_.draw(paint(blend));
}

void Application::rehearse() {
    renderer_.rehearse(paint(1));
}

void Application::present() {
    renderer_.present(settings_.filter);
}

void Application::rest() {
    // The step lets a battle hear that the player has gone, and pause.
    step();
    wait_for_saves();
    audio_.set_paused(true);
    while (running() && window_.is_hidden()) {
        Events::await();
        poll_events();
    }
    audio_.set_paused(false);
}

void Application::wait_for_saves() {
    store_.finish();
    keeper_.finish();
    tell_news();
}

void Application::close() {
    scenes_.clear();
    follow_window(place_watcher_.settle());
    keeper_.keep();
    wait_for_saves();
    if (store_.failure()) {
        log_.write("quitting while the saves cannot be written; the latest changes may be lost");
    }
}

void Application::save_picture(const std::string& path) {
    draw(1);
    renderer_.save_canvas(path);
}

void Application::add_to_film() {
    if (film_) {
        draw(1);
        film_->add(renderer_.read_canvas());
    }
}

Json Application::prompts() {
    return prompts_of(scene(), context_);
}

Json Application::dump_text() {
    return describe_texts(paint(1), scenes_.top().widgets(), fonts_).set("language", strings_.language());
}

Json Application::dump() const {
    const Scene& top = scenes_.top();
    return Json::object({{"scene", top.name()},
                         {"game", scenes_.game_state().value_or(Json::object())},
                         {"view", top.view_state()},
                         {"widgets", describe_widgets(top)},
                         {"window", window_.describe()},
                         {"profile", store_.profile().name},
                         {"copied", copied_},
                         {"notices", Json::array_of(toasts_.texts())}});
}

} // namespace fourcade
