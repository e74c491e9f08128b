// Codetree, codetree-mon-bread: people walk from camps to their stores as cells close around them.
#pragma once

#include "problem/contract.hpp"

namespace gridwalk::bread {

inline constexpr int kShortestSide = 2;
inline constexpr int kLongestSide = 15;
inline constexpr int kMostPeople = 30;
inline constexpr int kEmpty = 0;
inline constexpr int kCamp = 1;
inline constexpr int kClosed = 2;

/// Positions and people count from 0; the judge's text counts from 1.
struct Input {
  Grid<int> town;
  std::vector<Position> stores;
};

Input read(Reader& in);
void write(const Input& input, Output& out);
/// The first person who is left without a route. The statement promises that there is none.
std::optional<int> first_cut_off(const Input& input);

inline Grid<int> distances_to(Position store, const Grid<int>& town) {
  return flood(town, {store}, [&](Position, Position to) { return town[to] != kClosed; }).distance;
}

struct Person {
  int index = 0;
  Position store;
  Position at;
  bool arrived = false;
};

struct Stride {
  Person walker;  ///< Before the step.
  Chosen<Direction> way;

  Position to() const { return step(walker.at, way.best); }
};

enum class Phase : std::uint8_t { start, walk, arrive, enter, end };

struct Rules : RulesFor<Input> {
  Grid<int> town = input.town;
  std::vector<Person> people;  ///< Those who have entered.
  int minute = 0;
  int arrived = 0;

  // What has happened in this minute.
  std::vector<Stride> strides;
  std::vector<Person> arrivals;
  Grid<int> to_new_store;
  Chosen<Position> camp;

  Clause dead_end{run, "an open neighbour of a walker is cut off from the store"};
  Clause lost_camp{run, "an unused camp is cut off from the store"};
  Clause closes_underfoot{run, "a cell closes while a walker stands on it"};
  Clause turns_away{run, "closed cells make a walker step away from the store"};
  Preference<Direction> best_way{run, "step", {first_in_order("ULRD")}};
  Preference<Position> best_camp{
      run,
      "camp",
      {{{"the least distance", "가장 가까움"}, [this](Position at) { return to_new_store[at]; }},
       smaller_row(),
       smaller_column()}};

  Step<Grid<int>(const Person&)> measure_for_step = [this](const Person& walker) {
    return distances_to(walker.store, town);
  };
  Step<Grid<int>(Position)> measure_for_camp = [this](Position store) {
    return distances_to(store, town);
  };
  Step<bool(Position)> may_step_on = [this](Position at) { return town[at] != kClosed; };
  Step<bool(int)> neighbour_will_do = [this](int distance) {
    return !dead_end.decides(distance == kUnreached);
  };
  Step<bool(int)> camp_will_do = [this](int distance) {
    return !lost_camp.decides(distance == kUnreached);
  };
  /// Nothing closes yet, so all see the same town.
  Step<void(Person&)> take_turn = [this](Person& walker) { take_step(walker); };
  /// Someone without a route never arrives.
  Step<void(const Person&)> cut_off = [this](const Person&) { run.abandon(); };
  Step<bool()> goes_on = [this] { return arrived < std::ssize(input.stores); };

  std::vector<Direction> nearest_ways(const Person& walker) const {
    const Grid<int> distance = measure_for_step(walker);
    std::vector<Direction> ways;
    int least = INT32_MAX;
    for (const Direction way : kDirections) {
      const Position to = step(walker.at, way);
      if (!town.contains(to) || !may_step_on(to) || !neighbour_will_do(distance[to])) continue;
      if (distance[to] < least) ways.clear();
      if (distance[to] <= least) ways.push_back(way);
      least = std::min(least, distance[to]);
    }
    return ways;
  }

  void take_step(Person& walker) {
    const std::vector<Direction> ways = nearest_ways(walker);
    if (ways.empty()) return cut_off(walker);
    strides.push_back({walker, best_way.pick(ways)});
    const Position to = strides.back().to();
    turns_away.decides(manhattan(to, walker.store) > manhattan(walker.at, walker.store));
    walker.at = to;
  }

  void close(Position at) {
    town[at] = kClosed;
    for (const Person& person : people)
      closes_underfoot.decides(!person.arrived && person.at == at);
  }

  void walk() {
    strides.clear();
    for (Person& person : people) {
      if (!person.arrived) take_turn(person);
    }
  }

  void arrive() {
    arrivals.clear();
    for (Person& person : people) {
      if (person.arrived || person.at != person.store) continue;
      person.arrived = true;
      ++arrived;
      arrivals.push_back(person);
      close(person.store);
    }
  }

  void enter(int index) {
    const Position store = input.stores[index];
    to_new_store = measure_for_camp(store);
    std::vector<Position> camps;
    for (const Position at : town.find_all(kCamp)) {
      if (camp_will_do(to_new_store[at])) camps.push_back(at);
    }
    if (camps.empty()) return cut_off({index, store, store});
    camp = best_camp.pick(camps);
    close(camp.best);
    people.push_back({index, store, camp.best});
  }

  void report(Phase phase) {
    if (phase != Phase::walk && phase != Phase::end) run.board([&] { return board(phase); });
    run.step([&] { return draw(phase); });
  }

  void play() {
    report(Phase::start);
    while (goes_on()) {
      ++minute;
      walk();
      report(Phase::walk);
      arrive();
      report(Phase::arrive);
      if (minute > std::ssize(input.stores)) continue;
      enter(minute - 1);
      report(Phase::enter);
    }
    run.print(minute);
    report(Phase::end);
  }

  Frame draw(Phase phase) const;
  Board board(Phase phase) const;
};

}  // namespace gridwalk::bread
