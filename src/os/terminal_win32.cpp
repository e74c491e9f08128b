#include <algorithm>
#include <array>
#include <optional>

#include "os/api_win32.hpp"
#include "os/environment.hpp"
#include "os/terminal.hpp"

// After windows.h, which it needs.
#include <tlhelp32.h>

namespace gridwalk::os {
namespace {

/// A standard stream. A console is set to understand escape sequences for as long as gridwalk runs.
class OutputStream {
 public:
  explicit OutputStream(DWORD which) : handle_(GetStdHandle(which)) {
    is_console_ = GetConsoleMode(handle_, &usual_mode_) != 0;
    is_capable_ =
        is_console_ && SetConsoleMode(handle_, usual_mode_ | ENABLE_PROCESSED_OUTPUT |
                                                   ENABLE_VIRTUAL_TERMINAL_PROCESSING) != 0;
  }
  ~OutputStream() {
    if (is_capable_) SetConsoleMode(handle_, usual_mode_);
  }
  OutputStream(const OutputStream&) = delete;
  OutputStream& operator=(const OutputStream&) = delete;

  bool is_capable() const { return is_capable_; }

  bool write(std::string_view text) const {
    if (is_console_) return write_to_console(widened(text));
    const bool is_ascii = std::all_of(text.begin(), text.end(), [](char c) { return c >= 0; });
    if (is_ascii || GetFileType(handle_) != FILE_TYPE_PIPE || !is_run_by_old_powershell())
      return write_all(handle_, text);
    return write_all(handle_, narrowed(widened(text), GetConsoleOutputCP()));
  }

 private:
  /// As UTF-16, which is right in every code page.
  bool write_to_console(std::wstring_view text) const {
    for (DWORD count = 0; !text.empty(); text.remove_prefix(count)) {
      auto size = static_cast<DWORD>(std::min<std::size_t>(text.size(), 16384));
      if (size < text.size() && IS_HIGH_SURROGATE(text[size - 1])) --size;
      if (WriteConsoleW(handle_, text.data(), size, &count, nullptr) == 0) return false;
    }
    return true;
  }

  /// Windows PowerShell decodes whatever it redirects by the console's code page, even for a file.
  static bool is_run_by_old_powershell() {
    static const bool answer = [] {
      const Handle snapshot(CreateToolhelp32Snapshot(TH32CS_SNAPPROCESS, 0));
      const auto find = [&](DWORD id) {
        PROCESSENTRY32W entry{.dwSize = sizeof entry};
        BOOL listed = Process32FirstW(snapshot.get(), &entry);
        while (listed != 0 && entry.th32ProcessID != id)
          listed = Process32NextW(snapshot.get(), &entry);
        return listed != 0 ? entry : PROCESSENTRY32W{};
      };
      const PROCESSENTRY32W parent = find(find(GetCurrentProcessId()).th32ParentProcessID);
      return GetConsoleOutputCP() != 0 && lstrcmpiW(parent.szExeFile, L"powershell.exe") == 0;
    }();
    return answer;
  }

