#include "platform/system.hpp"

#include "core/paths.hpp"

#include <SDL_filesystem.h>
#include <SDL_hints.h>
#include <SDL_messagebox.h>
#include <SDL_misc.h>
#include <SDL_stdinc.h>
#include <fmt/core.h>

#include <chrono>
#include <thread>

namespace fourcade {
namespace {

std::string take_folder(char* path) {
    std::string folder = to_utf8(to_path(path != nullptr ? path : ""));
    SDL_free(path);
    if (folder.size() > 1 && folder.back() == '/') {
        folder.pop_back();
    }
    return folder;
}

} // namespace

std::string program_folder() {
    return take_folder(SDL_GetBasePath());
}

std::string usual_data_folder() {
    // Changing either name would hide every player's saves.
    return take_folder(SDL_GetPrefPath("", "fourcade"));
}

void announce_application_id() {
    // SDL2 reads the first two, from the environment alone. The third is for sdl2-compat, which runs on SDL3.
    for (const char* const name : {"SDL_VIDEO_X11_WMCLASS", "SDL_VIDEO_WAYLAND_WMCLASS", "SDL_APP_ID"}) {
        SDL_setenv(name, FOURCADE_APP_ID, 0);
    }
}

std::int64_t now_ns() {
    return std::chrono::nanoseconds(std::chrono::steady_clock::now().time_since_epoch()).count();
}

void sleep_until(std::int64_t ns) {
    std::this_thread::sleep_for(std::chrono::nanoseconds(ns - now_ns()));
}

bool show_in_file_manager(const std::string& folder) {
    return SDL_OpenURL(file_url(absolute_path(folder)).c_str()) == 0;
}

std::string file_url(const std::string& path) {
    constexpr std::string_view plain = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-._~/:";
    std::string url = path.starts_with('/') ? "file://" : "file:///";
    for (const char byte : path) {
        const bool is_plain = plain.find(byte) != std::string_view::npos;
        url += is_plain ? std::string(1, byte) : fmt::format("%{:02X}", static_cast<unsigned char>(byte));
    }
    return url;
}

void draw_in_software_unseen() {
    SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, "dummy", SDL_HINT_OVERRIDE);
    SDL_SetHintWithPriority(SDL_HINT_RENDER_DRIVER, "software", SDL_HINT_OVERRIDE);
    SDL_SetHintWithPriority(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0", SDL_HINT_OVERRIDE);
}

void show_error_box(const std::string& message) {
    SDL_ShowSimpleMessageBox(SDL_MESSAGEBOX_ERROR, "Fourcade cannot go on", message.c_str(), nullptr);
}

} // namespace fourcade
