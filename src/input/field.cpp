#include "input/field.hpp"

namespace gridwalk {

Text text_of_label(std::string_view label) {
  const std::size_t bar = label.find('|');
  if (bar == std::string_view::npos) return Text::verbatim(std::string(label));
  Text text{std::string(label.substr(0, bar)), std::string(label.substr(bar + 1))};
  if (const std::size_t open = label.find('('); open < bar && label.ends_with(')')) {
    text.en += ')';
    text.ko.insert(0, label.substr(0, open + 1));
  }
  return text;
}

Text Range::text() const {
  return min == max ? Text::verbatim(std::to_string(min))
                    : Text{"{} to {}", "{}~{}"}.with(min, max);
}

Text Field::drawing_limit() const {
  return Text{"at most {}: more is too large to draw", "그릴 수 있는 한계인 {} 이하"}.with(
      most_drawn);
}

}  // namespace gridwalk
