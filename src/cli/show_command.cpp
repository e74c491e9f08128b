#include <filesystem>

#include "cli/commands.hpp"
#include "cli/input_file.hpp"
#include "cli/page_overflow.hpp"
#include "os/file.hpp"
#include "problem/catalog.hpp"
#include "problem/replay.hpp"
#include "render/html.hpp"
#include "render/svg.hpp"
#include "render/text_scene.hpp"
#include "report/bare_boards.hpp"
#include "term/player.hpp"
#include "text/errors.hpp"
#include "text/strings.hpp"

namespace gridwalk::cli {
namespace {

struct StepRange {
  std::optional<std::int64_t> first;
  std::optional<std::int64_t> last;
};

/// "A..B", where either end may be left out.
StepRange parse_steps(std::string_view text) {
  if (text.empty()) return {};
  const std::size_t dots = std::min(text.find(".."), text.size());
  const std::string_view first = text.substr(0, dots);
  const std::string_view last = text.substr(std::min(dots + 2, text.size()));
  const StepRange range{to_number<std::int64_t>(first), to_number<std::int64_t>(last)};
  if (dots == text.size() || (!first.empty() && !range.first) || (!last.empty() && !range.last) ||
      range.first.value_or(0) < 0 || range.last.value_or(INT64_MAX) < range.first.value_or(0)) {
    throw UsageError(wrong_value("--steps", text, {"A..B with 0 <= A <= B", "0 <= A <= B인 A..B"}));
  }
  return range;
}

Trace trace_for(const Problem& problem, const Cases& cases, const Options& options,
                bool offers_cases, const Console& console) {
  if (options.case_number.value_or(1) > std::ssize(cases)) {
    throw UsageError(Text{"--case {}: the input has {}", "--case {}: 입력에는 {}뿐입니다"}.with(
        options.case_number.value_or(1), counted(std::ssize(cases), "case", "케이스")));
  }
  if (options.mistake.empty()) {
    if (!options.case_number && cases.size() > 1 && !offers_cases)
      console.note(Text{"showing case 1 of {}; --case N picks another",
                        "케이스 {}개 중 첫 번째입니다. 다른 케이스는 --case N으로 고르세요"}
                       .with(cases.size()));
    return replay(problem, cases, options.case_number.value_or(1));
  }

  const Mistake& mistake = problem.mistake(options.mistake);
  const Form& form = mistake.forms.front();
  const std::int64_t number =
      options.case_number ? *options.case_number : first_case_failed(problem, cases, form);
  const auto [trace, parts] = replay_beside(problem, cases, number, mistake, form);
  if (!parts)
    console.note(
        Text{"{} makes no difference on this input", "이 입력에서는 {} 실수가 드러나지 않습니다"}
            .with(mistake.id));
  return trace;
}

void print_frames(const Trace& trace, std::int64_t first, std::int64_t last,
                  const Console& console) {
  const TextStyle style{console.language(), console.has_colour(), console.columns()};
  trace.play(first, last, [&](std::int64_t step, const Scene& scene) {
    console.print((step > first ? "\n" : "") + joined(draw_text(trace, step, scene, style), "\n") +
                  "\n");
    return true;
  });
}

/// What names the input on a command line, or nothing if it cannot be read a second time.
std::string input_argument(const Options& options) {
  if (options.example) return "--example";
  std::error_code error;
  const bool lasts = options.file != "-" && !options.file.starts_with("/dev/") &&
                     std::filesystem::is_regular_file(options.file, error);
  if (!lasts) return {};
  return options.file.starts_with('-') ? "./" + options.file : options.file;
}

std::function<Trace(std::int64_t)> other_cases(const Problem& problem, const Cases& cases,
                                               const Options& options) {
  if (cases.size() == 1 || !options.steps.empty()) return {};
  if (options.mistake.empty())
    return [&](std::int64_t number) { return replay(problem, cases, number); };
  // A wrong rule may carry something from case to case, so each look plays all those before.
  constexpr std::size_t kQuickToReplay = 4000;
  if (problem.write(cases).size() > kQuickToReplay) return {};
  return [&, &mistake = problem.mistake(options.mistake)](std::int64_t number) {
    return replay_beside(problem, cases, number, mistake, mistake.forms.front()).trace;
  };
}

}  // namespace

ExitCode show_command(const Options& options, Console& console) {
  const Problem& problem = find_problem(options.problem);
  const std::string format = lower_case(std::filesystem::path(options.output).extension().string());
  if (!options.output.empty() && format != ".svg" && format != ".html" && format != ".htm") {
    throw UsageError(wrong_value(
        "-o", options.output, {"a name that ends in .svg or .html", ".svg나 .html로 끝나는 이름"}));
  }
  const StepRange range = parse_steps(options.steps);
  if (!options.mistake.empty()) problem.mistake(options.mistake);
  if (options.boards && !problem.has_boards())
    throw UsageError(Text{"--boards: solutions of {} keep no board in common",
                          "--boards: {} 문제는 풀이들이 공통으로 쓰는 배열이 없습니다"}
                         .with(problem.name()));

  InputFile input(problem, options, console, ReadFor::drawing);
  Cases cases;
  input.process([&](Reader& in, StatusLine&) { cases = problem.read(in); });
  input.note_if_unofficial();
  if ((options.boards || !options.mistake.empty()) && !input.findings().violations.empty()) {
    throw UsageError(Text{"{} needs an input within the official limits",
                          "{} 옵션은 문제의 제한을 지키는 입력에만 쓸 수 있습니다"}
                         .with(options.boards ? "--boards" : "--mistake"));
  }

  const bool to_page = !options.output.empty() && format != ".svg";
  Trace trace = trace_for(problem, cases, options, to_page, console);
  const std::int64_t end = trace.steps - 1;
  if (const std::int64_t wanted = options.step.value_or(range.first.value_or(0)); wanted > end) {
    throw UsageError(Text{"there is no step {}: this run has steps 0 to {}",
                          "{}단계는 없습니다. 0단계부터 {}단계까지입니다"}
                         .with(wanted, end));
  }
  const std::int64_t last = std::min(range.last.value_or(end), end);
  const bool comparing = !options.mistake.empty() && options.steps.empty();
  if (options.step) trace.opening = *options.step;

  if (options.boards) {
    print_bare_boards(problem, cases[options.case_number.value_or(1) - 1],
                      options.step.value_or(range.first.value_or(0)), options.step.value_or(last),
                      [&](const std::string& text) { console.print(text); });
  } else if (format == ".svg") {
    os::replace_file(
        options.output,
        draw_svg(trace, options.step || comparing ? trace.opening : last, console.language()));
  } else if (to_page) {
    const PageInput source{input_argument(options), [&] { return problem.write(cases); }};
    os::replace_file(
        options.output,
        draw_html({.trace = &trace,
                   .first = range.first,
                   .last = last,
                   .language = console.language(),
                   .cases = std::ssize(cases),
                   .other_case = other_cases(problem, cases, options),
                   .overflow = overflow_for(options.output, problem, source, options, console)}));
  } else if (options.step) {
    print_frames(trace, *options.step, *options.step, console);
  } else if (!play_on_terminal(trace, range.first.value_or(0), last, console)) {
    print_frames(trace, comparing ? trace.opening : range.first.value_or(0), last, console);
  }
  return kDone;
}

}  // namespace gridwalk::cli
