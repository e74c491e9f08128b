// The one description of the command line.
#include "cli/arguments.hpp"

#include <algorithm>
#include <array>

#include "cli/syntax.hpp"
#include "core/failure.hpp"
#include "core/system.hpp"
#include "text/encoding.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace gridwalk::cli {
namespace {

using Words = std::vector<std::string>;

Text examples(const std::string& lines) { return {"Examples:\n" + lines, "예:\n" + lines}; }

class Commands {
 public:
  /// Describing the commands takes longer than solving a small input, so `solve` skips the others.
  Commands(Syntax program, bool only_solving) : program_(program) {
    program_.footer(
        examples(
            "  gridwalk check BJ3190.java\n  gridwalk check dice Main.java\n  gridwalk solve 1953 input.txt\n  gridwalk show dragon --example\n  gridwalk info dragon --approach\n\n") +
        Text{
            "Exit codes: 0 done, 1 the program or input examined fails, 2 unusable command line or\ninput, 3 gridwalk could not do its work.",
            "종료 코드: 0 정상, 1 검사한 코드나 입력이 틀림, 2 명령이나 입력을 쓸 수 없음,\n3 gridwalk가 일을 마치지 못함."});
    add_language(program_);
    add_solving_commands();
    if (only_solving) return;
    add_check_command();
    add_show_command();
    add_generating_commands();
    add_catalog_commands();
    add_manual_command();
  }

  Options& options() { return options_; }
  Command chosen() const { return command_; }
  const std::string& manual() const { return manual_; }

 private:
  Syntax add(const char* name, const Text& summary, Command command, const Text& footer) {
    Syntax syntax = program_.command(name, summary, [this, command] { command_ = command; });
    syntax.footer(footer);
    add_language(syntax);
    return syntax;
  }

  void add_language(Syntax& syntax) {
    syntax.choice("--lang", "en|ko", options_.language,
                  {"Language (default: the locale's)", "언어 (기본값: 시스템의 언어)"});
  }

  void add_problem(Syntax& syntax) {
    syntax.text(
        "PROBLEM", "", options_.problem,
        {"A name, the judge's number, a title or an address", "문제의 이름, 번호, 제목 또는 주소"});
    syntax.required();
  }

  void add_input(Syntax syntax) {
    add_problem(syntax);
    syntax.text(
        "FILE", "", options_.file,
        {"The input (default, or -: standard input)", "입력 파일 (생략하거나 -이면 표준 입력)"});
    syntax.flag("--example", options_.example,
                {"Use the built-in example", "내장된 예제를 입력으로 씁니다"});
    syntax.excludes("FILE");
  }

  void add_seed(Syntax& syntax) {
    syntax.number("--seed", "N", options_.seed, 0, UINT64_MAX,
                  {"The same seed gives the same inputs (default: 1)",
                   "시드가 같으면 입력도 같습니다 (기본값: 1)"});
  }

  void add_catalog_commands() {
    Syntax list = add("list", {"List the problems", "문제 목록을 출력합니다"}, list_command,
                      examples("  gridwalk list\n  gridwalk list --judge codetree"));
    list.choice("--judge", "boj|swea|codetree", options_.judge,
                {"Only those that can be submitted there",
                 "그 채점 사이트에 제출할 수 있는 문제만 출력합니다"});
    list.flag("--json", options_.json, {"Print a JSON array", "JSON 배열로 출력합니다"});
    list.flag("--markdown", options_.markdown,
              {"Print a page of Markdown", "마크다운 문서로 출력합니다"});
    list.excludes("--json");
    list.excludes("--judge");

    Syntax info =
        add("info",
            {"Show a problem's rules, limits, example and known mistakes",
             "문제의 규칙, 제한, 예제와 알려진 실수를 보여 줍니다"},
            info_command, examples("  gridwalk info 14499\n  gridwalk info pipes --approach"));
    add_problem(info);
    info.flag("--approach", options_.approach,
              {"Explain the idea that solves it, in place of the mistakes",
               "실수 목록 대신 풀이를 설명합니다"});
  }

