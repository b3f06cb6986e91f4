// The system's word that nothing has happened in some folders, which spares looking at every file in them.
// Only Linux gives it, and it does not hear what another machine does to a shared folder.
#pragma once

#include <string>
#include <vector>

namespace fourcade {

class FolderAlarm {
public:
    /// For what is directly in each.
    explicit FolderAlarm(const std::vector<std::string>& folders);
    ~FolderAlarm();
    FolderAlarm(const FolderAlarm&) = delete;
    FolderAlarm& operator=(const FolderAlarm&) = delete;

    /// False from the first change on, and always if the folders could not be watched.
    bool is_quiet() const;

private:
    int handle_ = -1;
};

} // namespace fourcade
