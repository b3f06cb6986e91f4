#pragma once

#include <string>
#include <string_view>

namespace fourcade {

/// Messages for someone finding out what went wrong: to standard error, and to fourcade.log in the data
/// folder.
class Log {
public:
    explicit Log(const std::string& data_folder) : path_(data_folder + "/fourcade.log") {}

    const std::string& path() const { return path_; }
    /// Never fails: a log that cannot be written is no reason to stop.
    void write(std::string_view message) const;

private:
    std::string path_;
};

/// To standard output, or throws Error. Returns the exit status of a command that is done.
int print(const std::string& text);
void print_error(std::string_view message);

} // namespace fourcade
