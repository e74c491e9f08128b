#include "ai-vacuum/rules.hpp"

namespace gridwalk::ai_vacuum {

Input read(Reader& in) {
  in.line("N K L");
  const int side = in.number({"N (side|한 변)", {kShortestSide, kLongestSide}, {1, 200}});
  const int robots = in.number({"K (robots|청소기 수)", {1, kMostRobots}, {1, 200}});
  const int rounds = in.number({"L (rounds|반복 횟수)", {1, kMostRounds}, {1, 1000}});
  // In each round every robot may search the whole room.
  in.limit(Field("N^2 x K x L", {0, 20'000'000}).drawn_up_to(2'500'000),
           std::int64_t{side} * side * robots * rounds);

  Input input{in.grid<int>(side, side, {"cell|칸", {kObject, kMostDust}, {kObject, 1'000'000}}),
              rounds};
  for (int number = 1; number <= robots; ++number) {
    in.line("r c", "robot|청소기", number);
    const Position at = in.position(input.room.positions(), 1);
    input.robots.push_back(at);
    if (input.room[at] <= 0) continue;
    in.broken_promise(
        in.place(), Text{"robot {}: found dust on ({}, {}), expected a cell without any",
                         "{}번째 청소기: ({}, {}) 칸에 먼지가 있는데, 먼지가 없는 칸이어야 합니다"}
                        .with(number, at.row + 1, at.col + 1));
  }
  return input;
}

void write(const Input& input, Output& out) {
  out.line(input.room.rows(), std::ssize(input.robots), input.rounds);
  out.grid(input.room);
  for (const Position at : input.robots) out.line(at.row + 1, at.col + 1);
}

Text unsafe(const Input& input) {
  Run unseen;
  Rules game{{input, unseen}};
  game.start();
  for (const Position at : input.robots) {
    if (input.room[at] != kObject && game.robots_on[at] == 1) continue;
    return {
        "a robot starts on an object or on another robot, which the statement does not cover",
        "청소기가 물건이나 다른 청소기와 같은 칸에서 시작하는데, 문제에 이 경우의 설명이 없습니다"};
  }
  while (game.round + 1 < input.rounds) {
    game.play_round();
    if (Rules::dust_in(game.room) > 0) continue;
    return {"the dust is gone before the last round, and some solutions stop printing there",
            "마지막 회차 전에 먼지가 모두 사라지는데, 거기서 출력을 멈추는 풀이도 있습니다"};
  }
  return {};
}

}  // namespace gridwalk::ai_vacuum
