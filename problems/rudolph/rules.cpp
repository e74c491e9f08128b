#include "rudolph/rules.hpp"

namespace gridwalk::rudolph {

int Rules::santas_left() const {
  int left = 0;
  for (const Santa& one : santas) left += one.out ? 0 : 1;
  return left;
}

std::vector<Position> Rules::places_in_game() const {
  std::vector<Position> places;
  places.reserve(santas.size());
  for (const Santa& one : santas) {
    if (!one.out) places.push_back(one.at);
  }
  return places;
}

std::vector<int> Rules::scores() const {
  std::vector<int> all;
  all.reserve(santas.size());
  for (const Santa& one : santas) all.push_back(one.score);
  return all;
}

/// Throws a Santa from Rudolph's cell. Whoever stands where he lands is shoved on, and so on.
Collision Rules::collide(Santa& thrown, Mover mover, Position heading) {
  const int power = mover == Mover::rudolph ? input.rudolph_power : input.santa_power;
  Collision collision{thrown.number, power, rudolph + heading * power};
  lands_where_he_stood.decides(collision.landing == thrown.at);
  hit_while_stunned.decides(is_stunned(thrown));
  thrown.score += power;
  stun(thrown, mover);

  int moving = thrown.number;
  Position at = collision.landing;
  for (; grid.contains(at); at = at + heading) {
    const bool taken = meets_thrown(at);
    santa(moving).at = at;
    moving = std::exchange(grid[at], moving);
    if (!taken) return collision;
    collision.shoved.push_back(moving);
    long_chain.decides(collision.shoved.size() > 1);
  }
  shoved_off.decides(!collision.shoved.empty());
  fall_off(santa(moving), at, collision);
  return collision;
}

Charge Rules::move_rudolph() {
  Charge charge{target.pick(targets())};
  // Of the eight steps, the one that ends nearest closes in along both axes.
  const auto [down, across] = charge.target.best - rudolph;
  const Position heading{std::clamp(down, -1, 1), std::clamp(across, -1, 1)};
  rudolph = rudolph + heading;
  if (meets_rudolph(rudolph))
    charge.collision = collide(santa(std::exchange(grid[rudolph], 0)), Mover::rudolph, heading);
  return charge;
}

Walk Rules::move_santa(Santa& walking) {
  if (is_stunned(walking)) return {.number = walking.number, .stunned = true};
  walker = walking.at;
  std::array<Direction, kDirections.size()> open{};
  std::size_t count = 0;
  for (const Direction heading : kDirections) {
    const Position to = step(walker, heading);
    if (grid.contains(to) && is_nearer(to) && !blocks_step(to)) open[count++] = heading;
  }
  if (boxed_in.decides(count == 0)) return {.number = walking.number};

  Walk walk{.number = walking.number, .way = way.pick({open.data(), count})};
  const Position to = step(walker, walk.way->best);
  if (to == rudolph) {
    walk.collision = bounce(walking, walker - to);
  } else {
    grid[walker] = 0;
    grid[to] = walking.number;
    walking.at = to;
  }
  return walk;
}

/// Returns their walks only if those will be drawn.
std::vector<Walk> Rules::move_santas() {
  std::vector<Walk> walks;
  for (int nth = 1; nth <= std::ssize(santas); ++nth) {
    Santa& next = santa(nth_to_walk(nth));
    if (next.out) continue;
    Walk walk = move_santa(next);
    if (run.watching()) walks.push_back(std::move(walk));
  }
  return walks;
}

void Rules::play_turn() {
  std::vector<Santa> before = santas;
  const Charge charge = move_rudolph();
  run.board([&] { return board(Mover::rudolph); });
  run.step([&] { return draw_charge(charge, before); });

  before = santas;
  const std::vector<Walk> walks = move_santas();
  run.board([&] { return board(Mover::santa); });
  run.step([&] { return draw_walks(walks, before); });

  before = santas;
  for (Santa& one : santas) {
    if (!one.out) ++one.score;
  }
  run.step([&] { return draw_points(before); });
}

void Rules::play() {
  for (const auto [number, at] : input.starts) {
    santa(number) = {number, at};
    grid[at] = number;
  }
  run.board([&] { return board(std::nullopt); });
  run.step([&] { return draw_start(); });
  while (turn < input.turns && goes_on()) {
    ++turn;
    play_turn();
  }
  run.print_list(scores());
  run.step([&] { return draw_end(); });
}

}  // namespace gridwalk::rudolph
