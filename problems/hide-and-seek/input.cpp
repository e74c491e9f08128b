#include "hide-and-seek/rules.hpp"

namespace gridwalk::hide_and_seek {
namespace {

constexpr int kAlongRow = 1;
constexpr int kAlongColumn = 2;

int read_side(Reader& in) {
  const int side = in.number(side_field("n (side|한 변)", {kShortestSide, kLongestSide}, {3, 999}));
  if (side % 2 == 0) {
    in.refuse(in.place(), Text{"n (side): found {}, expected an odd number",
                               "n (한 변): 홀수가 와야 하는데 {}이 나왔습니다"}
                              .with(side));
  }
  return side;
}

/// `taken` marks the cells of the earlier ones of its `kind`.
Position read_own_cell(Reader& in, Grid<int>& taken, std::string_view kind) {
  const Position at = in.position(taken.positions(), 1, "x (row|행)", "y (column|열)");
  if (std::exchange(taken[at], 1) == 1) {
    in.broken_promise(in.place(), Text{"{}: ({}, {}) already has one, expected a cell of its own",
                                       "{}: ({}, {}) 칸이 중복되는데, 위치가 서로 달라야 합니다"}
                                      .with(text_of_label(kind), at.row + 1, at.col + 1));
  }
  return at;
}

void read_runners(Reader& in, int count, Input& input) {
  constexpr std::string_view kKind = "runner|도망자";
  Grid<int> taken(input.side, input.side);
  for (int number = 1; number <= count; ++number) {
    in.line("x y d", kKind, number);
    const Position at = read_own_cell(in, taken, kKind);
    if (at == input.centre()) {
      in.broken_promise(in.place(), {"runner: found the centre, expected a cell without the seeker",
                                     "도망자: 정중앙에 있는데, 술래가 없는 칸이어야 합니다"});
    }
    const int type = in.number({"d (type|이동 방법)", {kAlongRow, kAlongColumn}});
    input.runners.push_back({at, type == kAlongRow ? Direction::east : Direction::south});
  }
}

void read_trees(Reader& in, int count, Input& input) {
  constexpr std::string_view kKind = "tree|나무";
  Grid<int> taken(input.side, input.side);
  for (int number = 1; number <= count; ++number) {
    in.line("x y", kKind, number);
    input.trees.push_back(read_own_cell(in, taken, kKind));
  }
}

}  // namespace

Input read(Reader& in) {
  constexpr Range kSolverCount{0, 1'000'000};
  in.line("n m h k");
  Input input{read_side(in)};
  const int cells = input.side * input.side;
  const int runners =
      in.number(Field("m (runners|도망자 수)", {1, cells - 1}, kSolverCount).drawn_up_to(10'000));
  const int trees = in.number({"h (trees|나무 수)", {1, cells}, kSolverCount});
  input.turns =
      in.number(Field("k (turns|턴 수)", {1, kMostTurns}, kSolverCount).drawn_up_to(1000));
  in.limit({"m x k", {0, 50'000'000}}, std::int64_t{runners} * input.turns);

  read_runners(in, runners, input);
  read_trees(in, trees, input);
  return input;
}

void write(const Input& input, Output& out) {
  out.line(input.side, std::ssize(input.runners), std::ssize(input.trees), input.turns);
  for (const auto& [at, facing] : input.runners)
    out.line(at.row + 1, at.col + 1, facing == Direction::east ? kAlongRow : kAlongColumn);
  for (const Position at : input.trees) out.line(at.row + 1, at.col + 1);
}

}  // namespace gridwalk::hide_and_seek
