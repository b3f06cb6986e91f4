#include "core/paths.hpp"

#ifdef _WIN32
#include <windows.h>

#include <algorithm>
#endif

namespace fourcade {

namespace fs = std::filesystem;

#ifdef _WIN32

namespace {

/// Calls a function of Windows that fills a buffer or, if that is too small, says what size it needs.
template <class Fill>
std::wstring filled_by(const Fill& fill) {
    std::wstring text(fill(nullptr, 0), L'\0');
    text.resize(std::min<std::size_t>(fill(text.data(), static_cast<DWORD>(text.size())), text.size()));
    return text;
}

} // namespace

// Windows' own conversions put U+FFFD for what is malformed, where the standard library's throw.
fs::path to_path(std::string_view utf8) {
    return filled_by([&](wchar_t* text, DWORD size) {
        return MultiByteToWideChar(CP_UTF8, 0, utf8.data(), static_cast<int>(utf8.size()), text, size);
    });
}

std::string to_utf8(const fs::path& path) {
    constexpr std::size_t most_bytes_a_unit = 3;
    const std::wstring& wide = path.native();
    std::string text(wide.size() * most_bytes_a_unit, '\0');
    text.resize(WideCharToMultiByte(CP_UTF8, 0, wide.data(), static_cast<int>(wide.size()), text.data(),
                                    static_cast<int>(text.size()), nullptr, nullptr));
    std::ranges::replace(text, '\\', '/');
    return text;
}

std::string absolute_path(std::string_view path) {
    const fs::path given = to_path(path);
    return to_utf8(filled_by(
        [&](wchar_t* text, DWORD size) { return GetFullPathNameW(given.c_str(), size, text, nullptr); }));
}

fs::path real_path(const fs::path& path, std::error_code& fault) {
    const HANDLE file = CreateFileW(path.c_str(), 0, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE,
                                    nullptr, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, nullptr);
    if (file == INVALID_HANDLE_VALUE) {
        return fs::canonical(path, fault);
    }
    const std::wstring real =
        filled_by([&](wchar_t* text, DWORD size) { return GetFinalPathNameByHandleW(file, text, size, 0); });
    CloseHandle(file);
    fault.clear();
    constexpr std::wstring_view on_share = LR"(\\?\UNC\)";
    constexpr std::wstring_view on_drive = LR"(\\?\)";
    if (real.starts_with(on_share)) {
        return LR"(\\)" + real.substr(on_share.size());
    }
    // Some drivers cannot say.
    return real.starts_with(on_drive) ? fs::path(real.substr(on_drive.size())) : fs::canonical(path, fault);
}

bool is_link(const fs::path& path) {
    const DWORD attributes = GetFileAttributesW(path.c_str());
    if (attributes == INVALID_FILE_ATTRIBUTES || (attributes & FILE_ATTRIBUTE_REPARSE_POINT) == 0) {
        return false;
    }
    // A file that OneDrive keeps is a reparse point too, but stands for no other name.
    WIN32_FIND_DATAW facts{};
    const HANDLE search = FindFirstFileW(path.c_str(), &facts);
    if (search == INVALID_HANDLE_VALUE) {
        return true;
    }
    FindClose(search);
    return IsReparseTagNameSurrogate(facts.dwReserved0) != 0;
}

bool is_link(const fs::directory_entry& entry) {
    return is_link(entry.path());
}

#else

fs::path to_path(std::string_view utf8) {
    return utf8;
}

std::string to_utf8(const fs::path& path) {
    return path.generic_string();
}

std::string absolute_path(std::string_view path) {
    std::error_code ignored;
    return to_utf8(fs::absolute(to_path(path), ignored).lexically_normal());
}

fs::path real_path(const fs::path& path, std::error_code& fault) {
    return fs::canonical(path, fault);
}

bool is_link(const fs::path& path) {
    std::error_code absent;
    return fs::is_symlink(path, absent);
}

bool is_link(const fs::directory_entry& entry) {
    std::error_code absent;
    return entry.is_symlink(absent);
}

#endif

} // namespace fourcade
