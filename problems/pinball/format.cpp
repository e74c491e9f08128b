#include "pinball/rules.hpp"

namespace gridwalk::pinball {
namespace {

void check_pieces(Reader& in, const Board& board) {
  std::array<int, kLastWormhole - kBlackHole + 1> counts{};
  for (const Piece piece : board.cells()) ++counts[piece - kBlackHole];
  const auto count = [&](int piece) { return counts[piece - kBlackHole]; };
  const auto last_place = [&](Piece piece) { return in.place_of(board.find_all(piece).back()); };

  for (Piece wormhole = kFirstWormhole; wormhole <= kLastWormhole; ++wormhole) {
    if (count(wormhole) == 0 || count(wormhole) == 2) continue;
    in.refuse(last_place(wormhole), fmt::format("wormhole {}: found {}, expected a pair or none",
                                                int{wormhole}, count(wormhole)));
  }
  if (count(kBlackHole) > kMostBlackHoles) {
    in.broken_promise(last_place(kBlackHole),
                      fmt::format("black holes: found {}, the judge gives 0 to {}",
                                  count(kBlackHole), kMostBlackHoles));
  }
  if (count(kEmpty) == 0)
    in.broken_promise(in.place_of({0, 0}), "board: found no empty cell for the ball to start from");
}

}  // namespace

Input read(Reader& in) {
  in.line("N");
  // The reference plays every start, which can take N^4 steps, so it draws no more than it must.
  const int side = in.number(
      Field("N (side)", {kShortestSide, kLongestSide}, {1, 5000}).drawn_up_to(kLongestSide));
  Input input{in.grid<Piece>(side, side, {"cell", {kBlackHole, kLastWormhole}})};
  check_pieces(in, input.board);
  return input;
}

void write(const Input& input, Output& out) {
  out.line(input.board.rows());
  out.grid(input.board);
}

}  // namespace gridwalk::pinball
