#include "report/bare_boards.hpp"

#include <algorithm>

namespace gridwalk {

void print_bare_boards(const Problem& problem, const std::any& input, std::int64_t first,
                       std::int64_t last, const std::function<void(const std::string&)>& print) {
  Board held;
  std::int64_t next = first;
  const auto print_before = [&](std::int64_t end) {
    for (; next < std::min(end, last + 1); ++next) {
      Output text;
      text.grid(held.cells);
      print((next > first ? "\n" : "") + text.take());
    }
  };
  problem.play_reference({input}, {.take_board = [&](Board board) {
                           print_before(board.step);
                           held = std::move(board);
                           for (const Position at : held.free) held.cells[at] = held.stand_in;
                           return next <= last;
                         }});
  print_before(last + 1);
}

}  // namespace gridwalk
