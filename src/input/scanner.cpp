#include "input/scanner.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <charconv>
#include <cstring>
#include <utility>

#include "input/comments.hpp"
#include "text/encoding.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace gridwalk {
namespace {

// Small enough to stay in the L2 cache between the read and the parse.
constexpr std::size_t kBufferSize = std::size_t{128} << 10;
constexpr int kControlZ = 0x1A;

constexpr bool is_line_end(int c) { return c == '\n' || c == '\r'; }
constexpr bool is_separator(int c) {
  return c == ' ' || c == '\t' || c == ',' || c == ';' || c == '"' || c == '\v' || c == '\f';
}
constexpr bool is_gap(int c) { return is_separator(c) || is_line_end(c); }

/// Reads kCount pairs of "separator, digit" if all are alike and in range. Free of branches, so
/// that it compiles to the vector instructions that every x86-64 and ARM64 has.
template <std::size_t kCount, class T>
bool read_digit_block(const char* text, T* values, std::uint16_t low, std::uint16_t span) {
  static_assert(std::endian::native == std::endian::little);
  const auto least_pair = static_cast<std::uint16_t>(('0' + low) << 8 | text[0]);
  std::array<T, kCount> digits;  // NOLINT(*-member-init): zeroing it would cost as much again
  std::uint16_t misfits = 0;
  for (std::size_t i = 0; i < kCount; ++i) {
    std::uint16_t pair = 0;
    std::memcpy(&pair, text + 2 * i, 2);
    const auto excess = static_cast<std::uint16_t>(pair - least_pair);
    const auto digit = static_cast<std::uint16_t>(excess >> 8);
    misfits |= static_cast<std::uint16_t>((excess & 0xFF) | ((span - digit) & 0xFF00));
    digits[i] = static_cast<T>(digit + low);
  }
  if (misfits != 0 || !is_gap(text[2 * kCount])) return false;
  std::memcpy(values, digits.data(), sizeof digits);
  return true;
}

/// Reads as many blocks of kCount single digits as there are; returns the number of digits.
template <std::size_t kCount, class T>
std::size_t read_digit_blocks(std::string_view text, std::span<T> values, Range range) {
  const Range digits{std::max<std::int64_t>(range.min, 0), std::min<std::int64_t>(range.max, 9)};
  if (digits.min > digits.max || text.empty() || !is_separator(text[0])) return 0;
  const std::size_t most = std::min(values.size(), (text.size() - 1) / 2);
  std::size_t count = 0;
  while (count + kCount <= most && text[2 * count] == text[0] &&
         read_digit_block<kCount>(&text[2 * count], &values[count],
                                  static_cast<std::uint16_t>(digits.min),
                                  static_cast<std::uint16_t>(digits.max - digits.min))) {
    count += kCount;
  }
  return count;
}

}  // namespace

Scanner::Scanner(std::unique_ptr<Source> source)
    : source_(std::move(source)),
      buffer_(std::clamp<std::uint64_t>(source_->size().value_or(kBufferSize), 16, kBufferSize)) {
  // Nobody types a byte order mark, and waiting for one would stall a terminal.
  if (source_->interactive()) return;
  fill(4);
  const std::string_view start(buffer_.data(), end_);
  if (const char* encoding = wide_encoding_of(start)) {
    source_ = decoded(std::move(source_), encoding, start);
    end_ = 0;
    ended_ = false;
  }
  if (fill(3) && std::string_view(buffer_.data(), 3) == "\uFEFF") line_start_ = next_ = 3;
}

bool Scanner::fill(std::size_t wanted) {
  while (end_ - next_ < wanted && !ended_) {
    std::memmove(buffer_.data(), buffer_.data() + next_, end_ - next_);
    discarded_ += next_;
    end_ -= std::exchange(next_, 0);
    const std::size_t count = source_->read(std::span(buffer_).subspan(end_));
    end_ += count;
    ended_ = count == 0;
  }
  return end_ - next_ >= wanted;
}

inline Scanner::Symbol Scanner::peek() {
  if (next_ == end_ && !fill(1)) return {kEnd, 0};
  const auto byte = static_cast<unsigned char>(buffer_[next_]);
  return byte < 0x80 ? Symbol{byte, 1} : peek_non_ascii();
}

Scanner::Symbol Scanner::peek_non_ascii() {
  const auto lead = static_cast<unsigned char>(buffer_[next_]);
  fill(std::clamp(std::countl_one(lead), 2, 4));
  const std::string_view bytes(&buffer_[next_], end_ - next_);
  const auto [code, size] = first_code_point(bytes);
  if (is_exotic_space(code)) return {' ', size};
  if (code == 0x85 || code == 0x2028 || code == 0x2029) return {'\n', size};
  if (code == 0x2212) return {'-', size};
  if (code >= 0xFF01 && code <= 0xFF5E) return {static_cast<int>(code - 0xFF01) + '!', size};
  if (code == kNotUtf8 && bytes.size() >= 2) {  // The same characters in CP949
    const auto trail = static_cast<unsigned char>(bytes[1]);
    if (lead == 0xA1 && trail == 0xA1) return {' ', 2};
    if (lead == 0xA3 && trail > 0xA0 && trail < 0xFF) return {trail - 0x80, 2};
  }
  if (lead == 0xA0) return {' ', 1};  // A no-break space in Windows-1252
  return {kForeign, size};
}

