#pragma once

#include <cstdint>
#include <deque>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "core/grid.hpp"
#include "input/field.hpp"
#include "input/findings.hpp"
#include "input/layout.hpp"
#include "input/scanner.hpp"

namespace gridwalk {

inline constexpr std::string_view kMapRow = "map row|행";

/// What an input is held to.
enum class ReadFor : std::uint8_t {
  solving,     ///< The solver's ranges.
  validating,  ///< The same, with a note if it is not safe.
  drawing,     ///< What the reference and its pictures can bear.
  judging,     ///< The official limits, and it must be safe.
};

struct ReaderOptions {
  std::string name = "<input>";  ///< Stands for the file in errors.
  ReadFor purpose = ReadFor::solving;
  bool careful = false;  ///< Take no fast path, and record which bounds come up.
};

/// Reads an input field by field. What the solver cannot use throws InputError; what only the judge
/// would object to goes to findings(). Names are labels, and are kept as views: pass literals.
class Reader {
 public:
  explicit Reader(std::unique_ptr<Source> source, ReaderOptions options = {});
  /// `text` must outlive the reader.
  explicit Reader(std::string_view text, ReaderOptions options = {});

  /// Announces a line by its fields, such as "N M K", so that errors can name their cause.
  void line(std::string_view fields) { line(fields, {}, 0); }
  /// Announces one of several like lines: line("x y d g", "curve|커브", 3).
  void line(std::string_view fields, std::string_view name, std::int64_t number);

  std::int64_t wide_number(const Field& field);
  int number(const Field& field) { return static_cast<int>(wide_number(field)); }
  /// A row and a column of `board`, which the input counts from `first`. The result counts from 0.
  Position position(const Positions& board, int first, std::string_view row = "r (row|행)",
                    std::string_view column = "c (column|열)");
  /// A single character out of `allowed`.
  char letter(std::string_view name, std::string_view allowed);
  /// One of the space-separated `choices`, as its index among them.
  int word(std::string_view name, std::string_view choices);

  /// One line of `count` values. With none, the line may be empty or absent.
  std::vector<int> numbers(std::int64_t count, const Field& item);
  /// The same for words.
  std::vector<int> words(std::int64_t count, std::string_view name, std::string_view choices);

  /// A map of at most a billion cells, a row to a line. T is int, int8_t, uint8_t or uint16_t.
  template <class T>
  Grid<T> grid(int rows, int cols, const Field& cell);
  /// A map whose rows are written without spaces, in the characters of `allowed`. `row_name` is
  /// what messages call a row.
  Grid<char> characters(int rows, int cols, std::string_view allowed,
                        std::string_view row_name = kMapRow);
  /// Like numbers() for a long line of small values, handed to `use` a run at a time.
  void list(std::int64_t count, const Field& item,
            const std::function<void(std::span<const std::uint8_t>)>& use);

  /// Where the last value stood.
  Place place() const { return last_; }
  /// The line on which a cell of the last grid stood.
  Place place_of(Position cell) const;

  /// Holds a quantity that is worked out from the input, such as a product, to a field's ranges.
  void limit(const Field& field, std::int64_t value);
  /// Reports a promise of the statement that this input does not keep.
  void broken_promise(Place place, const Text& text);
  /// Gives up on a well-formed input that the solver cannot use: "field: found this, expected
  /// that".
  [[noreturn]] void refuse(Place place, const Text& text);
  /// Reports why no program should be failed on the case just read, although it is official.
  void unsafe(const Text& reason);
  /// Whether that is worth finding out.
  bool minds_safety() const;
  /// Whether everything so far is official, which keeps costly promise checks off huge inputs.
  bool official() const { return findings_.violations.empty(); }

  /// Reads T, or returns 1 with a note if the file opens with a case's `header_size` values.
  std::int64_t case_count(const Field& field, int header_size);
  void begin_case(std::int64_t number) { case_number_ = number; }

  /// Checks what follows the last value. Call it before printing any answer.
  void finish();
  const Findings& findings() const { return findings_; }
  const std::string& name() const { return options_.name; }

 private:
  struct Choices;
  struct PackedRow;

  bool drawing() const { return options_.purpose == ReadFor::drawing; }
  void skip_titles();
  Token take();
  void accept(const Token& token);
  int choose(std::string_view name, const Choices& choices);
  Place read_characters(const PackedRow& row, std::vector<char>& cells);
  void begin_grid(int rows, int cols);
  void note_grid_line(std::size_t first_cell);
  Text in_case(const Text& text) const;
  const Token& peek(std::size_t ahead);
  std::size_t values_on_line(std::size_t first, std::size_t most);
  template <class T, class Use>
  void read_record(const Field& field, Use use);
  Range unremarkable_range(const Field& field) const;
  void add_violation(std::string_view rule, Place place, const std::function<Text()>& text);
  void fail_if_misread(const Token& rest, bool line_goes_on) const;
  static Text exchange_hint();
  Text subject(std::string_view field) const;
  void fail_if_shifted(const Remark& symptom);
  void count_rest_of_line();
  [[noreturn]] void reject(const Token& token, std::string_view field, const Text& expected);
  [[noreturn]] void fail(const Remark& cause, const std::optional<Remark>& aside = {}) const;

  ReaderOptions options_;
  Scanner scanner_;
  Layout layout_;
  Findings findings_;
  std::deque<Token> peeked_;
  bool started_ = false;
  std::optional<Remark> assignment_;  ///< A title such as "N = 4", which was meant as data.
  bool has_no_cases_ = false;
  Place last_;
  std::int64_t case_number_ = 0;
  std::map<std::string, int, std::less<>> times_broken_;
  /// For the last grid: the index of the first cell on each of its lines.
  std::vector<std::pair<std::size_t, Place>> grid_lines_;
  int grid_cols_ = 0;
};

}  // namespace gridwalk
