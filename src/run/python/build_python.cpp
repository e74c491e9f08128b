#include <span>

#include "core/system.hpp"
#include "os/environment.hpp"
#include "run/builder.hpp"
#include "run/embedded.hpp"
#include "run/python/python_tracer.hpp"
#include "text/strings.hpp"

namespace gridwalk {
namespace {

/// Whether it leaves nothing running, as a warm host needs.
bool ends_with_its_module(std::string_view code) {
  return !mentions_any(code, {"threading", "_thread", "concurrent", "multiprocessing", "subprocess",
                              "fork", "atexit", "__del__"});
}

/// What goes between the interpreter and a script, for it to get the judge's stack.
CommandLine stack_giver(const Builder& builder) {
  if (!kOnWindows || !mentions_any(builder.source().code, {"setrecursionlimit", "stack_size"}))
    return {};
  return {builder.place("gridwalk_stack.py", embedded::kBigStackPy)};
}

CommandLine warm_host_for(const std::string& script, const Builder& builder) {
  if (kOnWindows) return {builder.place("gridwalk_host.py", embedded::kRerunHostPy), script};
  return {builder.place("gridwalk_host.py", embedded::kWarmHostPy), script,
          std::to_string(builder.request().allowance.limits.megabytes / 4)};
}

/// `findings` are the lines that read_source.py prints after its first.
void object_to(std::span<const std::string_view> findings, const Builder& builder,
               Program& program) {
  std::vector<std::string_view> refused = builder.judge().refused_imports;
  for (std::string_view finding : findings) {
    const std::string_view kind = take_word(finding);
    const int line = to_number<int>(take_word(finding)).value_or(0);
    const std::string_view what = trimmed(finding);
    if (kind == "newer")
      program.advice.push_back(builder.objections().python_too_new({line, std::string(what)}));
    if (kind == "import" && std::erase(refused, what) > 0)
      program.advice.push_back(builder.objections().python_import(what, line));
  }
}

}  // namespace

void build_python(const Builder& builder, Program& program) {
  const Tool tool{"python", {"python3", "python", "py", "pypy3"}, "python3", "Python.Python.3.12"};
  CommandLine python = builder.find(tool);
  program.copy_name = "gridwalk_source.py";
  const std::string script = builder.place(program.copy_name, builder.source().text);

  // It runs in the learner's folder, where a version manager makes its choice, and names the real
  // interpreter, because such a manager's wrapper can take longer to start than Python does.
  const Execution reading = builder.run_tool(
      python + CommandLine{builder.place("gridwalk_reader.py", embedded::kReadSourcePy), script,
                           std::to_string(builder.judge().python_minor.value_or(0))},
      std::filesystem::current_path());
  const std::vector<std::string_view> lines = lines_of(reading.output);
  std::string_view interpreter = lines.empty() ? "" : lines.front();
  if (take_word(interpreter) != "interpreter") fail_as_broken(tool, python, reading.errors);
  if (reading.end != Execution::End::finished) {
    program.compile_error = reading.errors;
    return;
  }
  object_to(std::span(lines).subspan(1), builder, program);
  const bool is_pypy = take_word(interpreter) == "pypy";
  if (const std::string real = os::find_program(std::string(trimmed(interpreter))); !real.empty())
    python.front() = real;

  const Allowance& allowance = builder.request().allowance;
  const bool warm = builder.request().warm && ends_with_its_module(builder.source().code);
  const CommandLine stack = stack_giver(builder);
  const auto start_by = [&](const CommandLine& command, double seconds) {
    return Start{command + stack + CommandLine{script},
                 warm ? command + stack + warm_host_for(script, builder) : CommandLine(),
                 {seconds, allowance.limits.megabytes}};
  };
  program.usual = start_by(python, is_pypy ? allowance.pypy_seconds : allowance.limits.seconds);
  program.build_tracer = [=] { return build_python_tracer(builder, python + stack, script); };
  program.slower_than_judge = !is_pypy && builder.judge().python != JudgeProfile::Python::cpython;
  if (!program.slower_than_judge || builder.is_chosen(tool)) return;
  if (const std::string pypy = os::find_tool("pypy3"); !pypy.empty())
    program.pypy = start_by({pypy}, allowance.pypy_seconds);
}

}  // namespace gridwalk
