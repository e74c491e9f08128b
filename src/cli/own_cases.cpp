#include "cli/own_cases.hpp"

#include <filesystem>
#include <gridwalk/error.hpp>
#include <set>

#include "check/verdict.hpp"
#include "cli/input_file.hpp"
#include "os/file.hpp"
#include "text/encoding.hpp"
#include "text/errors.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace gridwalk::cli {

namespace fs = std::filesystem;

namespace {

constexpr std::size_t kMostBytes = std::size_t{64} << 20;

/// Throws if the file is unusable, outside the official limits or unsafe.
std::string read_official(const Problem& problem, const std::string& file, const Console& console) {
  Options named;
  named.file = file;
  InputFile input(problem, named, console, ReadFor::judging);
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
             .with(Text{printable(error.what()), printable(text_of(error).ko)})});
  };
  try {
    const std::string input = read_official(problem, file.string(), console);
    own.cases.push_back(literal_case(file.filename().string(), input));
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

/// With no rules to read it by, a file is only freed of what its editor added.
std::string read_plainly(const std::string& file) {
  std::string bytes;
  os::FileReader reader(file);
  std::array<char, 16384> chunk{};
  while (const std::size_t count = reader.read(chunk)) {
    if (bytes.append(chunk.data(), count).size() > kMostBytes)
      throw UsageError(
          Text{"{} is larger than {} MB", "{}이 {} MB보다 큽니다"}.with(file, kMostBytes >> 20));
  }
  std::string text = replaced(replaced(to_utf8(bytes), "\r\n", "\n"), "\x1a", "");
  if (!text.empty() && !text.ends_with('\n')) text += '\n';
  return text;
}

void add_outside_case(const fs::path& file, const Options& options, OwnCases& own) {
  const std::string input = read_plainly(file.string());
  const fs::path answer = fs::path(file).replace_extension(".out");
  if (exists(answer)) {
    const std::string text = read_plainly(answer.string());
    if (!same_tokens(own.answers.emplace(input, text).first->second, text)) {
      throw UsageError(
          Text{"--cases: {} differs from the answer of another file with the same input",
               "--cases: {}의 답이 입력이 같은 다른 파일의 답과 다릅니다"}
              .with(answer.string()));
    }
  } else if (options.against.empty()) {
    own.advice.push_back({"invalid-case", Text{"Skipped {}, which has no .out beside it.",
                                               "{}은 짝이 되는 .out 파일이 없어 건너뛰었습니다."}
                                              .with(printable_line(file.string()))});
    return;
  }
  own.cases.push_back(literal_case(file.filename().string(), input));
}

std::set<fs::path> inputs_in(const std::string& folder) {
  std::error_code error;
  std::set<fs::path> files;
  for (const auto& entry : fs::directory_iterator(folder, error)) {
    if (lower_case(entry.path().extension().string()) == ".in") files.insert(entry.path());
  }
  if (error)
    throw UsageError(
        with_reason("--cases: cannot read {}", "--cases: {}을 읽을 수 없습니다", folder, error));
  return files;
}

}  // namespace

OwnCases read_own_cases(const std::vector<Solution>& solutions, const Options& options,
                        const Console& console) {
  const Problem* problem = solutions.front().problem;
  const auto is_other = [&](const Solution& each) { return each.problem != problem; };
  if (!options.input.empty() && std::any_of(solutions.begin(), solutions.end(), is_other))
    throw UsageError(Text{"--input is for one problem, and these sources solve several",
                          "--input은 문제 하나에만 쓸 수 있는데 소스들의 문제가 서로 다릅니다"});
  OwnCases own{.in_place_of_suite = !options.input.empty()};
  if (!options.input.empty()) {
    own.cases.push_back(literal_case(options.input == "-" ? "<stdin>" : options.input,
                                     problem != nullptr
                                         ? read_official(*problem, options.input, console)
                                         : read_plainly(options.input)));
  }
  if (options.cases.empty()) return own;

  const std::set<fs::path> files = inputs_in(options.cases);
  if (files.empty())
    own.advice.push_back(
        {"no-cases", Text{"{} holds no NAME.in file.", "{}에 NAME.in 파일이 없습니다."}.with(
                         printable_line(options.cases))});
  for (const fs::path& file : files) {
    problem != nullptr ? add_own_case(*problem, file, console, own)
                       : add_outside_case(file, options, own);
  }
  if (problem != nullptr) return own;
  if (own.cases.empty() && (options.generator.empty() || options.random == 0)) {
    throw UsageError(Text{"--cases: {} holds no NAME.in with its NAME.out",
                          "--cases: {}에 NAME.in과 NAME.out 짝이 없습니다"}
                         .with(options.cases));
  }
  // Nothing shrinks them, so the first failure is to be the shortest.
  std::multimap<std::size_t, TestCase> by_length;
  for (TestCase& test : own.cases) by_length.emplace(test.make().size(), std::move(test));
  own.cases.clear();
  for (auto& [length, test] : by_length) own.cases.push_back(std::move(test));
  return own;
}

}  // namespace gridwalk::cli
