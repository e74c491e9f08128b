#include "ancient-ruins/rules.hpp"

namespace gridwalk::ancient_ruins {
namespace {

void check_no_relic(Reader& in, const Grid<int>& site) {
  const std::vector<Position> cells = relic_cells(site);
  if (cells.empty()) return;
  in.broken_promise(in.place_of(cells.front()),
                    Text{"the piece at {} is part of a relic before any rotation",
                         "{}의 조각이 회전하기 전부터 유물을 이루고 있습니다"}
                        .with(to_string(cells.front() + Position{1, 1})));
}

/// Only playing the game tells whether these promises are kept.
void check_game(Reader& in, const Input& input) {
  const std::optional<Input> left = played_out(input);
  if (!left) {
    in.refuse(in.place(), Text{"spare pieces: found {}, expected enough to fill every hole",
                               "예비 조각: {}개뿐이라 게임 도중에 빈칸을 채울 조각이 모자랍니다"}
                              .with(input.spares.size()));
  }
  if (left->spares.size() < input.spares.size()) return;
  in.broken_promise(in.place_of({0, 0}), {"no rotation makes a relic in the first turn",
                                          "첫 턴에 유물을 만드는 회전이 없습니다"});
}

}  // namespace

std::optional<Input> played_out(const Input& input) {
  Run run;
  Rules game{{input, run}};
  try {
    game.play();
  } catch (const Run::Stop&) {
    return std::nullopt;
  }
  return Input{0, game.site, {input.spares.begin() + game.spares_used, input.spares.end()}};
}

Input read(Reader& in) {
  constexpr Field kTurns{"K (turns|턴 수)", {1, kMostTurns}, {1, 10'000}};
  constexpr Field kSpares{
      "M (spare pieces|예비 조각 수)", {kFewestSpares, kMostSpares}, {0, 1'000'000}};
  in.line("K M");
  Input input{in.number(kTurns.drawn_up_to(1000))};
  const int spares = in.number(kSpares.drawn_up_to(10'000));
  input.site = in.grid<int>(kSide, kSide, {"piece|조각", {1, kKinds}});
  check_no_relic(in, input.site);
  input.spares = in.numbers(spares, {"spare piece|예비 조각", {1, kKinds}});
  check_game(in, input);
  return input;
}

void write(const Input& input, Output& out) {
  out.line(input.turns, std::ssize(input.spares));
  out.grid(input.site);
  out.list(input.spares);
}

}  // namespace gridwalk::ancient_ruins
