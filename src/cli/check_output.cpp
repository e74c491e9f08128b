#include "cli/check_output.hpp"

#include "cli/page_overflow.hpp"
#include "core/hash.hpp"
#include "os/file.hpp"
#include "report/shell.hpp"
#include "term/article_text.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace gridwalk::cli {

namespace fs = std::filesystem;

namespace {

const Trial& shown_trial(const Finding& finding) {
  return finding.counterexample ? *finding.counterexample : *finding.sanitizer_stop;
}

std::string name_of_problem(const CheckResult& result) {
  return result.problem != nullptr ? result.problem->name() : "case";
}

/// Named by content, so that it never replaces a different case.
fs::path save_case(const CheckResult& result, const fs::path& folder) {
  const Trial& trial = shown_trial(result.finding);
  const fs::path stem =
      folder / fmt::format("{}-{:08x}", name_of_problem(result), stable_hash(trial.input) >> 32);
  os::make_folders(folder);
  os::replace_file(stem.string() + ".in", trial.input);
  os::replace_file(stem.string() + ".out", trial.expected);
  return stem.string() + ".in";
}

/// The words that say what to judge against, and on which input.
CommandLine words_for_case(const CheckResult& result, const Options& options, std::string file) {
  if (result.problem == nullptr && options.against.empty()) return {"--cases", options.cases};
  const std::string& input = shown_trial(result.finding).input;
  if (file.empty())
    file = fits_in_command(input) ? "-" : keep_in_cache(name_of_problem(result), input);
  if (file.empty()) return {};
  if (result.problem == nullptr) return {"--against", options.against, "--input", file};
  return {result.problem->name(), "--input", file};
}

std::string rerun_command(const CheckResult& result, const Options& options,
                          const fs::path& saved) {
  const CommandLine subject = words_for_case(result, options, saved.string());
  if (subject.empty()) return {};
  CommandLine words = CommandLine{options.invoked_as, "check"} + subject;
  if (options.time_limit)
    words = words + CommandLine{"--time-limit", fmt::format("{}", *options.time_limit)};
  if (options.memory_limit)
    words = words + CommandLine{"--memory-limit", std::to_string(*options.memory_limit)};
  if (options.no_allowance) words.emplace_back("--no-allowance");
  for (const auto& [tool, chosen] : options.tools) {
    if (!chosen.empty()) words = words + CommandLine{"--" + tool, chosen};
  }
  words = words + (options.command.empty() ? CommandLine{result.label}
                                           : CommandLine{"--"} + options.command);
  return shell_command(words, subject.back() == "-" ? shown_trial(result.finding).input : "");
}

/// The headline alone, with the mistakes' ids.
Article in_brief(const Article& article, const Finding& finding) {
  Article brief{article.headline, article.tone};
  for (const Diagnosis& diagnosis : finding.diagnoses)
    brief.headline = brief.headline + Text::verbatim(" [" + diagnosis.mistake->id + "]");
  return brief;
}

void print_report(const CheckResult& result, const Console& console, bool brief) {
  Article article = article_of(result, true);
  if (brief) {
    article = in_brief(article, result.finding);
  } else if (std::optional<Trace> trace = short_replay_of(result)) {
    const Text heading = trace->parting ? Text{"The deciding step", "결과가 갈리는 단계"}
                                        : std::exchange(trace->lanes.front(), {});
    // The command that runs the case again stays last.
    article.sections.insert(article.sections.end() - (result.rerun.empty() ? 0 : 1),
                            {.heading = heading, .code = opening_step_text(*trace, console)});
  }
  print_article(article, console);
}

}  // namespace

fs::path keep_case(CheckResult& result, const Options& options, bool with_command) {
  const Finding& finding = result.finding;
  fs::path saved;
  if (!options.save.empty() && (finding.counterexample || finding.sanitizer_stop))
    saved = save_case(result, options.save);
  if (finding.counterexample && with_command) result.rerun = rerun_command(result, options, saved);
  return saved;
}

void deliver(CheckResult& result, const Options& options, const Console& console,
             bool among_others) {
  const Finding& finding = result.finding;
  const fs::path saved =
      keep_case(result, options, (!options.json && !among_others) || !options.report.empty());
  if (options.json) {
    console.print(json_of(result, console.language()));
  } else {
    print_report(result, console, among_others);
    for (const Advice& advice : result.advice) {
      const bool all_in_headline = finding.verdict != Verdict::compile_error &&
                                   advice.text == advice.caveat + Text::verbatim(".");
      if (all_in_headline) continue;
      const Text note =
          Text{"{}: note: {}", "{}: 참고: {}"}.with(printable_line(result.label), advice.text);
      console.remark((among_others ? "" : "\n") +
                     joined(wrapped(console.say(note), console.width()), "\n"));
    }
  }
  if (!saved.empty())
    console.remark(console.say(
        Text{"Saved as {} and .out", "{}과 .out으로 저장했습니다"}.with(saved.string())));
  if (!options.report.empty()) {
    const PageInput input{saved.string(), [&] { return shown_trial(finding).input; }};
    const Overflow overflow =
        result.problem != nullptr
            ? overflow_for(options.report, *result.problem, input, options, console)
            : Overflow();
    os::replace_file(options.report, page_of(result, console.language(), overflow));
  }
}

void repeat_verdict(const CheckResult& result, const Console& console) {
  const Article article = article_of(result, true);
  if (article.sections.empty() && result.advice.empty()) return;
  console.print("\n");
  print_article(in_brief(article, result.finding), console);
}

}  // namespace gridwalk::cli
