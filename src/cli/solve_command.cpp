#include <algorithm>
#include <gridwalk/error.hpp>

#include "cli/commands.hpp"
#include "cli/input_file.hpp"
#include "problem/catalog.hpp"

namespace gridwalk::cli {

ExitCode solve_command(const Options& options, Console& console) {
  const Problem& problem = find_problem(options.problem);
  InputFile input(problem, options, console);
  input.process([&](Reader& in, StatusLine& progress) {
    Output out([&](std::string_view text) {
      if (console.is_terminal()) progress.stop();
      console.print(text);
    });
    problem.solve(in, out);
  });
  input.note_if_unofficial();
  return kDone;
}

ExitCode validate_command(const Options& options, Console& console) {
  const Problem& problem = find_problem(options.problem);
  InputFile input(problem, options, console, ReadFor::validating);
  input.process([&](Reader& in, StatusLine&) {
    try {
      problem.validate(in);
    } catch (const InputError&) {
      // What the solver cannot take is, to `validate`, one more limit that is broken.
      if (!in.findings().refused) throw;
    }
  });

  std::vector<Remark> violations = input.findings().violations;
  if (violations.empty()) {
    console.print(console.say(
        Text{"{}: within the official limits of {}\n", "{}: {} 문제의 제한을 모두 지킵니다\n"}.with(
            input.name(), problem.name())));
    return kDone;
  }
  std::stable_sort(violations.begin(), violations.end(),
                   [](const Remark& a, const Remark& b) { return a.place.line < b.place.line; });
  for (const Remark& violation : violations)
    console.print(input.located(violation, {"limit", "제한"}) + '\n');
  if (input.findings().more_violations) {
    console.print(input.name() + console.say({": more of the same kinds are not listed\n",
                                              ": 같은 종류가 더 있지만 생략합니다\n"}));
  }
  if (input.findings().refused)
    console.print(input.name() + console.say({": read no further, and cannot be solved\n",
                                              ": 풀 수 없는 입력이라 더 읽지 않았습니다\n"}));
  return kRejected;
}

}  // namespace gridwalk::cli
