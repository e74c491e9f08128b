// The part of Reader for what stands around the cases: titles, the T line and what is left over.
#include "input/reader.hpp"
#include "text/errors.hpp"
#include "text/strings.hpp"

namespace gridwalk {
namespace {

constexpr std::size_t kMostTitleBytes = 4096;
constexpr std::size_t kMostValuesAhead = 1 << 16;

bool is_assignment(std::string_view title) {
  const std::size_t sign = title.find_last_of("=:");
  return sign != std::string_view::npos && is_integer(trimmed(title.substr(sign + 1)));
}

}  // namespace

void Reader::skip_titles() {
  started_ = true;
  if (scanner_.uncomment()) {
    findings_.notes.push_back(
        {scanner_.place(), {"read the data out of its comments", "주석 표시를 떼고 읽었습니다"}});
  }
  Remark first;
  std::int64_t count = 0;
  for (std::size_t bytes = 0; scanner_.at_title(); ++count) {
    const Place place = scanner_.place();
    const std::string title = scanner_.take_line(kMostTitleBytes + 1);
    if (count == 0) first = {place, Text::verbatim(quote(title))};
    if (is_assignment(title)) assignment_ = {place, Text::verbatim(quote(title))};
    bytes += title.size() + (count > 0 ? 1 : 0);
    if (title.find('\0') != std::string::npos) {
      fail({place, mismatch({"data", "입력"}, describe({Token::Kind::word, 0, title, place}),
                            {"text", "텍스트"})});
    }
    if (bytes > kMostTitleBytes) {
      fail(
          {first.place,
           mismatch({"title", "제목"},
                    Text{"more than 4 KB of text starting {}", "{}로 시작하는 4 KB가 넘는 글"}.with(
                        first.text),
                    {"a line that begins with a number", "수로 시작하는 줄"})});
    }
  }
  if (count == 0) return;
  findings_.notes.push_back({first.place, Text{"skipped {} above the data, starting {}",
                                               "데이터 위의 {1}부터 {2}줄을 건너뛰었습니다"}
                                              .with(counted(count, "line"), first.text, count)});
}

/// How many tokens, from the `first` one ahead, share its line. Stops counting past `most`.
std::size_t Reader::values_on_line(std::size_t first, std::size_t most) {
  const std::int64_t line = peek(first).place.line;
  std::size_t count = 0;
  while (count <= most && !ends_data(peek(first + count)) &&
         peek(first + count).place.line == line) {
    ++count;
  }
  return count;
}

std::int64_t Reader::case_count(const Field& field, int header_size) {
  const auto size = static_cast<std::size_t>(header_size);
  bool absent = values_on_line(0, size) == size;
  if (absent && size == 1) {
    // A lone N looks like T, but the line after it has N values, and no second header.
    const auto side = static_cast<std::size_t>(peek(0).value);
    absent =
        side > 0 && side <= kMostValuesAhead && values_on_line(1, side) == side &&
        (peek(1).kind == Token::Kind::word || (side > 1 && peek(2).kind == Token::Kind::number));
  }
  if (absent) {
    findings_.notes.push_back(
        {peek(0).place,
         {"no T line: reading the file as one case", "T 줄이 없어 케이스 하나로 읽습니다"}});
    return 1;
  }
  line("T");
  const std::int64_t count = wide_number(field);
  has_no_cases_ = count == 0;
  return count;
}

void Reader::finish() {
  scanner_.stop_waiting();
  Token rest = take();
  if (is_fence(rest.word)) {
    if (findings_.notes.empty())
      findings_.notes.push_back(
          {rest.place, {"skipped a closing fence", "코드 블록의 끝 표시를 건너뛰었습니다"}});
    rest = take();
  }
  if (rest.kind == Token::Kind::end) rest = take();  // Something may follow a Ctrl-Z.

  const bool line_goes_on = !ends_data(rest) && rest.place.line == layout_.end().line;
  fail_if_misread(rest, line_goes_on);
  if (!line_goes_on) layout_.end_line();
  // Values left over after a line that did not fit: that line has shifted all that follows it.
  if (const auto& misfit = layout_.unresolved(); misfit && !misfit->looks_reflowed()) {
    if (line_goes_on || (!ends_data(rest) && !layout_.first_map_misfit())) fail(misfit->remark());
  }
  if (const auto& misfit = layout_.first_map_misfit()) {
    findings_.warnings.push_back(misfit->remark());
    Text& text = findings_.warnings.back().text;
    if (misfit->found == misfit->record.siblings) text = text + exchange_hint();
    text = text + Text{"; read by the declared counts", ". 적힌 개수대로 읽었습니다"};
  }
  if (rest.kind != Token::Kind::end) {
    findings_.warnings.push_back(
        {rest.place, Text{"the declared counts end before {}; ignored it and all after it",
                          "필요한 값을 다 읽고도 {}이 남아 있어, 거기부터는 무시했습니다"}
                         .with(describe(rest))});
  }
}

}  // namespace gridwalk
