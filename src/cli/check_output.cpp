#include "cli/check_output.hpp"

#include <algorithm>

#include "core/failure.hpp"
#include "core/hash.hpp"
#include "os/environment.hpp"
#include "os/file.hpp"
#include "render/html.hpp"
#include "render/text_scene.hpp"
#include "run/build_cache.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace gridwalk::cli {

namespace fs = std::filesystem;

namespace {

constexpr std::size_t kSmallInput = 400;

/// One word for a POSIX shell. Control characters take the $'...' form, which keeps them printable.
std::string shell_word(std::string_view word) {
  const auto is_safe = [](unsigned char c) {
    return std::isalnum(c) != 0 || c >= 0x80 ||
           contains("_-+=./:,@", std::string(1, static_cast<char>(c)));
  };
  if (printable_line(word) != word)
    return "$'" + printable_line(replaced(replaced(word, "\\", "\\\\"), "'", "\\'")) + "'";
  if (!word.empty() && std::all_of(word.begin(), word.end(), is_safe)) return std::string(word);
  return "'" + replaced(word, "'", "'\\''") + "'";
}

/// Named by content, so that it never replaces a different case.
fs::path save_case(const CheckResult& result, const fs::path& folder) {
  const Trial& trial = result.finding.counterexample ? *result.finding.counterexample
                                                     : *result.finding.sanitizer_stop;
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
  std::string command;
  if (file.empty() && input.size() <= kSmallInput) {
    command = fmt::format("printf '{}' | ", replaced(input, "\n", "\\n"));
    file = "-";
  }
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
  std::transform(words.begin(), words.end(), words.begin(), shell_word);
  return command + joined(words, " ");
}

std::string comparison_text(const std::vector<Article::Row>& rows, const Console& console) {
  const std::string left = console.say(expected_heading());
  int width = display_width(left);
  for (const Article::Row& row : rows) width = std::max(width, display_width(row.expected));
  std::string text =
      console.styled(Style::faint, fmt::format("  {:4}  {}  {}", "", padded(left, width),
                                               console.say(actual_heading()))) +
      '\n';
  for (const Article::Row& row : rows) {
    const std::string cells = fmt::format("{}  {}", padded(row.expected, width), row.actual);
    text +=
        fmt::format("  {}  {}\n", console.styled(Style::faint, fmt::format("{:>4}", row.number)),
                    row.marked ? console.styled(Style::marked, cells) +
                                     console.say({"  <- first difference", "  <- 처음 다른 곳"})
                               : std::string(trimmed(cells)));
  }
  return text;
}

void print_section(const Article::Section& section, const Console& console) {
  std::string text = "\n" + console.styled(Style::bold, console.say(section.heading)) + "\n";
  for (const Text& paragraph : section.paragraphs) text += console.paragraph(paragraph);
  for (const std::string_view line : lines_of(section.code)) text += fmt::format("  {}\n", line);
  if (!section.comparison.empty()) text += comparison_text(section.comparison, console);
  console.print(text);
}

void print_deciding_frame(const CheckResult& result, const Console& console) {
  const std::optional<Trial>& trial = result.finding.counterexample;
  if (!trial || trial->input.size() > kSmallInput) return;
  const auto& diagnoses = result.finding.diagnoses;
  // A picture adds nothing to a slip of presentation, or to a crash that no rule explains.
  if (diagnoses.empty() ? trial->verdict != Verdict::wrong : diagnoses.front().form == nullptr)
    return;
  const Trace trace = *replay_of(result);
  constexpr int kMostRows = 30;
  const TextStyle style{console.language(), console.has_colour(),
                        std::min(console.columns(), 130) - 2, kMostRows};
  print_section(
      {.heading = {"The deciding step", "결과가 갈리는 단계"},
       .code = joined(draw_text(trace, trace.opening, trace.scene(trace.opening), style), "\n")},
      console);
}

void print_report(const CheckResult& result, const Console& console, bool brief) {
  Article article = article_of(result, true);
  std::string line =
      console.styled(article.good ? Style::good : Style::bad, console.say(article.headline));
  if (brief) {
    for (const Diagnosis& diagnosis : result.finding.diagnoses)
      line += " [" + diagnosis.mistake->id + "]";
  }
  console.print(line + '\n');
  if (brief) return;
  for (const Article::Section& section : article.sections) {
    if (!result.rerun.empty() && &section == &article.sections.back())
      print_deciding_frame(result, console);
    print_section(section, console);
  }
}

void write_page(const CheckResult& result, const fs::path& file, Language language) {
  Article article = article_of(result, false);
  Article::Section notes{{"Notes", "참고"}};
  for (const Advice& advice : result.advice) notes.paragraphs.push_back(advice.text);
  if (!notes.paragraphs.empty()) article.sections.push_back(std::move(notes));
  const std::optional<Trace> trace = replay_of(result);
  os::replace_file(
      file,
      draw_html({.article = &article, .trace = trace ? &*trace : nullptr, .language = language}));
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
      const Text note =
          Text{"{}: note: {}", "{}: 참고: {}"}.with(printable_line(result.label), advice.text);
      console.remark((among_others ? "" : "\n") +
                     joined(wrapped(console.say(note), console.width()), "\n"));
    }
  }
  if (!saved.empty())
    console.remark(console.say(
        Text{"Saved as {} and .out", "{}과 .out으로 저장했습니다"}.with(saved.string())));
  if (!options.report.empty()) write_page(result, options.report, console.language());
}

}  // namespace gridwalk::cli
