#include "platform/console.hpp"

#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
#include <windows.h>

#include <cstdio>
#endif

namespace fourcade {

#ifdef _WIN32

namespace {

bool is_redirected(HANDLE handle) {
    DWORD mode = 0;
    return GetFileType(handle) != FILE_TYPE_UNKNOWN && !GetConsoleMode(handle, &mode);
}

} // namespace

void connect_standard_streams() {
    // Joining may replace the handles, so they are read first.
    const struct {
        std::FILE* file;
        HANDLE handle;
        const char* device;
        const char* mode;
    } streams[]{{stdin, GetStdHandle(STD_INPUT_HANDLE), "CONIN$", "r"},
                {stdout, GetStdHandle(STD_OUTPUT_HANDLE), "CONOUT$", "w"},
                {stderr, GetStdHandle(STD_ERROR_HANDLE), "CONOUT$", "w"}};
    const bool joined = AttachConsole(ATTACH_PARENT_PROCESS);
    for (const auto& [file, handle, device, mode] : streams) {
        const bool is_open = is_redirected(handle) || (joined && std::freopen(device, mode, file) != nullptr);
        if (is_open && file != stdin) {
            // In text mode, the C library would add carriage returns, and take each byte for a character.
            _setmode(_fileno(file), _O_BINARY);
        }
    }
}

#else

void connect_standard_streams() {}

#endif

} // namespace fourcade
