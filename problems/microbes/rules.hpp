// SWEA 2382: colonies of microbes cross a board, merge, and are halved on its poisoned rim.
#pragma once

#include "problem/contract.hpp"

namespace gridwalk::microbes {

inline constexpr int kShortestSide = 5;
inline constexpr int kLongestSide = 100;
inline constexpr int kMostHours = 1000;
inline constexpr int kFewestColonies = 5;
inline constexpr int kMostColonies = 1000;
inline constexpr int kLargestCount = 10'000;

/// The directions that the judge calls 1 to 4.
inline constexpr std::array kHeadings = in_order("UDLR");

inline int code_of(Direction heading) {
  return static_cast<int>(std::find(kHeadings.begin(), kHeadings.end(), heading) -
                          kHeadings.begin() + 1);
}

struct Colony {
  Position at;
  std::int64_t count = 0;
  Direction heading = Direction::north;
};
using Colonies = std::vector<Colony>;

struct Input {
  static constexpr CaseList kCases{.most = 50, .header_size = 3};

  int side = 0;
  int hours = 0;
  Colonies colonies;
  /// The answer to the case as it was read, if checking its promises has already found that.
  std::optional<std::int64_t> survivors_as_read;
};

/// Two colonies of the same count on one cell, which the judge promises never to give.
struct Tie {
  int hour = 0;
  Position at;
  std::int64_t count = 0;
};

struct Fate {
  std::int64_t survivors = 0;
  std::optional<Tie> first_tie;
};

Input read(Reader& in);
void write(const Input& input, Output& out);
/// The solver, which `read` also needs: only a run shows whether there is a tie.
Fate simulate(const Input& input);
void solve(const Input& input, Output& out);

inline bool on_rim(Position at, int side) { return Positions(side, side).on_border(at); }

inline std::int64_t total_of(const Colonies& colonies) {
  std::int64_t total = 0;
  for (const Colony& colony : colonies) total += colony.count;
  return total;
}

/// A tie goes to the one whose next cell comes first in reading order: up, left, right, down.
inline Colony largest(const Colonies& colonies) {
  const auto rank = [](const Colony& colony) {
    return std::pair(-colony.count, step(colony.at, colony.heading));
  };
  return *std::min_element(colonies.begin(), colonies.end(),
                           [&](const Colony& a, const Colony& b) { return rank(a) < rank(b); });
}

struct Merge {
  Colonies members;
  Colony leader;
};

struct Poisoning {
  Position at;
  std::int64_t before = 0;
  std::int64_t after = 0;
};

struct Rules : RulesFor<Input> {
  Colonies colonies = input.colonies;
  int hour = 0;
  std::vector<Merge> merges;          ///< Of this hour.
  std::vector<Poisoning> poisonings;  ///< Of this hour.

  Clause wiped_out{run, "the rim kills a colony"};
  Clause crowd{run, "three or more colonies meet"};

  Step<void()> move_all = [this] {
    for (Colony& colony : colonies) move(colony);
  };
  Step<std::int64_t(std::int64_t)> halved = [](std::int64_t count) { return count / 2; };
  /// The member whose heading a merged colony takes.
  Step<Colony(const Colonies&)> leader_of = largest;
  Step<std::int64_t()> answer = [this] { return total_of(colonies); };

  void move(Colony& colony) {
    colony.at = step(colony.at, colony.heading);
    if (!on_rim(colony.at, input.side)) return;
    const std::int64_t left = halved(colony.count);
    wiped_out.decides(left == 0);
    poisonings.push_back({colony.at, colony.count, left});
    colony = {colony.at, left, opposite(colony.heading)};
  }

  Colony merged(const Colonies& members) {
    if (members.size() == 1) return members.front();
    crowd.decides(members.size() > 2);
    const Colony leader = leader_of(members);
    merges.push_back({members, leader});
    return {leader.at, total_of(members), leader.heading};
  }

  /// The living colonies on each cell, in the order of the list.
  std::vector<Colonies> meetings() const {
    std::vector<Colonies> groups;
    std::map<Position, std::size_t> group_at;
    for (const Colony& colony : colonies) {
      if (colony.count == 0) continue;
      const auto [entry, is_new] = group_at.try_emplace(colony.at, groups.size());
      if (is_new) groups.emplace_back();
      groups[entry->second].push_back(colony);
    }
    return groups;
  }

  void pass_hour() {
    ++hour;
    merges.clear();
    poisonings.clear();
    move_all();
    Colonies after;
    for (const Colonies& members : meetings()) after.push_back(merged(members));
    colonies = std::move(after);
  }

  void play() {
    for (;; pass_hour()) {
      const bool over = hour >= input.hours || colonies.empty();
      if (over) run.print(answer());
      run.board([&] { return board(); });
      run.step([&] { return draw(); });
      if (over) return;
    }
  }

  Frame draw() const;
  Board board() const;
};

}  // namespace gridwalk::microbes
