#include "problem/output.hpp"

#include <array>
#include <charconv>

namespace gridwalk {
namespace {

constexpr std::size_t kLargePiece = std::size_t{32} << 10;

}  // namespace

void Output::packed(const Grid<char>& grid) {
  for (int row = 0; row < grid.rows(); ++row)
    line(std::string_view(grid.row(row).data(), grid.row(row).size()));
}

void Output::add_word(std::string_view word) { text_.append(word).push_back(' '); }

void Output::add_number(std::int64_t value) {
  std::array<char, 24> digits{};
  char* end = std::to_chars(digits.data(), digits.data() + digits.size() - 1, value).ptr;
  *end++ = ' ';
  text_.append(digits.data(), static_cast<std::size_t>(end - digits.data()));
}

void Output::end_line() {
  if (text_.ends_with(' ')) text_.pop_back();
  text_ += '\n';
  if (text_.size() >= kLargePiece) flush();
}

void Output::write(std::string_view text) {
  if (sink_ && text.size() >= kLargePiece) {
    flush();
    sink_(text);
    return;
  }
  text_ += text;
  if (text_.size() >= kLargePiece) flush();
}

void Output::flush() {
  if (!sink_ || text_.empty()) return;
  sink_(text_);
  text_.clear();
}

}  // namespace gridwalk
