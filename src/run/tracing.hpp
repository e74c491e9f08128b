#pragma once

#include <future>
#include <mutex>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "os/supervisor.hpp"
#include "run/program.hpp"
#include "run/run_clock.hpp"

namespace gridwalk {

/// Runs a program under its tracer, which is built when it is first needed. Whatever goes wrong,
/// the result is only less information.
class Tracing {
 public:
  Tracing(os::Supervisor& supervisor, const Program& program, RunClock& clock, int jobs)
      : supervisor_(supervisor), program_(program), clock_(clock), jobs_(jobs) {}

  void build_ahead();
  bool follows_arrays();
  std::vector<ArrayLog> trace_arrays(std::span<const std::string> inputs, double seconds);
  std::optional<int> spinning_line(std::string_view input);

 private:
  const Tracer& tracer();
  ArrayLog trace_alone(std::string_view input, double seconds);
  void trace_batch(std::span<const std::string> inputs, std::span<ArrayLog> logs, double seconds);

  os::Supervisor& supervisor_;
  const Program& program_;
  RunClock& clock_;
  int jobs_;
  std::mutex building_;
  std::optional<Tracer> tracer_;
  std::future<void> ahead_;  ///< Last, so that it is waited for while the rest is still there.
};

}  // namespace gridwalk
