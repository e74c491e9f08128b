#include "os/api_win32.hpp"

#include <algorithm>
#include <array>

#include "text/strings.hpp"

namespace gridwalk::os {
namespace {

/// The standard category words its messages in the ANSI code page.
class WindowsErrors final : public std::error_category {
 public:
  const char* name() const noexcept override { return "windows"; }

  std::string message(int code) const override {
    std::array<wchar_t, 512> text{};
    const DWORD length =
        FormatMessageW(FORMAT_MESSAGE_FROM_SYSTEM | FORMAT_MESSAGE_IGNORE_INSERTS, nullptr,
                       static_cast<DWORD>(code), 0, text.data(), text.size(), nullptr);
    if (length == 0) return "error " + std::to_string(code);
    return std::string(trimmed(narrowed({text.data(), length})));
  }
};

}  // namespace

std::wstring widened(std::string_view utf8) {
  std::wstring wide(utf8.size(), L'\0');
  const int size = static_cast<int>(utf8.size());
  wide.resize(MultiByteToWideChar(CP_UTF8, 0, utf8.data(), size, wide.data(), size));
  return wide;
}

std::string narrowed(std::wstring_view wide, UINT code_page) {
  const int size = static_cast<int>(wide.size());
  std::string text(4 * wide.size(), '\0');
  text.resize(WideCharToMultiByte(code_page, 0, wide.data(), size, text.data(), 4 * size, nullptr,
                                  nullptr));
  return text;
}

std::error_code last_error() {
  using enum std::errc;
  static const WindowsErrors others;
  switch (const DWORD code = GetLastError()) {
    case ERROR_FILE_NOT_FOUND:
    case ERROR_PATH_NOT_FOUND: return make_error_code(no_such_file_or_directory);
    case ERROR_ACCESS_DENIED: return make_error_code(permission_denied);
    case ERROR_DISK_FULL: return make_error_code(no_space_on_device);
    case ERROR_BROKEN_PIPE:
    case ERROR_PIPE_NOT_CONNECTED:
    case ERROR_NO_DATA: return make_error_code(broken_pipe);
    default: return {static_cast<int>(code), others};
  }
}

void Handle::close() {
  if (handle_ != nullptr) CloseHandle(std::exchange(handle_, nullptr));
}

Handle open_shared(const std::filesystem::path& path, DWORD access, DWORD disposition) {
  return Handle(CreateFileW(path.c_str(), access,
                            FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, nullptr,
                            disposition, FILE_ATTRIBUTE_NORMAL, nullptr));
}

bool write_all(HANDLE file, std::string_view bytes) {
  for (DWORD count = 0; !bytes.empty(); bytes.remove_prefix(count)) {
    const auto size = static_cast<DWORD>(std::min<std::size_t>(bytes.size(), 1 << 24));
    if (WriteFile(file, bytes.data(), size, &count, nullptr) == 0) return false;
  }
  return true;
}

bool is_console(HANDLE handle) {
  DWORD mode = 0;
  return GetConsoleMode(handle, &mode) != 0;
}

}  // namespace gridwalk::os
