#include "core/folder_alarm.hpp"

#ifdef __linux__
#include <poll.h>
#include <sys/inotify.h>
#include <unistd.h>

#include <utility>
#endif

namespace fourcade {

#ifdef __linux__

FolderAlarm::FolderAlarm(const std::vector<std::string>& folders) : handle_(inotify_init1(IN_CLOEXEC)) {
    constexpr unsigned changes = IN_MODIFY | IN_ATTRIB | IN_CREATE | IN_DELETE | IN_MOVE | IN_MOVE_SELF;
    for (const std::string& folder : folders) {
        if (handle_ >= 0 && inotify_add_watch(handle_, folder.c_str(), changes) < 0) {
            close(std::exchange(handle_, -1));
        }
    }
}

FolderAlarm::~FolderAlarm() {
    if (handle_ >= 0) {
        close(handle_);
    }
}

bool FolderAlarm::is_quiet() const {
    pollfd news{handle_, POLLIN, 0};
    return handle_ >= 0 && poll(&news, 1, 0) == 0;
}

#else

FolderAlarm::FolderAlarm(const std::vector<std::string>& /*folders*/) {}

FolderAlarm::~FolderAlarm() {
    handle_ = -1;
}

bool FolderAlarm::is_quiet() const {
    return handle_ >= 0;
}

#endif

} // namespace fourcade
