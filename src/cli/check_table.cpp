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
    const Sources found = is_folder ? sources_in(path) : Sources{{path}};
    survey.build_folders += found.build_folders;
    for (const std::string& file : found.files) {
      if (!is_new(file)) continue;
      if (request.outside_catalog || (request.problem != nullptr && !is_folder)) {
        solutions.push_back({file, request.problem});
      } else {
        add_found(file, request, solutions, survey);
      }
    }
  }
  if (!solutions.empty()) return solutions;
  const Text wanted = request.problem != nullptr ? Text::verbatim(request.problem->name())
                                                 : Text{"a known problem", "목록에 있는 문제"};
  throw UsageError(Text{
      "found no solution to {} in {}. A file needs the problem's number or title in its name, its folder or its first comment; or else give the problem and the file itself. {}",
      "{1}에서 {0}의 풀이를 찾지 못했습니다. 파일 이름, 폴더 이름, 첫 주석 중 한 곳에 문제의 번호나 제목을 적거나, 문제와 파일을 직접 지정하세요. {2}"}
                       .with(wanted, joined(request.paths, ", "), left_out_of(survey)));
}

void prepare_output(const fs::path& file, bool (*is_own)(std::string_view)) {
  if (file.has_parent_path()) os::make_folders(file.parent_path());
  const std::string old = exists(file) ? os::read_file(file) : "";
  if (old.empty() || is_own(old)) return;
  throw UsageError(Text{"{} was not written by gridwalk, and would be lost",
                        "{}은 gridwalk가 쓴 파일이 아니어서 덮어쓰지 않습니다"}
                       .with(file.string()));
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

/// A page's name is ours alone, so that no file's name can lead out of the folder.
std::string page_for(const Solution& solution) {
  return fmt::format("failure-{:016x}.html", stable_hash(solution.file));
}

void remove_old_pages(const fs::path& folder) {
  for (const fs::directory_entry& entry : fs::directory_iterator(folder)) {
    if (entry.path().filename().string().starts_with("failure-") && entry.is_regular_file() &&
        is_own_page(os::read_file(entry.path())))
      fs::remove(entry.path());
  }
}

void add_result(const Solution& solution, const Graded& graded, const Options& options,
                Survey& survey) {
  if (!graded.failure.empty()) return survey.failed.push_back({solution.file, graded.failure});
  Standing& standing = survey.judged.emplace_back(standing_of(graded.kept.json));
  survey.remembered += graded.remembered ? 1 : 0;
  if (graded.kept.page.empty()) return;
  standing.page = page_for(solution);
  os::replace_file(fs::path(options.report) / standing.page, graded.kept.page);
}

}  // namespace

ExitCode check_as_table(const CheckRequest& request, const Options& options,
                        const Console& console) {
  Survey survey;
  const std::vector<Solution> solutions = gather(request, options, survey);
  const fs::path index = fs::path(options.report) / "index.html";
  // Before the work, so that a slip in the command does not come to light an hour later.
  if (!options.summary.empty()) prepare_output(options.summary, is_own_markdown);
  if (!options.report.empty()) prepare_output(index, is_own_page);
  const std::vector<Graded> all = grade_with_progress(solutions, request, options, console);
  if (!options.report.empty()) remove_old_pages(options.report);
  for (std::size_t i = 0; i < all.size(); ++i) add_result(solutions[i], all[i], options, survey);

  const Article article = article_of(survey);
  if (!options.summary.empty())
    os::replace_file(options.summary, draw_markdown(article, console.language()));
  if (!options.report.empty())
    os::replace_file(index, draw_html({.article = &article, .language = console.language()}));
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
