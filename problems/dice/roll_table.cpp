#include "dice/roll_table.hpp"

#include "text/strings.hpp"

namespace gridwalk::dice {
namespace {

RollTable faces_of(const Die& die) {
  return {die.top, die.bottom, die.north, die.south, die.east, die.west};
}

/// The right table with one or two entries changed; those with one come first.
std::vector<RollTable> tables_near(Direction direction) {
  Die names{0, 1, 2, 3, 4, 5};
  names.roll(direction);
  std::vector<RollTable> tables{faces_of(names)};
  for (std::size_t from = 0, changes = 0; changes < 2; ++changes) {
    for (const std::size_t end = tables.size(); from < end; ++from) {
      for (int entry = 0; entry < 36; ++entry) {
        RollTable table = tables[from];
        table[entry / 6] = entry % 6;
        if (std::count(tables.begin(), tables.end(), table) == 0) tables.push_back(table);
      }
    }
  }
  tables.erase(tables.begin());
  return tables;
}

bool reproduces(Direction direction, const RollTable& table, const Observation& seen) {
  Run run;
  Rules game{{std::any_cast<const Input&>(seen.input), run}};
  roll_by_table(game, direction, table);
  game.play();
  return words_of(run.take_outcome().output) == words_of(seen.output);
}

}  // namespace

void roll_by_table(Rules& game, Direction direction, const RollTable& table) {
  game.run.explain(
      Text{"It is the roll to the {}.", "{}으로 굴릴 때입니다."}.with(compass_name(direction)));
  game.turn = [&die = game.die, direction, table](Direction rolled) {
    if (rolled != direction) return die.roll(rolled);
    const RollTable old = faces_of(die);
    die = {old[table[0]], old[table[1]], old[table[2]],
           old[table[3]], old[table[4]], old[table[5]]};
  };
}

std::optional<Form> fit_roll_table(const std::vector<Observation>& observations) {
  for (const Direction direction : kDirections) {
    for (const RollTable& table : tables_near(direction)) {
      const auto fits = [&](const Observation& seen) { return reproduces(direction, table, seen); };
      if (!std::all_of(observations.begin(), observations.end(), fits)) continue;
      return Form{.overrides = {[=](AnyRules& rules) {
                    roll_by_table(static_cast<Rules&>(rules), direction, table);
                  }}};
    }
  }
  return std::nullopt;
}

}  // namespace gridwalk::dice
