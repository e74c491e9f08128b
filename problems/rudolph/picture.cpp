#include "rudolph/rules.hpp"
#include "text/strings.hpp"

namespace gridwalk::rudolph {
namespace {

constexpr Position kOrigin{1, 1};

std::string listed(const std::vector<int>& numbers) {
  std::vector<std::string> words;
  words.reserve(numbers.size());
  for (const int number : numbers) words.push_back(std::to_string(number));
  return joined(words, ", ");
}

Cell santa_cell(const Rules& game, int number) {
  return number_cell(number, game.is_stunned(game.santas[number - 1]) ? Role::visited : Role::item);
}

Panel score_panel(const Rules& game, const std::vector<Santa>& before) {
  Panel scores{.title = {"Scores", "점수"},
               .cells = {static_cast<int>(game.santas.size()), 1},
               .origin = kOrigin};
  for (const Santa& one : game.santas) {
    const Role role = one.score == before[one.number - 1].score ? Role::plain : Role::counted;
    scores.cells[{one.number - 1, 0}] = number_cell(one.score, one.out ? Role::wall : role);
  }
  return scores;
}

/// Adds to the caption who has gone out since `before`.
Frame frame_of(const Rules& game, const std::vector<Santa>& before, const Text& caption) {
  const Cell deer{Role::actor, "R", Shape::disc};
  Panel board = board_panel({"Board", "게임판"}, game.grid, [&](Position at) {
    return game.grid[at] == 0 ? Cell{} : santa_cell(game, game.grid[at]);
  });
  board.cells[game.rudolph] = deer;
  board.origin = kOrigin;
  board.focus = game.rudolph;

  std::vector<int> gone;
  for (const Santa& one : game.santas) {
    if (one.out && !before[one.number - 1].out) gone.push_back(one.number);
  }
  const Text out = gone.empty() ? Text{} : Text{" Out: {}.", " {}번 탈락."}.with(listed(gone));
  return {.caption = caption + out,
          .panels = {std::move(board), score_panel(game, before)},
          .readouts = {{{"In the game", "남은 산타"}, std::to_string(game.santas_left())}},
          .legend = {{deer, {"Rudolph", "루돌프"}},
                     {Cell{Role::item, "n"}, {"Santa", "산타"}},
                     {Cell{Role::danger, "n"}, {"thrown", "튕겨 남"}},
                     {Cell{Role::changed, "n"}, {"shoved", "밀려남"}},
                     {Cell{Role::visited, "n"}, {"stunned", "기절"}},
                     {Cell{Role::counted, "n"}, {"score rose", "득점"}},
                     {Cell{Role::wall, "n"}, {"out", "탈락"}}}};
}

void highlight(Frame& frame, const Rules& game, const Collision& collision) {
  const auto paint = [&](int number, Role role) {
    const Santa& one = game.santas[number - 1];
    if (!one.out && game.grid[one.at] == number) frame.panels.front().cells[one.at].role = role;
  };
  for (const int number : collision.shoved) paint(number, Role::changed);
  paint(collision.thrown, Role::danger);
}

Text describe(const Rules& game, const Collision& collision) {
  if (!game.grid.contains(collision.landing)) {
    return Text{"gains {} and is thrown off the board", "{}점을 얻고 게임판 밖으로 튕겨 남"}.with(
        collision.points);
  }
  const Text shoving =
      collision.shoved.empty()
          ? Text{}
          : Text{", shoving {}", ", {}번이 한 칸 밀려남"}.with(listed(collision.shoved));
  return Text{"gains {} and is thrown to {}{}", "{}점을 얻고 {} 칸으로 튕겨 남{}"}.with(
      collision.points, to_string(collision.landing + kOrigin), shoving);
}

Text describe(const Rules& game, const Walk& walk) {
  if (walk.stunned) return {"is stunned", "기절해서 쉼"};
  if (!walk.way) return {"finds no free cell nearer to Rudolph", "가까워지는 빈칸이 없어 제자리"};
  const Text heading = screen_name(walk.way->best);
  if (walk.collision) {
    return Text{"steps {} into Rudolph, {}", "{}으로 가다 루돌프와 충돌해 {}"}.with(
        heading, describe(game, *walk.collision));
  }
  const Text why = walk.way->rank == 0 ? Text{" (his only choice)", "(갈 수 있는 유일한 칸)"}
                                       : Text{" (by {})", "({})"}.with(walk.way->reason);
  return Text{"steps {}{}", "{}으로 이동{}"}.with(heading, why);
}

/// Tells of every collision, and of as many other walks as a caption has room for.
Text describe(const Rules& game, const std::vector<Walk>& walks) {
  if (walks.empty()) return {"no Santa is left to move", "움직일 산타가 없습니다"};
  int room = 4;
  for (const Walk& walk : walks) room -= walk.collision ? 1 : 0;
  Text told;
  int untold = 0;
  for (const Walk& walk : walks) {
    if (!walk.collision && --room < 0) {
      ++untold;
      continue;
    }
    const Text form =
        told.empty() ? Text{"Santa {} {}", "{}번 산타는 {}"} : Text{"; {} {}", ". {}번은 {}"};
    told = told + form.with(walk.number, describe(game, walk));
  }
  return untold == 0 ? told : told + Text{" (other Santas: {})", " (외 {}명)"}.with(untold);
}

}  // namespace

Frame Rules::draw_start() const {
  return frame_of(
      *this, santas,
      Text{
          "A collision is worth {} in points and cells if Rudolph moved, and {} if the Santa did.",
          "루돌프가 부딪치면 산타는 {0}점을 얻고 {0}칸, 산타가 부딪치면 {1}점을 얻고 {1}칸 튕겨 납니다."}
          .with(input.rudolph_power, input.santa_power));
}

Frame Rules::draw_charge(const Charge& charge, const std::vector<Santa>& before) const {
  const Text why = charge.target.rank > 1 ? Text{"a tie, settled by {}", "거리가 같은 후보 중 {}"}
                                          : Text{"chosen for {}", "{}"};
  const Text hit = charge.collision
                       ? Text{" He hits Santa {}, who {}.", " 부딪힌 {}번 산타는 {}."}.with(
                             charge.collision->thrown, describe(*this, *charge.collision))
                       : Text{};
  Frame frame =
      frame_of(*this, before,
               Text{"Turn {}: Rudolph aims at {} ({}) and steps to {}.{}",
                    "{}턴: 루돌프가 {} 칸을 노리고({}) {} 칸으로 이동.{}"}
                   .with(turn, to_string(charge.target.best + kOrigin),
                         why.with(charge.target.reason), to_string(rudolph + kOrigin), hit));
  if (charge.collision) highlight(frame, *this, *charge.collision);
  return frame;
}

Frame Rules::draw_walks(const std::vector<Walk>& walks, const std::vector<Santa>& before) const {
  Frame frame =
      frame_of(*this, before, Text{"Turn {}: {}.", "{}턴: {}."}.with(turn, describe(*this, walks)));
  for (const Walk& walk : walks) {
    if (walk.collision) highlight(frame, *this, *walk.collision);
  }
  return frame;
}

Frame Rules::draw_points(const std::vector<Santa>& before) const {
  const Text points = santas_left() == 0 ? Text{"Turn {}: no Santa is left to gain a point.",
                                                "{}턴: 점수를 받을 산타가 없습니다."}
                                         : Text{"Turn {}: each Santa still in the game gains 1.",
                                                "{}턴: 탈락하지 않은 산타가 1점씩 얻습니다."};
  return frame_of(*this, before, points.with(turn));
}

Frame Rules::draw_end() const {
  const Text end = turn < input.turns
                       ? Text{"Every Santa is out, so the game ends after turn {} of {}.",
                              "산타가 모두 탈락해 {1}턴 중 {0}턴 만에 끝납니다."}
                       : Text{"The game ends after turn {} of {}.", "{}턴을 모두 마쳐 끝납니다."};
  return frame_of(*this, santas, end.with(turn, input.turns));
}

Board Rules::board(std::optional<Mover> moved) const {
  const Text name = moved == Mover::rudolph
                        ? Text{"Rudolph's move of turn {}", "{}턴 루돌프의 이동"}
                        : Text{"the Santas' moves of turn {}", "{}턴 산타들의 이동"};
  return {.cells = Board::Cells::from(grid),
          .phase = moved ? 1 + static_cast<int>(*moved) : Board::kStart,
          .step_name = name.with(turn),
          .free = {rudolph},
          .stand_in = -1};
}

}  // namespace gridwalk::rudolph
