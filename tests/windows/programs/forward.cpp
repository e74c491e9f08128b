// Stands for g++.exe, gcc.exe or objdump.exe of a recent MinGW, by running Debian's cross tool of
// its own name. Wine can start a Linux program but not wait for one, so the exit code comes by file.
#include <windows.h>

#include <fstream>
#include <string>

// Wine's own export.
using UnixName = char*(CDECL*)(const wchar_t*);

static std::wstring for_linux(std::wstring word) {
  static const auto unix_name = reinterpret_cast<UnixName>(reinterpret_cast<void*>(
      GetProcAddress(GetModuleHandleW(L"kernel32"), "wine_get_unix_file_name")));
  if (word.size() > 2 && word[1] == L':') {
    wchar_t wide[4096];
    MultiByteToWideChar(CP_UTF8, 0, unix_name(word.c_str()), -1, wide, 4096);
    word = wide;
  }
  for (wchar_t& c : word) c = c == L'\\' ? L'/' : c;
  return L" \"" + word + L"\"";
}

int wmain(int count, wchar_t** words) {
  const std::wstring done = L"C:\\forwarded-" + std::to_wstring(GetCurrentProcessId());
  DeleteFileW((done + L".code").c_str());
  std::wstring line = L"forward.sh" + for_linux(done);
  for (int i = 0; i < count; ++i) line += for_linux(words[i]);
  STARTUPINFOW startup{sizeof startup};
  PROCESS_INFORMATION started;
  if (!CreateProcessW(L"Z:" FORWARD_SCRIPT, line.data(), nullptr, nullptr, TRUE, 0, nullptr, nullptr,
                      &startup, &started))
    return 127;
  while (GetFileAttributesW((done + L".code").c_str()) == INVALID_FILE_ATTRIBUTES) Sleep(10);

  for (const auto& [suffix, stream] :
       {std::pair(L".out", STD_OUTPUT_HANDLE), {L".err", STD_ERROR_HANDLE}}) {
    std::string text;
    std::getline(std::ifstream((done + suffix).c_str(), std::ios::binary), text, '\0');
    DWORD written;
    WriteFile(GetStdHandle(stream), text.data(), text.size(), &written, nullptr);
    DeleteFileW((done + suffix).c_str());
  }
  int code = 127;
  std::ifstream((done + L".code").c_str()) >> code;
  DeleteFileW((done + L".code").c_str());
  return code;
}
