#include "pinball/reference.hpp"

namespace gridwalk::pinball {
namespace {

Rule<Input> with(const Rules& rules) {
  return [rules](const Input& input, Run& run) { play(input, run, rules); };
}

std::vector<Rule<Input>> swapped_slopes() {
  std::vector<Rule<Input>> forms;
  for (Piece one = 1; one < kSquare; ++one) {
    for (Piece other = 1; other < one; ++other) {
      forms.emplace_back([=](Input input, Run& run) {
        run.explain(
            Text{"Blocks {} and {} have traded places.", "{}번과 {}번 블록이 서로 바뀌었습니다."}
                .with(int{other}, int{one}));
        for (Piece& piece : input.board.cells()) {
          if (piece == one || piece == other) piece = static_cast<Piece>(one + other - piece);
        }
        play(input, run, {});
      });
    }
  }
  return forms;
}

void keep_best(const Input& input, Run& run) {
  auto& best = run.leftover<int>();
  best = play(input, run, {.best_starts_at = best});
}

std::vector<OldMistake<Input>> moving_mistakes() {
  const Text after_wall{
      "The branch for the wall: let the ball step outside, turn, and step back in.",
      "벽을 처리하는 분기. 공이 벽까지 나갔다가 방향을 바꿔 다시 들어오게 하세요."};
  return {
      {"twin-in-line-missed",
       Seen::in_report,
       {"It misses a wormhole's twin in the same row or column.",
        "같은 행이나 열에 있는 반대편 웜홀을 찾지 못합니다."},
       {"The twin is the other cell with the same number, wherever it lies.",
        "반대편 웜홀은 위치와 상관없이 번호가 같은 다른 칸입니다."},
       {"r != r2 && c != c2 where || belongs.", "|| 자리에 &&를 쓴 r != r2 && c != c2."},
       {with(
           {.is_twin = [](Position a, Position b) { return a.row != b.row && a.col != b.col; }})}},
      {"edge-piece-skipped",
       Seen::in_report,
       {"After the wall, the block or wormhole in the edge cell does not act again.",
        "벽에 맞고 돌아올 때 가장자리 칸의 블록이나 웜홀을 다시 처리하지 않습니다."},
       {"Coming back from the wall, the ball enters the edge cell once more.",
        "벽에 맞은 공은 가장자리 칸에 다시 들어갑니다."},
       after_wall,
       {with({.piece_acts_after_wall = false}),
        with({.piece_acts_after_wall = false, .start_ends_after_wall = false})}},
      {"start-missed-after-wall",
       Seen::in_report,
       {"A ball that the wall sends straight back onto its start plays on.",
        "벽에 맞고 곧바로 출발 위치로 돌아온 공이 멈추지 않습니다."},
       {"The game ends whenever the ball is back at its start.",
        "공이 출발 위치로 돌아오면 언제든 게임이 끝납니다."},
       after_wall,
       {with({.start_ends_after_wall = false})}},
      {"ends-on-same-heading",
       Seen::plausible,
       {"The game ends only when the ball is back at its start with its first heading.",
        "출발할 때와 같은 방향으로 출발 위치에 돌아와야 게임을 끝냅니다."},
       {"The game ends at the start cell, whatever the heading.",
        "방향과 상관없이 출발 위치에 돌아오면 끝납니다."},
       {"The test that ends a game.", "게임을 끝내는 조건."},
       {with({.any_heading_ends = false})}},
      {"slopes-swapped",
       Seen::plausible,
       {"It takes one block's slope for another's.",
        "블록의 경사면 방향을 다른 블록과 혼동합니다."},
       {"The blocks are 1 ◣, 2 ◤, 3 ◥ and 4 ◢.", "블록의 모양은 1 ◣, 2 ◤, 3 ◥, 4 ◢입니다."},
       {"The table of new directions.", "방향 전환 표."},
       swapped_slopes()},
  };
}

std::vector<OldMistake<Input>> scoring_mistakes() {
  const Text points{"Each hit on a block or the wall scores 1, and nothing else does.",
                    "블록이나 벽에 부딪힐 때만 1점씩 얻습니다."};
  return {
      {"wall-scores-nothing",
       Seen::plausible,
       {"It gives no point for the wall.", "벽에 부딪힌 것을 점수에 넣지 않습니다."},
       points,
       {"The branch for the wall.", "벽을 처리하는 분기."},
       {with({.wall_points = 0})}},
      {"wormhole-scores",
       Seen::plausible,
       {"It gives a point for a wormhole.", "웜홀을 지날 때도 점수를 더합니다."},
       points,
       {"A test such as cell > 0 before the score goes up.",
        "점수를 올리기 전의 cell > 0 같은 조건."},
       {with({.wormhole_points = 1})}},
      {"black-hole-loses-points",
       Seen::plausible,
       {"A game that ends in a black hole does not count.",
        "블랙홀에서 끝난 게임의 점수를 버립니다."},
       {"A black hole ends the game, and the points stay.",
        "블랙홀에 빠지면 게임이 끝날 뿐, 점수는 그대로입니다."},
       {"Update the best score on both ways out of the loop.",
        "반복문을 빠져나가는 두 경우 모두 최댓값을 갱신하세요."},
       {with({.black_hole_keeps_points = false})}},
      {"best-kept",
       Seen::plausible,
       {"The best score of one case carries over into the next.",
        "이전 테스트 케이스의 최고 점수가 남아 있습니다."},
       {"Each case starts afresh.", "테스트 케이스마다 처음 상태에서 시작합니다."},
       {"Set the best score to 0 at the start of each case.",
        "케이스를 시작할 때 최댓값을 0으로 초기화하세요."},
       {keep_best}},
  };
}

}  // namespace

std::vector<OldMistake<Input>> mistakes() {
  return concatenate({moving_mistakes(), scoring_mistakes()});
}

}  // namespace gridwalk::pinball
