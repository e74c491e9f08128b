// A Windows program that does whatever its first argument names.
#include <windows.h>

#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <stdexcept>
#include <string>

static volatile int zero = 0;

static int descend(int left) {
  volatile char frame[100] = {1};
  return left == 0 ? 0 : descend(left - 1) + frame[zero];
}

// As Windows does after an overflow. Wine runs out of stack on the way, and ends with 0.
static LONG CALLBACK end_with_its_code(EXCEPTION_POINTERS* thrown) {
  return TerminateProcess(GetCurrentProcess(), thrown->ExceptionRecord->ExceptionCode);
}

static void start_detached(const std::wstring& arguments) {
  wchar_t self[MAX_PATH];
  GetModuleFileNameW(nullptr, self, MAX_PATH);
  std::wstring line = L"misbehave " + arguments;
  STARTUPINFOW startup{sizeof startup};
  PROCESS_INFORMATION started;
  CreateProcessW(self, line.data(), nullptr, nullptr, TRUE, DETACHED_PROCESS, nullptr, nullptr,
                 &startup, &started);
}

int wmain(int count, wchar_t** words) {
  const std::wstring what = words[1];
  if (what == L"spin") {
    while (zero == 0) {
    }
  } else if (what == L"sleep") {
    if (count > 2) std::fclose(_wfopen(words[2], L"w"));
    Sleep(200'000);
  } else if (what == L"flood") {
    const std::string block(1 << 16, 'y');
    while (zero == 0) std::fputs(block.c_str(), stdout);
  } else if (what == L"hoard") {
    for (int i = 0; i < 30; ++i) {
      void* volatile block = std::malloc(10'000'000);
      std::memset(block, 1, 10'000'000);
    }
    Sleep(200'000);
  } else if (what == L"stray") {
    *reinterpret_cast<volatile int*>(static_cast<INT_PTR>(zero)) = 1;
  } else if (what == L"divide") {
    return count / zero;
  } else if (what == L"throw") {
    throw std::out_of_range("nobody catches this");
  } else if (what == L"descend") {
    AddVectoredExceptionHandler(1, end_with_its_code);
    std::printf("%d\n", descend(_wtoi(words[2])));
  } else if (what == L"return") {
    return -1;
  } else if (what == L"leave" || what == L"stay") {
    start_detached(L"sleep \"" + std::wstring(words[2]) + L"\"");
    while (GetFileAttributesW(words[2]) == INVALID_FILE_ATTRIBUTES) Sleep(10);
    if (what == L"stay") Sleep(200'000);
  } else if (what == L"echo") {
    for (int i = 2; i < count; ++i) {
      char text[999];
      WideCharToMultiByte(949, 0, words[i], -1, text, sizeof text, nullptr, nullptr);
      std::printf("[%s]\n", text);
    }
  }
  return 0;
}
