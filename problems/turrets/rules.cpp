#include "turrets/rules.hpp"

namespace gridwalk::turrets {

Cells Rules::standing() const {
  Cells cells(power.cells().size());
  std::size_t count = 0;
  for (int row = 0; row < power.rows(); ++row) {
    Position at{row, 0};
    for (const int left : power.row(row)) {
      if (left > 0) cells[count++] = at;
      ++at.col;
    }
  }
  cells.resize(count);
  return cells;
}

// A breadth-first search that tries the directions in order first reaches each cell by the path
// that this order prefers.
Cells Rules::shortest_path(Position from, Position to, const Order& directions) const {
  Grid<int> parent(power.rows(), power.cols(), kUnreached);  // An index into the queue.
  Cells queue;
  queue.reserve(power.cells().size());
  queue.push_back(from);
  parent[from] = 0;
  for (int head = 0; head < std::ssize(queue) && parent[to] == kUnreached; ++head) {
    const Position at = queue[head];
    for (const Direction direction : directions) {
      const Position next = wrap_laser(step(at, direction));
      if (!parent.contains(next) || parent[next] != kUnreached || !stands(next)) continue;
      parent[next] = head;
      queue.push_back(next);
    }
  }
  if (parent[to] == kUnreached) return {};

  Cells path{to};
  while (path.back() != from) path.push_back(queue[parent[path.back()]]);
  return {path.rbegin(), path.rend()};
}

Cells Rules::along_laser() const {
  Cells between;
  for (std::size_t i = 1; i < laser.size(); ++i) {
    laser_wrapping.decides(manhattan(laser[i - 1], laser[i]) > 1);
    if (laser[i] != target.best) between.push_back(laser[i]);
  }
  return between;
}

Cells Rules::in_blast() const {
  Cells around;
  for (const Position offset : kAround) {
    const Position at = wrap_blast(target.best + offset);
    if (!stands(at) || is_spared(at)) continue;
    blast_wrapping.decides(at != target.best + offset);
    around.push_back(at);
  }
  return around;
}

void Rules::hurt(Position at, int loss) {
  power[at] = std::max(0, power[at] - loss);
  last_involved[at] = turn;
}

void Rules::boost_attacker() {
  attacker = choose_attacker();
  power[attacker.best] += boost;
  last_attack[attacker.best] = last_involved[attacker.best] = turn;
}

void Rules::attack() {
  before_attack = power;
  damage = power[attacker.best];
  laser = aim_laser();
  splashed = bombing.decides(laser.empty()) ? throw_bomb() : along_laser();
  hurt(target.best, damage);
  for (const Position at : splashed) hurt(at, damage / 2);
}

void Rules::repair() {
  const bool drawn = run.watching();
  repaired.clear();
  for (const Position at : power.positions()) {
    if (!is_repaired(at)) continue;
    ++power[at];
    if (drawn) repaired.push_back(at);
  }
}

void Rules::play() {
  run.board([&] { return board(Phase::start); });
  run.step([&] { return draw_start(); });
  while (turn < input.turns && goes_on()) {
    ++turn;
    boost_attacker();
    run.board([&] { return board(Phase::boost); });
    run.step([&] { return draw_boost(); });

    target = choose_target();
    run.step([&] { return draw_target(); });

    attack();
    run.board([&] { return board(Phase::attack); });
    run.step([&] { return draw_attack(); });

    repair();
    run.board([&] { return board(Phase::repair); });
    run.step([&] { return draw_repair(); });
  }
  run.print(greatest_power());
  run.step([&] { return draw_end(); });
}

}  // namespace gridwalk::turrets
