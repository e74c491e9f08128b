#include <filesystem>

#include "cli/commands.hpp"
#include "cli/input_file.hpp"
#include "cli/page_overflow.hpp"
#include "core/failure.hpp"
#include "os/file.hpp"
#include "problem/catalog.hpp"
#include "problem/replay.hpp"
#include "render/html.hpp"
#include "render/svg.hpp"
#include "render/text_scene.hpp"
#include "report/bare_boards.hpp"
#include "term/player.hpp"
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
    throw UsageError(fmt::format("--steps: found '{}', expected A..B with 0 <= A <= B", text));
  }
  return range;
}

Trace trace_for(const Problem& problem, const Cases& cases, const Options& options,
                bool offers_cases, const Console& console) {
  if (options.case_number.value_or(1) > std::ssize(cases)) {
    throw UsageError(fmt::format("--case {}: the input has {}", options.case_number.value_or(1),
                                 counted(std::ssize(cases), "case")));
  }
  if (options.mistake.empty()) {
    if (!options.case_number && cases.size() > 1 && !offers_cases)
      console.note(fmt::format("showing case 1 of {}; --case N picks another", cases.size()));
    return replay(problem, cases, options.case_number.value_or(1));
  }

  const Mistake& mistake = problem.mistake(options.mistake);
  const Form& form = mistake.forms.front();
  const std::int64_t number =
      options.case_number ? *options.case_number : first_case_failed(problem, cases, form);
  const auto [trace, parts] = replay_beside(problem, cases, number, mistake, form);
  if (!parts) console.note(fmt::format("{} makes no difference on this input", mistake.id));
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
  const std::string format = lower_case(std::filesystem::path(options.output).extension().native());
  if (!options.output.empty() && format != ".svg" && format != ".html" && format != ".htm") {
    throw UsageError(
        fmt::format("-o: found '{}', expected a name that ends in .svg or .html", options.output));
  }
  const StepRange range = parse_steps(options.steps);
  if (!options.mistake.empty()) problem.mistake(options.mistake);
  if (options.boards && !problem.has_boards())
    throw UsageError(
        fmt::format("--boards: solutions of {} keep no board in common", problem.name()));

  InputFile input(problem, options, console, ReadFor::drawing);
  Cases cases;
  input.process([&](Reader& in, StatusLine&) { cases = problem.read(in); });
  input.note_if_unofficial();
  if ((options.boards || !options.mistake.empty()) && !input.findings().violations.empty()) {
    throw UsageError(fmt::format("{} needs an input within the official limits",
                                 options.boards ? "--boards" : "--mistake"));
  }

  const bool to_page = !options.output.empty() && format != ".svg";
  Trace trace = trace_for(problem, cases, options, to_page, console);
  const std::int64_t end = trace.steps - 1;
  if (const std::int64_t wanted = options.step.value_or(range.first.value_or(0)); wanted > end) {
    throw UsageError(fmt::format("there is no step {}: this run has steps 0 to {}", wanted, end));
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
