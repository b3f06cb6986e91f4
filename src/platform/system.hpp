// What the operating system knows or does. None of it needs a window.
#pragma once

#include <cstdint>
#include <string>

namespace fourcade {

/// These two have no slash at the end, and are empty if the system cannot say.
std::string program_folder();
std::string usual_data_folder();

/// Before a window opens, so that the desktop can match it with our desktop entry and icon.
void announce_application_id();

std::int64_t now_ns();
void sleep_until(std::int64_t ns);

/// False if the desktop has no way to.
bool show_in_file_manager(const std::string& folder);
/// Of an absolute path with forward slashes.
std::string file_url(const std::string& path);

/// For a benchmark: a window that is opened later is on no display, and has the software renderer.
void draw_in_software_unseen();

/// Blocks until it is dismissed. Does nothing where there is no display.
void show_error_box(const std::string& message);

} // namespace fourcade
