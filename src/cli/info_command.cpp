#include "cli/commands.hpp"
#include "problem/catalog.hpp"
#include "report/catalog_report.hpp"
#include "term/article_text.hpp"

namespace gridwalk::cli {

ExitCode list_command(const Options& options, Console& console) {
  const std::optional<Judge> judge = judge_named(options.judge);
  if (options.markdown) {
    console.print(catalog_markdown());
  } else {
    console.print(options.json ? catalog_json(judge) : catalog_table(console.language(), judge));
  }
  return kDone;
}

ExitCode info_command(const Options& options, Console& console) {
  print_article(article_of(find_problem(options.problem), options.approach), console);
  return kDone;
}

}  // namespace gridwalk::cli
