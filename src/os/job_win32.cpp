#include "os/job_win32.hpp"

#include <psapi.h>

#include <algorithm>
#include <array>

#include "text/errors.hpp"

namespace gridwalk::os {
namespace {

PROCESS_MEMORY_COUNTERS memory_of(HANDLE process) {
  PROCESS_MEMORY_COUNTERS counters{};
  GetProcessMemoryInfo(process, &counters, sizeof counters);
  return counters;
}

}  // namespace

Job::Job(const Ceilings& ceilings) : job_(CreateJobObjectW(nullptr, nullptr)) {
  JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
  limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE |
                                            JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION |
                                            (ceilings.megabytes ? JOB_OBJECT_LIMIT_JOB_MEMORY : 0);
  limits.JobMemoryLimit = static_cast<SIZE_T>(ceilings.megabytes.value_or(0)) << 20;
  if (!job_ || SetInformationJobObject(job_.get(), JobObjectExtendedLimitInformation, &limits,
                                       sizeof limits) == 0) {
    throw Failure(
        with_reason("cannot make a job object", "작업 개체를 만들 수 없습니다", {}, last_error()));
  }
}

std::vector<DWORD> Job::members() const {
  struct {
    DWORD assigned;
    DWORD listed;
    std::array<ULONG_PTR, 256> ids;
  } list{};
  QueryInformationJobObject(job_.get(), JobObjectBasicProcessIdList, &list, sizeof list, nullptr);
  return {list.ids.begin(), list.ids.begin() + std::min<std::size_t>(list.listed, list.ids.size())};
}

Usage Job::usage(HANDLE leader) const {
  SIZE_T resident = 0;
  for (const DWORD id : members()) {
    const Handle process(
        OpenProcess(PROCESS_QUERY_LIMITED_INFORMATION | PROCESS_VM_READ, FALSE, id));
    if (process) resident += memory_of(process.get()).WorkingSetSize;
  }
  resident = std::max(resident, memory_of(leader).PeakWorkingSetSize);

  JOBOBJECT_BASIC_ACCOUNTING_INFORMATION accounts{};
  QueryInformationJobObject(job_.get(), JobObjectBasicAccountingInformation, &accounts,
                            sizeof accounts, nullptr);
  const auto ticks = accounts.TotalUserTime.QuadPart + accounts.TotalKernelTime.QuadPart;
  const std::chrono::duration<double> on_clock = std::chrono::steady_clock::now() - start_;
  // No process starts without a page fault.
  const bool has_accounts = accounts.TotalPageFaultCount > 0;
  return {has_accounts ? static_cast<double>(ticks) / 1e7 : on_clock.count(),
          static_cast<std::int64_t>(resident >> 10)};
}

bool Job::shows_dialog_box() const {
  const std::vector<DWORD> ids = members();
  for (HWND box = nullptr; (box = FindWindowExW(nullptr, box, L"#32770", nullptr)) != nullptr;) {
    DWORD owner = 0;
    GetWindowThreadProcessId(box, &owner);
    if (std::find(ids.begin(), ids.end(), owner) != ids.end()) return true;
  }
  return false;
}

void Job::kill() const { TerminateJobObject(job_.get(), 1); }

}  // namespace gridwalk::os
