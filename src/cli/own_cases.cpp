#include "cli/own_cases.hpp"

#include <filesystem>
#include <gridwalk/error.hpp>
#include <set>

#include "check/verdict.hpp"
#include "cli/input_file.hpp"
#include "core/failure.hpp"
#include "os/file.hpp"
#include "text/encoding.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace gridwalk::cli {

namespace fs = std::filesystem;

namespace {

/// Throws if the file is unusable, outside the official limits or unsafe.
std::string read_official(const Problem& problem, const std::string& file, const Console& console) {
  InputFile input(problem, {.file = file}, console, ReadFor::judging);
  Cases cases;
  input.process([&](Reader& in, StatusLine&) { cases = problem.read(in); });
  return problem.write(cases);
}

void add_own_case(const Problem& problem, fs::path file, const Console& console, OwnCases& own) {
  const auto skip = [&](const std::exception& error) {
    own.advice.push_back(
        {"invalid-case",
         Text{"Skipped a case that is unreadable, outside the official limits or unfair: {}",
              "읽을 수 없거나, 제한을 벗어났거나, 채점에 쓸 수 없는 입력이라 건너뛰었습니다: {}"}
             .with(printable(error.what()))});
  };
  try {
    const std::string input = read_official(problem, file, console);
    own.cases.push_back(literal_case(file.filename(), input));
    if (!exists(file.replace_extension(".out"))) return;
    if (same_tokens(problem.solve(input), replaced(to_utf8(os::read_file(file)), "\x1a", "")))
      return;
    own.advice.push_back(
        {"wrong-case-output", Text{"{} is not the right answer to its input, and was ignored.",
                                   "{}의 내용은 정답이 아니어서 무시했습니다."}
                                  .with(printable_line(file.string()))});
  } catch (const InputError& error) {
    skip(error);
  } catch (const UsageError& error) {
    skip(error);
  }
}

}  // namespace

OwnCases read_own_cases(const Problem& problem, const Options& options, const Console& console) {
  OwnCases own;
  if (!options.input.empty()) {
    own.cases.push_back(literal_case(options.input == "-" ? "<stdin>" : options.input,
                                     read_official(problem, options.input, console)));
  }
  if (options.cases.empty()) return own;

  std::error_code error;
  std::set<fs::path> files;
  for (const auto& entry : fs::directory_iterator(options.cases, error)) {
    if (lower_case(entry.path().extension().native()) == ".in") files.insert(entry.path());
  }
  if (error)
    throw UsageError(fmt::format("--cases: cannot read {}: {}", options.cases, error.message()));
  if (files.empty())
    own.advice.push_back(
        {"no-cases", Text{"{} holds no NAME.in file.", "{}에 NAME.in 파일이 없습니다."}.with(
                         printable_line(options.cases))});
  for (const fs::path& file : files) add_own_case(problem, file, console, own);
  return own;
}

}  // namespace gridwalk::cli
