#include "run/native/native_tracer.hpp"

#include <future>

#include "os/environment.hpp"
#include "run/embedded.hpp"
#include "run/native/array_declarations.hpp"
#include "run/native/call_sites.hpp"
#include "run/native/linking.hpp"
#include "text/strings.hpp"

namespace gridwalk {
namespace {

bool is_clang(const NativeRecipe& recipe) { return contains(recipe.version, "clang"); }

Builder::Result compile_hooks(const Builder& builder, const NativeRecipe& recipe) {
  const CommandLine flags{"-x", "c",  "-std=c11",      "-O1", "-g0",
                          "-w", "-c", "trace_hooks.c", "-o",  "out/hooks.o"};
  return builder.compile({"hooks",
                          recipe.driver + flags,
                          recipe.version,
                          "trace_hooks.c",
                          embedded::kTraceHooksC,
                          {{"trace_arrays.h", embedded::kTraceArraysH},
                           {"trace_log.h", embedded::kTraceLogH},
                           {"trace_watch.h", embedded::kTraceWatchH}}});
}

/// The sanitizers only put calls in. Their libraries are not linked, and need not be installed.
Builder::Result compile_with_hooks(const Builder& builder, const NativeRecipe& recipe,
                                   const std::string& text) {
  const std::string blocks = is_clang(recipe) ? "trace-pc,no-prune" : "trace-pc";
  const CommandLine hooks{"-fsanitize=thread", "-U__SANITIZE_THREAD__", "-fno-builtin",
                          "-fsanitize-coverage=" + blocks};
  const CommandLine rest{"-O0", "-g1",       "-w", "-include",     "trace_watch.h",
                         "-c",  recipe.file, "-o", "out/program.o"};
  return builder.compile({"traced",
                          recipe.dialect + hooks + rest,
                          recipe.version,
                          recipe.file,
                          text,
                          {{"trace_watch.h", embedded::kTraceWatchH}}});
}

}  // namespace

Tracer build_native_tracer(const Builder& builder, const NativeRecipe& recipe) {
  const std::filesystem::path tools = std::filesystem::path(recipe.driver.front()).parent_path();
  std::string objdump = os::find_program("objdump");
  if (objdump.empty()) objdump = os::find_program((tools / "objdump").string());
  if (objdump.empty()) return {};
  auto hooking = std::async(std::launch::async, [&] { return compile_hooks(builder, recipe); });
  const auto compile_watching = [&](bool locals) {
    return compile_with_hooks(builder, recipe, with_watches(builder.source(), recipe.cpp, locals));
  };
  // Clang leaves out the hooks of most stores to a local array.
  Builder::Result object = compile_watching(!is_clang(recipe));
  if (object.error) object = compile_watching(false);
  if (object.error) object = compile_with_hooks(builder, recipe, builder.source().text);
  const Builder::Result hooks = hooking.get();
  if (object.error || hooks.error) return {};

  const std::string program = (object.products / kExecutable).string();
  const CommandLine linking{(object.products / "program.o").string(),
                            (hooks.products / "hooks.o").string(),
                            "-Wl,--wrap=memset,--wrap=memcpy,--wrap=memmove", "-o", program};
  if (builder.run_tool(recipe.driver + linking + usual_libraries()).end != Execution::End::finished)
    return {};
  const Execution dump = builder.run_tool(
      {objdump, "--wide", "--dwarf=decodedline", "--disassemble", "--no-show-raw-insn", program});
  const std::string sites = table_of_call_sites(dump.output, recipe.file);
  if (dump.end != Execution::End::finished || sites.empty()) return {};
  Tracer tracer{.command = {program},
                .environment = {"GRIDWALK_SITES=" + builder.place("sites", sites)},
                .may_differ = true};
  // Its DLLs are beside the compiler. Linked in, they would take seconds to disassemble.
  if (kOnWindows)
    tracer.environment.push_back("PATH=" + tools.string() + ";" + os::environment("PATH"));
  return tracer;
}

}  // namespace gridwalk
