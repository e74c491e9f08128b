#include "hide-and-seek/rules.hpp"

namespace gridwalk::hide_and_seek {
namespace {

constexpr Position kOrigin{1, 1};
constexpr int kWindow = 21;

std::string name_of(Position at) { return to_string(at + kOrigin); }

/// A lone runner is an arrow, and several are their number.
Panel field_of(const Rules& game) {
  Panel field = window_panel({"Field", "격자"}, game.trees, game.seeker, kWindow, [&](Position at) {
    return game.trees[at] == 1 ? Cell{Role::item, "T"} : Cell{};
  });
  Grid<int> crowd(field.cells.rows(), field.cells.cols());
  for (const Runner& runner : game.runners) {
    const Position at = runner.at - field.origin;
    if (!crowd.contains(at)) continue;
    const Role role = game.trees[runner.at] == 1 ? Role::item : Role::plain;
    field.cells[at] =
        ++crowd[at] == 1 ? Cell{role, "", arrow(runner.facing)} : number_cell(crowd[at], role);
  }
  const Position seeker = game.seeker - field.origin;
  field.cells[seeker] = {Role::actor, crowd[seeker] > 0 ? std::to_string(crowd[seeker]) : "",
                         arrow(game.facing)};
  field.origin = field.origin + kOrigin;
  return field;
}

Frame frame_of(const Rules& game, Text caption) {
  return {
      .caption = std::move(caption),
      .panels = {field_of(game)},
      .readouts = {{{"Score", "점수"}, std::to_string(game.score)},
                   {{"Runners", "남은 도망자"}, std::to_string(game.runners.size())}},
      .legend = {{Cell{Role::actor, "", Shape::north}, {"seeker", "술래"}},
                 {Cell{Role::actor, "n", Shape::north}, {"with n runners", "도망자 n명과 같은 칸"}},
                 {Cell{Role::plain, "", Shape::east}, {"runner", "도망자"}},
                 {Cell{Role::plain, "n"}, {"runners", "도망자 수"}},
                 {Cell{Role::item, "T"}, {"tree", "나무"}},
                 {Cell{Role::item, "", Shape::east}, {"runner at a tree", "나무에 숨은 도망자"}},
                 {Stroke{}, {"step", "이동"}},
                 {Stroke{Role::danger}, {"sight", "시야"}}}};
}

/// Leaves out a line that the window does not hold.
void add_line(Frame& frame, Position from, Position to, Stroke stroke = {}) {
  Panel& field = frame.panels.front();
  const Position corner = field.origin - kOrigin;
  if (from != to && field.cells.contains(from - corner) && field.cells.contains(to - corner))
    field.paths.push_back({stroke, {from - corner, to - corner}});
}

Frame frame_of_turn(const Rules& game, const Text& event) {
  return frame_of(game, Text{"Turn {}: {}", "{}턴: {}"}.with(game.turn, event));
}

/// What decided a move, from the least telling to the most.
enum class Cause : std::uint8_t { near, edge, seeker, edge_and_seeker, far };

Cause cause_of(const Rules& game, const Move& move) {
  if (manhattan(move.before.at, game.seeker) > kAlarmDistance) return Cause::far;
  if (move.is_blocked()) return move.reverses() ? Cause::edge_and_seeker : Cause::seeker;
  return move.reverses() ? Cause::edge : Cause::near;
}

Text describe_most_telling(const Rules& game) {
  const std::array<Text, 5> causes{{
      {"The one on {0} is within distance 3, and steps {1}.",
       "{0}의 도망자는 술래와의 거리가 3 이하라 {1}으로 갑니다."},
      {"The one on {0} faces the edge, so it turns round and steps {1}.",
       "{0}의 도망자는 앞이 격자 밖이라 뒤로 돌아 {1}으로 갑니다."},
      {"The one on {0} has the seeker in its way.", "{0}의 도망자는 앞 칸의 술래에게 막힙니다."},
      {"The one on {0} turns round at the edge, and then has the seeker in its way.",
       "{0}의 도망자는 격자 끝에서 뒤로 돌았지만 술래에게 막힙니다."},
      {"The one on {0} steps {1}, although it is at distance {2}.",
       "{0}의 도망자는 술래와의 거리가 {2}인데도 {1}으로 갑니다."},
  }};
  Move told = game.moves.front();
  for (const Move& move : game.moves) {
    if (cause_of(game, move) > cause_of(game, told)) told = move;
  }
  return causes[static_cast<int>(cause_of(game, told))].with(
      name_of(told.before.at), screen_name(told.after.facing),
      manhattan(told.before.at, game.seeker));
}

/// Empty unless a wrong rule has lost runners that it did not count.
Text describe_loss(const Rules& game, int counted_as_caught) {
  const std::int64_t lost = game.runners_before - std::ssize(game.runners) - counted_as_caught;
  if (lost == 0) return {};
  return Text{" Yet it loses {0} without scoring.", " 그런데 {1}명이 점수 없이 사라집니다."}.with(
      counted(lost, "runner"), lost);
}

Frame draw_flight(const Rules& game) {
  if (game.moves.empty()) {
    return frame_of_turn(game,
                         {"no runner is within distance 3 of the seeker, so none moves.",
                          "술래와의 거리가 3 이하인 도망자가 없어 아무도 움직이지 않습니다."});
  }
  int steps = 0;
  for (const Move& move : game.moves) steps += move.is_blocked() ? 0 : 1;
  Frame frame = frame_of_turn(
      game, Text{"{0} of {1} moved. {3}{4}", "도망자 {2}명 중 {0}명 이동. {3}{4}"}.with(
                steps, counted(game.runners_before, "runner"), game.runners_before,
                describe_most_telling(game), describe_loss(game, 0)));
  for (const Move& move : game.moves) add_line(frame, move.before.at, move.after.at);
  return frame;
}

Text describe_turning(const Rules& game) {
  const Direction next = game.step_of_turn(game.turn + 1);
  if (game.facing != next)
    return {"Yet it still faces {}, although the route turns here.",
            "경로가 꺾이는 칸인데도 여전히 {}을 봅니다."};
  if (next == game.step_of_turn(game.turn))
    return {"The route runs straight on, {}.", "경로가 곧게 이어져 계속 {}을 봅니다."};
  if (next == opposite(game.step_of_turn(game.turn)))
    return {"The spiral ends here, so it turns round at once to face {}.",
            "나선의 끝이라 곧바로 뒤로 돌아 {}을 봅니다."};
  return {"The spiral bends here, so it turns at once to face {}.",
          "나선이 꺾이는 칸이라 곧바로 {}으로 방향을 틉니다."};
}

Frame draw_walk(const Rules& game) {
  Frame frame = frame_of_turn(
      game, Text{"the seeker steps to {}. {}", "술래가 {} 칸으로 갑니다. {}"}.with(
                name_of(game.seeker), describe_turning(game).with(screen_name(game.facing))));
  add_line(frame, step(game.seeker, opposite(game.step_of_turn(game.turn))), game.seeker);
  return frame;
}

/// Of those who are still in the line of sight.
Text describe_survivors(const Rules& game) {
  Text words;
  for (const Position at : game.sight()) {
    const int count = game.runners_on(at);
    if (count == 0) continue;
    const Text fate = game.trees[at] == 1
                          ? Text{" The tree on {0} hides {1}.", " {0}의 {2}명은 나무에 가려집니다."}
                          : Text{" Yet it leaves {1} on {0}, which has no tree.",
                                 " 그런데 나무가 없는 {0}에 {2}명이 남습니다."};
    words = words + fate.with(name_of(at), counted(count, "runner"), count);
  }
  return words;
}

Frame draw_search(const Rules& game) {
  const Text haul = game.caught == 0
                        ? Text{"the seeker looks {0} and catches nobody.",
                               "술래가 {0}을 보지만 아무도 잡지 못합니다."}
                        : Text{"the seeker looks {0} and catches {1}, for {2} x {1} = {3}.",
                               "술래가 {0}을 보고 {1}명을 잡아 {2} x {1} = {3}점을 얻습니다."};
  Frame frame = frame_of_turn(
      game, haul.with(screen_name(game.facing), game.caught, game.turn, game.turn * game.caught) +
                describe_survivors(game) + describe_loss(game, game.caught));
  add_line(frame, game.seeker, game.sight().back(), {Role::danger});
  return frame;
}

}  // namespace

Frame Rules::draw(Phase phase) const {
  if (phase == Phase::flee) return draw_flight(*this);
  if (phase == Phase::walk) return draw_walk(*this);
  if (phase == Phase::seek) return draw_search(*this);
  return frame_of(*this, {"The seeker starts at the centre, facing up.",
                          "술래는 정중앙에서 위쪽을 보고 시작합니다."});
}

Frame Rules::draw_end() const {
  return frame_of(*this, Text{"The game ends after turn {}, with a score of {}.",
                              "{}턴이 지나 게임이 끝납니다. 점수는 {}점입니다."}
                             .with(turn, score));
}

Board Rules::board() const {
  Board kept{.cells = {input.side, input.side},
             .phase = turn == 0 ? Board::kStart : 1,
             .step_name = Text{"the move and catch of turn {}", "{}턴의 이동과 잡기"}.with(turn)};
  for (const Runner& runner : runners) ++kept.cells[runner.at];
  return kept;
}

}  // namespace gridwalk::hide_and_seek
