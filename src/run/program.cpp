#include "run/program.hpp"

#include <span>

#include "core/failure.hpp"
#include "os/environment.hpp"
#include "run/builder.hpp"
#include "run/surroundings.hpp"
#include "text/strings.hpp"

namespace gridwalk {

SourceLanguage language_of(const std::filesystem::path& file) {
  using enum SourceLanguage;
  const std::map<std::string, SourceLanguage> endings{
      {".c", c},           {".cc", cpp},        {".cpp", cpp},
      {".cxx", cpp},       {".c++", cpp},       {".java", java},
      {".py", python},     {".js", javascript}, {".cjs", javascript},
      {".mjs", javascript}};
  const auto found = endings.find(lower_case(file.extension().native()));
  if (found != endings.end()) return found->second;
  throw UsageError(
      fmt::format("cannot tell the language of {}: expected .c, .cpp, .java, .py or .js; "
                  "run anything else with `-- COMMAND`",
                  file.string()));
}

Program build_program(os::Supervisor& supervisor, const std::filesystem::path& folder,
                      const BuildRequest& request) {
  const Builder builder(supervisor, folder, request);
  Program program{{request.file.filename(), request.language, builder.source().original,
                   builder.source().advice}};
  program.environment = builder.environment();
  switch (request.language) {
    case SourceLanguage::c:
    case SourceLanguage::cpp: build_native(builder, program); break;
    case SourceLanguage::java: build_java(builder, program); break;
    case SourceLanguage::python: build_python(builder, program); break;
    case SourceLanguage::javascript: build_javascript(builder, program); break;
  }
  if (program.compile_error && trimmed(*program.compile_error).empty()) {
    throw Failure("the compiler for " + program.name +
                  " failed without a message, so it seems to be broken");
  }
  if (program.compile_error)
    program.compile_error = under_own_name(*program.compile_error, program);
  return program;
}

Program command_program(const CommandLine& words) {
  Program program{{joined(words, " ")}, words};
  program.command.front() = os::find_program(words.front());
  if (program.command.front().empty()) {
    throw UsageError(fmt::format("cannot run '{}': no such executable", words.front()));
  }
  for (std::string& word : std::span(program.command).subspan(1)) {
    std::error_code ignored;
    if (std::filesystem::exists(word, ignored)) word = std::filesystem::absolute(word);
  }
  program.environment = surroundings_of_command();
  return program;
}

std::string under_own_name(std::string_view text, const Program& program) {
  std::string result;
  while (!program.copy_name.empty()) {
    const std::size_t at = text.find(program.copy_name);
    if (at == std::string_view::npos) break;
    const std::size_t path_start = text.substr(0, at).find_last_of(" \t\n(\"'") + 1;
    result.append(text.substr(0, path_start)).append(program.name);
    text.remove_prefix(at + program.copy_name.size());
  }
  return result.append(text);
}

}  // namespace gridwalk
