#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "picture/frame.hpp"
#include "text/text.hpp"

namespace gridwalk {

/// A report as plain data, for a terminal or a page.
struct Article {
  struct Row {
    std::string number;
    std::string expected;
    std::string actual;
    bool marked = false;

    /// In such a row an empty side has no such line. The others stand for rows that are left out.
    bool is_numbered() const { return !number.empty() && number[0] >= '0' && number[0] <= '9'; }
  };
  struct Term {
    std::string name;  ///< In ASCII.
    Text meaning;
  };
  struct Entry {
    Text text;
    std::string link;  ///< A relative address of ours, which only a page shows.
  };
  /// Its first row is the head.
  using Table = std::vector<std::vector<Entry>>;
  /// Its parts come in this order, and any may be empty.
  struct Section {
    Text heading;
    std::vector<Text> paragraphs;
    std::string code;
    std::vector<Row> comparison;
    std::vector<Term> glossary;   ///< Only a terminal shows it.
    std::optional<Frame> figure;  ///< Its panels side by side, and its legend.
    Table table;
  };
  enum class Tone : std::uint8_t { plain, good, wary, bad };

  Text headline;
  Tone tone = Tone::plain;
  std::vector<Section> sections;
  std::vector<Text> lead;  ///< Lines right below the headline.
};

inline Text expected_heading() { return {"expected", "정답"}; }
inline Text actual_heading() { return {"your program", "내 출력"}; }
inline Text no_such_line() { return {"(no line)", "(출력 없음)"}; }

}  // namespace gridwalk
