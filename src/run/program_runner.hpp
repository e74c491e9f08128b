#pragma once

#include <atomic>
#include <memory>
#include <vector>

#include "run/program.hpp"
#include "run/warm_host.hpp"

namespace gridwalk {

/// Runs a real program, each job in a scratch folder of its own.
class ProgramRunner final : public Runner {
 public:
  ProgramRunner(os::Supervisor& supervisor, const Program& program, Limits limits, int jobs);

  Execution run(std::string_view input, Mode mode, int job) override;
  Limits limits() const override { return limits_; }
  bool has_sanitizer() const override { return !program_.sanitized_command.empty(); }
  void distrust_quick_runs() override { ++warm_letdowns_; }

 private:
  struct Job {
    explicit Job(const os::Supervisor& supervisor) : folder(supervisor) {}
    os::ScratchFolder folder;
    std::optional<WarmHost> host;
  };

  os::Launch prepare(const Job& job, std::string_view input) const;
  Execution run_ordinary(os::Launch launch, Mode mode) const;
  Execution run_command(os::Launch launch, const CommandLine& command, Limits limits) const;

  os::Supervisor& supervisor_;
  const Program& program_;
  Limits limits_;
  std::vector<std::unique_ptr<Job>> jobs_;
  std::atomic<int> warm_letdowns_ = 0;
};

}  // namespace gridwalk
