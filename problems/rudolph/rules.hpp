// Codetree, rudolph-rebellion: Rudolph and the Santas chase each other, and each collision throws a
// Santa.
#pragma once

#include "problem/contract.hpp"

namespace gridwalk::rudolph {

inline constexpr int kShortestSide = 3;
inline constexpr int kLongestSide = 50;
inline constexpr int kMostTurns = 1000;
inline constexpr int kMostSantas = 30;

struct Start {
  int number = 0;
  Position at;
};

struct Input {
  int side = 0;
  int turns = 0;
  int rudolph_power = 0;
  int santa_power = 0;
  Position rudolph;
  std::vector<Start> starts;  ///< In the order of their lines, which may be any.
};

Input read(Reader& in);
void write(const Input& input, Output& out);

struct Santa {
  int number = 0;
  Position at;
  int score = 0;
  int stunned_through = -1;  ///< The last turn that he sits out.
  bool out = false;
};

enum class Mover : std::uint8_t { rudolph, santa };

struct Collision {
  int thrown = 0;
  int points = 0;
  Position landing;
  std::vector<int> shoved;
};

/// What Rudolph did in a turn.
struct Charge {
  Chosen<Position> target;
  std::optional<Collision> collision;
};

/// What a Santa did in a turn.
struct Walk {
  int number = 0;
  bool stunned = false;
  std::optional<Chosen<Direction>> way;
  std::optional<Collision> collision;
};

struct Rules : RulesFor<Input> {
  Position rudolph = input.rudolph;
  std::vector<Santa> santas = std::vector<Santa>(input.starts.size());
  Grid<int> grid{input.side, input.side};  ///< The Santas' numbers, and else 0.
  int turn = 0;
  Position walker;  ///< Where the Santa stands who is choosing his way.

  Clause boxed_in{run, "other Santas stand on every nearer cell"};
  Clause lands_where_he_stood{run, "a Santa is thrown back to the cell that he left"};
  Clause hit_while_stunned{run, "Rudolph hits a stunned Santa"};
  Clause long_chain{run, "a shoved Santa shoves another"};
  Clause shoved_off{run, "a Santa is shoved off the board"};
  Clause ends_early{run, "every Santa is out before the last turn"};

  Preference<Position> target{
      run,
      "Rudolph's target",
      {{nearness(), [this](Position at) { return distance(at); }}, larger_row(), larger_column()}};
  Preference<Direction> way{
      run,
      "a Santa's step",
      {{nearness(), [this](Direction heading) { return distance(step(walker, heading)); }},
       first_in_order("URDL")}};

  Step<bool()> goes_on = [this] { return !ends_early.decides(santas_left() == 0); };
  Step<std::vector<Position>()> targets = [this] { return places_in_game(); };
  Step<int(int)> nth_to_walk = [](int nth) { return nth; };
  Step<bool(Position)> is_nearer = [this](Position to) { return distance(to) < distance(walker); };
  Step<bool(Position)> blocks_step = [this](Position at) { return grid[at] != 0; };
  Step<bool(Position)> meets_rudolph = blocks_step;
  Step<bool(Position)> meets_thrown = blocks_step;
  Step<void(Santa&, Mover)> stun = [this](Santa& hit, Mover) { hit.stunned_through = turn + 1; };
  /// He has left his cell by then, so with D = 1 he finds it free.
  Step<Collision(Santa&, Position)> bounce = [this](Santa& walking, Position back) {
    grid[walking.at] = 0;
    return collide(walking, Mover::santa, back);
  };
  Step<void(Santa&, Position, Collision&)> fall_off = [](Santa& last, Position beyond, Collision&) {
    last.at = beyond;
    last.out = true;
  };

  static Text nearness() { return {"the smaller distance", "거리가 더 가까움"}; }
  /// From Rudolph, squared.
  int distance(Position at) const {
    const auto [down, across] = at - rudolph;
    return down * down + across * across;
  }
  Santa& santa(int number) { return santas[number - 1]; }
  bool is_stunned(const Santa& one) const { return turn <= one.stunned_through; }
  int santas_left() const;
  std::vector<Position> places_in_game() const;
  std::vector<int> scores() const;

  Collision collide(Santa& thrown, Mover mover, Position heading);
  Charge move_rudolph();
  Walk move_santa(Santa& walking);
  std::vector<Walk> move_santas();
  void play_turn();
  void play();

  Frame draw_start() const;
  Frame draw_charge(const Charge& charge, const std::vector<Santa>& before) const;
  Frame draw_walks(const std::vector<Walk>& walks, const std::vector<Santa>& before) const;
  Frame draw_points(const std::vector<Santa>& before) const;
  Frame draw_end() const;
  Board board(std::optional<Mover> moved) const;
};

}  // namespace gridwalk::rudolph
