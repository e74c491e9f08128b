#include "os/spawn_win32.hpp"

#include <map>
#include <span>
#include <vector>

#include "text/errors.hpp"
#include "text/strings.hpp"

namespace gridwalk::os {
namespace {

/// As the C runtime takes a command line apart: backslashes count only before a quote.
std::string quoted_argument(std::string_view word) {
  if (!word.empty() && word.find_first_of(" \t\n\v\"*?") == std::string_view::npos)
    return std::string(word);
  std::string text = "\"";
  std::size_t backslashes = 0;
  for (const char c : word) {
    if (c == '"') text.append(backslashes + 1, '\\');
    backslashes = c == '\\' ? backslashes + 1 : 0;
    text += c;
  }
  return text.append(backslashes, '\\') + '"';
}

std::wstring command_line_of(const CommandLine& words) {
  std::string line;
  for (const std::string& word : words) line += (line.empty() ? "" : " ") + quoted_argument(word);
  return widened(line);
}

/// The program's folder leads PATH: a compiler's helpers, and a copy of it, find their DLLs so.
std::wstring environment_block(const Launch& launch) {
  std::map<std::string, std::string> sorted;
  for (const std::string& setting : launch.environment) {
    const std::size_t equals = setting.find('=', 1);
    if (equals != std::string::npos) sorted[setting.substr(0, equals)] = setting.substr(equals + 1);
  }
  sorted["PATH"].insert(0,
                        std::filesystem::path(launch.command.front()).parent_path().string() + ";");
  std::string block;
  for (const auto& [name, value] : sorted) block.append(name).append("=").append(value) += '\0';
  return widened(block + '\0');
}

class InheritedHandles {
 public:
  explicit InheritedHandles(std::span<HANDLE> handles) {
    SIZE_T size = 0;
    InitializeProcThreadAttributeList(nullptr, 1, 0, &size);
    memory_.resize(size);
    InitializeProcThreadAttributeList(list(), 1, 0, &size);
    for (HANDLE handle : handles)
      SetHandleInformation(handle, HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT);
    UpdateProcThreadAttribute(list(), 0, PROC_THREAD_ATTRIBUTE_HANDLE_LIST, handles.data(),
                              handles.size_bytes(), nullptr, nullptr);
  }
  ~InheritedHandles() { DeleteProcThreadAttributeList(list()); }
  InheritedHandles(const InheritedHandles&) = delete;
  InheritedHandles& operator=(const InheritedHandles&) = delete;

  LPPROC_THREAD_ATTRIBUTE_LIST list() {
    return reinterpret_cast<LPPROC_THREAD_ATTRIBUTE_LIST>(memory_.data());
  }

 private:
  std::vector<std::byte> memory_;
};

}  // namespace

Handle spawn(const Launch& launch, const std::filesystem::path& file, HANDLE job,
             std::array<HANDLE, 3> streams) {
  const std::string& name = launch.command.front();
  // Windows would hand it to cmd, which reads the arguments as commands.
  if (is_one_of(lower_case(file.extension().string()), {".bat", ".cmd"})) {
    throw UsageError(
        Text{"cannot run {}: it is a batch file; name the .exe that it starts",
             "{}은 배치 파일이라 실행할 수 없습니다. 그 파일이 실행하는 .exe를 지정하세요"}
            .with(name));
  }
  InheritedHandles inherited(streams);
  STARTUPINFOEXW startup{.StartupInfo = {.cb = sizeof startup,
                                         .dwFlags = STARTF_USESTDHANDLES,
                                         .hStdInput = streams[0],
                                         .hStdOutput = streams[1],
                                         .hStdError = streams[2]},
                         .lpAttributeList = inherited.list()};
  // A console of its own would cost a second process for each case. In a new group, it shares ours
  // but not our Ctrl-C.
  const DWORD flags = CREATE_SUSPENDED | CREATE_NEW_PROCESS_GROUP | CREATE_UNICODE_ENVIRONMENT |
                      EXTENDED_STARTUPINFO_PRESENT | (GetConsoleCP() == 0 ? CREATE_NO_WINDOW : 0);
  std::wstring line = command_line_of(launch.command);
  std::wstring environment = environment_block(launch);
  PROCESS_INFORMATION started{};
  const bool made =
      CreateProcessW(file.c_str(), line.data(), nullptr, nullptr, TRUE, flags, environment.data(),
                     launch.folder.c_str(), &startup.StartupInfo, &started) != 0;
  Handle process(started.hProcess);
  const Handle thread(started.hThread);
  if (!made || AssignProcessToJobObject(job, process.get()) == 0) {
    const std::error_code error = last_error();
    if (made) TerminateProcess(process.get(), 1);
    throw Failure(with_reason("cannot run {}", "{}을 실행할 수 없습니다", name, error));
  }
  ResumeThread(thread.get());
  return process;
}

}  // namespace gridwalk::os
