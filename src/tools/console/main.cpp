// fourcade.com, for Windows only. fourcade.exe is a windowed program, so that a double click opens no
// console, but a shell neither waits for such a program nor reads its status. Asked for "fourcade", a shell
// finds this one first, which runs the other with the same arguments and streams.

#include <windows.h>

#include <cstdio>
#include <string>

namespace {

std::wstring windowed_program() {
    constexpr DWORD longest_path = 32'768;
    std::wstring path(longest_path, L'\0');
    path.resize(GetModuleFileNameW(nullptr, path.data(), longest_path));
    return path.substr(0, path.rfind(L'.')) + L".exe";
}

/// Whoever ends this process then ends the program too, but not a file manager that the program opened.
void tie_to_this_process(HANDLE process) {
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
    limits.BasicLimitInformation.LimitFlags =
        JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_SILENT_BREAKAWAY_OK;
    const HANDLE job = CreateJobObjectW(nullptr, nullptr);
    SetInformationJobObject(job, JobObjectExtendedLimitInformation, &limits, sizeof limits);
    AssignProcessToJobObject(job, process);
}

/// The program shares the console, so it hears Ctrl+C for itself.
BOOL WINAPI outlast_interrupt(DWORD event) {
    return event == CTRL_C_EVENT || event == CTRL_BREAK_EVENT;
}

DWORD run(const std::wstring& program) {
    STARTUPINFOW streams{.cb = sizeof streams,
                         .dwFlags = STARTF_USESTDHANDLES,
                         .hStdInput = GetStdHandle(STD_INPUT_HANDLE),
                         .hStdOutput = GetStdHandle(STD_OUTPUT_HANDLE),
                         .hStdError = GetStdHandle(STD_ERROR_HANDLE)};
    std::wstring command_line = GetCommandLineW();
    PROCESS_INFORMATION started{};
    if (!CreateProcessW(program.c_str(), command_line.data(), nullptr, nullptr, TRUE, CREATE_SUSPENDED,
                        nullptr, nullptr, &streams, &started)) {
        std::fprintf(stderr,
                     "fourcade: cannot start fourcade.exe, which must be in the same folder (error %lu)\n",
                     GetLastError());
        return 1;
    }
    tie_to_this_process(started.hProcess);
    ResumeThread(started.hThread);
    WaitForSingleObject(started.hProcess, INFINITE);
    DWORD status = 1;
    GetExitCodeProcess(started.hProcess, &status);
    return status;
}

} // namespace

int main() {
    SetConsoleCtrlHandler(outlast_interrupt, TRUE);
    const UINT code_page = GetConsoleOutputCP();
    SetConsoleOutputCP(CP_UTF8);
    const DWORD status = run(windowed_program());
    SetConsoleOutputCP(code_page);
    return static_cast<int>(status);
}
