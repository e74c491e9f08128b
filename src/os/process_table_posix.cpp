#include "os/process_table_posix.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <array>
#include <filesystem>
#include <optional>
#include <set>

#include "core/failure.hpp"
#include "os/descriptor_posix.hpp"
#include "os/file.hpp"
#include "text/strings.hpp"

#ifdef __APPLE__
#include <libproc.h>
#include <mach/mach_time.h>
#include <sys/proc.h>
#endif

namespace gridwalk::os {

#ifdef __APPLE__

std::optional<ProcessInfo> describe_process(pid_t id) {
  proc_taskallinfo info{};
  if (proc_pidinfo(id, PROC_PIDTASKALLINFO, 0, &info, sizeof info) <= 0) return std::nullopt;
  mach_timebase_info_data_t clock{};
  mach_timebase_info(&clock);
  const auto ticks = static_cast<double>(info.ptinfo.pti_total_user + info.ptinfo.pti_total_system);
  using enum ProcessInfo::State;
  const auto active = info.ptinfo.pti_numrunning > 0 ? runnable : waiting;
  return ProcessInfo{id,
                     static_cast<pid_t>(info.pbsd.pbi_ppid),
                     static_cast<pid_t>(info.pbsd.pbi_pgid),
                     info.pbsd.pbi_status == SSTOP ? stopped : active,
                     ticks * clock.numer / clock.denom / 1e9,
                     static_cast<std::int64_t>(info.ptinfo.pti_resident_size >> 10)};
}

bool has_setting(pid_t, const std::string&) { return false; }

std::vector<ProcessInfo> list_processes() {
  std::vector<pid_t> ids(16384);
  ids.resize(
      std::max(0, proc_listallpids(ids.data(), static_cast<int>(ids.size() * sizeof(pid_t)))));
  std::vector<ProcessInfo> processes;
  for (const pid_t id : ids) {
    if (const auto info = describe_process(id)) processes.push_back(*info);
  }
  return processes;
}

#else

namespace {

ProcessInfo::State state_named(char letter) {
  using enum ProcessInfo::State;
  if (letter == 'R' || letter == 'D') return runnable;
  if (letter == 'T' || letter == 't') return stopped;
  return letter == 'Z' || letter == 'X' ? ended : waiting;
}

std::string proc_file(pid_t id, const char* name) {
  return "/proc/" + std::to_string(id) + "/" + name;
}

}  // namespace

std::optional<ProcessInfo> describe_process(pid_t id) {
  const Descriptor file(open(proc_file(id, "stat").c_str(), O_RDONLY | O_CLOEXEC));
  std::array<char, 1024> buffer{};
  const ssize_t size = file ? read(file.get(), buffer.data(), buffer.size()) : 0;
  if (size <= 0) return std::nullopt;

  // The name may hold anything, so count from its closing bracket. Numbers are those of proc(5).
  const std::string_view text(buffer.data(), static_cast<std::size_t>(size));
  const std::vector<std::string_view> fields = words_of(text.substr(text.rfind(')') + 1));
  if (fields.size() < 22) return std::nullopt;
  const auto field = [&](int number) {
    return to_number<std::int64_t>(fields[number - 3]).value_or(0);
  };
  const auto ticks = static_cast<double>(field(14) + field(15) + field(16) + field(17));
  return ProcessInfo{id,
                     static_cast<pid_t>(field(4)),
                     static_cast<pid_t>(field(5)),
                     state_named(fields[0][0]),
                     ticks / static_cast<double>(sysconf(_SC_CLK_TCK)),
                     field(24) * sysconf(_SC_PAGESIZE) / 1024};
}

bool has_setting(pid_t id, const std::string& setting) try {
  return contains(read_file(proc_file(id, "environ")), setting + '\0');
} catch (const UsageError&) {
  return false;
}

std::vector<ProcessInfo> list_processes() {
  std::vector<ProcessInfo> processes;
  std::error_code ignored;
  for (const auto& entry : std::filesystem::directory_iterator("/proc", ignored)) {
    const std::optional<pid_t> id = to_number<pid_t>(entry.path().filename().native());
    if (const auto info = id ? describe_process(*id) : std::nullopt) processes.push_back(*info);
  }
  return processes;
}

#endif

Usage measure_family(pid_t leader) {
  Usage total;
  std::set<pid_t> family;
  // Parents are nearly always listed before their children.
  for (const ProcessInfo& process : list_processes()) {
    if (process.id != leader && process.group != leader && !family.contains(process.parent))
      continue;
    family.insert(process.id);
    total.runnable = total.runnable || process.state == ProcessInfo::State::runnable;
    total.seconds += process.seconds;
    total.kilobytes += process.kilobytes;
  }
  return total;
}

}  // namespace gridwalk::os
