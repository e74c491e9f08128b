// C and C++.
#include <algorithm>
#include <future>

#include "core/failure.hpp"
#include "judge/compile_hints.hpp"
#include "os/environment.hpp"
#include "run/builder.hpp"
#include "run/messages.hpp"
#include "run/native/linking.hpp"
#include "run/native/native_tracer.hpp"
#include "text/strings.hpp"

namespace gridwalk {
namespace {

constexpr const char* kMinGw = "BrechtSanders.WinLibs.POSIX.UCRT";

struct Dialect {
  bool cpp = true;
  int standard = 0;
  bool visual = false;  ///< With stand-ins for scanf_s and its like.
};

bool looks_like_cpp(std::string_view code) {
  return mentions(code, "namespace") || contains(code, "std::") || contains(code, "<iostream>") ||
         contains(code, "<cstdio>") || contains(code, "stdc++");
}

bool is_too_old(std::string_view error) {
  return contains_any(error, {"unrecognized command line option", "GRIDWALK_NEEDS_17"});
}

/// The judge's own come first.
std::vector<Dialect> dialects_for(const Builder& builder) {
  const std::string& code = builder.source().code;
  std::vector<int> standards = builder.judge().cpp_standards;
  for (const int other : {17, 20, 14}) {
    if (std::count(standards.begin(), standards.end(), other) == 0) standards.push_back(other);
  }
  std::vector<Dialect> plain;
  if (builder.request().language == SourceLanguage::c && !looks_like_cpp(code)) {
    plain.push_back({false, 11});
    standards.resize(os::find_tool("g++").empty() ? 0 : 1);
  }
  for (const int standard : standards) plain.push_back({true, standard});
  if (!mentions_any(code, {"scanf_s", "printf_s", "freopen_s", "fopen_s"})) return plain;

  // A source may define them itself, or use them only under _MSC_VER.
  std::vector<Dialect> both;
  for (const Dialect dialect : plain)
    both.insert(both.end(), {dialect, {dialect.cpp, dialect.standard, true}});
  return both;
}

/// A compiler, set to one dialect.
class NativeCompiler {
 public:
  NativeCompiler(const Builder& builder, Dialect dialect, std::string file)
      : builder_(builder),
        tool_(dialect.cpp ? Tool{"cxx", {"g++", "c++", "clang++"}, "g++", kMinGw}
                          : Tool{"cc", {"gcc", "cc", "clang"}, "gcc", kMinGw}),
        command_(builder.find(tool_)),
        version_(builder.ask(tool_, command_ + CommandLine{"--version"})),
        file_(std::move(file)) {
    if (!contains(joined(command_, " "), "-std="))
      command_.push_back(fmt::format("-std=gnu{}{}", dialect.cpp ? "++" : "", dialect.standard));
    for (const std::string_view symbol : symbols_for(builder.judge()))
      command_.push_back("-D" + std::string(symbol));
    if (dialect.visual) {
      command_ = command_ + CommandLine{"-Dscanf_s=scanf", "-Dprintf_s=printf",
                                        "-Dfopen_s(f,n,m)=(!(*(f)=fopen(n,m)))",
                                        "-Dfreopen_s(f,n,m,s)=(!(*(f)=freopen(n,m,s)))"};
    }
    command_ = command_ + CommandLine{"-x", dialect.cpp ? "c++" : "c"};
  }

  NativeRecipe recipe() const {
    return {builder_.find(tool_), command_, version_, file_, command_.back() == "c++"};
  }

  bool has_chosen_standard() const { return contains(joined(builder_.find(tool_), " "), "-std="); }
  bool always_sanitizes() const { return contains(joined(command_, " "), "-fsanitize"); }

  /// Static, as on BOJ, which also starts in half the time. Some systems have no static libraries.
  Builder::Result plain() const {
    if (always_sanitizes()) return compile("plain", {"-O2"}, builder_.source().text);
    Builder::Result result = compile("plain", {"-O2", "-static"}, builder_.source().text);
    if (!result.error || !contains_any(*result.error, {"cannot find -l", "crt0.o", "crtbeginT.o"}))
      return result;
    return compile("plain", {"-O2"}, builder_.source().text);
  }

  Builder::Result sanitized() const {
    return compile("sanitized",
                   {"-w", "-g1", "-fsanitize=address,undefined", "-fno-sanitize-recover=all",
                    "-D_GLIBCXX_ASSERTIONS"},
                   builder_.source().text);
  }

  /// Before the source is blamed: the MinGW of many an IDE is older than the judge's compiler.
  void require_cpp17(const std::string& complaint) const {
    const char* probe =
        "#if __cplusplus < 201703L\n#error GRIDWALK_NEEDS_17\n#endif\nint main() {}\n";
    if (!is_too_old(compile("probe", {}, probe).error.value_or(""))) return;
    throw Failure(Text{
        "{} cannot build this source, but it is too old for C++17, so the judge may; install a newer one, or name it with --cxx. It says:\n{}",
        "{}로는 이 소스를 빌드할 수 없지만, C++17을 모르는 오래된 컴파일러라서 채점기에서는 될 수도 있습니다. 새 버전을 설치하거나 --cxx 옵션으로 지정하세요. 컴파일러의 메시지:\n{}"}
                      .with(command_.front(), trimmed(complaint)));
  }