  void add_solving_commands() {
    add_input(add("solve",
                  {"Print the answer, exactly as the judge wants it",
                   "정답을 채점 서버의 형식 그대로 출력합니다"},
                  solve_command,
                  examples("  gridwalk solve dice input.txt\n  gridwalk solve dragon --example")));
    add_input(add("validate",
                  {"Tell whether an input is within the official limits",
                   "입력이 문제의 제한을 지키는지 검사합니다"},
                  validate_command, examples("  gridwalk validate pipes input.txt")));
  }

  void add_generating_commands() {
    Syntax gen =
        add("gen",
            {"Print one generated input, within the official limits",
             "제한을 지키는 입력 하나를 만들어 출력합니다"},
            gen_command,
            examples("  gridwalk gen dice --seed 7\n  gridwalk gen pipes --family all-crosses"));
    add_problem(gen);
    add_seed(gen);
    gen.text("--family", "NAME", options_.family,
             {"The kind of input (default: a random one)", "입력의 유형 (기본값: 무작위)"});
    gen.flag("--list", options_.list_families, {"List the families", "유형의 목록을 출력합니다"});

    Syntax cases = add("cases",
                       {"Write the test suite as NAME.in and NAME.out",
                        "테스트 케이스를 NAME.in과 NAME.out으로 저장합니다"},
                       cases_command, examples("  gridwalk cases dice test && oj test -c ./a.out"));
    add_problem(cases);
    cases.text("DIR", "", options_.output, {"The folder to write to", "저장할 폴더"});
    cases.required();
    add_seed(cases);
    cases.number("--random", "N", options_.random, 0, 100'000,
                 {"Random cases after the fixed ones (default: 20)",
                  "고정 케이스 뒤에 붙일 무작위 케이스 수 (기본값: 20)"});
    cases.flag("--force", options_.force,
               {"Overwrite files that have other content", "내용이 다른 파일도 덮어씁니다"});
  }

  void add_check_command() {
    Syntax check = add(
        "check",
        {"Judge your program, shrink its failure and name the mistake",
         "내 코드를 채점하고 작은 반례와 실수를 찾습니다"},
        check_command,
        examples(
            "  gridwalk check BJ3190.java\n  gridwalk check pipes --watch solution.py\n  gridwalk check dragon -- ./a.out\n  gridwalk check study/ --summary results.md\n  gridwalk check --against friend.cpp --gen gen.py mine.java\n\n") +
            Text{"This runs your code with your rights. It is not a sandbox.",
                 "코드는 여러분의 권한으로 실행됩니다. 샌드박스가 아닙니다."});
    check.text("PROBLEM", "", options_.problem,
               {"Leave it out to have it worked out from each file",
                "생략하면 파일의 이름, 폴더, 첫 주석으로 알아냅니다"});
    check.texts("SOURCE", options_.sources,
                {"C, C++, Java, Python or JavaScript, or a folder; or use -- COMMAND...",
                 "C, C++, Java, Python, JavaScript 파일이나 폴더. 또는 -- 명령..."});
    add_suite_options(check);
    add_output_options(check);
    check.flag("--watch", options_.watch,
               {"Check again on each save", "저장할 때마다 다시 채점합니다"});
    check.flag("--fresh", options_.fresh,
               {"In a folder, also judge the files that have not changed",
                "폴더에서 바뀌지 않은 파일도 다시 채점합니다"});
    check.number(
        "--jobs", "N", options_.jobs, 1, 256,
        {"Cases to run at once (default: one a core)", "동시에 실행할 수 (기본값: 코어 수)"});
    check.flag("--cold", options_.cold,
               {"Start a new process for every case", "케이스마다 프로세스를 새로 띄웁니다"});
    check.flag("--no-shrink", options_.no_shrink,
               {"Report the first failure as it is, with no mistake named",
                "반례를 줄이거나 실수를 찾지 않고 첫 실패를 그대로 보여 줍니다"});
    check.flag("--no-sanitizer", options_.no_sanitizer,
               {"Skip the second build of C and C++", "C와 C++의 새니타이저 빌드를 생략합니다"});
    add_judge_options(check);
  }

