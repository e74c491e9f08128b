#include "battleground/rules.hpp"

namespace gridwalk::battleground {
namespace {

void read_player(Reader& in, Input& input) {
  const auto number = std::ssize(input.players) + 1;
  in.line("x y d s", "player|플레이어", number);
  const Player one{in.position(input.guns.positions(), 1, "x (row|행)", "y (column|열)"),
                   kDirections[in.number({"d (direction|방향)", {0, 3}})],
                   in.number({"s (skill|초기 능력치)", {1, kMostSkill}, {0, kBillion}})};

  const Text who = Text{"player {}: ", "{}번 플레이어: "}.with(number);
  for (std::size_t other = 0; other < input.players.size(); ++other) {
    if (input.players[other].at == one.at) {
      in.refuse(in.place(),
                who + Text{"starts on the cell of player {}, expected one of their own",
                           "{}번 플레이어와 같은 칸에서 시작합니다. 서로 다른 칸이어야 합니다"}
                          .with(other + 1));
    }
    if (input.players[other].skill == one.skill) {
      in.broken_promise(in.place(), who + Text{"has the same skill as player {}",
                                               "{}번 플레이어와 초기 능력치가 같습니다"}
                                              .with(other + 1));
    }
  }
  if (input.guns[one.at] != kNoGun)
    in.broken_promise(in.place(), who + Text{"starts on a gun", "총이 있는 칸에서 시작합니다"});
  input.players.push_back(one);
}

}  // namespace

Input read(Reader& in) {
  constexpr Field kSide{"n (side|한 변)", {kShortestSide, kLongestSide}, {2, 200}};
  in.line("n m k");
  const int side = in.number(kSide.drawn_up_to(50));
  const int cells = side * side;
  const int players = in.number(Field("m (players|플레이어 수)", {1, std::min(cells, kMostPlayers)},
                                      {1, std::min(cells, 500)})
                                    .drawn_up_to(100));
  const int rounds = in.number({"k (rounds|라운드 수)", {1, kMostRounds}, {1, 1'000'000}});
  in.limit(Field("m x k", {0, 5'000'000}).drawn_up_to(kMostPlayers * kMostRounds),
           std::int64_t{players} * rounds);

  Input input{in.grid<int>(side, side, {"cell|칸", {kNoGun, kMostPower}, {0, kBillion}}), rounds};
  while (std::ssize(input.players) < players) read_player(in, input);
  return input;
}

void write(const Input& input, Output& out) {
  out.line(input.guns.rows(), std::ssize(input.players), input.rounds);
  out.grid(input.guns);
  for (const Player& one : input.players)
    out.line(one.at.row + 1, one.at.col + 1, index_of(one.heading), one.skill);
}

}  // namespace gridwalk::battleground