  /// Before the source is blamed.
  void require_working() const {
    const char* trivial =
        "#ifdef __cplusplus\n#include <cstdio>\n#endif\n#include <stdio.h>\nint main() { return 0; }\n";
    if (const auto error = compile("trivial", {}, trivial).error)
      fail_as_broken(tool_, command_, *error);
  }

 private:
  // No -w: it would also hide what the judge takes for errors, such as narrowing.
  Builder::Result compile(const std::string& name, const CommandLine& flags,
                          std::string_view text) const {
    const CommandLine rest{"-Wno-unused-result", file_, "-o", fmt::format("out/{}", kExecutable)};
    return builder_.compile(
        {name, command_ + flags + rest + usual_libraries(), version_, file_, text});
  }

  const Builder& builder_;
  Tool tool_;
  CommandLine command_;
  std::string version_;
  std::string file_;
};

/// Builds the plain and the sanitized program side by side. Returns the compiler's complaint.
std::optional<std::string> build_by(const NativeCompiler& compiler, bool sanitize,
                                    Program& program) {
  std::future<Builder::Result> sanitized;
  if (sanitize) sanitized = std::async(std::launch::async, [&] { return compiler.sanitized(); });
  const Builder::Result plain = compiler.plain();
  if (plain.error) return without_warnings(*plain.error);
  program.usual.command = {(plain.products / kExecutable).string()};
  program.usual.reserves_freely = compiler.always_sanitizes();
  if (!sanitize) return std::nullopt;

  if (const Builder::Result result = sanitized.get(); !result.error) {
    program.sanitized_command = {(result.products / kExecutable).string()};
  } else {
    program.advice.push_back(
        {"no-sanitizer",
         {"This compiler cannot build with sanitizers, so accesses out of range may go unnoticed.",
          "이 컴파일러로는 새니타이저 빌드를 할 수 없어 범위를 벗어난 접근을 놓칠 수 있습니다."}});
  }
  return std::nullopt;
}

/// `error` is that of the judge's usual dialect, if it had one.
void advise_on(Dialect dialect, const std::string& error, const Builder& builder,
               Program& program) {
  if (program.language == SourceLanguage::c && dialect.cpp) {
    program.advice.push_back(
        {"cpp-in-c",
         {"This .c file is C++, and was built as such. Choose C++ when you submit.",
          "확장자는 .c이지만 C++ 코드라서 C++로 빌드했습니다. 제출할 때 C++를 고르세요."}});
  }
  if (dialect.visual) program.advice.push_back(builder.objections().visual_cpp_functions());
  if (dialect.cpp && dialect.standard != builder.judge().cpp_standards.front() &&
      !is_too_old(error)) {
    program.advice.push_back(builder.objections().cpp_standard(
        dialect.standard, first_complaint(error, program.copy_name)));
  }
}

void limit_stack(const Builder& builder, Program& program) {
  if (!builder.judge().stack_megabytes) return;
  program.lenient = {program.usual,
                     [too_deep = builder.objections().stack_too_deep()](const Execution& crash) {
                       return crash.signal != 0 ? std::optional(too_deep) : std::nullopt;
                     }};
  program.usual.stack_megabytes = builder.judge().stack_megabytes;
}

}  // namespace

void build_native(const Builder& builder, Program& program) {
  program.copy_name = "gridwalk_source";
  const std::vector<Dialect> dialects = dialects_for(builder);
  const Dialect usual = dialects.front();
  std::string usual_error;
  std::string first_error;  // Of the first standard that the compiler knows.
  for (const Dialect dialect : dialects) {
    const NativeCompiler compiler(builder, dialect, program.copy_name);
    const std::optional<std::string> error =
        build_by(compiler, builder.request().sanitize, program);
    if (!error) {
      advise_on(dialect, usual_error, builder, program);
      program.build_tracer = [builder, recipe = compiler.recipe()] {
        return build_native_tracer(builder, recipe);
      };
      return limit_stack(builder, program);
    }
    if (dialect.cpp == usual.cpp && dialect.standard == usual.standard) usual_error = *error;
    if (first_error.empty() && !is_too_old(*error)) first_error = *error;
  }
  const NativeCompiler compiler(builder, usual, program.copy_name);
  if (usual.cpp && usual.standard >= 17 && !compiler.has_chosen_standard())
    compiler.require_cpp17(under_name(program.name, first_error, program));
  compiler.require_working();
  program.compile_error = usual_error;
  for (Advice& hint : hints_for(usual_error)) program.advice.push_back(std::move(hint));
}

}  // namespace gridwalk
