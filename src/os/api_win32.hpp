// The Windows API, in the terms of the rest of the code: UTF-8, error codes and owned handles.
#pragma once

#define WIN32_LEAN_AND_MEAN
#include <windows.h>

#include <filesystem>
#include <string>
#include <string_view>
#include <system_error>
#include <utility>

namespace gridwalk::os {

std::wstring widened(std::string_view utf8);
std::string narrowed(std::wstring_view wide, UINT code_page = CP_UTF8);

/// Why the last call failed.
std::error_code last_error();

class Handle {
 public:
  Handle() = default;
  explicit Handle(HANDLE handle) : handle_(handle == INVALID_HANDLE_VALUE ? nullptr : handle) {}
  Handle(Handle&& other) noexcept { std::swap(handle_, other.handle_); }
  Handle& operator=(Handle&& other) noexcept {
    std::swap(handle_, other.handle_);
    return *this;
  }
  ~Handle() { close(); }

  HANDLE get() const { return handle_; }
  explicit operator bool() const { return handle_ != nullptr; }
  void close();

 private:
  HANDLE handle_ = nullptr;
};

/// Locks nobody out, as on other systems: an editor may save the file meanwhile.
Handle open_shared(const std::filesystem::path& path, DWORD access, DWORD disposition);
[[nodiscard]] bool write_all(HANDLE file, std::string_view bytes);
bool is_console(HANDLE handle);

/// Calls a function that fills a buffer and returns the length, or else the room that it needs.
template <class Fill>
std::wstring filled_by(Fill fill) {
  std::wstring text(MAX_PATH, L'\0');
  while (true) {
    const DWORD length = fill(text.data(), static_cast<DWORD>(text.size()));
    if (length < text.size()) return text.substr(0, length);
    text.resize(2 * std::size_t{length});
  }
}

}  // namespace gridwalk::os
