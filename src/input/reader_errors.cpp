// The part of Reader that works out what caused a failure.
#include <fmt/core.h>

#include <gridwalk/error.hpp>

#include "input/reader.hpp"
#include "text/errors.hpp"

namespace gridwalk {

namespace {

class WordedInputError final : public InputError, public InKorean {
 public:
  WordedInputError(const std::string& name, Place place, const Text& text)
      : InputError(name, place.line, place.column, text.en),
        InKorean{fmt::format("{}:{}:{}: 오류: {}", name, place.line, place.column, text.ko)} {}
};

}  // namespace

/// The field about to be read, with enough of its surroundings to find it.
Text Reader::subject(std::string_view field) const {
  const Record& record = layout_.record();
  const Text title = record.title();
  Text text = text_of_label(field);
  if (record.kind != Record::Kind::fields) {
    text = Text{"{} {} of {}", "{2}개 중 {1}번째 {0}"}.with(text, layout_.values_in_record() + 1,
                                                            record.size);
  }
  return title.empty() ? text : title + Text::verbatim(", ") + text;
}

Text Reader::in_case(const Text& text) const {
  return case_number_ > 0 ? Text{"case {}: ", "케이스 {}: "}.with(case_number_) + text : text;
}

Text Reader::exchange_hint() {
  return {" (are the numbers of rows and columns exchanged?)", " (행 수와 열 수가 바뀌었나요?)"};
}

/// An answer to no case, or to a board that has lost its first line, would pass for a right one.
void Reader::fail_if_misread(const Token& rest, bool line_goes_on) const {
  if (ends_data(rest)) return;
  if (assignment_ && (has_no_cases_ || (line_goes_on && case_number_ > 0))) {
    fail(
        {assignment_->place,
         Text{
             "{} was skipped as a title, and the rest does not fit without it; write the number alone",
             "{}을 제목으로 보고 건너뛰었더니 나머지가 형식에 맞지 않습니다. 이 줄에는 수만 쓰세요"}
             .with(assignment_->text)});
  }
  if (has_no_cases_) {
    fail({last_,
          {"T (cases): found 0, but data follows; is the first line missing?",
           "T (케이스 수): 0인데 뒤에 데이터가 더 있습니다. 첫 줄이 빠졌나요?"}});
  }
}

void Reader::count_rest_of_line() {
  scanner_.stop_waiting();
  constexpr int kMostCounted = 1'000'000;
  for (int count = 0; count < kMostCounted; ++count) {
    const Token token = take();
    if (ends_data(token) || token.place.line != layout_.end().line) break;
    layout_.add(token.place, token.end_column);
  }
}

void Reader::reject(const Token& token, std::string_view field, const Text& expected) {
  const bool at_end = token.kind == Token::Kind::end && layout_.end().line > 0;
  const Remark symptom{at_end ? layout_.end() : token.place,
                       mismatch(subject(field), describe(token), expected)};
  if (!ends_data(token)) {
    // A typo is its own cause, but a lone letter may be a value that has slipped out of place.
    if (token.kind == Token::Kind::word && !(token.word.size() == 1 && layout_.unresolved())) {
      fail(symptom);
    }
    layout_.add(token.place, token.end_column);
    fail_if_shifted(symptom);
    fail(symptom);
  }
  layout_.end_line();
  const auto& misfit = layout_.unresolved() ? layout_.unresolved() : layout_.first_map_misfit();
  if (misfit && !misfit->looks_reflowed()) fail(misfit->remark(), symptom);
  fail(symptom);
}

void Reader::refuse(Place place, const Text& text) {
  const Remark symptom{place, in_case(text)};
  fail_if_shifted(symptom);
  findings_.violations.push_back(symptom);
  findings_.refused = true;
  fail(symptom);
}

void Reader::fail_if_shifted(const Remark& symptom) {
  // Only an earlier line can have pushed the values of this one out of place.
  const std::optional<Layout::Misfit> earlier = layout_.unresolved();
  count_rest_of_line();
  layout_.end_line();
  const auto& misfit = layout_.unresolved();
  const bool shifted = misfit && (earlier || misfit->found > misfit->record.size);
  if (shifted && !misfit->looks_reflowed()) fail(misfit->remark(), symptom);
}

void Reader::fail(const Remark& cause, const std::optional<Remark>& aside) const {
  Text text = cause.text;
  if (aside && aside->place != cause.place) {
    text = text + Text{"\n  (reading on by count fails at line {}: {})",
                       "\n  (개수대로 계속 읽으면 {}번째 줄에서 막힙니다. {})"}
                      .with(aside->place.line, aside->text);
  }
  if (assignment_ && assignment_->place != cause.place && !findings_.refused) {
    text = text + Text{"\n  ({} was skipped as a title; if it is data, write the number alone)",
                       "\n  ({}은 제목으로 보고 건너뛰었습니다. 데이터라면 수만 쓰세요)"}
                      .with(assignment_->text);
  }
  throw WordedInputError(options_.name, cause.place, text);
}

}  // namespace gridwalk
