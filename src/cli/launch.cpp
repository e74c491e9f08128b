#include "cli/launch.hpp"

#include <algorithm>
#include <array>
#include <filesystem>

#include "os/environment.hpp"
#include "os/file.hpp"
#include "os/terminal.hpp"
#include "report/shell.hpp"

namespace gridwalk::cli {
namespace {

namespace fs = std::filesystem;

/// cmd finds a program in the current folder by its bare name, and PowerShell does not.
std::string name_for_any_windows_shell() {
  const fs::path own = os::own_program();
  std::error_code differs;
  if (equivalent(own, os::find_program("gridwalk"), differs)) return "gridwalk";
  if (equivalent(own.parent_path(), ".", differs)) return ".\\" + own.filename().string();
  return own.string();
}

bool is_dropped(const std::string& word) {
  std::error_code ignored;
  return fs::path(word).is_absolute() && fs::exists(word, ignored);
}

}  // namespace

Started how_started(std::span<char*> given_to_main) {
  const CommandLine line = os::own_command_line(given_to_main);
  Started started{line.front(), {line.begin() + 1, line.end()}};
  if (!kOnWindows) return started;

  CommandLine& words = started.arguments;
  started.invoked_as = name_for_any_windows_shell();
  if (!words.empty() && words.front() == kStopParsing) words.erase(words.begin());
  started.by_click = std::all_of(words.begin(), words.end(), is_dropped) && os::has_own_window();
  if (started.by_click && !words.empty()) words.insert(words.begin(), "check");
  return started;
}

void explain_use(const Console& console) {
  console.print(console.say(
      {R"(gridwalk checks your solution, finds a small input that it gets wrong, and names
the mistake.

The quick way: drag your source file onto gridwalk.exe. Its name or first
comment must tell the problem, as BJ14499.java does.

For everything else, type cmd into the address bar of this folder, press Enter,
and try these:

  gridwalk check 14499 Main.java
  gridwalk show 14499 --example
  gridwalk list
  gridwalk --help
)",
       R"(gridwalk는 내 코드를 채점하고, 작은 반례를 찾고, 어떤 실수인지 알려 줍니다.

가장 쉬운 방법: 소스 파일을 gridwalk.exe 위로 끌어다 놓으세요. BJ14499.java처럼
파일 이름이나 첫 주석에 문제 번호가 있어야 합니다.

다른 기능을 쓰려면 이 폴더의 주소 표시줄에 cmd를 입력하고 Enter를 누른 뒤
이렇게 해 보세요.

  gridwalk check 14499 Main.java
  gridwalk show 14499 --example
  gridwalk list
  gridwalk --help
)"}));
}

void wait_for_enter(const Console& console) {
  console.remark(
      console.say({"\nPress Enter to close this window.", "\nEnter를 누르면 창이 닫힙니다."}));
  std::array<char, 1> typed{};
  os::FileReader("-").read(typed);
}

}  // namespace gridwalk::cli
