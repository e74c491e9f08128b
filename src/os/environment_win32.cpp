#include "os/api_win32.hpp"
#include "os/environment.hpp"

// The C runtime's own parser, which no header declares.
extern "C" int __wgetmainargs(int* count, wchar_t*** words, wchar_t*** environment,  // NOLINT
                              int expands_wildcards, int* startup_mode);

namespace gridwalk::os {

CommandLine own_command_line(std::span<char*>) {
  int count = 0;
  int mode = 0;
  wchar_t** words = nullptr;
  wchar_t** unused = nullptr;
  __wgetmainargs(&count, &words, &unused, 1, &mode);
  CommandLine line;
  for (const wchar_t* word : std::span(words, count)) line.push_back(narrowed(word));
  return line;
}

std::string environment(const char* name) {
  return narrowed(filled_by([wide = widened(name)](wchar_t* text, DWORD room) {
    return GetEnvironmentVariableW(wide.c_str(), text, room);
  }));
}

std::vector<std::string> whole_environment() {
  std::vector<std::string> all;
  wchar_t* block = GetEnvironmentStringsW();
  for (const wchar_t* entry = block; *entry != L'\0';
       entry += std::wstring_view(entry).size() + 1) {
    std::string setting = narrowed(entry);
    // Names ignore case here, so callers get them in one.
    for (std::size_t at = 0; at < setting.size() && setting[at] != '='; ++at) {
      if (setting[at] >= 'a' && setting[at] <= 'z') setting[at] -= 'a' - 'A';
    }
    all.push_back(std::move(setting));
  }
  FreeEnvironmentStringsW(block);
  return all;
}

bool fits_legacy_encoding(std::string_view text) {
  const std::wstring wide = widened(text);
  const std::string legacy = narrowed(wide, CP_ACP);
  std::wstring again(legacy.size(), L'\0');
  const int size = static_cast<int>(legacy.size());
  again.resize(MultiByteToWideChar(CP_ACP, 0, legacy.data(), size, again.data(), size));
  return again == wide;
}

std::filesystem::path own_program() {
  return filled_by(
      [](wchar_t* text, DWORD room) { return GetModuleFileNameW(nullptr, text, room); });
}

std::filesystem::path cache_folder() {
  const std::filesystem::path base = environment("LOCALAPPDATA");
  return base.is_absolute() ? base / "gridwalk" : std::filesystem::path();
}

std::string user_locale() {
  // Git Bash sets LANG to English by itself, so only a Korean one counts against the system's.
  for (const char* variable : {"LC_ALL", "LC_MESSAGES"}) {
    if (std::string name = environment(variable); !name.empty()) return name;
  }
  return PRIMARYLANGID(GetUserDefaultUILanguage()) == LANG_KOREAN ? "ko_KR" : environment("LANG");
}

std::string utf8_locale() { return "C.UTF-8"; }

}  // namespace gridwalk::os
