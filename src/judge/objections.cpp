#include "judge/objections.hpp"

#include <algorithm>
#include <utility>

#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace gridwalk {
namespace {

Text place_of(const Complaint& complaint) {
  return complaint.line ? Text{"line {}", "{}행"}.with(*complaint.line)
                        : Text{"this file", "이 파일"};
}

std::string shown(std::string_view text) { return clipped(printable_line(text), 120); }

}  // namespace

/// `fault` follows the judge's name. `more` is for the note alone.
Advice Objections::refusal(std::string id, const Text& fault, const Text& mend,
                           const Text& more) const {
  const Text caveat = Text{"{} {}: {}", "{}에서는 {}. {}"}.with(judge_.title(), fault, mend);
  Text sentence = caveat + Text::verbatim(more.empty() ? "." : ". ") + more;
  if (judge_.name.empty()) sentence.en.front() = 'T';
  return {std::move(id), sentence, caveat, true};
}

Advice Objections::opens_file(const std::vector<std::string>& names) const {
  const std::string files = names.empty() ? "" : " (" + shown(joined(names, ", ")) + ")";
  return refusal("input-file",
                 Text{"has only standard input and output, and there it opens a file{}",
                      "표준 입출력만 되는데 파일{}을 엽니다"}
                     .with(files),
                 {"remove the code that opens it", "파일을 여는 코드를 지우세요"},
                 {"gridwalk put the test case's input and output in the file's place.",
                  "여기서는 파일 자리에 테스트 케이스의 입출력을 연결해 채점했습니다."});
}

Advice Objections::pasted_spaces() const {
  return refusal(
      "no-break-space",
      {"cannot compile its no-break or invisible spaces",
       "특수 공백 문자 때문에 컴파일되지 않습니다"},
      {"replace them with plain spaces", "일반 공백으로 바꾸세요"},
      {"They come with code that is pasted from a blog. gridwalk replaced them in its copy.",
       "블로그에서 복사한 코드에 흔합니다. 여기서는 복사본에서 바꿔 실행했습니다."});
}

Advice Objections::wrong_lines() const {
  const Text mend{"break the lines as the example does", "예제와 똑같이 줄을 나누세요"};
  if (judge_.minds_lines) {
    return refusal("line-layout",
                   {"gives a presentation error for answers on the wrong lines",
                    "줄바꿈이 달라 '출력 형식이 잘못되었습니다'를 받습니다"},
                   mend);
  }
  return {"line-layout",
          Text{"The answers are not on the expected lines. Whether {} minds is not known, so {}.",
               "줄바꿈이 정답과 다릅니다. {}에서 통과하는지는 알 수 없으니 {}."}
              .with(judge_.title(), mend)};
}

Advice Objections::stack_too_deep() const {
  return refusal(
      "stack-limit",
      Text{"has a stack of only {} MB, which it overflows", "스택이 {} MB뿐이라 넘칩니다"}.with(
          judge_.stack_megabytes.value_or(0)),
      {"make large local arrays global, and deep recursion a loop",
       "큰 지역 배열은 전역으로 옮기고 깊은 재귀는 반복문으로 바꾸세요"},
      {"It crashed with that stack, and was judged with a larger one.",
       "그 크기에서는 비정상 종료해서 더 큰 스택으로 채점했습니다."});
}

Advice Objections::visual_cpp_functions() const {
  return refusal("scanf-s",
                 {"cannot compile scanf_s or its like, which only Visual C++ has",
                  "Visual C++에만 있는 scanf_s 계열 함수가 컴파일되지 않습니다"},
                 {"drop the _s", "_s를 빼세요"});
}

Advice Objections::version(std::string id, std::string_view language,
                           const std::vector<int>& offered, int needed,
                           const Complaint& usual) const {
  const auto named = [&](int number) { return fmt::format("{}{}", language, number); };
  const Text reason =
      Text{"The compiler says: {}", "컴파일러 메시지: {}"}.with(shown(usual.message));
  if (std::count(offered.begin(), offered.end(), needed) > 0) {
    return {std::move(id),
            Text{"Choose {} when you submit: {} cannot compile {}. {}",
                 "제출 언어는 {}입니다. {}에서는 {}이 컴파일되지 않습니다. {}"}
                .with(named(needed), named(offered.front()), place_of(usual), reason)};
  }
  const std::string newest = named(*std::max_element(offered.begin(), offered.end()));
  return refusal(std::move(id),
                 Text{"has nothing newer than {}, and cannot compile {}",
                      "{}까지만 있어서 {}이 컴파일되지 않습니다"}
                     .with(newest, place_of(usual)),
                 Text{"write it in {}", "{}에 맞게 고치세요"}.with(newest), reason);
}

