#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>

#include "core/grid.hpp"

namespace gridwalk {

/// Text in the judge's style: single spaces, and none at the end of a line.
class Output {
 public:
  using Sink = std::function<void(std::string_view)>;

  /// Collects everything, for take().
  Output() = default;
  /// Passes text on in large pieces. Call flush() at the end.
  explicit Output(Sink sink) : sink_(std::move(sink)) {}

  /// One line of numbers, letters and words. It may be empty.
  template <class... Values>
  void line(const Values&... values) {
    (add(values), ...);
    end_line();
  }
  template <class Values>
  void list(const Values& values) {
    for (const auto& value : values) add(value);
    end_line();
  }
  template <class T>
  void grid(const Grid<T>& grid) {
    for (int row = 0; row < grid.rows(); ++row) list(grid.row(row));
  }
  /// A row to a line, with nothing between its characters.
  void packed(const Grid<char>& grid);
  /// Text that is already formatted.
  void write(std::string_view text);

  void flush();
  /// What has not been passed on or taken.
  std::string_view text() const { return text_; }
  std::string take() { return std::exchange(text_, {}); }

 private:
  template <class T>
  void add(const T& value) {
    if constexpr (std::is_same_v<T, char>) {
      add_word({&value, 1});
    } else if constexpr (std::is_integral_v<T>) {
      add_number(value);
    } else {
      add_word(value);
    }
  }
  void add_word(std::string_view word);
  void add_number(std::int64_t value);
  void end_line();

  Sink sink_;
  std::string text_;
};

}  // namespace gridwalk
