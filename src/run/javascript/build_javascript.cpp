#include <algorithm>

#include "run/builder.hpp"
#include "run/embedded.hpp"
#include "run/messages.hpp"
#include "text/strings.hpp"

namespace gridwalk {
namespace {

/// Places the source under this name, and returns Node's complaint about its syntax.
std::optional<std::string> check_syntax(const Builder& builder, const CommandLine& node,
                                        const std::string& name) {
  const Execution check =
      builder.run_tool(node + CommandLine{"--check", builder.place(name, builder.source().text)});
  if (check.end == Execution::End::finished) return std::nullopt;
  // What follows is the trace of Node's own loader.
  return check.errors.substr(0, check.errors.find("\n    at "));
}

}  // namespace

void build_javascript(const Builder& builder, Program& program) {
  const Tool tool{"node", {"node", "nodejs"}, "nodejs", "OpenJS.NodeJS.LTS"};
  const Limits limits = program.usual.limits;
  const CommandLine node = builder.find(tool) + CommandLine{"--stack-size=60000", "--no-warnings"};
  const auto with_heap = [&](std::int64_t megabytes) {
    return node + CommandLine{fmt::format("--max-old-space-size={}", megabytes)};
  };

  program.copy_name = "gridwalk_source.cjs";
  const std::optional<std::string> as_script = check_syntax(builder, node, program.copy_name);
  if (as_script) {
    const Complaint complaint = first_complaint(*as_script, program.copy_name);
    const std::optional<std::string> as_module = check_syntax(builder, node, "gridwalk_source.mjs");
    const bool meant_as_module = contains(complaint.message, "module");
    if (!as_module || meant_as_module) program.copy_name = "gridwalk_source.mjs";
    if (as_module) {
      builder.ask(tool, node + CommandLine{"--eval", "0"});
      program.compile_error = meant_as_module ? as_module : as_script;
      return;
    }
    if (builder.judge().node_16)
      program.advice.push_back(builder.objections().node_module(complaint));
  }

  const std::string script = builder.place(program.copy_name, builder.source().text);
  const auto start_after = [&](const std::string& prelude) {
    const CommandLine loading = prelude.empty() ? CommandLine{} : CommandLine{"--require", prelude};
    Start start{with_heap(limits.megabytes) + loading + CommandLine{script}, {}, limits};
    if (!builder.request().warm) return start;
    start.warm_host =
        with_heap(std::max<std::int64_t>(limits.megabytes / 4, 32)) +
        CommandLine{builder.place("gridwalk_host.cjs", embedded::kWarmHostJs), script, prelude};
    return start;
  };
  program.usual = start_after("");
  program.build_tracer = [=] {
    const std::string follower = builder.place("trace_places.cjs", embedded::kTracePlacesJs);
    return Tracer{.command = node + CommandLine{"--require", follower, script},
                  .follows_arrays = false,
                  .seconds_to_start = 0.2};
  };
  if (!builder.judge().node_16) return;

  program.lenient = {
      program.usual,
      [objections = builder.objections(), name = program.name](const Execution& crash) {
        const bool lacks = contains_any(crash.errors, {"is not defined", "is not a function",
                                                       "Cannot find module", "of undefined"});
        return lacks ? std::optional(objections.node_too_new(first_complaint(crash.errors, name)))
                     : std::nullopt;
      }};
  program.usual = start_after(builder.place("gridwalk_node_16.cjs", embedded::kNode16Js));
}

}  // namespace gridwalk
