// C and C++.
#include <algorithm>
#include <future>

#include "os/environment.hpp"
#include "run/builder.hpp"
#include "text/strings.hpp"

namespace gridwalk {
namespace {

struct Dialect {
  bool cpp = true;
  const char* standard = "";
};

bool looks_like_cpp(std::string_view code) {
  return mentions(code, "namespace") || contains(code, "std::") || contains(code, "<iostream>") ||
         contains(code, "<cstdio>") || contains(code, "stdc++");
}

/// Builds the plain and the sanitized program side by side. Returns the compiler's complaint.
std::optional<std::string> build_as(Dialect dialect, const Builder& builder, Program& program) {
  CommandLine compiler = builder.find(dialect.cpp ? Tool{"cxx", {"g++", "c++", "clang++"}, "g++"}
                                                  : Tool{"cc", {"gcc", "cc", "clang"}, "gcc"});
  if (!contains(joined(compiler, " "), "-std=")) compiler.emplace_back(dialect.standard);
  const auto compile = [&](const std::string& name, const CommandLine& flags) {
    const CommandLine rest{"-w",
                           "-DONLINE_JUDGE",
                           "-DBOJ",
                           "-Dscanf_s=scanf",
                           "-Dprintf_s=printf",
                           "-Dfreopen_s(f,n,m,s)=(!(*(f)=freopen(n,m,s)))",
                           "-x",
                           dialect.cpp ? "c++" : "c",
                           program.copy_name,
                           "-o",
                           "out/program",
                           "-lm",
                           "-pthread"};
    return builder.compile(
        {name, compiler + flags + rest, program.copy_name, builder.source().text});
  };

  std::future<Builder::Result> sanitized;
  if (builder.request().sanitize) {
    sanitized = std::async(std::launch::async, compile, "sanitized",
                           CommandLine{"-g1", "-fsanitize=address,undefined",
                                       "-fno-sanitize-recover=all", "-D_GLIBCXX_ASSERTIONS"});
  }
  const Builder::Result plain = compile("plain", {"-O2"});
  if (plain.error) return plain.error;
  program.command = {plain.products / "program"};
  if (!sanitized.valid()) return std::nullopt;

  if (const Builder::Result result = sanitized.get(); !result.error) {
    program.sanitized_command = {result.products / "program"};
  } else {
    program.advice.push_back(
        {"no-sanitizer",
         {"This compiler cannot build with sanitizers, so accesses out of range may go unnoticed.",
          "이 컴파일러로는 새니타이저 빌드를 할 수 없어 범위를 벗어난 접근을 놓칠 수 있습니다."}});
  }
  return std::nullopt;
}

}  // namespace

void build_native(const Builder& builder, Program& program) {
  const std::string& code = builder.source().code;
  const bool named_c = builder.request().language == SourceLanguage::c;
  program.copy_name = "gridwalk_source";

  // The judge lets the learner pick the dialect, so any that builds will do.
  std::vector<Dialect> dialects{{true, "-std=gnu++17"}, {true, "-std=gnu++20"}};
  if (named_c && !looks_like_cpp(code)) {
    dialects = {{false, "-std=gnu11"}};
    if (!os::find_program("g++").empty()) dialects.push_back({true, "-std=gnu++17"});
  }
  for (const Dialect dialect : dialects) {
    if (std::optional<std::string> error = build_as(dialect, builder, program)) {
      if (!program.compile_error) program.compile_error = std::move(error);
      continue;
    }
    program.compile_error.reset();
    if (named_c && dialect.cpp) {
      program.advice.push_back(
          {"cpp-in-c",
           {"This .c file is C++, and was built as such. Choose C++ when you submit.",
            "확장자는 .c이지만 C++ 코드라서 C++로 빌드했습니다. 제출할 때 C++를 고르세요."}});
    }
    break;
  }
  if (mentions(code, "scanf_s") || mentions(code, "printf_s") || mentions(code, "freopen_s")) {
    program.advice.push_back(
        {"scanf-s",
         {"It uses scanf_s or its like, which only Visual C++ has. gridwalk used scanf; the judge will not compile it.",
          "Visual C++에만 있는 scanf_s 계열 함수를 씁니다. 여기서는 scanf로 바꿨지만 채점 서버에서는 컴파일 에러입니다."}});
  }
}

}  // namespace gridwalk
