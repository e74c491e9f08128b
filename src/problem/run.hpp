#pragma once

#include <algorithm>
#include <any>
#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <utility>

#include "picture/frame.hpp"
#include "problem/board.hpp"
#include "problem/output.hpp"

namespace gridwalk {

/// What playing a rule on an input came to.
struct Outcome {
  enum class End : std::uint8_t {
    finished,
    out_of_range,  ///< A real program would index outside an array, so nothing can be predicted.
    abandoned,     ///< It would never end, or not in reasonable time.
  };

  End end = End::finished;
  std::string output;
  std::optional<std::int64_t> bad_index;
  bool divides_by_zero = false;  ///< What is out of range is a divisor, and no index.
  std::int64_t steps = 0;        ///< Of the watched case.
  Text detail;                   ///< What sets this form of a mistake apart from its others.
};

/// How often each Clause, and each criterion of a Preference, has decided something.
struct Coverage {
  std::map<std::string, std::int64_t, std::less<>> decisions;
  std::set<std::string> criteria;
  std::string reversed;  ///< A criterion to turn upside down, to see whether the answer shows it.
};

/// Asks for the frames of some steps, or for the boards.
struct Watch {
  std::int64_t case_number = 1;
  std::int64_t first = 0;
  std::int64_t last = INT64_MAX;
  /// Leaves out the other cases, which suits any rule that keeps nothing between them.
  bool alone = false;
  /// Gets each step with the lines that its case has printed. Returns false when it has seen
  /// enough.
  std::function<bool(std::int64_t step, Frame frame, std::int64_t lines)> take;
  /// Gets each board of the case. Returns false to end the run.
  std::function<bool(Board)> take_board;
  Coverage* coverage = nullptr;
};

/// The reference, and each wrong rule, reports its steps and its answer to a Run.
class Run {
 public:
  /// Thrown to end a run early.
  struct Stop {};

  explicit Run(Watch watch = {}, std::int64_t most_steps = INT64_MAX);
  Run(const Run&) = delete;
  Run& operator=(const Run&) = delete;
  ~Run();

  /// A line of the answer: any number of numbers, letters and words.
  template <class... Values>
  void print(const Values&... values) {
    begin_line().line(values...);
  }
  template <class Values>
  void print_list(const Values& values) {
    begin_line().list(values);
  }

  /// One step. `draw` returns its Frame, and is called only if someone is watching. Print what a
  /// step prints before reporting the step.
  template <class Draw>
  void step(Draw draw) {
    if (watching()) deliver(draw());
    count_step();
  }
  /// The Board of the step that is reported next. A step without one keeps the board before it.
  template <class Make>
  void board(Make make) {
    if (watch_.take_board && case_number_ == watch_.case_number) deliver(make());
  }
  /// Whether the next step will be drawn, for the rare rule that must prepare for that.
  bool watching() const {
    return watch_.take && case_number_ == watch_.case_number && steps_ >= watch_.first &&
           steps_ <= watch_.last;
  }

  Coverage* coverage() const { return watch_.coverage; }
  /// Null unless there is a coverage.
  std::int64_t* counter_of(std::string_view clause) const;

  /// Ends a wrong rule where a real program would index out of range. Give the index if every such
  /// program would use the same: a crash that names another one then rules this mistake out.
  [[noreturn]] void out_of_range(std::optional<std::int64_t> index = std::nullopt);
  [[noreturn]] void divide_by_zero();
  /// Ends a wrong rule that would never finish.
  [[noreturn]] void abandon();
  void explain(Text detail) { outcome_.detail = std::move(detail); }

  /// A value that lives on from case to case, like a global that is never cleared.
  template <class T>
  T& leftover() {
    if (!leftover_.has_value()) leftover_ = T{};
    return std::any_cast<T&>(leftover_);
  }
  /// A best that is never reset: the greatest or the least `value` of the cases so far.
  template <class T>
  T greatest_so_far(T value) {
    return static_cast<T>(best_.emplace(std::max<std::int64_t>(best_.value_or(value), value)));
  }
  template <class T>
  T least_so_far(T value) {
    return -greatest_so_far(-value);
  }

  /// Returns whether this case is to be played.
  bool begin_case(std::int64_t number, bool labelled);
  void relabel_case(std::int64_t label) { label_ = label; }
  std::int64_t case_number() const { return case_number_; }
  Outcome take_outcome();

 private:
  /// Writes the "#t" label, where there is one.
  Output& begin_line();
  void deliver(Frame frame);
  void deliver(Board board);
  void count_step();

  Watch watch_;
  std::int64_t most_steps_;
  std::int64_t case_number_ = 1;
  std::optional<std::int64_t> label_;
  std::int64_t steps_ = 0;
  std::int64_t lines_ = 0;
  std::size_t case_start_ = 0;  ///< Where this case's output begins.
  std::any leftover_;
  std::optional<std::int64_t> best_;
  Output out_;
  Outcome outcome_;
};

}  // namespace gridwalk
