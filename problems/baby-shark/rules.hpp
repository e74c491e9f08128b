// BOJ 16236: a shark eats the nearest smaller fish, again and again, and grows as it does.
#pragma once

#include "problem/contract.hpp"

namespace gridwalk::baby_shark {

inline constexpr int kLongestSide = 20;
inline constexpr int kLargestFish = 6;
inline constexpr std::uint8_t kShark = 9;

using Sea = Grid<std::uint8_t>;

struct Input {
  Sea sea;  ///< 0 for water, a fish's size, or kShark in exactly one cell.
};

inline Input read(Reader& in) {
  constexpr Field kSide{"N (side|한 변)", {2, kLongestSide}, {1, 3000}};
  in.line("N");
  const int side = in.number(kSide.drawn_up_to(50));
  Sea sea = in.grid<std::uint8_t>(side, side, {"cell|칸", {0, kShark}});

  int sharks = 0;
  bool oversized = false;
  for (const Position at : sea.positions()) {
    if (sea[at] <= kLargestFish) continue;
    const auto found = [&] {
      return Text{"cell ({}, {}): found {}", "({}, {}) 칸: 값이 {}인데, "}.with(
          at.row + 1, at.col + 1, sea[at]);
    };
    if (sea[at] == kShark && ++sharks > 1)
      in.refuse(in.place_of(at), found() + Text{" again, expected exactly one shark",
                                                "상어는 한 마리뿐이어야 합니다"});
    if (sea[at] != kShark && !std::exchange(oversized, true))
      in.broken_promise(in.place_of(at), found() + Text{", the judge gives fish of sizes 1 to 6",
                                                        "문제의 물고기 크기는 1~6입니다"});
  }
  if (sharks == 0)
    in.refuse(in.place(), {"map: found no 9, expected exactly one shark",
                           "지도: 9가 없습니다. 상어가 한 마리 있어야 합니다"});
  return {std::move(sea)};
}

inline void write(const Input& input, Output& out) {
  out.line(input.sea.rows());
  out.grid(input.sea);
}

void solve(const Input& input, Output& out);

struct Meal {
  int shark_size = 0;  ///< On the way there.
  int fish_size = 0;
  std::vector<Position> rivals;  ///< The edible fish that were just as near.
};

struct Rules : RulesFor<Input> {
  Position shark = input.sea.find_all(kShark).front();
  /// The 9 only marks where the shark starts.
  Sea sea = Sea::from(input.sea.rows(), input.sea.cols(),
                      [this](Position at) { return at == shark ? 0 : input.sea[at]; });
  int size = 2;
  int eaten = 0;  ///< Towards the next growth.
  std::int64_t seconds = 0;

  Clause by_row{run, "of the nearest fish, the topmost"};
  Clause by_column{run, "of those, the leftmost"};
  Clause growing{run, "the shark grows"};

  Step<bool(int)> can_pass = [this](int fish) { return fish <= size; };
  Step<bool(int)> can_eat = [this](int fish) { return fish < size; };
  /// The nearest fish come in reading order, so the first is the topmost, then leftmost.
  Step<Position(const std::vector<Position>&)> choose =
      [this](const std::vector<Position>& nearest) {
        if (nearest.size() > 1) (nearest[0].row < nearest[1].row ? by_row : by_column).decides();
        return nearest.front();
      };
  Step<bool()> has_eaten_enough = [this] { return eaten == size; };
  Step<void()> grow = [this] {
    ++size;
    eaten = 0;
  };

  Grid<int> distances() const {
    return flood(sea, {shark}, [this](Position, Position to) { return can_pass(sea[to]); })
        .distance;
  }

  std::vector<Position> nearest_prey(const Grid<int>& distance) const {
    std::vector<Position> nearest;
    for (const Position at : sea.positions()) {
      if (sea[at] == 0 || distance[at] == kUnreached || !can_eat(sea[at])) continue;
      if (!nearest.empty() && distance[at] < distance[nearest.front()]) nearest.clear();
      if (nearest.empty() || distance[at] == distance[nearest.front()]) nearest.push_back(at);
    }
    return nearest;
  }

  void eat() {
    sea[shark] = 0;
    ++eaten;
    if (growing.decides(has_eaten_enough())) grow();
  }

  void play() {
    run.board([&] { return board(); });
    run.step([&] { return draw_start(); });
    while (true) {
      const Grid<int> distance = distances();
      std::vector<Position> nearest = nearest_prey(distance);
      if (nearest.empty()) break;
      shark = choose(nearest);
      seconds += distance[shark];
      std::erase(nearest, shark);
      const Meal meal{size, sea[shark], std::move(nearest)};
      eat();
      run.board([&] { return board(); });
      run.step([&] { return draw_meal(meal, distance); });
    }
    run.print(seconds);
    run.step([&] { return draw_end(); });
  }

  Frame draw_start() const;
  Frame draw_meal(const Meal& meal, const Grid<int>& distance) const;
  Frame draw_end() const;
  Board board() const;
};

}  // namespace gridwalk::baby_shark
