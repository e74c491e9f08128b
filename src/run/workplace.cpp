#include "run/workplace.hpp"

#include "core/system.hpp"
#include "os/file.hpp"
#include "text/strings.hpp"

namespace gridwalk {

namespace fs = std::filesystem;

os::Launch Workplace::prepare(const CommandLine& command, std::string_view input) const {
  os::Launch launch{command, file("work"), file("case"), program_.environment};
  const fs::path input_txt = launch.folder / "input.txt";
  bool is_linked = false;
  std::error_code error;
  for (const auto& entry : fs::directory_iterator(launch.folder, error)) {
    if (std::error_code gone;
        entry.path() == input_txt && equivalent(input_txt, launch.input, gone)) {
      is_linked = true;
    } else {
      os::remove_tree(entry.path());
    }
  }
  if (error) os::make_folders(launch.folder);
  os::refill_file(launch.input, input);
  if (!program_.has_input_txt || is_linked) return launch;

  // A symbolic link would take a privilege on Windows.
  fs::create_hard_link(launch.input, input_txt, error);
  if (error) os::write_file(input_txt, input);
  return launch;
}

Execution Workplace::run(const os::Launch& launch, Limits limits, const Overtime& overtime) const {
  const fs::path printed = file("printed");
  if (kOnWindows) os::remove_tree(printed);
  const double start = clock_.now();
  Execution execution = run_limited(supervisor_, launch, limits, overtime);
  clock_.note_run(start,
                  execution.idle ? limits.seconds + Watchdog::kSecondsToIdle : execution.seconds);
  if (!kOnWindows) return execution;

  std::error_code missing;
  const std::uintmax_t size = file_size(printed, missing);
  if (missing) return execution;
  if (size > kMostOutput) {
    execution.end = Execution::End::flooded;
  } else {
    execution.output += replaced(os::read_file(printed), "\r\n", "\n");
  }
  return execution;
}

}  // namespace gridwalk
