#include "cli/check_request.hpp"

#include <algorithm>
#include <filesystem>
#include <thread>

#include "problem/catalog.hpp"
#include "run/build.hpp"
#include "text/errors.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace gridwalk::cli {

namespace fs = std::filesystem;

namespace {

void refuse_if(bool wrong, const char* english, const char* korean) {
  if (wrong) throw UsageError(Text{english, korean});
}

bool is_folder(const std::string& path) {
  std::error_code ignored;
  return fs::is_directory(path, ignored);
}

void require_source(const std::string& file) {
  std::error_code error;
  if (!fs::is_regular_file(file, error)) {
    throw UsageError(error ? with_reason("cannot open {}", "{}을 열 수 없습니다", file, error)
                           : Text{"cannot open {}: not a file", "{}은 파일이 아닙니다"}.with(file));
  }
  language_of(file);
}

/// Null if the first word is a path.
const Problem* problem_in(const Options& options) {
  const std::string& first = options.problem;
  if (const Problem* problem = problem_named(first)) return problem;
  std::error_code ignored;
  if (!fs::exists(first, ignored))
    return first.empty() || is_path(first) ? nullptr : &find_problem(first);
  // A folder such as 배열, which `check *` may put first, is also a part of a title.
  const bool programs_follow =
      !options.command.empty() ||
      (!options.sources.empty() &&
       std::none_of(options.sources.begin(), options.sources.end(), is_folder));
  return programs_follow && has_hangul(first) ? problem_with_title_part(first) : nullptr;
}

void require_stand_ins(const Options& options, const CheckRequest& request) {
  refuse_if(
      request.problem != nullptr && !(options.against + options.generator).empty(),
      "--against and --gen are for a problem outside the catalog; leave the problem's name out",
      "--against와 --gen은 목록에 없는 문제에 씁니다. 문제 이름을 빼세요");
  refuse_if(!options.generator.empty() && options.against.empty(),
            "--gen needs --against, a program that answers the generated inputs rightly",
            "--gen을 쓰려면 생성한 입력의 답을 낼 정답 코드를 --against로 주세요");
  const bool generates = !options.generator.empty() && options.random != 0;
  refuse_if(!options.against.empty() && !generates && (options.cases + options.input).empty(),
            "--against needs inputs: give --gen GENERATOR, --cases DIR or --input FILE",
            "--against를 쓰려면 --gen 생성기, --cases 폴더, --input 파일 중 하나로 입력을 주세요");
  for (const std::string& file : {options.against, options.generator}) {
    if (!file.empty()) require_source(file);
  }
}

bool names_a_page(const std::string& path) {
  return is_one_of(lower_case(fs::path(path).extension().string()), {".html", ".htm"});
}

void require_programs(const Options& options, const CheckRequest& request) {
  if (request.paths.empty() && options.command.empty() && is_folder(options.problem)) {
    throw UsageError(Text{"'{0}' names a problem, so give its sources; for the folder, write ./{0}",
                          "'{0}'은 문제 이름이므로 소스 파일도 주세요. 폴더라면 ./{0}처럼 쓰세요"}
                         .with(options.problem));
  }
  refuse_if(request.paths.empty() == options.command.empty(),
            "give either source files or `-- COMMAND`; see `gridwalk check --help`",
            "소스 파일이나 `-- 명령` 중 하나를 주세요. 사용법: `gridwalk check --help`");
  refuse_if(request.paths.empty() && request.problem == nullptr && !request.outside_catalog,
            "a command needs its problem: `gridwalk check PROBLEM -- COMMAND`",
            "명령을 채점하려면 문제를 적으세요: `gridwalk check 문제 -- 명령`");
  refuse_if(options.watch && (request.paths.empty() || request.as_table),
            "--watch needs a source file to watch", "--watch는 소스 파일에만 쓸 수 있습니다");
  refuse_if(request.as_table && request.paths.empty(), "--summary needs sources or a folder",
            "--summary는 소스 파일이나 폴더에만 쓸 수 있습니다");
  for (const std::string& path : request.paths) {
    if (!is_folder(path)) require_source(path);
  }
}

void require_outputs(const Options& options, const CheckRequest& request) {
  if (!options.summary.empty() &&
      lower_case(fs::path(options.summary).extension().string()) != ".md")
    throw UsageError(wrong_value("--summary", options.summary,
                                 {"a name that ends in .md", ".md로 끝나는 이름"}));
  if (options.report.empty() || names_a_page(options.report) != request.as_table) return;
  refuse_if(request.as_table,
            "--report: a table comes with a page for each failure, so name a folder",
            "--report: 결과표를 만들 때는 페이지가 여러 개이므로 폴더 이름을 주세요");
  throw UsageError(wrong_value("--report", options.report,
                               {"a name that ends in .html", ".html로 끝나는 이름"}));
}

}  // namespace

CheckRequest request_in(const Options& options) {
  CheckRequest request{.problem = problem_in(options), .paths = options.sources};
  if (request.problem == nullptr && !options.problem.empty())
    request.paths.insert(request.paths.begin(), options.problem);
  request.outside_catalog =
      request.problem == nullptr && !(options.against + options.cases).empty();
  request.as_table = !options.summary.empty() ||
                     std::any_of(request.paths.begin(), request.paths.end(), is_folder) ||
                     (!options.report.empty() && request.paths.size() > 1);
  request.jobs = options.jobs.value_or(
      std::clamp<int>(static_cast<int>(std::thread::hardware_concurrency()), 1, 64));
  require_stand_ins(options, request);
  require_programs(options, request);
  require_outputs(options, request);
  return request;
}

}  // namespace gridwalk::cli
