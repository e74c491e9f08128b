#include "cli/check_output.hpp"

#include "cli/page_overflow.hpp"
#include "core/failure.hpp"
#include "core/hash.hpp"
#include "os/environment.hpp"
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

/// Named by content, so that it never replaces a different case.
fs::path save_case(const CheckResult& result, const fs::path& folder) {
  const Trial& trial = shown_trial(result.finding);
  const fs::path stem =
      folder / fmt::format("{}-{:08x}", result.problem->name(), stable_hash(trial.input) >> 32);
  os::make_folders(folder);
  os::replace_file(stem.string() + ".in", trial.input);
  os::replace_file(stem.string() + ".out", trial.expected);
  return stem.string() + ".in";
}

/// A case too long for a command line is kept in the cache, in place of the last such case.
fs::path keep_large_case(const CheckResult& result) try {
  if (os::cache_folder().empty()) return {};
  fs::path file = os::cache_folder() / (result.problem->name() + "-counterexample.in");
  os::make_folders(os::cache_folder());
  os::replace_file(file, result.finding.counterexample->input);
  return file;
} catch (const Failure&) {
  return {};
}

std::string rerun_command(const CheckResult& result, const Options& options, fs::path file) {
  const std::string& input = result.finding.counterexample->input;
  if (file.empty() && input.size() <= kSmallInput) file = "-";
  if (file.empty()) file = keep_large_case(result);
  if (file.empty()) return {};

  CommandLine words{options.invoked_as, "check", result.problem->name(), "--input", file};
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
  return shell_command(words, file == "-" ? input : "");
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
    // It goes before the last section, the command that runs the case again.
    article.sections.insert(article.sections.end() - 1,
                            {.heading = heading, .code = opening_step_text(*trace, console)});
  }
  print_article(article, console);
}

}  // namespace

void deliver(CheckResult& result, const Options& options, const Console& console,
             bool among_others) {
  const Finding& finding = result.finding;
  fs::path saved;
  if (!options.save.empty() && (finding.counterexample || finding.sanitizer_stop))
    saved = save_case(result, options.save);
  const bool shows_rerun = (!options.json && !among_others) || !options.report.empty();
  if (finding.counterexample && shows_rerun) result.rerun = rerun_command(result, options, saved);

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
    os::replace_file(options.report, page_of(result, console.language(),
                                             overflow_for(options.report, *result.problem, input,
                                                          options, console)));
  }
}

void repeat_verdict(const CheckResult& result, const Console& console) {
  const Article article = article_of(result, true);
  if (article.sections.empty() && result.advice.empty()) return;
  console.print("\n");
  print_article(in_brief(article, result.finding), console);
}

}  // namespace gridwalk::cli
