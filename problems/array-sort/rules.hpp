// BOJ 17140: an array's rows or columns are rewritten as counts of their values, second by second.
#pragma once

#include "problem/contract.hpp"

namespace gridwalk::array_sort {

inline constexpr int kFirstSide = 3;
inline constexpr int kLongestLine = 100;
inline constexpr int kLargestValue = 100;
inline constexpr int kLastSecond = 100;

struct Input {
  Position target;  ///< From 0; the judge's text counts from 1.
  int wanted = 0;
  Grid<int> array;
};

inline Input read(Reader& in) {
  constexpr Range kSolverRange{1, 1'000'000};
  in.line("r c k");
  return {{in.number({"r (row|행)", {1, kLongestLine}, kSolverRange}) - 1,
           in.number({"c (column|열)", {1, kLongestLine}, kSolverRange}) - 1},
          in.number({"k (value|값)", {1, kLargestValue}, kSolverRange}),
          in.grid<int>(kFirstSide, kFirstSide, {"cell|칸", {1, kLargestValue}, kSolverRange})};
}

inline void write(const Input& input, Output& out) {
  out.line(input.target.row + 1, input.target.col + 1, input.wanted);
  out.grid(input.array);
}

struct Tally {
  int value = 0;
  int count = 0;
};

using Line = std::vector<int>;

/// Which lines a second rewrites.
struct Axis {
  bool rows = true;

  /// Takes {line, place in it} to a cell, and also back.
  Position cell(Position at) const { return rows ? at : Position{at.col, at.row}; }
  /// {how many lines, how long they are}.
  Position size(const Grid<int>& array) const { return cell({array.rows(), array.cols()}); }
  Line line(const Grid<int>& array, int index) const {
    Line values(size(array).col);
    for (int i = 0; i < std::ssize(values); ++i) values[i] = array[cell({index, i})];
    return values;
  }
};

struct Rules : RulesFor<Input> {
  Grid<int> array = input.array;
  int second = 0;
  int last_second = kLastSecond;
  Axis axis;  ///< Of the latest second.
  bool has_cut = false;
  /// By value; all zero between lines.
  std::vector<int> counts = std::vector<int>(
      1 + std::max(kLongestLine, *std::max_element(array.cells().begin(), array.cells().end())));

  Clause too_late{run, "no match within 100 seconds"};

  Step<bool()> takes_rows = [this] { return array.rows() >= array.cols(); };
  Step<void(Line&)> drop_zeros = [](Line& line) { std::erase(line, 0); };
  Step<void(std::vector<Tally>&)> order = [](std::vector<Tally>& tallies) {
    std::sort(tallies.begin(), tallies.end(), [](Tally a, Tally b) {
      return a.count != b.count ? a.count < b.count : a.value < b.value;
    });
  };
  /// The longest line sets the size, and the others are padded with zeros.
  Step<void(const std::vector<Line>&)> lay_out = [this](const std::vector<Line>& lines) {
    Position size{static_cast<int>(lines.size()), 0};
    for (const Line& line : lines) size.col = std::max(size.col, static_cast<int>(line.size()));
    array = Grid<int>(axis.cell(size).row, axis.cell(size).col);
    put(lines, array);
  };
  Step<bool()> matches = [this] {
    return array.contains(input.target) && array[input.target] == input.wanted;
  };

  void put(const std::vector<Line>& lines, Grid<int>& into) const {
    for (int index = 0; index < std::ssize(lines); ++index) {
      for (int i = 0; i < std::ssize(lines[index]); ++i)
        into[axis.cell({index, i})] = lines[index][i];
    }
  }

  /// `tallies` is only room to work in.
  void rewrite(Line& line, std::vector<Tally>& tallies) {
    drop_zeros(line);
    tallies.clear();
    for (const int value : line) {
      if (counts[value]++ == 0) tallies.push_back({value});
    }
    for (Tally& tally : tallies) tally.count = std::exchange(counts[tally.value], 0);
    order(tallies);

    line.clear();
    for (const Tally tally : tallies) {
      line.push_back(tally.value);
      line.push_back(tally.count);
    }
    if (std::ssize(line) <= kLongestLine) return;
    line.resize(kLongestLine);
    has_cut = true;
  }

  void advance() {
    ++second;
    axis = {takes_rows()};
    std::vector<Line> lines(axis.size(array).row);
    std::vector<Tally> tallies;
    for (int index = 0; index < std::ssize(lines); ++index) {
      lines[index] = axis.line(array, index);
      rewrite(lines[index], tallies);
    }
    lay_out(lines);
  }

  void play() {
    run.board([&] { return board(); });
    while (true) {
      const bool found = matches();
      const bool over = found || too_late.decides(second == last_second);
      if (over) run.print(found ? second : -1);
      run.step([&] { return draw_check(found); });
      if (over) return;

      const Grid<int> before = run.watching() ? array : Grid<int>();
      advance();
      run.board([&] { return board(); });
      run.step([&] { return draw_rewrite(before); });
    }
  }

  Frame draw_check(bool found) const;
  Frame draw_rewrite(const Grid<int>& before) const;
  Board board() const;
};

Text unsafe(const Input& input);

}  // namespace gridwalk::array_sort
