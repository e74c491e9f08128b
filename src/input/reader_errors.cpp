// The part of Reader that works out what caused a failure.
#include <fmt/core.h>

#include <gridwalk/error.hpp>

#include "input/reader.hpp"

namespace gridwalk {

/// The field about to be read, with enough of its surroundings to find it.
std::string Reader::subject(std::string_view field) const {
  const Record& record = layout_.record();
  const std::string title = record.title();
  std::string text = title.empty() ? std::string(field) : fmt::format("{}, {}", title, field);
  if (record.kind == Record::Kind::fields) return text;
  return fmt::format("{} {} of {}", text, layout_.values_in_record() + 1, record.size);
}

std::string Reader::in_case(const std::string& text) const {
  return case_number_ > 0 ? fmt::format("case {}: {}", case_number_, text) : text;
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

void Reader::reject(const Token& token, std::string_view field, const std::string& expected) {
  const bool at_end = token.kind == Token::Kind::end && layout_.end().line > 0;
  const Remark symptom{
      at_end ? layout_.end() : token.place,
      fmt::format("{}: found {}, expected {}", subject(field), describe(token), expected)};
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

void Reader::refuse(Place place, const std::string& text) {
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
  std::string text = cause.text;
  if (aside && aside->place != cause.place) {
    text += fmt::format("\n  (reading on by count fails at line {}: {})", aside->place.line,
                        aside->text);
  }
  throw InputError(options_.name, cause.place.line, cause.place.column, text);
}

}  // namespace gridwalk
