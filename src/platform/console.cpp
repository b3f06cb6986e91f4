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

constexpr std::size_t buffer_bytes = 65'536;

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
        if (joined && !is_redirected(handle)) {
            std::freopen(device, mode, file);
        }
        if (file != stdin && _fileno(file) >= 0) {
            // Or the C library would add carriage returns, and give a console each byte of UTF-8 on its own.
            _setmode(_fileno(file), _O_BINARY);
            std::setvbuf(file, nullptr, _IOFBF, buffer_bytes);
        }
    }
}

#else

void connect_standard_streams() {}

#endif

} // namespace fourcade
