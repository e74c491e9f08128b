#include "input/layout.hpp"

#include "input/field.hpp"
#include "text/errors.hpp"

namespace gridwalk {

Text Record::title() const {
  Text text = case_number > 0 ? Text{"case {}", "케이스 {}"}.with(case_number) : Text{};
  if (name.empty() || kind == Kind::list) return text;
  return text + Text{"{}{} {}", "{0}{2}번째 {1}"}.with(text.empty() ? "" : ", ",
                                                       text_of_label(name), number);
}

Remark Layout::Misfit::remark() const {
  const Text title = record.title();
  Text text = mismatch(title.empty() ? Text{"header", "머리 줄"} : title,
                       counted(found, "value", "값"), Text{"{}", "값 {}개"}.with(record.size));
  if (record.kind == Record::Kind::fields) {
    text = text + Text::verbatim(" ({})").with(text_of_label(record.fields));
  } else if (record.number == record.siblings && found > record.size + 1) {
    text = text + Text{" (is a row missing?)", " (행 하나가 빠졌나요?)"};
  }
  return {place, text};
}

bool Layout::Misfit::looks_reflowed() const {
  const bool one_a_line = found == 1 && record.size > 2 && record.number <= 1;
  const bool all_on_one = record.kind == Record::Kind::map_row
                              ? record.number == 1 && found >= record.size * record.siblings
                              : found > record.size + 2;
  return one_a_line || all_on_one;
}

void Layout::begin(const Record& record) {
  record_ = record;
  in_record_ = 0;
}

void Layout::add(Place place, std::int64_t end_column) {
  if (place.line != end_.line) {
    end_line();
    end_.line = place.line;
    if (in_record_ == 0) opener_ = record_;
  } else if (opener_ && on_line_ == opener_->size) {
    surplus_column_ = place.column;
  }
  add_more(1, end_column);
}

void Layout::add_more(std::int64_t count, std::int64_t end_column) {
  in_record_ += count;
  on_line_ += count;
  end_.column = end_column;
}

void Layout::end_line() {
  if (opener_ && on_line_ == opener_->size) {
    unresolved_.reset();
  } else if (opener_ && opener_->kind != Record::Kind::list) {
    const std::int64_t column = on_line_ > opener_->size ? surplus_column_ : end_.column;
    const Misfit misfit{*opener_, on_line_, {end_.line, column}};
    if (!unresolved_) unresolved_ = misfit;
    if (!first_map_misfit_ && opener_->kind == Record::Kind::map_row) first_map_misfit_ = misfit;
  }
  opener_.reset();
  on_line_ = 0;
}

}  // namespace gridwalk
