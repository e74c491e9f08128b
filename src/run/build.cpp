#include "run/build.hpp"

#include "core/failure.hpp"
#include "core/system.hpp"
#include "os/file.hpp"
#include "run/as_on_linux.hpp"
#include "run/builder.hpp"
#include "run/file_probe.hpp"
#include "run/messages.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace gridwalk {
namespace {

void advise_on_text(const Builder& builder, Program& program) {
  const AdaptedSource& source = builder.source();
  if (!source.system_call.empty()) {
    program.advice.push_back(
        {"system-call",
         Text{
             "It calls system({}), which only Windows knows. gridwalk skipped it; remove it before you submit.",
             "윈도우에서만 되는 system({})을 호출합니다. 여기서는 건너뛰었으니 제출 전에 지우세요."}
             .with(printable_line(source.system_call))});
  }
  // To JavaScript they are white space.
  if (source.has_pasted_spaces && program.language != SourceLanguage::javascript)
    program.advice.push_back(builder.objections().pasted_spaces());
  if (builder.judge().symbols.empty() && contains(source.text, "ONLINE_JUDGE") &&
      program.language != SourceLanguage::python && program.language != SourceLanguage::javascript)
    program.advice.push_back(builder.objections().assumed_symbol("ONLINE_JUDGE"));
  if (const Allowance& allowance = builder.request().allowance; allowance.assumed)
    program.advice.push_back(builder.objections().assumed_time(allowance.limits.seconds));
}

AdaptedSource fit_to_build(std::string_view bytes, SourceLanguage language, Files files) {
  AdaptedSource source = adapt_source(bytes, language, files);
  return kOnWindows ? as_on_linux(std::move(source), language) : std::move(source);
}

Program build_with(const Builder& builder) {
  const BuildRequest& request = builder.request();
  Program program{{request.file.filename().string(), request.language, builder.source().original},
                  {.limits = request.allowance.limits}};
  program.path = request.file.string();
  program.environment = builder.environment();
  program.copy_folder = builder.folder();
  advise_on_text(builder, program);
  switch (request.language) {
    case SourceLanguage::c:
    case SourceLanguage::cpp: build_native(builder, program); break;
    case SourceLanguage::java: build_java(builder, program); break;
    case SourceLanguage::python: build_python(builder, program); break;
    case SourceLanguage::javascript: build_javascript(builder, program); break;
  }
  if (!program.compile_error) return program;
  if (trimmed(*program.compile_error).empty()) {
    throw Failure(
        Text{"the compiler for {} failed without a message, so it seems to be broken",
             "{}의 컴파일러가 아무 메시지 없이 실패했습니다. 컴파일러가 고장 난 것 같습니다"}
            .with(program.name));
  }
  program.compile_error = under_name(program.path, *program.compile_error, program);
  return program;
}

}  // namespace

std::optional<SourceLanguage> known_language_of(const std::filesystem::path& file) {
  using enum SourceLanguage;
  const std::map<std::string, SourceLanguage> endings{
      {".c", c},           {".cc", cpp},        {".cpp", cpp},
      {".cxx", cpp},       {".c++", cpp},       {".java", java},
      {".py", python},     {".js", javascript}, {".cjs", javascript},
      {".mjs", javascript}};
  const auto found = endings.find(lower_case(file.extension().string()));
  return found == endings.end() ? std::nullopt : std::optional(found->second);
}

SourceLanguage language_of(const std::filesystem::path& file) {
  if (const std::optional<SourceLanguage> language = known_language_of(file)) return *language;
  throw UsageError(Text{
      "cannot tell the language of {}: expected .c, .cpp, .java, .py or .js; run anything else with `-- COMMAND`",
      "{}의 언어를 알 수 없습니다. .c, .cpp, .java, .py, .js가 아니면 `-- 명령`으로 실행하세요"}
                       .with(file.string()));
}

// Macros, properties, the platform and caught exceptions all decide whether a file is opened, so
// the only way to know is to run the program without one.
Program build_program(os::Supervisor& supervisor, const std::filesystem::path& folder,
                      const BuildRequest& request) {
  const std::string bytes = os::read_file(request.file, kLargestSource);
  const AdaptedSource saved = fit_to_build(bytes, request.language, Files::absent);
  Program as_saved = build_with({supervisor, folder / "saved", request, saved});
  const AdaptedSource redirected = fit_to_build(bytes, request.language, Files::redirected);
  if (as_saved.compile_error || redirected.text == saved.text) return as_saved;
  FileProbe without_files(supervisor, as_saved, request);
  if (without_files.is_right()) return as_saved;

  Program helped = build_with({supervisor, folder / "redirected", request, redirected});
  if (helped.compile_error) return as_saved;
  helped.has_input_txt = true;
  FileProbe with_files(supervisor, helped, request);
  if (!with_files.is_right()) {
    if (without_files.follows_input()) return as_saved;
    if (!with_files.differs_from(without_files)) return helped;
  }
  const auto& names = saved.file_names.empty() ? redirected.file_names : saved.file_names;
  helped.advice.insert(helped.advice.begin(),
                       Objections(profile_of(request.judge)).opens_file(names));
  return helped;
}

}  // namespace gridwalk