  void add_suite_options(Syntax& check) {
    add_seed(check);
    check.number(
        "--random", "N", options_.random, 0, 100'000'000,
        {"Random cases after the fixed suite", "고정 케이스 뒤에 실행할 무작위 케이스 수"});
    check.text("--cases", "DIR", options_.cases,
               {"Also run your own NAME.in files; with no PROBLEM, judge by NAME.out",
                "내 NAME.in 파일도 실행합니다. 문제를 생략하면 NAME.out으로 채점합니다"});
    check.text("--input", "FILE", options_.input,
               {"Run this case in place of the suite", "이 케이스 하나만 실행합니다"});
    check.excludes("--cases");
    check.text("--against", "FILE", options_.against,
               {"Outside the catalog: take this accepted solution as the truth",
                "목록에 없는 문제: 이 정답 코드의 출력과 비교합니다"});
    check.text("--gen", "FILE", options_.generator,
               {"Outside the catalog: a source that prints an input for SEED SIZE",
                "목록에 없는 문제: SEED SIZE를 받아 입력을 출력하는 코드"});
  }

  void add_output_options(Syntax& check) {
    check.flag("--json", options_.json,
               {"Print one line of JSON for each program", "코드마다 JSON 한 줄을 출력합니다"});
    check.text("--save", "DIR", options_.save,
               {"Keep the counterexample as .in and .out", "반례를 .in과 .out으로 저장합니다"});
    check.text("--report", "FILE.html", options_.report,
               {"Write the finding and its replay as a page; for a folder, a folder of pages",
                "결과와 실행 과정을 페이지로 저장합니다. 폴더를 채점할 때는 폴더 이름을 주세요"});
    check.text(
        "--summary", "FILE.md", options_.summary,
        {"Write the table of verdicts as Markdown", "채점 결과표를 마크다운으로 저장합니다"});
  }

  void add_judge_options(Syntax& check) {
    check.seconds("--time-limit", options_.time_limit,
                  {"CPU time a case, in place of the judge's",
                   "케이스당 CPU 시간 제한 (기본값: 문제의 제한)"});
    check.number("--memory-limit", "MB", options_.memory_limit, 1, 1 << 20,
                 {"Resident memory, in place of the judge's", "메모리 제한 (기본값: 문제의 제한)"});
    check.flag("--no-allowance", options_.no_allowance,
               {"Give Java, Python and JavaScript no extra time or memory",
                "Java, Python, JavaScript에 추가 시간과 메모리를 주지 않습니다"});
    const std::array<std::array<const char*, 4>, 6> tools{
        {{"--cc", "CC", "The C compiler", "C 컴파일러"},
         {"--cxx", "CXX", "The C++ compiler", "C++ 컴파일러"},
         {"--javac", "JAVAC", "The Java compiler", "Java 컴파일러"},
         {"--java", "JAVA", "The Java runtime", "Java 실행기"},
         {"--python", "PYTHON", "The Python interpreter", "Python 인터프리터"},
         {"--node", "NODE", "Node.js", "Node.js 실행기"}}};
    for (const auto& [option, variable, english, korean] : tools) {
      check.text(option, "COMMAND", options_.tools[std::string(option).substr(2)],
                 {english, korean});
      check.from_environment(variable);
    }
  }

  void add_show_command() {
    Syntax show = add(
        "show",
        {"Play an input step by step, on the terminal or as SVG or HTML",
         "입력의 실행 과정을 터미널, SVG, HTML로 한 단계씩 보여 줍니다"},
        show_command,
        examples(
            "  gridwalk show dice --example\n  gridwalk show dragon input.txt -o curves.svg\n  gridwalk show pipes --example --mistake no-entry-check -o compare.html"));
    add_input(show);
    show.number("--step", "N", options_.step, 0, INT64_MAX,
                {"One step; the first is 0", "한 단계만 봅니다. 처음은 0입니다"});
    show.text("--steps", "A..B", options_.steps, {"A range of steps", "볼 단계의 범위"});
    show.excludes("--step");
    show.number("--case", "N", options_.case_number, 1, INT64_MAX,
                {"Which case of a file of several", "케이스가 여러 개인 파일에서 볼 케이스"});
    show.flag("--boards", options_.boards,
              {"Print each step's board as bare numbers", "단계마다 배열을 숫자로만 출력합니다"});
    show.text("--mistake", "ID", options_.mistake,
              {"Play this wrong rule beside the right one",
               "이 실수를 올바른 규칙과 나란히 보여 줍니다"});
    show.excludes("--boards");
    show.text("-o,--output", "FILE", options_.output,
              {"Write FILE.svg (one step) or FILE.html (a player)",
               "FILE.svg(한 단계)나 FILE.html(재생기)로 저장합니다"});
    show.excludes("--boards");
  }

