#include "app/command_line.hpp"
#include "platform/console.hpp"
#include "platform/system.hpp"

// On Windows this wraps main, and hands it the arguments in UTF-8.
#include <SDL_main.h>

#include <csignal>

int main(int argc, char* argv[]) {
#ifdef SIGXFSZ
    // A write past the file size limit should fail as on a full disk, and not end the program.
    std::signal(SIGXFSZ, SIG_IGN);
#endif
    fourcade::announce_application_id();
    fourcade::connect_standard_streams();
    return fourcade::run_command_line(argc, argv);
}