Advice Objections::cpp_standard(int standard, const Complaint& usual) const {
  const std::vector<int>& offered = judge_.cpp_standards;
  if (standard >= *std::min_element(offered.begin(), offered.end()))
    return version("cpp-version", "C++", offered, standard, usual);
  return refusal(
      "cpp-version",
      Text{"has only C++{}, which cannot compile {}", "C++{}만 있어서 {}이 컴파일되지 않습니다"}
          .with(offered.front(), place_of(usual)),
      {"rename what clashes with its library", "표준 라이브러리와 겹치는 이름을 바꾸세요"},
      Text::verbatim(shown(usual.message)));
}

Advice Objections::java_package(std::string_view package) const {
  return refusal(
      "java-package", {"cannot run a class in a package", "패키지에 든 클래스가 실행되지 않습니다"},
      Text{"remove the line `package {};`", "`package {};` 줄을 지우세요"}.with(shown(package)));
}

Advice Objections::java_class(std::string_view found) const {
  const Text mend =
      contains(found, "$")
          ? Text{"move `main` into a top-level class {1}", "`main`을 최상위 {1} 클래스로 옮기세요"}
          : Text{"rename {} to {}", "{} 클래스를 {} 클래스로 바꾸세요"};
  return refusal("java-class-name",
                 Text{"runs only the class {}", "{} 클래스만 실행됩니다"}.with(judge_.java_class),
                 mend.with(shown(found), judge_.java_class));
}

Advice Objections::java_public_class(std::string_view found) const {
  return refusal("java-class-name",
                 Text{"compiles no public class but {}",
                      "{} 말고 다른 public 클래스가 있으면 컴파일되지 않습니다"}
                     .with(judge_.java_class),
                 Text{"drop `public` from {}", "{}에서 `public`을 빼세요"}.with(shown(found)));
}

Advice Objections::java_release(int release, const Complaint& usual) const {
  return version("java-version", "Java ", judge_.java_releases, release, usual);
}

Advice Objections::python_import(std::string_view module, int line) const {
  return refusal(
      "python-import",
      Text{"refuses `import {}` on line {}", "{1}행의 `import {0}`를 쓸 수 없습니다"}.with(module,
                                                                                           line),
      {"remove it, and read with input()", "지우고 input()으로 읽으세요"});
}

Advice Objections::python_too_new(const Complaint& complaint) const {
  return refusal(
      "python-version",
      Text{"has Python 3.{}, which cannot run {} ({})",
           "파이썬이 3.{}이라 {}({})이 실행되지 않습니다"}
          .with(judge_.python_minor.value_or(0), place_of(complaint), shown(complaint.message)),
      {"write it another way", "다른 방법으로 쓰세요"});
}

Advice Objections::node_module(const Complaint& complaint) const {
  return refusal("node-module",
                 Text{"runs it as a script, and refuses the module syntax of {}",
                      "스크립트로 실행되므로 {}의 모듈 문법을 쓸 수 없습니다"}
                     .with(place_of(complaint)),
                 {"use require() in place of `import`, and no `export` or top-level `await`",
                  "`import` 대신 require()를 쓰고, `export`와 최상위 `await`는 빼세요"});
}

Advice Objections::node_too_new(const Complaint& complaint) const {
  return refusal(
      "node-version",
      Text{"has Node 16, which cannot run {} ({})", "Node 16이라 {}({})이 실행되지 않습니다"}.with(
          place_of(complaint), shown(complaint.message)),
      {"write it another way", "다른 방법으로 쓰세요"});
}

Advice Objections::only_pypy_is_fast_enough() const {
  return {"pypy",
          Text{"CPython ran out of time and PyPy did not. Submit it to {} as PyPy3.",
               "CPython에서는 시간 초과였고 PyPy에서는 아니었습니다. {}에 PyPy3로 제출하세요."}
              .with(judge_.title()),
          {"only PyPy is fast enough: submit it as PyPy3",
           "PyPy에서만 시간 안에 끝납니다. PyPy3로 제출하세요"}};
}

Advice Objections::assumed_symbol(std::string_view symbol) const {
  return {
      "assumed-symbol",
      Text{
          "gridwalk defined {}, as BOJ does. Whether {} does is not known, so remove what it hides before you submit.",
          "여기서는 BOJ처럼 {}를 정의했습니다. {}도 그런지는 알 수 없으니, 이것으로 가려 둔 코드는 제출 전에 지우세요."}
          .with(symbol, judge_.title())};
}

Advice Objections::assumed_time(double seconds) const {
  return {
      "assumed-limit",
      Text{
          "{}'s time limit for this language is not known. {} s is assumed, by BOJ's allowance.",
          "{}의 이 언어 시간 제한은 알려져 있지 않아, BOJ의 추가 시간 규칙대로 {}초로 가정했습니다."}
          .with(judge_.title(), seconds)};
}

}  // namespace gridwalk
