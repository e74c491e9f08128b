#include "tree-kill/rules.hpp"

namespace gridwalk::tree_kill {
namespace {

constexpr Position kOrigin{1, 1};

std::string name_of(Position at) { return to_string(at + kOrigin); }

std::int64_t trees_in(const Rules::Forest& forest) {
  std::int64_t trees = 0;
  for (const std::int64_t cell : forest.cells()) trees += cell == kWall ? 0 : cell;
  return trees;
}

Text describe_growth(const Rules& game) {
  const std::int64_t gain = trees_in(game.forest) - trees_in(game.before);
  if (gain == 0) {
    return {"no two cells with trees are neighbours, so nothing grows.",
            "나무가 있는 칸끼리 이웃한 곳이 없어 자라지 않습니다."};
  }
  return Text{"each cell with trees gains one for each neighbour with trees, {} in all.",
              "나무가 있는 칸마다 나무가 있는 이웃 칸의 수만큼, 모두 {}그루가 늘어납니다."}
      .with(gain);
}

/// What the statement gives a free cell, such as "30/3 + 23/2".
std::string shares_for(const Rules& right, Position at) {
  std::string shares;
  for (const Direction direction : in_order("ULRD")) {
    const Position parent = step(at, direction);
    if (!right.before.contains(parent) || !right.was_wooded(parent)) continue;
    if (!shares.empty()) shares += " + ";
    shares += std::to_string(right.before[parent]) + "/" + std::to_string(right.shares_of(parent));
  }
  return shares;
}

/// Of the cells beside a parent, it tells of the one that gets the most.
Text describe_gift(const Rules& game) {
  Run unseen;
  Rules right{{game.input, unseen}};
  right.forest = game.before;
  right.poisoned_until = game.poisoned_until;
  right.year = game.year;
  right.seed();

  std::optional<Position> richest;
  for (const Position at : game.forest.positions()) {
    if (game.forest[at] != right.forest[at]) {
      return Text{"{} gets {}, not {}.", "{0} 칸에 {2}그루가 아니라 {1}그루가 생깁니다."}.with(
          name_of(at), game.forest[at], right.forest[at]);
    }
    if (!right.is_free(at) || shares_for(right, at).empty()) continue;
    if (!richest || game.forest[at] > game.forest[*richest]) richest = at;
  }
  if (!richest) return {"no tree has a free neighbour.", "번식할 수 있는 칸이 없습니다."};
  return Text{"cells with trees give each free neighbour a share, rounded down: {} gets {} = {}.",
              "나무 수를 번식할 칸의 수로 나눈 몫만큼 퍼집니다. {} 칸에는 {} = {}그루가 생깁니다."}
      .with(name_of(*richest), shares_for(right, *richest), game.forest[*richest]);
}

Text describe_barred(const Rules& game) {
  const auto was_wooded = [&](Position at) { return game.was_wooded(at); };
  for (const Position at : game.forest.positions()) {
    if (!game.is_poisoned(at) || game.forest.count_beside(at, was_wooded) == 0) continue;
    return Text{" Poison keeps {} empty.", " {} 칸에는 제초제가 남아 있어 번식하지 못합니다."}.with(
        name_of(at));
  }
  return {};
}

Text describe_target(const Rules& game) {
  if (!game.target) return {"no tree is left to kill.", "박멸할 나무가 없습니다."};
  const Text tie = game.target->rank > 1 ? Text{" in a tie", "동률이라 "} : Text{};
  return Text{"a spray on {0} (chosen{1} for {2}) kills {3}. Its poison lasts through year {4}.",
              "{0} 칸에 뿌려({1}{2}) {3}그루를 박멸합니다. 제초제는 {4}년째까지 남습니다."}
      .with(name_of(game.target->best), tie, game.target->reason,
            trees_in(game.before) - trees_in(game.forest), game.last_poisoned_year());
}

/// Empty unless a wrong rule has sprayed or counted.
Text describe_fault(const Rules& game) {
  const std::int64_t added = game.killed - game.killed_before;
  if (added != trees_in(game.before) - trees_in(game.forest))
    return Text{" Yet it adds {} to the total.", " 그런데 합계에는 {}을 더합니다."}.with(added);
  if (game.forest.count(kWall) < game.before.count(kWall))
    return {" Yet a wall is gone too.", " 그런데 벽도 함께 사라집니다."};
  return {};
}

Text describe(const Rules& game, Phase phase) {
  if (phase == Phase::start) {
    return Text{"A spray reaches {0} along each diagonal, and its poison lasts {2}.",
                "제초제는 대각선마다 {1}칸까지 퍼지고 {3}년 동안 남습니다."}
        .with(counted(game.input.reach, "cell"), game.input.reach,
              counted(game.input.period, "year"), game.input.period);
  }
  if (phase == Phase::growth)
    return Text{"Year {}, growth: ", "{}년째, 성장: "}.with(game.year) + describe_growth(game);
  if (phase == Phase::seeding) {
    return Text{"Year {}, seeding: ", "{}년째, 번식: "}.with(game.year) + describe_gift(game) +
           describe_barred(game);
  }
  return Text{"Year {}, spraying: ", "{}년째, 제초제: "}.with(game.year) + describe_target(game) +
         describe_fault(game);
}

Cell cell_of(const Rules& game, Phase phase, Position at) {
  const std::int64_t trees = game.forest[at];
  if (trees == kWall) return {Role::wall};
  if (trees > 0) return number_cell(trees, trees == game.before[at] ? Role::plain : Role::changed);
  if (phase == Phase::start || !game.is_poisoned(at)) return {};
  const bool just_sprayed = game.poisoned_until[at] == game.last_poisoned_year();
  return {just_sprayed ? Role::danger : Role::visited,
          "y" + std::to_string(game.poisoned_until[at])};
}

}  // namespace

Frame Rules::draw(Phase phase) const {
  Panel panel =
      board_panel({"Forest", "숲"}, forest, [&](Position at) { return cell_of(*this, phase, at); });
  panel.origin = kOrigin;
  if (phase == Phase::spraying && target) {
    panel.cells[target->best].role = Role::actor;
    panel.focus = target->best;
  }
  Frame frame{.caption = describe(*this, phase)};
  frame.panels.push_back(std::move(panel));
  frame.readouts.push_back({{"Killed", "박멸한 나무"}, std::to_string(killed)});
  const auto key = [&](const Cell& sample, const char* english, const char* korean) {
    frame.legend.push_back({sample, {english, korean}});
  };
  key({Role::changed, "n"}, "more trees", "나무가 늘어난 칸");
  key({Role::wall}, "wall", "벽");
  key({Role::actor, "yN"}, "sprayed", "뿌린 칸");
  key({Role::danger, "yN"}, "its rays", "퍼진 칸");
  key({Role::visited, "yN"}, "poisoned through year N", "N년째까지 제초제");
  return frame;
}

Board Rules::board(Phase phase) const {
  Board kept{.cells = forest, .phase = static_cast<int>(phase)};
  // Many programs keep their poison in the same array, and tell it from walls by codes below 0.
  kept.spent = forest.where([&](Position at) {
    return forest[at] == kWall || (forest[at] == 0 && poisoned_until[at] > 0);
  });
  if (phase == Phase::growth) kept.step_name = {"the growth of year {}", "{}년째의 성장"};
  if (phase == Phase::seeding) kept.step_name = {"the seeding of year {}", "{}년째의 번식"};
  if (phase == Phase::spraying)
    kept.step_name = {"the spraying of year {}", "{}년째의 제초제 살포"};
  kept.step_name = kept.step_name.with(year);
  return kept;
}

}  // namespace gridwalk::tree_kill
