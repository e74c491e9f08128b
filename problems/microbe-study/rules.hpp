// Codetree, microbial-research: colonies are added to a dish, and packed anew after each addition.
#pragma once

#include "problem/contract.hpp"

namespace gridwalk::microbe_study {

inline constexpr int kShortestSide = 2;
inline constexpr int kLongestSide = 15;
inline constexpr int kMostExperiments = 50;
inline constexpr int kEmpty = 0;

/// A position's row is x and its column is y, as the input's letters r and c suggest.
struct Input {
  int side = 0;
  std::vector<Rectangle> additions;
};

Input read(Reader& in);
void write(const Input& input, Output& out);

struct Colony {
  std::vector<Position> cells;  ///< Before the move, in reading order.

  int area() const { return static_cast<int>(cells.size()); }

  Rectangle box() const {
    Position low = cells.front();
    Position high = cells.back();
    for (const Position at : cells) {
      low.col = std::min(low.col, at.col);
      high.col = std::max(high.col, at.col);
    }
    return {low, high.row - low.row + 1, high.col - low.col + 1};
  }
};

/// Where the corner of a colony's box goes, if anywhere.
using Berth = std::optional<Chosen<Position>>;
/// Two colonies by number, the older first.
using Pair = std::pair<int, int>;

enum class Phase : std::uint8_t { start, add, split, score };

struct Rules : RulesFor<Input> {
  Grid<int> dish{input.side, input.side, kEmpty};  ///< The number of the colony on each cell.
  Grid<int> before;                                ///< The dish as this phase found it.
  std::vector<Colony> colonies{input.additions.size() + 1};  ///< By number, from 1.
  std::vector<int> living;
  std::map<Pair, int> borders;  ///< Their lengths.
  /// The best first, so that a search can end at the first that fits.
  std::vector<Position> corners = Rectangle{{}, input.side, input.side}.cells();
  int experiment = 0;
  std::int64_t score = 0;

  Clause covered{run, "a colony is covered wholly"};
  Clause splits{run, "a colony is cut in pieces"};
  Clause lost{run, "a colony fits nowhere"};
  Clause newest_lost{run, "the new colony fits nowhere"};
  Clause long_border{run, "two colonies share several sides"};
  Preference<int> moving_order{run,
                               "order",
                               {{{"the larger area", "넓이가 더 큼"},
                                 [this](int number) { return -colonies[number].area(); }},
                                {{"being the older of equals", "넓이가 같고 먼저 들어옴"},
                                 [](int number) { return number; }}}};
  Preference<Position> best_corner{
      run,
      "place",
      {{{"the smallest x", "x가 가장 작음"}, [](Position at) { return at.row; }},
       {{"the smallest y", "y가 가장 작음"}, [](Position at) { return at.col; }}}};

  Step<bool(Position, Position)> joins = [this](Position from, Position to) {
    return dish[from] == dish[to];
  };
  /// Only its own cells need room, so it may reach into another's notch or hole.
  Step<bool(const Colony&, Position)> fits = [this](const Colony& colony, Position shift) {
    for (const Position at : colony.cells) {
      if (dish[at + shift] != kEmpty) return false;
    }
    return true;
  };
  Step<Berth(const Colony&)> find_berth = [this](const Colony& colony) -> Berth {
    const Rectangle box = colony.box();
    const Positions within(input.side - box.rows + 1, input.side - box.cols + 1);
    std::vector<Position> fitting;
    for (const Position corner : corners) {
      if (!within.contains(corner) || !fits(colony, corner - box.corner)) continue;
      fitting.push_back(corner);
      if (!run.watching() && !counts_ties()) break;  // Nobody asks what it was chosen over.
    }
    if (lost.decides(fitting.empty())) return std::nullopt;
    return best_corner.pick(fitting);
  };
  Step<int(Pair)> worth = [this](Pair pair) {
    return colonies[pair.first].area() * colonies[pair.second].area();
  };

  /// Then `corners` stay unsorted, as sorting would count ties that no colony met.
  bool counts_ties() const { return run.coverage() != nullptr; }

  void add_colony() {
    before = dish;
    for (const Position at : input.additions[experiment - 1].cells()) dish[at] = experiment;
    living.push_back(experiment);
    for (const int number : living) colonies[number].cells.clear();
    for (const Position at : dish.positions()) {
      if (dish[at] != kEmpty) colonies[dish[at]].cells.push_back(at);
    }
  }

  void remove_broken_colonies() {
    before = dish;
    std::vector<int> whole;
    Flood piece{{input.side, input.side, kUnreached}, {}};
    for (const int number : living) {
      const std::vector<Position>& cells = colonies[number].cells;
      if (covered.decides(cells.empty())) continue;
      piece.search_again(cells.front(), joins);
      if (splits.decides(piece.reached.size() < cells.size())) {
        for (const Position at : cells) dish[at] = kEmpty;
      } else {
        whole.push_back(number);
      }
    }
    living = std::move(whole);
  }

  void move_to_new_dish() {
    before = std::exchange(dish, {input.side, input.side, kEmpty});
    const std::vector<int> queue = moving_order.sorted(std::exchange(living, {}));
    for (auto next = queue.begin(); next != queue.end(); ++next) {
      const Colony& colony = colonies[*next];
      const Berth berth = find_berth(colony);
      newest_lost.decides(!berth && *next == experiment);
      if (berth) {
        const Position shift = berth->best - colony.box().corner;
        for (const Position at : colony.cells) dish[at + shift] = *next;
        living.push_back(*next);
      }
      run.step([&] { return draw_move({next, queue.end()}, berth); });
    }
  }

  void add_up_score() {
    borders.clear();
    for (const Position at : dish.positions()) {
      if (dish[at] == kEmpty) continue;
      for (const Position beside : {at + Position{0, 1}, at + Position{1, 0}}) {
        if (dish.contains(beside) && dish[beside] != kEmpty && dish[beside] != dish[at])
          ++borders[std::minmax(dish[at], dish[beside])];
      }
    }
    score = 0;
    for (const auto& [pair, length] : borders) {
      long_border.decides(length > 1);
      score += worth(pair);
    }
  }

  void report(Phase phase) {
    run.board([&] { return board(phase); });
    run.step([&] { return draw(phase); });
  }

  void play() {
    if (!counts_ties()) corners = best_corner.sorted(std::move(corners));
    report(Phase::start);
    for (experiment = 1; experiment <= std::ssize(input.additions); ++experiment) {
      add_colony();
      report(Phase::add);
      remove_broken_colonies();
      report(Phase::split);
      move_to_new_dish();
      add_up_score();
      run.print(score);
      report(Phase::score);
    }
  }

  Frame draw(Phase phase) const;
  /// Of the first among those that were still `waiting`.
  Frame draw_move(const std::vector<int>& waiting, const Berth& berth) const;
  Board board(Phase phase) const;
};

}  // namespace gridwalk::microbe_study
