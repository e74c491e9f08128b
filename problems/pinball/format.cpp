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
    in.refuse(last_place(wormhole), Text{"wormhole {}: found {}, expected a pair or none",
                                         "{}번 웜홀: {}개 있습니다. 한 쌍이거나 없어야 합니다"}
                                        .with(int{wormhole}, count(wormhole)));
  }
  if (count(kBlackHole) > kMostBlackHoles) {
    in.broken_promise(last_place(kBlackHole), Text{"black holes: found {}, the judge gives 0 to {}",
                                                   "블랙홀: {}개인데, 문제의 제한은 0~{}개입니다"}
                                                  .with(count(kBlackHole), kMostBlackHoles));
  }
  if (count(kEmpty) == 0)
    in.broken_promise(in.place_of({0, 0}), {"board: found no empty cell for the ball to start from",
                                            "게임판: 핀볼이 출발할 빈 칸이 없습니다"});
}

}  // namespace

Input read(Reader& in) {
  in.line("N");
  // The reference plays every start, which can take N^4 steps, so it draws no more than it must.
  const int side = in.number(
      Field("N (side|한 변)", {kShortestSide, kLongestSide}, {1, 5000}).drawn_up_to(kLongestSide));
  Input input{in.grid<Piece>(side, side, {"cell|칸", {kBlackHole, kLastWormhole}})};
  check_pieces(in, input.board);
  return input;
}

void write(const Input& input, Output& out) {
  out.line(input.board.rows());
  out.grid(input.board);
}

}  // namespace gridwalk::pinball