  HANDLE handle_;
  DWORD usual_mode_ = 0;
  bool is_console_ = false;
  bool is_capable_ = false;
};

const OutputStream& stream_of(Stream stream) {
  static const OutputStream output(STD_OUTPUT_HANDLE);
  static const OutputStream errors(STD_ERROR_HANDLE);
  return stream == Stream::output ? output : errors;
}

std::string as_vt100_sends(const KEY_EVENT_RECORD& key) {
  switch (key.wVirtualKeyCode) {
    case VK_UP: return "\x1b[A";
    case VK_DOWN: return "\x1b[B";
    case VK_RIGHT: return "\x1b[C";
    case VK_LEFT: return "\x1b[D";
    case VK_HOME: return "\x1b[H";
    case VK_END: return "\x1b[F";
    case VK_PRIOR: return "\x1b[5~";
    case VK_NEXT: return "\x1b[6~";
    default: return key.uChar.UnicodeChar == 0 ? "" : narrowed({&key.uChar.UnicodeChar, 1});
  }
}

// Global, because the handler of Ctrl-C needs them.
HANDLE keyboard = nullptr;
DWORD usual_keyboard_mode = 0;

void leave_screen() {
  stream_of(Stream::output).write("\x1b[0m\x1b[?7h\x1b[?25h\x1b[?1049l");
  SetConsoleMode(keyboard, usual_keyboard_mode);
}

BOOL WINAPI leave_and_die(DWORD) {
  leave_screen();
  return FALSE;
}

class WindowsTerminal final : public RawTerminal {
 public:
  explicit WindowsTerminal(Handle input) : keyboard_(std::move(input)) {
    keyboard = keyboard_.get();
    GetConsoleMode(keyboard, &usual_keyboard_mode);
    SetConsoleCtrlHandler(leave_and_die, TRUE);
    SetConsoleMode(keyboard, ENABLE_PROCESSED_INPUT | ENABLE_WINDOW_INPUT);
    stream_of(Stream::output).write("\x1b[?1049h\x1b[?25l\x1b[?7l");
  }

  ~WindowsTerminal() override {
    leave_screen();
    SetConsoleCtrlHandler(leave_and_die, FALSE);
  }

  std::optional<std::string> read(std::optional<std::chrono::milliseconds> patience) override {
    const ULONGLONG start = GetTickCount64();
    while (true) {
      const auto waited = static_cast<std::int64_t>(GetTickCount64() - start);
      const DWORD left =
          patience ? std::max<std::int64_t>(patience->count() - waited, 0) : INFINITE;
      if (WaitForSingleObject(keyboard_.get(), left) == WAIT_TIMEOUT) return "";
      INPUT_RECORD event{};
      DWORD count = 0;
      if (ReadConsoleInputW(keyboard_.get(), &event, 1, &count) == 0) return std::nullopt;
      if (event.EventType == WINDOW_BUFFER_SIZE_EVENT) return "";
      if (event.EventType != KEY_EVENT || event.Event.KeyEvent.bKeyDown == 0) continue;
      if (std::string typed = as_vt100_sends(event.Event.KeyEvent); !typed.empty()) return typed;
    }
  }

 private:
  Handle keyboard_;
};

}  // namespace

std::error_code write_to(Stream stream, std::string_view bytes) {
  return stream_of(stream).write(bytes) ? std::error_code() : last_error();
}

bool is_capable_terminal(Stream stream) {
  return stream_of(stream).is_capable() && environment("TERM") != "dumb";
}

bool draws_symbols_wide() {
  // Windows Terminal and the IDEs' terminals hide behind a window of another class.
  std::array<wchar_t, 32> kind{};
  GetClassNameW(GetConsoleWindow(), kind.data(), kind.size());
  return is_console(GetStdHandle(STD_OUTPUT_HANDLE)) && GetConsoleOutputCP() == 949 &&
         std::wstring_view(kind.data()) == L"ConsoleWindowClass";
}

bool has_own_window() {
  DWORD only = 0;
  return GetConsoleProcessList(&only, 1) == 1 && is_console(GetStdHandle(STD_INPUT_HANDLE)) &&
         is_console(GetStdHandle(STD_OUTPUT_HANDLE));
}

std::optional<Position> terminal_size() {
  CONSOLE_SCREEN_BUFFER_INFO screen{};
  if (GetConsoleScreenBufferInfo(GetStdHandle(STD_OUTPUT_HANDLE), &screen) == 0)
    return std::nullopt;
  const SMALL_RECT& window = screen.srWindow;
  return Position{window.Bottom - window.Top + 1, window.Right - window.Left + 1};
}

std::unique_ptr<RawTerminal> RawTerminal::open() {
  Handle input = open_shared("CONIN$", GENERIC_READ | GENERIC_WRITE, OPEN_EXISTING);
  return input ? std::make_unique<WindowsTerminal>(std::move(input)) : nullptr;
}

}  // namespace gridwalk::os
