#include "judge/compile_hints.hpp"

#include <algorithm>
#include <array>
#include <cctype>
#include <optional>
#include <string>
#include <utility>

#include "text/strings.hpp"

namespace gridwalk {
namespace {

/// What Visual C++'s <iostream> and its like bring along, and GCC's do not.
constexpr std::array<std::pair<std::string_view, std::string_view>, 10> kHeaders{{
    {"cstring", "memset memcpy memmove memcmp strlen strcpy strcmp strcat"},
    {"algorithm",
     "min max sort stable_sort reverse rotate max_element min_element next_permutation "
     "prev_permutation unique find count lower_bound upper_bound"},
    {"climits", "INT_MAX INT_MIN LLONG_MAX LLONG_MIN LONG_MAX"},
    {"limits", "numeric_limits"},
    {"cmath", "sqrt pow floor ceil round fabs"},
    {"cstdlib", "abs malloc free exit qsort atoi"},
    {"cstdio", "scanf printf freopen puts getchar stdin"},
    {"tuple", "tie make_tuple tuple"},
    {"numeric", "accumulate iota"},
    {"functional", "function greater"},
}};

/// Names that the C library or namespace std has, and that suit a variable of these problems.
constexpr std::string_view kTakenNames =
    "time y0 y1 yn j0 j1 jn index rindex count size rank left right next prev map data array end "
    "begin move visit remove rotate distance max min swap queue stack list set hash read write "
    "link pipe select clock signal wait sleep kill round div exp log pow empty fill copy sort "
    "search find reverse merge plus minus random abs pair ref byte less greater partition";

bool is_listed(std::string_view word, std::string_view list) {
  const std::vector<std::string_view> words = words_of(list);
  return std::find(words.begin(), words.end(), word) != words.end();
}

/// The name in a message's first quotation: "time" for 'int time [20]'.
std::string_view quoted_name(std::string_view message) {
  message.remove_prefix(std::min(message.find('\''), message.size() - 1) + 1);
  message = trimmed(message.substr(0, message.find_first_of("'[(")));
  const auto in_name = [](unsigned char c) { return std::isalnum(c) != 0 || c == '_'; };
  return {std::find_if_not(message.rbegin(), message.rend(), in_name).base(), message.end()};
}

Advice hint(std::string id, Text text) { return {std::move(id), std::move(text), {}, true}; }

std::optional<Advice> missing_header(std::string_view name) {
  for (const auto& [header, names] : kHeaders) {
    if (!is_listed(name, names)) continue;
    return hint(
        "missing-include",
        Text{
            "If you mean the library's `{}`, add `#include <{}>`. Visual C++ forgives leaving it out, and the judge does not.",
            "표준 라이브러리의 `{}`에는 `#include <{}>`가 필요합니다. Visual C++에서는 없어도 되지만 채점 서버에서는 안 됩니다."}
            .with(name, header));
  }
  return std::nullopt;
}

std::optional<Advice> hint_for(std::string_view message) {
  const std::string_view name = quoted_name(message);
  const bool clashes = contains(message, "as different kind of") ||
                       (message.starts_with("reference to") && contains(message, "is ambiguous"));
  if (clashes && is_listed(name, kTakenNames)) {
    return hint(
        "name-clash",
        Text{
            "The standard library has its own `{0}`. Rename yours, to `my_{0}` for example.",
            "표준 라이브러리에 이미 `{0}`이라는 이름이 있습니다. `my_{0}`처럼 다른 이름으로 바꾸세요."}
            .with(name));
  }
  if (contains(message, "main' must return 'int'")) {
    return hint("void-main", {"Only Visual C++ takes `void main`. Write `int main`.",
                              "`void main`은 Visual C++에서만 됩니다. `int main`으로 쓰세요."});
  }
  if (contains_any(message, {"narrowing conversion", "cannot be narrowed"})) {
    return hint(
        "narrowing",
        {"Inside braces a value must fit its type as it is, and 1e9 is a double. Write 1000000000, or cast.",
         "중괄호 안의 값은 타입에 그대로 맞아야 하는데 1e9 같은 수는 double입니다. 1000000000으로 쓰거나 형 변환하세요."});
  }
  if (contains_any(lower_case(message), {"stdafx.h", "pch.h", "conio.h", "windows.h", "tchar.h"})) {
    return hint(
        "windows-header",
        {"That header belongs to Windows or to your Visual Studio project. Remove its #include.",
         "윈도우나 Visual Studio 프로젝트에만 있는 헤더입니다. 그 #include를 지우세요."});
  }
  const bool undeclared = contains_any(
      message, {"was not declared", "is not a member of 'std'", "undeclared identifier",
                "no template named", "in namespace 'std'", "(<brace-enclosed initializer list>)"});
  return undeclared ? missing_header(name) : std::nullopt;
}

}  // namespace

std::vector<Advice> hints_for(std::string_view compiler_errors) {
  constexpr std::string_view kLead = "error: ";
  const std::string plain = replaced(replaced(compiler_errors, "‘", "'"), "’", "'");
  std::vector<Advice> hints;
  for (const std::string_view line : lines_of(plain)) {
    const std::size_t at = line.find(kLead);
    if (at == std::string_view::npos || at + kLead.size() == line.size()) continue;
    std::optional<Advice> found = hint_for(line.substr(at + kLead.size()));
    const auto same = [&](const Advice& other) { return other.text == found->text; };
    if (found && std::none_of(hints.begin(), hints.end(), same)) hints.push_back(std::move(*found));
  }
  return hints;
}

}  // namespace gridwalk
