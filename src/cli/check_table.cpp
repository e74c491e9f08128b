#include "cli/check_table.hpp"

#include <set>

#include "cli/check_output.hpp"
#include "cli/own_cases.hpp"
#include "core/hash.hpp"
#include "grade/batch.hpp"
#include "grade/sources.hpp"
#include "os/file.hpp"
#include "render/markdown.hpp"
#include "report/survey.hpp"
#include "term/article_text.hpp"
#include "term/status_line.hpp"
#include "text/errors.hpp"
#include "text/strings.hpp"

namespace gridwalk::cli {

namespace fs = std::filesystem;

namespace {

Recognition recognition_of(const std::string& file) try {
  return recognise_file(file);
} catch (const UsageError& unreadable) {
  return {.reason = text_of(unreadable)};
}

void add_found(const std::string& file, const CheckRequest& request,
               std::vector<Solution>& solutions, Survey& survey) {
  const Recognition found = recognition_of(file);
  if (found.problem != nullptr) {
    if (request.problem == nullptr || request.problem == found.problem)
      solutions.push_back({file, found.problem});
  } else if (found.unknown.empty()) {
    survey.unrecognised.push_back({file, found.reason});
  } else if (request.problem == nullptr) {
    ++survey.outside_catalog;
  }
}

/// Counts in `survey` what it leaves out.
std::vector<Solution> gather(const CheckRequest& request, const Options& options, Survey& survey) {
  std::set<fs::path> taken;
  const auto is_new = [&](const std::string& file) {
    return taken.insert(fs::weakly_canonical(file)).second;
  };
  for (const std::string& helper : {options.against, options.generator}) {
    if (!helper.empty()) is_new(helper);
  }
  std::vector<Solution> solutions;
  for (const std::string& path : request.paths) {
    const bool is_folder = fs::is_directory(path);
    for (const std::string& file : is_folder ? sources_in(path) : std::vector{path}) {
      if (!is_new(file)) continue;
      if (request.outside_catalog || (request.problem != nullptr && !is_folder)) {
        solutions.push_back({file, request.problem});
      } else {
        add_found(file, request, solutions, survey);
      }
    }
  }
  if (!solutions.empty()) return solutions;
  throw UsageError(
      Text{"found no solution to judge in {}. {}", "{}에서 채점할 풀이를 찾지 못했습니다. {}"}.with(
          joined(request.paths, ", "), left_out_of(survey)));
}

/// Before the work, so that a mistake in the command does not come to light an hour later.
void prepare_outputs(const Options& options) {
  if (fs::path(options.summary).has_parent_path())
    os::make_folders(fs::path(options.summary).parent_path());
  if (options.report.empty()) return;
  os::make_folders(options.report);
  const fs::path index = fs::path(options.report) / "index.html";
  if (exists(index) && !is_own_page(os::read_file(index))) {
    throw UsageError(Text{"--report: {} was not written by gridwalk, and would be lost",
                          "--report: {}은 gridwalk가 쓴 파일이 아니어서 덮어쓰지 않습니다"}
                         .with(index.string()));
  }
}

std::vector<Graded> grade_with_progress(const std::vector<Solution>& solutions,
                                        const CheckRequest& request, const Options& options,
                                        const Console& console) {
  Grader grader(options, read_own_cases(solutions, options, console), request.jobs);
  const bool paged = !options.report.empty();
  const ResultCache cache(
      options, grader.own_cases(),
      console.say({"en", "ko"}) + (paged ? " pages for " + options.invoked_as : ""));
  Progress progress;
  const StatusLine status(
      [&]() -> Status {
        const int done = progress.done;
        return {console.say(Text{"judging {}/{} files", "채점 중 {}/{}개 파일"}.with(
                    done, solutions.size())),
                done / static_cast<double>(solutions.size())};
      },
      std::chrono::milliseconds(200));
  if (request.outside_catalog) grader.prepare_stand_ins();
  const auto sum_up = [&](CheckResult& result) {
    const bool has_page =
        paged && (result.finding.verdict != Verdict::accepted || result.finding.sanitizer_stop);
    keep_case(result, options, has_page);
    return Kept{json_of(result, console.language()),
                has_page ? page_of(result, console.language()) : ""};
  };
  return grade_all(grader, solutions,
                   {request.jobs, cache, options.fresh || !options.save.empty(), sum_up}, progress);
}

/// The page's name is ours alone, so that no file's name can lead out of the folder.
void add_standing(const Graded& graded, const Options& options, Survey& survey) {
  Standing& standing = survey.judged.emplace_back(standing_of(graded.kept.json));
  survey.remembered += graded.remembered ? 1 : 0;
  if (graded.kept.page.empty()) return;
  standing.page =
      fmt::format("{}-{:016x}.html", standing.problem.empty() ? "check" : standing.problem,
                  stable_hash(standing.file));
  os::replace_file(fs::path(options.report) / standing.page, graded.kept.page);
}

}  // namespace

ExitCode check_as_table(const CheckRequest& request, const Options& options,
                        const Console& console) {
  Survey survey;
  const std::vector<Solution> solutions = gather(request, options, survey);
  prepare_outputs(options);
  const std::vector<Graded> all = grade_with_progress(solutions, request, options, console);
  for (std::size_t index = 0; index < all.size(); ++index) {
    if (all[index].failure.empty()) {
      add_standing(all[index], options, survey);
    } else {
      survey.failed.push_back({solutions[index].file, all[index].failure});
    }
  }

  const Article article = article_of(survey);
  if (!options.summary.empty())
    os::replace_file(options.summary, draw_markdown(article, console.language()));
  if (!options.report.empty())
    os::replace_file(fs::path(options.report) / "index.html",
                     draw_html({.article = &article, .language = console.language()}));
  if (options.json) {
    for (const Graded& graded : all) console.print(graded.kept.json);
    for (const auto& [file, reason] : survey.failed)
      console.error(Text::verbatim(file + ": ") + reason);
    if (const Text left_out = left_out_of(survey); !left_out.empty()) console.note(left_out);
  } else {
    print_article(article, console);
  }
  if (!survey.failed.empty()) return kFailed;
  return survey.accepted() == std::ssize(survey.judged) ? kDone : kRejected;
}

}  // namespace gridwalk::cli
