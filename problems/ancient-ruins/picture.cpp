#include "ancient-ruins/rules.hpp"

namespace gridwalk::ancient_ruins {
namespace {

constexpr Position kOrigin{1, 1};
constexpr int kSparesShown = 8;

std::string name_of(Position at) { return to_string(at + kOrigin); }

Text describe_choice(const Rules& game) {
  if (game.chosen.rank == 1)
    return {" No other is rated as high.", " 가치가 가장 큰 회전은 이것뿐입니다."};
  const Rotation& rival = game.rotations[game.chosen.rivals.front()];
  return Text{" It ties with {} degrees around {}, and wins for {}.",
              " {1} 중심 {0}도 회전과 가치가 같지만 우선합니다({2})."}
      .with(90 * rival.quarters, name_of(rival.centre), game.chosen.reason);
}

Text describe_rotation(const Rules& game) {
  const Rotation& best = game.best();
  Text rotation = Text{"the square around {} turns {} degrees clockwise, for a value of {}.",
                       "{} 중심으로 시계 방향 {}도 회전하며, 가치는 {}입니다."}
                      .with(name_of(best.centre), 90 * best.quarters, best.value) +
                  describe_choice(game);
  const auto pieces = std::ssize(relic_cells(game.site));
  if (pieces == best.value) return rotation;
  return rotation +
         Text{" Yet its relics have {} pieces.", " 그런데 유물의 조각은 모두 {}개입니다."}.with(
             pieces);
}

Text describe_removal(const Rules& game) {
  const Text words = game.round == 1
                         ? Text{"the {} pieces in relics are removed and scored.",
                                "유물을 이룬 조각 {}개가 사라지고 점수가 됩니다."}
                         : Text{"the refill has put {} pieces in relics. They score too.",
                                "채운 뒤 유물이 된 조각 {}개도 사라지고 점수가 됩니다."};
  return words.with(game.holes.size());
}

Text describe_refill(const Rules& game) {
  const std::vector<Criterion<Position>>& order = game.fill_order.criteria;
  const Text refill = Text{"spares {} to {} fill the holes, by {} and then {}.",
                           "{}~{}번째 예비 조각으로 빈칸을 채웁니다(1순위: {}, 2순위: {})."}
                          .with(game.spares_used - std::ssize(game.holes) + 1, game.spares_used,
                                order.front().words, order.back().words);
  if (!relic_cells(game.site).empty())
    return refill + Text{" That makes a relic.", " 유물이 또 생겼습니다."};
  return refill + Text{" No relic forms, so the turn ends.", " 유물이 없어 턴이 끝납니다."};
}

Text describe(const Rules& game, Phase phase) {
  if (phase == Phase::start) {
    return Text{"The game has up to {0}, and {2}.",
                "최대 {1}턴을 진행하고, 예비 조각은 {3}개입니다."}
        .with(counted(game.input.turns, "turn"), game.input.turns,
              counted(std::ssize(game.input.spares), "spare piece"), game.input.spares.size());
  }
  const Text turn = Text{"Turn {}: ", "{}턴: "}.with(game.turn);
  if (phase == Phase::rotation) return turn + describe_rotation(game);
  return turn + (phase == Phase::removal ? describe_removal(game) : describe_refill(game));
}

Panel site_panel(const Rules& game, Phase phase) {
  Panel site = board_panel({"Site", "유적지"}, game.site, [&](Position at) {
    return game.site[at] == kHole ? Cell{} : number_cell(game.site[at]);
  });
  site.origin = kOrigin;
  for (const Position at : relic_cells(game.site)) site.cells[at].role = Role::counted;
  if (phase == Phase::rotation) site.paths.push_back(outline(game.best().square(), Role::changed));
  if (phase == Phase::refill) {
    for (const Position at : game.holes) site.markers.push_back({Role::changed, at});
  }
  return site;
}

Panel spares_panel(const Rules& game) {
  Panel next =
      board_panel({"Next spares", "다음 예비 조각"}, Positions(1, kSparesShown), [&](Position at) {
        const std::size_t index = game.spares_used + at.col;
        return index < game.input.spares.size() ? number_cell(game.input.spares[index]) : Cell{};
      });
  next.has_axes = false;
  return next;
}

Frame frame_of(const Rules& game, Phase phase, Text caption) {
  Frame frame{.caption = std::move(caption)};
  frame.panels.push_back(site_panel(game, phase));
  frame.panels.push_back(spares_panel(game));
  frame.readouts.push_back({{"Turn's score", "이번 턴 점수"},
                            std::to_string(game.scores.empty() ? 0 : game.scores.back())});
  frame.readouts.push_back({{"Spares used", "쓴 예비 조각"}, std::to_string(game.spares_used)});
  frame.legend.push_back({Cell{Role::counted, "n"}, {"in a relic", "유물"}});
  frame.legend.push_back({Stroke{Role::changed}, {"turned square", "회전한 격자"}});
  frame.legend.push_back({Marker{Role::changed}, {"new piece", "새 조각"}});
  return frame;
}

}  // namespace

Frame Rules::draw(Phase phase) const { return frame_of(*this, phase, describe(*this, phase)); }

Frame Rules::draw_end() const {
  if (turn > input.turns) {
    return frame_of(
        *this, Phase::start,
        Text{"Turn {} was the last.", "마지막 턴인 {}턴이 끝났습니다."}.with(input.turns));
  }
  const Text ending = Text{"Turn {}: no rotation makes a relic, so the game ends.",
                           "{}턴: 어떻게 회전해도 유물이 생기지 않아 끝납니다."}
                          .with(turn);
  const Text printed = std::ssize(scores) < turn
                           ? Text{" This turn prints nothing.", " 이 턴은 출력하지 않습니다."}
                           : Text{" Yet this turn prints 0.", " 그런데 이 턴에 0을 출력합니다."};
  Frame frame = frame_of(*this, Phase::start, ending + printed);
  frame.readouts.front().value = "0";
  return frame;
}

Board Rules::board(Phase phase) const {
  Board kept{.cells = Board::Cells::from(site), .phase = static_cast<int>(phase)};
  if (phase == Phase::rotation) {
    kept.step_name = Text{"the rotation of turn {}", "{}턴의 회전"}.with(turn);
  } else if (phase == Phase::removal) {
    kept.step_name = Text{"removal {} of turn {}", "{1}턴의 {0}번째 유물 제거"}.with(round, turn);
    kept.spent = holes;  // Some programs only list them, and write the spares over the old pieces.
  } else if (phase == Phase::refill) {
    kept.step_name = Text{"refill {} of turn {}", "{1}턴의 {0}번째 채우기"}.with(round, turn);
  }
  return kept;
}

}  // namespace gridwalk::ancient_ruins
