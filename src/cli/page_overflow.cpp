#include "cli/page_overflow.hpp"

#include <filesystem>

#include "core/failure.hpp"
#include "core/hash.hpp"
#include "os/environment.hpp"
#include "os/file.hpp"
#include "report/check_result.hpp"
#include "report/shell.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace gridwalk::cli {
namespace {

/// "run.html" and "run.from-5.html" both give "run.from-9.html".
std::string page_beside(std::filesystem::path page, const std::string& part) {
  page.replace_extension();
  const std::string old_part = page.extension().string();
  if (old_part.starts_with(".from-") || old_part.starts_with(".case-")) page.replace_extension();
  return fmt::format("{}.{}.html", page.string(), part);
}

}  // namespace

std::string keep_in_cache(std::string_view name, const std::string& input) try {
  if (os::cache_folder().empty()) return {};
  const std::filesystem::path file =
      os::cache_folder() / fmt::format("{}-{:08x}.in", name, stable_hash(input) >> 32);
  os::make_folders(os::cache_folder());
  os::replace_file(file, input);
  return file.string();
} catch (const Failure&) {
  return {};
}

bool fits_in_command(std::string_view input) { return !kOnWindows && input.size() <= kSmallInput; }

Overflow overflow_for(const std::string& path, const Problem& problem, PageInput input,
                      const Options& options, const Console& console) {
  const auto command = [&problem, &options, path, input = std::move(input), piped = std::string()](
                           const Trace& like, std::int64_t case_number,
                           const std::string& steps) mutable {
    if (input.argument.empty()) {
      piped = input.text();
      if (!fits_in_command(piped)) input.argument = keep_in_cache(problem.name(), piped);
      if (input.argument.empty()) input.argument = "-";
    }
    CommandLine words{options.invoked_as, "show", problem.name(), input.argument};
    std::vector<std::string> parts;
    if (problem.case_list()) {
      words = words + CommandLine{"--case", std::to_string(case_number)};
      parts.push_back("case-" + words.back());
    }
    if (!steps.empty()) {
      words = words + CommandLine{"--steps", steps};
      parts.push_back("from-" + steps.substr(0, steps.find('.')));
    }
    if (!like.mistake.empty()) words = words + CommandLine{"--mistake", like.mistake};
    if (!options.language.empty()) words = words + CommandLine{"--lang", options.language};
    return shell_command(words + CommandLine{"-o", page_beside(path, joined(parts, "-"))},
                         input.argument == "-" ? piped : "");
  };
  return {command, [&console, path](const Text& cut) {
            console.remark(
                console.say(Text{"{}: note: {}", "{}: 참고: {}"}.with(printable_line(path), cut)));
          }};
}

}  // namespace gridwalk::cli
