#include "run/python/python_tracer.hpp"

#include "run/embedded.hpp"

namespace gridwalk {

Tracer build_python_tracer(const Builder& builder, const CommandLine& python,
                           const std::string& script) {
  const std::string rewritten = builder.place("rewritten", "");
  const std::string rewriter = builder.place("trace_rewrite.py", embedded::kTraceRewritePy);
  if (builder.run_tool(python + CommandLine{rewriter, script, rewritten}).end !=
      Execution::End::finished)
    return {};
  builder.place("trace_lists.py", embedded::kTraceListsPy);
  builder.place("trace_log.py", embedded::kTraceLogPy);
  const std::string host = builder.place("trace_host.py", embedded::kTraceHostPy);
  return {.command = python + CommandLine{host, rewritten}, .seconds_to_start = 0.1};
}

}  // namespace gridwalk
