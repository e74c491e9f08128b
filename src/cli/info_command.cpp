#include <algorithm>
#include <nlohmann/json.hpp>

#include "cli/commands.hpp"
#include "problem/catalog.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace gridwalk::cli {
namespace {

std::string json_list() {
  using Json = nlohmann::ordered_json;
  const auto whole_if_it_is = [](double number) {
    return number == static_cast<int>(number) ? Json(static_cast<int>(number)) : Json(number);
  };
  Json list = Json::array();
  for (const Problem* problem : all_problems()) {
    const Facts& facts = problem->facts();
    list.push_back({{"name", problem->name()},
                    {"judge", facts.judge_name()},
                    {"number", facts.number ? Json(*facts.number) : Json()},
                    {"slug", facts.number ? Json() : Json(facts.slug)},
                    {"title", facts.title.en},
                    {"title_ko", facts.title.ko},
                    {"other_titles", facts.other_titles},
                    {"link", facts.link()},
                    {"seconds", whole_if_it_is(facts.stated.base.seconds)},
                    {"megabytes", facts.stated.base.megabytes}});
  }
  return list.dump(2) + '\n';
}

/// A slug is too long for a column.
std::string origin_of(const Facts& facts) {
  return facts.number ? fmt::format("{:4} {:5}", facts.judge_name(), *facts.number)
                      : facts.judge_name();
}

Text budget_of(const StatedLimits& stated) {
  const Text budget = Text{"\n{} s and {} MB", "\n시간 {}초, 메모리 {} MB"}.with(
      stated.base.seconds, stated.base.megabytes);
  Text own;
  const auto add = [&](const Text& language, std::optional<double> seconds) {
    if (!seconds) return;
    own = own + Text{"{}{}: {} s", "{}{} {}초"}.with(own.empty() ? "" : ", ", language, *seconds);
  };
  add({"Java", "자바"}, stated.java_seconds);
  add({"Python", "파이썬"}, stated.python_seconds);
  add(Text::verbatim("PyPy"), stated.pypy_seconds);
  if (own.empty() && !stated.extra_time)
    own = {"no extra time for slower languages", "언어별 추가 시간 없음"};
  return budget + (own.empty() ? Text::verbatim(".") : Text::verbatim(" ({}).").with(own));
}

std::string indented(std::string_view block) {
  std::string text;
  for (const std::string_view line : lines_of(block)) text += fmt::format("  {}\n", line);
  return text;
}

std::string mistake_table(const Problem& problem, const Console& console) {
  int width = 0;
  for (const Mistake& mistake : problem.mistakes()) {
    width = std::max(width, display_width(mistake.id));
  }
  std::string table;
  for (const Mistake& mistake : problem.mistakes()) {
    const std::string label =
        fmt::format("{} {}", mistake.seen == Seen::plausible ? ' ' : '*', mistake.id);
    table += console.paragraph(mistake.does, width + 4).replace(0, label.size(), label);
  }
  return table;
}

}  // namespace

ExitCode list_command(const Options& options, Console& console) {
  if (options.json) {
    console.print(json_list());
    return kDone;
  }
  int name_width = 0;
  int title_width = 0;
  for (const Problem* problem : all_problems()) {
    name_width = std::max(name_width, display_width(problem->name()));
    title_width = std::max(title_width, display_width(problem->facts().title.ko));
  }
  for (const Problem* problem : all_problems()) {
    const Facts& facts = problem->facts();
    console.print(fmt::format("{}  {:10}  {}  {}\n", padded(problem->name(), name_width),
                              origin_of(facts), padded(facts.title.ko, title_width),
                              facts.title.en));
  }
  return kDone;
}

ExitCode info_command(const Options& options, Console& console) {
  const Problem& problem = find_problem(options.problem);
  const Facts& facts = problem.facts();
  const auto section = [&](const Text& heading, const std::string& body) {
    console.print(fmt::format("\n{}\n{}", console.styled(Style::bold, console.say(heading)), body));
  };

  const Text title = Text{"{}: {} {} ({})", "{}: {} {}"}.with(problem.name(), facts.label(),
                                                              facts.title.ko, facts.title.en);
  console.print(
      fmt::format("{}\n{}\n", console.styled(Style::bold, console.say(title)), facts.link()));

  if (!facts.other_titles.empty()) {
    console.print(console.paragraph(
        Text{"Also known as: {}", "다른 이름: {}"}.with(joined(facts.other_titles, ", ")), 0));
  }
  section({"Rules", "규칙"}, console.paragraph(facts.rules));
  section({"Input", "입력"}, console.paragraph(facts.input));
  section({"Output", "출력"}, console.paragraph(facts.output));
  section({"Limits", "제한"}, console.paragraph(facts.limits + budget_of(facts.stated)));
  section({"Example input", "예제 입력"}, indented(facts.example));
  section({"Example output", "예제 출력"}, indented(facts.example_answer));
  if (options.approach) {
    section({"Approach", "풀이"}, console.paragraph(facts.approach));
  } else {
    section({"Known mistakes (* seen in public; the others are plausible)",
             "알려진 실수 (*는 공개된 풀이에서 확인, 나머지는 예상)"},
            mistake_table(problem, console));
  }
  return kDone;
}

}  // namespace gridwalk::cli
