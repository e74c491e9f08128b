#include <filesystem>

#include "check/suite.hpp"
#include "cli/commands.hpp"
#include "core/failure.hpp"
#include "os/file.hpp"
#include "problem/catalog.hpp"
#include "text/unicode.hpp"

namespace gridwalk::cli {

ExitCode cases_command(const Options& options, Console& console) {
  namespace fs = std::filesystem;
  const Problem& problem = find_problem(options.problem);
  const Generator generator(problem);
  const std::vector<TestCase> fixed = fixed_cases(problem, generator);
  const int count = static_cast<int>(fixed.size()) + options.random.value_or(20);
  const int digits = std::max(3, static_cast<int>(std::to_string(count).size()));

  const auto for_each_file = [&](const auto& use) {
    for (int index = 0; index < count; ++index) {
      const int random_index = index - static_cast<int>(fixed.size());
      const TestCase test =
          random_index < 0 ? fixed[index] : random_case(generator, options.seed, random_index);
      const std::string stem =
          (fs::path(options.output) / fmt::format("{:0{}}-{}", index + 1, digits, test.name))
              .string();
      const std::string input = test.make();
      use(stem + ".in", input);
      use(stem + ".out", problem.solve(input));
    }
  };
  // Every file is looked at before any is written, so that a refusal changes nothing.
  for_each_file([&](const fs::path& file, const std::string& text) {
    std::error_code ignored;
    if (options.force || !fs::exists(file, ignored) || os::read_file(file) == text) return;
    throw UsageError(Text{
        "{} exists with other content; nothing was written (--force overwrites)",
        "내용이 다른 {} 파일이 이미 있어 아무것도 쓰지 않았습니다. 덮어쓰려면 --force를 주세요"}
                         .with(file.string()));
  });
  os::make_folders(options.output);
  for_each_file(os::replace_file);
  console.print(console.say(Text{"{} in {}\n", "{1}에 {0}를 썼습니다\n"}.with(
      counted(count, "case", "케이스"), printable_line(options.output))));
  return kDone;
}

}  // namespace gridwalk::cli
