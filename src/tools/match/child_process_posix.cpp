#ifndef _WIN32

#include "core/error.hpp"
#include "tools/match/child_process.hpp"

#include <fmt/core.h>

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <mutex>
#include <system_error>
#include <thread>

extern char** environ;

namespace fourcade::gomoku::match {

namespace {

class Pipe {
public:
    Pipe() {
        if (pipe(ends_.data()) != 0) {
            throw Error("cannot make a pipe: " + std::generic_category().message(errno));
        }
        for (const int end : ends_) {
            fcntl(end, F_SETFD, FD_CLOEXEC);
        }
    }
    ~Pipe() {
        close_reader();
        close_writer();
    }
    Pipe(const Pipe&) = delete;
    Pipe& operator=(const Pipe&) = delete;

    int reader() const { return ends_[0]; }
    int writer() const { return ends_[1]; }
    void close_reader() { close_end(ends_[0]); }
    void close_writer() { close_end(ends_[1]); }

private:
    static void close_end(int& end) {
        if (end >= 0) {
            close(end);
        }
        end = -1;
    }

    std::array<int, 2> ends_{-1, -1};
};

} // namespace

struct ChildProcess::Handles {
    Pipe input;
    Pipe output;
    pid_t id = 0;
};

ChildProcess::ChildProcess(const std::string& path) {
    // Between its making and its marking, a pipe would leak into a child that another thread started.
    static std::mutex starting;
    const std::lock_guard lock(starting);
    // Unlike an ignored signal, a handled one is back to its default in the child.
    std::signal(SIGPIPE, [](int /*signal*/) {});
    handles_ = std::make_unique<Handles>();
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, handles_->input.reader(), STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&actions, handles_->output.writer(), STDOUT_FILENO);
    std::string name = path;
    const std::array<char*, 2> arguments{name.data(), nullptr};
    const int fault = posix_spawnp(&handles_->id, path.c_str(), &actions, nullptr, arguments.data(), environ);
    posix_spawn_file_actions_destroy(&actions);
    if (fault != 0) {
        throw Error(fmt::format("{}: cannot be started: {}", path, std::generic_category().message(fault)));
    }
    handles_->input.close_reader();
    handles_->output.close_writer();
    // A program that has stopped reading must not hold up the match.
    fcntl(handles_->input.writer(), F_SETFL, O_NONBLOCK);
}

ChildProcess::~ChildProcess() {
    handles_->input.close_writer();
    for (const auto deadline = Clock::now() + time_to_end; Clock::now() < deadline;) {
        if (waitpid(handles_->id, nullptr, WNOHANG) != 0) {
            return;
        }
        std::this_thread::sleep_for(std::chrono::milliseconds(2));
    }
    kill(handles_->id, SIGKILL);
    waitpid(handles_->id, nullptr, 0);
}

void ChildProcess::write(std::string_view text) {
    for (ssize_t written = 0; written >= 0 && !text.empty();
         text.remove_prefix(std::max<ssize_t>(written, 0))) {
        written = ::write(handles_->input.writer(), text.data(), text.size());
    }
}

std::optional<std::string> ChildProcess::read(Clock::time_point deadline) {
    const auto left = std::chrono::ceil<std::chrono::milliseconds>(deadline - Clock::now()).count();
    pollfd wanted{handles_->output.reader(), POLLIN, 0};
    if (poll(&wanted, 1, static_cast<int>(std::max<std::int64_t>(left, 0))) <= 0) {
        return "";
    }
    std::array<char, 4096> bytes;
    const ssize_t count = ::read(wanted.fd, bytes.data(), bytes.size());
    return count > 0 ? std::optional(std::string(bytes.data(), count)) : std::nullopt;
}

} // namespace fourcade::gomoku::match

#endif
