#include "platform/system.hpp"

#include <SDL_filesystem.h>
#include <SDL_messagebox.h>

#include <chrono>
#include <thread>

namespace fourcade {
namespace {

std::string take_folder(char* path) {
    std::string folder = path != nullptr ? path : "";
    SDL_free(path);
    if (folder.size() > 1 && (folder.back() == '/' || folder.back() == '\\')) {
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

std::int64_t now_ns() {
    return std::chrono::nanoseconds(std::chrono::steady_clock::now().time_since_epoch()).count();
}

void sleep_until(std::int64_t ns) {
    std::this_thread::sleep_for(std::chrono::nanoseconds(ns - now_ns()));
}

void show_error_box(const std::string& message) {
    SDL_ShowSimpleMessageBox(SDL_MESSAGEBOX_ERROR, "Fourcade cannot go on", message.c_str(), nullptr);
}

} // namespace fourcade
