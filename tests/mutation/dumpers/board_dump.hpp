// Included before a marked C++ program. It prints the lines that dumps.py reads.
#pragma once

#include <cstdio>

inline void board_dump_cell(int row, int column, char value) {
  const bool is_visible = value > ' ' && value <= '~';
  std::fprintf(stderr, is_visible ? " %d,%d,%c" : " %d,%d,\\%d", row, column, value);
}

template <class Number>
void board_dump_cell(int row, int column, Number value) {
  if (value) std::fprintf(stderr, " %d,%d,%lld", row, column, static_cast<long long>(value));
}

template <class Board>
void board_dump(int line, long every, long rows, long columns, const Board& board) {
  std::fprintf(stderr, "@board %d %ld %ld %ld", line, every, rows, columns);
  int row = 0;
  for (const auto& cells : board) {
    int column = 0;
    for (const auto value : cells) board_dump_cell(row, column++, value);
    ++row;
  }
  std::fputs(" @\n", stderr);
}
