#include "input/comments.hpp"

#include <utility>

#include "text/strings.hpp"

namespace gridwalk {
namespace {

bool starts_with_number(std::string_view text) {
  if (text.starts_with('-') || text.starts_with('+')) text.remove_prefix(1);
  return !text.empty() && is_digit(text.front());
}

class UncommentedSource final : public Source {
 public:
  UncommentedSource(std::unique_ptr<Source> raw, bool ended, std::string marker,
                    std::string_view start)
      : raw_(std::move(raw)), ended_(ended), marker_(std::move(marker)), start_(start) {}

  std::size_t read(std::span<char> buffer) override {
    std::size_t count = start_.copy(buffer.data(), buffer.size());
    start_.erase(0, count);
    if (count == 0 && !ended_) count = raw_->read(buffer);
    for (char& c : buffer.first(count)) {
      if (c == '\n' || c == '\r') {
        matched_ = 0;
      } else if (matched_ < marker_.size() && c == marker_[matched_]) {
        ++matched_;
        c = ' ';
      } else if (matched_ > 0 || (c != ' ' && c != '\t')) {
        matched_ = marker_.size();
      }
    }
    return count;
  }
  bool interactive() const override { return !ended_ && raw_->interactive(); }

 private:
  std::unique_ptr<Source> raw_;
  bool ended_;
  std::string marker_;
  std::string start_;
  std::size_t matched_ = 0;  ///< Of the marker on this line, or all of it once that is past.
};

}  // namespace

Commenting commenting_of(std::string_view text) {
  Commenting found;
  for (std::string_view line : lines_of(text)) {
    line = trimmed(line);
    found.has_bare_data = found.has_bare_data || starts_with_number(line);
    if (!line.starts_with("//") && !line.starts_with('#')) continue;
    const std::size_t end = std::min(line.find_first_not_of(line.front()), line.size());
    if (starts_with_number(trimmed(line.substr(end))) && found.commented_lines++ == 0)
      found.marker = line.substr(0, end);
  }
  return found;
}

std::unique_ptr<Source> uncommented(std::unique_ptr<Source> source, bool ended, std::string marker,
                                    std::string_view start) {
  return std::make_unique<UncommentedSource>(std::move(source), ended, std::move(marker), start);
}

}  // namespace gridwalk
