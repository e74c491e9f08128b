#include "dice/top_table.hpp"

#include "text/strings.hpp"

namespace gridwalk::dice {
namespace {

/// By the top face and the direction. Faces are 1 to 6, opposite ones add up to 7, and 0 is open.
using TopTable = std::array<std::array<int, 4>, 7>;

bool is_beside(int top, int face) { return face != top && face != 7 - top; }

/// A run without the commands that are ignored, and what the program printed after each roll.
struct Roll {
  Direction direction = Direction::east;
  Position to;
  int printed = 0;
};
struct Walk {
  Grid<int> map;
  std::vector<Roll> rolls;
};

std::optional<Walk> walk_of(const Observation& seen) {
  const auto& input = std::any_cast<const Input&>(seen.input);
  Walk walk{Grid<int>::from(input.map)};
  std::string_view output = seen.output;
  Position at = input.start;
  for (const int command : input.commands.unpacked()) {
    if (!walk.map.contains(step(at, direction_of(command)))) continue;
    at = step(at, direction_of(command));
    const std::optional<int> printed = to_number<int>(take_word(output));
    if (!printed) return std::nullopt;
    walk.rolls.push_back({direction_of(command), at, *printed});
  }
  return take_word(output).empty() ? std::optional(std::move(walk)) : std::nullopt;
}

/// Backtracking, which chooses each entry when a walk first needs it.
struct TableSearch {
  std::vector<Walk> walks;
  TopTable table{};
  int rolls_left = 20'000'000;

  bool fits_from(std::size_t first) {
    for (std::size_t index = first; index < walks.size(); ++index) {
      Grid<int> map = walks[index].map;
      rolls_left -= 8 + static_cast<int>(map.cells().size()) / 8;
      std::array<int, 7> numbers{};
      int top = 1;
      for (const Roll& roll : walks[index].rolls) {
        int& entry = table[top][index_of(roll.direction)];
        if (entry == 0) return choose(entry, top, index);
        top = entry;
        if (--rolls_left < 0 || numbers[top] != roll.printed) return false;
        if (map[roll.to] == 0) {
          map[roll.to] = numbers[7 - top];
        } else {
          numbers[7 - top] = std::exchange(map[roll.to], 0);
        }
      }
    }
    return true;
  }

  bool choose(int& entry, int top, std::size_t walk) {
    for (entry = 1; entry <= 6 && rolls_left > 0; ++entry) {
      if (is_beside(top, entry) && fits_from(walk)) return true;
    }
    entry = 0;
    return false;
  }
};

void turn_by_table(Rules& game, const TopTable& table) {
  game.turn = [&die = game.die, table, numbers = std::array<int, 7>{},
               top = 1](Direction direction) mutable {
    numbers[7 - top] = die.bottom;
    top = table[top][index_of(direction)];
    die.top = numbers[top];
    die.bottom = numbers[7 - top];
    for (const Direction side : kDirections)
      die.side(side) = numbers[table[top][index_of(opposite(side))]];
  };
}

}  // namespace

std::optional<Form> fit_top_table(const std::vector<Observation>& observations) {
  TableSearch search;
  for (const Observation& seen : observations) {
    std::optional<Walk> walk = walk_of(seen);
    if (!walk) return std::nullopt;
    search.walks.push_back(std::move(*walk));
  }
  // A walk that prints many numbers other than 0 shows a wrong entry soonest.
  const auto telling = [](const Walk& walk) {
    const auto start = std::min<std::ptrdiff_t>(std::ssize(walk.rolls), 30);
    return std::count_if(walk.rolls.begin(), walk.rolls.begin() + start,
                         [](const Roll& roll) { return roll.printed != 0; });
  };
  std::stable_sort(search.walks.begin(), search.walks.end(),
                   [&](const Walk& a, const Walk& b) { return telling(a) > telling(b); });
  if (!search.fits_from(0)) return std::nullopt;

  for (int top = 1; top <= 6; ++top) {
    for (int& entry : search.table[top]) {
      if (entry == 0) entry = is_beside(top, 1) ? 1 : 2;
    }
  }
  return Form{.overrides = {[table = search.table](AnyRules& rules) {
                turn_by_table(static_cast<Rules&>(rules), table);
              }}};
}

}  // namespace gridwalk::dice