  void add_manual_command() {
    Syntax manual = add("manual",
                        {"Print the man page, or the completions for a shell",
                         "man 페이지나 셸 자동 완성 스크립트를 출력합니다"},
                        nullptr, examples("  source <(gridwalk manual bash)"));
    manual.choice("KIND", "man|bash|zsh", manual_, {"What to print", "출력할 것"});
    manual.required();
  }

  Syntax program_;
  Options options_;
  Command command_ = nullptr;
  std::string manual_;
};

/// Help and errors need the language before anything is parsed.
std::string language_in(const Words& words) {
  std::string code;
  for (std::size_t at = 0; at < words.size() && words[at] != "--"; ++at) {
    if (words[at] == "--lang" && at + 1 < words.size()) code = words[at + 1];
    if (words[at].starts_with("--lang=")) code = words[at].substr(words[at].find('=') + 1);
  }
  return is_one_of(code, {"en", "ko"}) ? code : "";
}

/// The first word that is not --lang or its value.
std::string command_in(const Words& words) {
  std::size_t at = 0;
  while (at < words.size() && words[at].starts_with("--lang")) at += words[at] == "--lang" ? 2 : 1;
  return at < words.size() ? words[at] : "";
}

void reject_unknown(const std::string& command, const Parser& parser) {
  if (command.empty() || command == "solve" || command.starts_with('-')) return;
  Words names;
  for (const CommandSpec& known : parser.spec().commands) names.push_back(known.name);
  if (std::count(names.begin(), names.end(), command) != 0) return;
  const std::string guess = nearest(command, names);
  const Text help = guess.empty()
                        ? Text{"the commands are {}", "있는 명령: {}"}.with(joined(names, ", "))
                        : Text{"did you mean '{}'?", "혹시 '{}'인가요?"}.with(guess);
  throw UsageError(Text{"unknown command '{}'; {}", "'{}' 명령은 없습니다. {}"}.with(
      printable_line(command), help));
}

}  // namespace

Invocation parse_arguments(CommandLine words, Console& console) {
  console.choose_language(language_in(words));
  const std::string command = command_in(words);
  Parser parser({"Solves, checks and shows the grid simulations of Korean coding tests.",
                 "코딩 테스트의 격자 시뮬레이션 문제를 풀고, 채점하고, 한 단계씩 보여 줍니다."},
                console.language());
  Commands commands(parser.syntax(), command == "solve");
  reject_unknown(command, parser);
  if (const auto dashes = std::find(words.begin(), words.end(), "--");
      command == "check" && dashes != words.end()) {
    commands.options().command.assign(dashes + 1, words.end());
    words.erase(dashes, words.end());
  }

  if (const std::optional<std::string> answer = parser.parse(words)) {
    console.print(*answer);
    return {};
  }
  // CLI11 reads the environment in the system's legacy encoding.
  for (auto& [tool, chosen] : commands.options().tools)
    chosen = kOnWindows ? to_utf8(chosen) : chosen;
  if (const std::string& kind = commands.manual(); !kind.empty()) {
    console.print(kind == "man"
                      ? man_page(parser.spec())
                      : (kind == "bash" ? bash_completion : zsh_completion)(parser.spec()));
    return {};
  }
  if (commands.chosen() == nullptr)
    throw UsageError(Text{"no command given\n\n", "명령을 주세요\n\n"} +
                     Text::verbatim(parser.help()));
  return {commands.chosen(), commands.options()};
}

}  // namespace gridwalk::cli
