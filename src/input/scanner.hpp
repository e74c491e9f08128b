#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "input/field.hpp"
#include "input/place.hpp"
#include "input/source.hpp"
#include "input/token.hpp"

namespace gridwalk {

/// Splits bytes into tokens. It is the only code that knows how people save files: encodings,
/// line ends, separators and full-width characters.
class Scanner {
 public:
  explicit Scanner(std::unique_ptr<Source> source);

  /// The careful path, which handles everything.
  Token next();

  /// The fast path. Reads the plain ASCII numbers within `range` that follow on the current line,
  /// stops before anything else, and returns how many it stored.
  template <class T>
  std::size_t read_plain(std::span<T> values, Range range);

  /// At the start: if all the data is in comments, reads on without their markers. Returns whether.
  bool uncomment();
  /// Moves to the next token and tells whether its line is a title: one that begins with neither
  /// a digit nor a sign.
  bool at_title();
  /// Consumes the rest of the line, or its first `most` bytes.
  std::string take_line(std::size_t most);

  /// From here on, treats what a person has typed so far as the whole input.
  void stop_waiting() { ended_ = ended_ || source_->interactive(); }

  Place place() const;
  /// A bound on the values still to come, where the source knows its size.
  std::optional<std::uint64_t> most_values_left() const;

 private:
  /// A character reduced to the ASCII that it stands for.
  struct Symbol {
    int ascii = 0;
    std::size_t size = 1;
  };
  static constexpr int kEnd = -1;
  static constexpr int kForeign = -2;

  bool fill(std::size_t wanted);
  Symbol peek();
  Symbol peek_non_ascii();
  void advance(Symbol symbol);
  Symbol skip_gaps();

  std::unique_ptr<Source> source_;
  std::vector<char> buffer_;
  std::size_t next_ = 0;  ///< The unread bytes are buffer_[next_, end_).
  std::size_t end_ = 0;
  std::uint64_t discarded_ = 0;  ///< Bytes of the input before buffer_[0].
  bool ended_ = false;
  std::int64_t line_ = 1;
  std::uint64_t line_start_ = 0;  ///< Moved on by wide characters, so that each is one column.
  bool after_carriage_return_ = false;
};

}  // namespace gridwalk
