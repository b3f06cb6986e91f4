#ifdef _WIN32

#include "core/error.hpp"
#include "core/paths.hpp"
#include "tools/match/child_process.hpp"

#include <fmt/core.h>

#include <windows.h>

#include <timeapi.h>

#include <mutex>

namespace fourcade::gomoku::match {

namespace {

using Handle = std::unique_ptr<void, decltype([](HANDLE handle) { CloseHandle(handle); })>;

struct Pipe {
    Pipe() {
        // So large that no game's commands fill it, even if the program has stopped reading.
        constexpr DWORD bytes = 1 << 16;
        HANDLE read_end = nullptr;
        HANDLE write_end = nullptr;
        if (!CreatePipe(&read_end, &write_end, nullptr, bytes)) {
            throw Error(fmt::format("cannot make a pipe: error {}", GetLastError()));
        }
        reader.reset(read_end);
        writer.reset(write_end);
    }

    Handle reader;
    Handle writer;
};

} // namespace

struct ChildProcess::Handles {
    Pipe input;
    Pipe output;
    Handle process;
};

ChildProcess::ChildProcess(const std::string& path) : handles_(std::make_unique<Handles>()) {
    // While its ends can be inherited, a child that another thread started would hold them too.
    static std::mutex starting;
    const std::lock_guard lock(starting);
    // Otherwise each sleep in read() lasts 16 ms, and is charged to the engine.
    timeBeginPeriod(1);
    const Handle input = std::move(handles_->input.reader);
    const Handle output = std::move(handles_->output.writer);
    SetHandleInformation(input.get(), HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT);
    SetHandleInformation(output.get(), HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT);
    STARTUPINFOW streams{.cb = sizeof streams,
                         .dwFlags = STARTF_USESTDHANDLES,
                         .hStdInput = input.get(),
                         .hStdOutput = output.get(),
                         .hStdError = GetStdHandle(STD_ERROR_HANDLE)};
    std::wstring command_line = L'"' + to_path(path).make_preferred().wstring() + L'"';
    PROCESS_INFORMATION started{};
    if (!CreateProcessW(nullptr, command_line.data(), nullptr, nullptr, TRUE, 0, nullptr, nullptr, &streams,
                        &started)) {
        throw Error(fmt::format("{}: cannot be started: error {}", path, GetLastError()));
    }
    CloseHandle(started.hThread);
    handles_->process.reset(started.hProcess);
}

ChildProcess::~ChildProcess() {
    handles_->input.writer.reset();
    if (WaitForSingleObject(handles_->process.get(), time_to_end.count()) != WAIT_OBJECT_0) {
        TerminateProcess(handles_->process.get(), 1);
    }
}

void ChildProcess::write(std::string_view text) {
    DWORD written = 0;
    WriteFile(handles_->input.writer.get(), text.data(), static_cast<DWORD>(text.size()), &written, nullptr);
}

/// Such a pipe cannot be waited on, so it is looked at again and again.
std::optional<std::string> ChildProcess::read(Clock::time_point deadline) {
    const HANDLE pipe = handles_->output.reader.get();
    DWORD count = 0;
    while (PeekNamedPipe(pipe, nullptr, 0, nullptr, &count, nullptr)) {
        if (count > 0 || Clock::now() >= deadline) {
            std::string bytes(count, '\0');
            if (count > 0 && ReadFile(pipe, bytes.data(), count, &count, nullptr)) {
                bytes.resize(count);
            }
            return bytes;
        }
        Sleep(1);
    }
    return std::nullopt;
}

} // namespace fourcade::gomoku::match

#endif
