// Codetree, medusa-and-warriors: Medusa walks to the park, and her gaze holds off her pursuers.
#pragma once

#include "medusa/gaze.hpp"
#include "problem/contract.hpp"

namespace gridwalk::medusa {

inline constexpr int kShortestSide = 4;
inline constexpr int kLongestSide = 50;
inline constexpr int kMostWarriors = 300;
inline constexpr int kRoad = 0;
inline constexpr int kOffRoad = 1;

struct Input {
  Position home;
  Position park;
  std::vector<Position> warriors;
  Grid<int> town;
};

Input read(Reader& in);
void write(const Input& input, Output& out);

struct Warrior {
  Position at;
  bool stone = false;
};

/// One step of Medusa or of a warrior.
struct Stride {
  Position from;
  Chosen<Direction> way;

  Position to() const { return step(from, way.best); }
};

enum class Phase : std::uint8_t { start, walk, look, chase, attack };

struct Rules : RulesFor<Input> {
  const Grid<int> to_park = flood(input.town, {input.park}, [this](Position, Position to) {
                              return input.town[to] == kRoad;
                            }).distance;
  Position medusa = input.home;
  std::vector<Warrior> warriors;
  int turn = 0;

  // What has happened in this turn.
  Stride walked;
  int trampled = 0;
  std::array<Gaze, 4> gazes;  ///< By direction.
  Chosen<Direction> looked;
  std::vector<Stride> strides;      ///< Of the warriors.
  std::optional<Position> stopped;  ///< The last warrior that found no step to take.
  int attacked = 0;

  Clause no_route{run, "no road leads to the park"};
  Clause tramples{run, "Medusa steps on a warrior"};
  Clause hidden{run, "a warrior stands in the shadow of another"};
  Clause barred{run, "a warrior may not step into her sight"};
  Clause sneaks{run, "a warrior steps into a shadow"};

  Preference<Direction> road_choice{run, "Medusa's step", {first_in_order("UDLR")}};
  Preference<Direction> gaze_choice{
      run,
      "Medusa's gaze",
      {{{"the most warriors in sight", "보이는 전사가 가장 많음"},
        [this](Direction facing) { return -count_seen(gazes[index_of(facing)]); }},
       first_in_order("UDLR")}};
  Preference<Direction> first_step{run, "a warrior's first step", {first_in_order("UDLR")}};
  Preference<Direction> second_step{run, "a warrior's second step", {first_in_order("LRUD")}};

  Step<void()> give_up = [this] { run.print(-1); };
  /// For a warrior off her own lane, whether on the diagonal or not.
  Step<bool(int, int)> shadow_widens = [](int /*ahead*/, int /*aside*/) { return true; };
  Step<bool(const Warrior&)> is_stone = [this](const Warrior& one) { return gaze().sees(one.at); };
  Step<bool(Position)> may_enter = [this](Position at) { return !gaze().sees(at); };
  Step<void(Position&)> take_two_steps = [this](Position& at) {
    approach(at, first_step);
    approach(at, second_step);
  };
  Step<void()> chase = [this] {
    strides.clear();
    stopped.reset();
    for (Warrior& warrior : warriors) {
      if (!warrior.stone) take_two_steps(warrior.at);
    }
  };
  Step<int()> stones = [this] { return count_seen(gaze()); };
  Step<int()> attackers = [this] { return attacked; };

  const Gaze& gaze() const { return gazes[index_of(looked.best)]; }

  int count_seen(const Gaze& view) const {
    int seen = 0;
    for (const Warrior& warrior : warriors) seen += view.sees(warrior.at) ? 1 : 0;
    return seen;
  }

  /// Returns how many they were.
  int remove_warriors_on_her_cell() {
    return static_cast<int>(
        std::erase_if(warriors, [this](const Warrior& warrior) { return warrior.at == medusa; }));
  }

  void walk() {
    std::vector<Direction> nearer;
    for (const Direction direction : kDirections) {
      const Position to = step(medusa, direction);
      if (to_park.contains(to) && to_park[to] == to_park[medusa] - 1) nearer.push_back(direction);
    }
    walked = {medusa, road_choice.choose(std::move(nearer))};
    medusa = walked.to();
  }

  void look() {
    for (const Direction facing : kDirections) {
      Gaze& view = gazes[index_of(facing)];
      view = {medusa, facing, std::vector<int>(input.town.rows(), input.town.rows())};
      for (const Warrior& warrior : warriors) view.block(warrior.at);
      view.widen_shadows(shadow_widens);
    }
    looked = gaze_choice.choose({kDirections.begin(), kDirections.end()});
    for (Warrior& warrior : warriors) {
      warrior.stone = is_stone(warrior);
      hidden.decides(gaze().in_shadow(warrior.at));
    }
  }

  /// One step of a warrior, if it has any. A step towards Medusa cannot leave the town.
  void approach(Position& at, const Preference<Direction>& preference) {
    if (at == medusa) return;
    std::vector<Direction> open;
    for (const Direction direction : kDirections) {
      const Position to = step(at, direction);
      if (manhattan(to, medusa) < manhattan(at, medusa) && !barred.decides(!may_enter(to)))
        open.push_back(direction);
    }
    if (open.empty()) {
      stopped = at;
      return;
    }
    strides.push_back({at, preference.choose(std::move(open))});
    at = strides.back().to();
    sneaks.decides(gaze().in_shadow(at));
  }

  void report(Phase phase) {
    // Her step seldom changes the board, so it is told together with the warriors' steps.
    if (phase != Phase::walk && phase != Phase::look) run.board([&] { return board(phase); });
    run.step([&] { return draw(phase); });
  }

  void finish_turn() {
    trampled = remove_warriors_on_her_cell();
    tramples.decides(trampled > 0);
    report(Phase::walk);
    look();
    const int turned_to_stone = stones();
    report(Phase::look);
    chase();
    report(Phase::chase);
    attacked = remove_warriors_on_her_cell();
    run.print(std::ssize(strides), turned_to_stone, attackers());
    report(Phase::attack);
  }

  void play() {
    warriors.reserve(input.warriors.size());
    for (const Position at : input.warriors) warriors.push_back({at});
    report(Phase::start);
    if (no_route.decides(to_park[medusa] == kUnreached)) {
      give_up();
    } else {
      for (turn = 1;; ++turn) {
        walk();
        if (medusa == input.park) break;
        finish_turn();
      }
      run.print(0);
    }
    run.step([&] { return draw_end(); });
  }

  Frame draw(Phase phase) const;
  Frame draw_end() const;
  Board board(Phase phase) const;
};

}  // namespace gridwalk::medusa
