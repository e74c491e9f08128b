// Python and JavaScript, where building is only checking the syntax.
#include <algorithm>

#include "os/environment.hpp"
#include "run/builder.hpp"
#include "run/embedded.hpp"
#include "text/strings.hpp"

namespace gridwalk {
namespace {

bool is_well_formed(const Execution& check, Program& program) {
  if (check.end != Execution::End::finished) program.compile_error = check.errors;
  return !program.compile_error;
}

/// Whether the code ends when its module does, and leaves nothing running.
bool suits_fork(std::string_view code) {
  const std::initializer_list<std::string_view> escapes{
      "threading",  "_thread", "concurrent", "multiprocessing",
      "subprocess", "fork",    "atexit",     "__del__"};
  return std::none_of(escapes.begin(), escapes.end(),
                      [&](std::string_view word) { return mentions(code, word); });
}

}  // namespace

void build_python(const Builder& builder, Program& program) {
  CommandLine python = builder.find({"python", {"python3", "python", "pypy3"}, "python3"});
  program.copy_name = "gridwalk_source.py";
  const std::string script = builder.place(program.copy_name, builder.source().text);

  // It runs in the learner's folder, where a version manager makes its choice, and names the real
  // interpreter, because such a manager's wrapper can take longer to start than Python does.
  const char* probe =
      "import sys; sys.tracebacklimit = 0; print(sys.executable);"
      "compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec')";
  const Execution check =
      builder.run_tool(python + CommandLine{"-c", probe, script}, std::filesystem::current_path());
  if (!is_well_formed(check, program)) return;
  if (const std::string real = os::find_program(std::string(trimmed(check.output))); !real.empty())
    python.front() = real;

  program.command = python + CommandLine{script};
  const auto chosen = builder.request().tools.find("python");
  const bool chose_interpreter = chosen != builder.request().tools.end() && !chosen->second.empty();
  if (const std::string pypy = os::find_program("pypy3"); !pypy.empty() && !chose_interpreter) {
    program.timing_command = {pypy, script};
    program.has_pypy = true;
  }
  if (builder.request().warm && suits_fork(builder.source().code)) {
    program.warm_host =
        python + CommandLine{builder.place("gridwalk_host.py", embedded::kWarmHostPy), script,
                             std::to_string(builder.request().limits.megabytes / 4)};
  }
}

void build_javascript(const Builder& builder, Program& program) {
  const CommandLine node = builder.find({"node", {"node", "nodejs"}, "nodejs"});
  const std::string lines = "\n" + builder.source().code;
  const bool is_module =
      contains(lines, "\nimport ") || builder.request().file.extension() == ".mjs";
  program.copy_name = is_module ? "gridwalk_source.mjs" : "gridwalk_source.cjs";
  const std::filesystem::path script = builder.place(program.copy_name, builder.source().text);
  if (!is_well_formed(builder.run_tool(node + CommandLine{"--check", script}, script.parent_path()),
                      program)) {
    // What follows is the trace of Node's own loader.
    program.compile_error =
        program.compile_error->substr(0, program.compile_error->find("\n    at "));
    return;
  }
  program.command =
      node + CommandLine{"--stack-size=60000",
                         fmt::format("--max-old-space-size={}", builder.request().limits.megabytes),
                         script};
}

}  // namespace gridwalk
