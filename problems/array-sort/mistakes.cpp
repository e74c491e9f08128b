#include "array-sort/rules.hpp"

namespace gridwalk::array_sort {
namespace {

void add_checks(Mistakes<Rules>& known) {
  known.add("second-101", [](Rules& game) { game.last_second = kLastSecond + 1; });
  known.add("stops-at-99", [](Rules& game) { game.last_second = kLastSecond - 1; });
  known.add("skips-second-0", [](Rules& game) {
    game.matches = [&, matches = game.matches] { return game.second > 0 && matches(); };
  });
  known.add("reads-outside", [](Rules& game) {
    game.matches = [&, matches = game.matches] {
      if (!game.array.contains(game.input.target)) game.run.out_of_range();
      return matches();
    };
  });
  // A bounds test that lets one row and column too many through.
  known.add("reads-outside", [](Rules& game) {
    game.matches = [&, matches = game.matches] {
      const Positions allowed(game.array.rows() + 1, game.array.cols() + 1);
      if (allowed.contains(game.input.target) && !game.array.contains(game.input.target))
        game.run.out_of_range();
      return matches();
    };
  });
  known.add("last-line-unseen", [](Rules& game) {
    game.matches = [&, matches = game.matches] {
      return game.array.contains(game.input.target + Position{1, 1}) && matches();
    };
  });
  known.add("target-from-0", [](Input& input) { input.target = input.target + Position{1, 1}; });
}

void sort_by(std::vector<Tally>& tallies, const std::function<bool(Tally, Tally)>& precedes) {
  std::stable_sort(tallies.begin(), tallies.end(), precedes);
}

/// Orders by the count and then the value, each times its sign. With a sign of 0 that key is
/// ignored, and ties stay in the order in which the values first appear.
auto ordered_by(int count_sign, int value_sign, const Text& detail) {
  return [=](Rules& game) {
    game.run.explain(detail);
    game.order = [=](std::vector<Tally>& tallies) {
      sort_by(tallies, [=](Tally a, Tally b) {
        return std::pair(a.count * count_sign, a.value * value_sign) <
               std::pair(b.count * count_sign, b.value * value_sign);
      });
    };
  };
}

void add_orders(Mistakes<Rules>& known) {
  const auto add = [&](int count_sign, int value_sign, const Text& detail) {
    known.add("wrong-order", ordered_by(count_sign, value_sign, detail));
  };
  add(1, 0,
      {"Equal counts stay in order of appearance.", "횟수가 같으면 먼저 나온 값이 앞에 옵니다."});
  add(1, -1,
      {"Among equal counts the larger value is first.", "횟수가 같으면 큰 값이 앞에 옵니다."});
  add(0, 1, {"It orders by value alone.", "값만 보고 정렬합니다."});
  add(0, 0, {"It does not sort the pairs.", "쌍을 정렬하지 않습니다."});
  for (const int value_sign : {1, 0, -1})
    add(-1, value_sign, {"The larger count is first.", "많이 나온 값이 앞에 옵니다."});
  known.add("wrong-order", [](Rules& game) {
    game.run.explain({"It compares values as text, so 10 comes before 2.",
                      "값을 문자열로 비교해서 10이 2보다 앞에 옵니다."});
    game.order = [](std::vector<Tally>& tallies) {
      sort_by(tallies, [](Tally a, Tally b) {
        return a.count != b.count ? a.count < b.count
                                  : std::to_string(a.value) < std::to_string(b.value);
      });
    };
  });
}

/// Writes the new lines over the old ones in a fixed array.
auto overwrites(bool shrinks) {
  return [=](Rules& game) {
    Grid<int> memory(kLongestLine, kLongestLine);
    for (const Position at : game.array.positions()) memory[at] = game.array[at];
    game.lay_out = [&game, shrinks, lay_out = game.lay_out,
                    memory = std::move(memory)](const std::vector<Line>& lines) mutable {
      const Positions old = game.array.positions();
      lay_out(lines);
      game.put(lines, memory);
      game.array = Grid<int>::from(std::max(game.array.rows(), shrinks ? 0 : old.rows()),
                                   std::max(game.array.cols(), shrinks ? 0 : old.cols()),
                                   [&](Position at) { return memory[at]; });
    };
  };
}

void add_counting(Mistakes<Rules>& known) {
  known.add("zeros-counted", [](Rules& game) { game.drop_zeros = [](Line&) {}; });
  known.add("stops-at-zero", [](Rules& game) {
    game.drop_zeros = [](Line& line) {
      line.erase(std::find(line.begin(), line.end(), 0), line.end());
    };
  });
  known.add("value-100-lost", [](Rules& game) {
    game.drop_zeros = [drop_zeros = game.drop_zeros](Line& line) {
      drop_zeros(line);
      std::erase(line, kLargestValue);
    };
  });
  known.add("value-100-lost", [](Rules& game) {
    game.drop_zeros = [&, drop_zeros = game.drop_zeros](Line& line) {
      if (std::count(line.begin(), line.end(), kLargestValue) > 0)
        game.run.out_of_range(kLargestValue);
      drop_zeros(line);
    };
  });
}

}  // namespace

void mistakes(Mistakes<Rules>& known) {
  add_checks(known);
  add_orders(known);
  add_counting(known);
  known.add("square-by-columns", [](Rules& game) {
    game.takes_rows = [&] { return game.array.rows() > game.array.cols(); };
  });
  for (const bool shrinks : {false, true}) known.add("stale-tail", overwrites(shrinks));
}

}  // namespace gridwalk::array_sort