inline void Scanner::advance(Symbol symbol) {
  next_ += symbol.size;
  line_start_ += symbol.size - 1;
  if (is_line_end(symbol.ascii)) {
    if (symbol.ascii == '\r' || !after_carriage_return_) ++line_;
    line_start_ = discarded_ + next_;
  }
  after_carriage_return_ = symbol.ascii == '\r';
}

Scanner::Symbol Scanner::skip_gaps() {
  Symbol symbol = peek();
  for (; is_gap(symbol.ascii); symbol = peek()) advance(symbol);
  return symbol;
}

Token Scanner::next() {
  Symbol symbol = skip_gaps();
  Token token;
  token.place = place();
  if (symbol.ascii == kControlZ) advance(symbol);

  std::array<char, kLongestToken + 4> text{};
  std::size_t size = 0;
  for (; symbol.ascii != kEnd && symbol.ascii != kControlZ && !is_gap(symbol.ascii) &&
         size < kLongestToken;
       symbol = peek()) {
    if (symbol.ascii == kForeign) {
      std::memcpy(&text[size], &buffer_[next_], symbol.size);
      size += symbol.size;
    } else {
      text[size++] = static_cast<char>(symbol.ascii);
    }
    advance(symbol);
  }
  token.end_column = place().column;
  if (size == 0) return token;

  const char* first = text.data() + (text[0] == '+' && is_digit(text[1]) ? 1 : 0);
  const auto [last, error] = std::from_chars(first, text.data() + size, token.value);
  const bool whole = error == std::errc{} && last == text.data() + size && size < kLongestToken;
  token.kind = whole ? Token::Kind::number : Token::Kind::word;
  token.word.assign(text.data(), size);
  return token;
}

template <class T>
std::size_t Scanner::read_plain(std::span<T> values, Range range) {
  constexpr std::ptrdiff_t kMostDigits = 9;
  const char* at = buffer_.data() + next_;
  const char* const end = buffer_.data() + end_;

  std::size_t count = read_digit_blocks<64>({at, end}, values, range);
  count += read_digit_blocks<16>({at + 2 * count, end}, values.subspan(count), range);
  at += 2 * count;

  // The margin leaves numbers that the end of the buffer may have cut to the careful path.
  while (count < values.size() && end - at > kMostDigits + 1 && is_separator(*at)) {
    const char* digit = at + 1;
    std::int64_t value = 0;
    for (; is_digit(*digit) && digit - at <= kMostDigits; ++digit)
      value = value * 10 + *digit - '0';
    if (digit == at + 1 || !is_gap(*digit) || !range.contains(value)) break;
    values[count++] = static_cast<T>(value);
    at = digit;
  }
  next_ = static_cast<std::size_t>(at - buffer_.data());
  return count;
}

template std::size_t Scanner::read_plain(std::span<std::int8_t>, Range);
template std::size_t Scanner::read_plain(std::span<std::uint8_t>, Range);
template std::size_t Scanner::read_plain(std::span<std::uint16_t>, Range);
template std::size_t Scanner::read_plain(std::span<int>, Range);

bool Scanner::uncomment() {
  if (!at_title()) return false;
  const auto ahead = [&] { return std::string_view(buffer_.data() + next_, end_ - next_); };
  Commenting seen = commenting_of(ahead());
  // A file may have an old case in comments above its data. A terminal cannot be waited for.
  const auto is_settled = [&] {
    return seen.has_bare_data || ahead().size() == buffer_.size() ||
           (source_->interactive() && seen.commented_lines > 1);
  };
  while (!is_settled() && fill(ahead().size() + 1)) seen = commenting_of(ahead());
  if (seen.has_bare_data || seen.commented_lines == 0) return false;
  source_ = uncommented(std::move(source_), ended_, seen.marker, ahead());
  end_ = next_;
  ended_ = false;
  return true;
}

bool Scanner::at_title() {
  const int first = skip_gaps().ascii;
  return !is_digit(first) && first != '-' && first != '+' && first != kEnd && first != kControlZ;
}

std::string Scanner::take_line(std::size_t most) {
  std::string line;
  for (Symbol symbol = peek(); line.size() < most; symbol = peek()) {
    // Only ASCII ends a title: its other bytes may be CP949 that happens to look like UTF-8.
    if (symbol.ascii == kEnd || is_line_end(buffer_[next_])) break;
    line += buffer_[next_];
    advance({kForeign, 1});
  }
  return line;
}

Place Scanner::place() const {
  return {line_, static_cast<std::int64_t>(discarded_ + next_ - line_start_) + 1};
}

std::optional<std::uint64_t> Scanner::most_values_left() const {
  const std::optional<std::uint64_t> size = source_->size();
  if (!size) return std::nullopt;
  return (*size - std::min(*size, discarded_ + next_)) / 2 + 1;
}

}  // namespace gridwalk
